//! What each tool and field of the editor does to a game.

use super::{Field, Tool};
use crate::engine::go::{Game, Move, Unfit};
use crate::engine::{Annotations, Markup, NodeId, Point, Side};
use crate::state::shared::{Refusal, Remark, Subject, puzzle};
use crate::text::t;

/// What there is to say of a change.
pub type Said = Result<Option<Remark>, Refusal>;

/// A game that is being changed, and the node that is being worked on.
pub struct Draft {
    pub game: Game,
    pub node: NodeId,
}

impl Draft {
    /// What a tool has put on a point, it takes off again.
    pub fn apply(&mut self, tool: Tool, point: Point) -> Said {
        let stone = self.game.record.cursor_at(self.node).position().board().at(point);
        let said = self.said();
        let mut bare = said.clone();
        bare.unmark(point);
        let label = said.labels.iter().find(|&&(at, _)| at == point).map(|(_, text)| text);
        match tool {
            Tool::Move => return self.play(Move::Place(point)),
            Tool::Stone(side) => {
                return self.put(point, Some(side).filter(|_| stone != Some(side)));
            }
            Tool::Erase if bare == said => return self.put(point, None),
            Tool::Shape(shape) if !said.marked(Markup::Shape(shape)).contains(point) => {
                bare.mark(Markup::Shape(shape), point.into());
            }
            Tool::Letter if label.is_none() => {
                let letters = ('A'..='Z').chain('a'..='z').map(String::from);
                bare.labels.extend(unused(&said, letters).map(|text| (point, text)));
            }
            Tool::Number if label.is_none() => {
                let numbers = (1_usize..).map(|number| number.to_string());
                bare.labels.extend(unused(&said, numbers).map(|text| (point, text)));
            }
            Tool::Erase | Tool::Shape(_) | Tool::Letter | Tool::Number => {}
        }
        self.game.record.rewrite(self.node, |said| *said = bare);
        Ok(Some(edited(point)))
    }

    pub fn play(&mut self, play: Move) -> Said {
        self.node = self.game.add_move(self.node, play)?;
        Ok(play.point().map(edited))
    }

    pub fn give_turn(&mut self, side: Side) -> Said {
        self.set_up(|game, node| game.give_turn(node, side))
    }

    pub fn mark(&mut self, is_right: bool) -> Said {
        let is_solvers_move =
            !self.game.record.cursor_at(self.node).position().move_count().is_multiple_of(2);
        self.game
            .record
            .rewrite(self.node, |said| puzzle::mark_right(said, is_right, is_solvers_move));
        if puzzle::is_marked_right(&self.said()) == is_right {
            Ok(None)
        } else {
            Err(t!(marked_by_comment))
        }
    }

    pub fn promote(&mut self) -> Said {
        let has_result = self.game.is_over();
        self.game.promote(self.node);
        Ok(Some(if has_result { t!(promoted_with_result) } else { t!(promoted) }.into()))
    }

    pub fn cut(&mut self) -> Said {
        self.node = self.game.cut(self.node).map_err(|unfit| self.refusal(unfit))?;
        Ok(Some(t!(moves_deleted).into()))
    }

    pub fn cut_variation(&mut self) -> Said {
        let record = &self.game.record;
        let Some(start) = record.variation_start(&record.cursor_at(self.node)) else {
            return Ok(None);
        };
        self.node = start;
        self.cut().and(Ok(Some(t!(variation_deleted).into())))
    }

    pub fn write(&mut self, field: Field, text: String) -> Said {
        let Game { players, info, record, .. } = &mut self.game;
        let stated = Some(text.clone()).filter(|text| !text.is_empty());
        match field {
            Field::Comment => record.rewrite(self.node, |said| said.comment = text),
            Field::NodeName => record.rewrite(self.node, |said| said.name = text),
            Field::Title => info.title = stated,
            Field::Player(side) => players[side].name = stated,
            Field::Rank(side) => info.ranks[side] = stated,
            Field::Date => info.date = stated,
            Field::Event => info.event = stated,
        }
        Ok(None)
    }

    fn put(&mut self, point: Point, stone: Option<Side>) -> Said {
        let remark = self.set_up(|game, node| game.put(node, point, stone))?;
        Ok(remark.or(Some(edited(point))))
    }

    fn set_up(&mut self, change: impl FnOnce(&mut Game, NodeId) -> Result<NodeId, Unfit>) -> Said {
        let was_in_game = self.game.record.head().path().contains(&self.node);
        self.node = change(&mut self.game, self.node).map_err(|unfit| self.refusal(unfit))?;
        let has_left = was_in_game && !self.game.record.head().path().contains(&self.node);
        Ok(has_left.then(|| t!(set_up_aside).into()))
    }

    fn refusal(&self, unfit: Unfit) -> Refusal {
        let name = |point| self.game.setup().size().name(point);
        match unfit {
            Unfit::Smothered(point) => t!(smothered, name = name(point)),
            Unfit::Obstructs(point) => t!(obstructs, name = name(point)),
            Unfit::Played => t!(played_moves_stay),
        }
    }

    fn said(&self) -> Annotations {
        self.game.record.tree().annotations(self.node).cloned().unwrap_or_default()
    }
}

pub fn read(game: &Game, node: NodeId, field: Field) -> String {
    let said = game.record.tree().annotations(node);
    let text = match field {
        Field::Comment => said.map(|said| &said.comment),
        Field::NodeName => said.map(|said| &said.name),
        Field::Title => game.info.title.as_ref(),
        Field::Player(side) => game.players[side].name.as_ref(),
        Field::Rank(side) => game.info.ranks[side].as_ref(),
        Field::Date => game.info.date.as_ref(),
        Field::Event => game.info.event.as_ref(),
    };
    text.cloned().unwrap_or_default()
}

/// The board shows the change, and a screen reader is told what stands there now.
fn edited(point: Point) -> Remark {
    Remark::only_heard(t!(changed)).about(Subject::Point(point))
}

fn unused(said: &Annotations, mut labels: impl Iterator<Item = String>) -> Option<String> {
    labels.find(|label| said.labels.iter().all(|(_, used)| used != label))
}
