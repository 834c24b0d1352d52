//! What each tool and field of the editor does to a game.

use super::{Field, Tool};
use crate::engine::go::{self, Move, Unfit};
use crate::engine::{
    Annotations, Game, GameRef, Markup, NodeId, PerSide, Point, PointSet, Side, mnk,
};
use crate::format::problem::marks;
use crate::state::shared::{Refusal, Remark, Subject};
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
        let (said, stones) = (self.said(), self.game.stones_at(self.node));
        let mut bare = said.clone();
        bare.unmark(point);
        let label = said.labels.iter().find(|&&(at, _)| at == point).map(|(_, text)| text);
        match tool {
            Tool::Move => return self.play(Move::Place(point)),
            Tool::Stone(side) => {
                return self.put(point, Some(side).filter(|_| !stones[side].contains(point)));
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
        self.game.rewrite(self.node, |said| *said = bare);
        Ok(Some(edited(point)))
    }

    pub fn play(&mut self, play: Move) -> Said {
        self.node = match (&mut self.game, play) {
            (Game::Go(game), _) => game.add_move(self.node, play)?,
            (Game::Mnk(series), Move::Place(point)) => series.add_move(self.node, point)?,
            (Game::Mnk(_), Move::Pass) => self.node,
        };
        Ok(play.point().map(edited))
    }

    /// The cursor stays at its beginning.
    pub fn add_line(&mut self, moves: &[Move]) -> Said {
        let start = self.node;
        moves.iter().try_for_each(|&play| self.play(play).map(drop))?;
        self.node = start;
        Ok(Some(t!(line_kept).into()))
    }

    pub fn give_turn(&mut self, side: Side) -> Said {
        self.check_turn_is_free()?;
        match self.game {
            Game::Go(_) => self.set_up(|game, node| game.give_turn(node, side)),
            Game::Mnk(_) => self.restart(self.game.stones_at(NodeId::ROOT), side),
        }
    }

    pub fn promote(&mut self) -> Said {
        let has_result = matches!(&self.game, Game::Go(game) if game.is_over());
        match &mut self.game {
            Game::Go(game) => game.promote(self.node),
            Game::Mnk(series) => series.round_mut(0).promote_line(self.node),
        }
        Ok(Some(if has_result { t!(promoted_with_result) } else { t!(promoted) }.into()))
    }

    pub fn cut(&mut self) -> Said {
        self.node = match &mut self.game {
            Game::Go(game) => game.cut(self.node).map_err(|unfit| refusal(game, unfit))?,
            Game::Mnk(series) => series.cut(self.node),
        };
        Ok(Some(t!(moves_deleted).into()))
    }

    pub fn cut_variation(&mut self) -> Said {
        let Some(start) = variation_start(self.game.borrowed(), self.node) else { return Ok(None) };
        self.node = start;
        self.cut().and(Ok(Some(t!(variation_deleted).into())))
    }

    pub fn write(&mut self, field: Field, text: String) -> Said {
        let stated = Some(text.clone()).filter(|text| !text.is_empty());
        match (field, &mut self.game) {
            (Field::Comment, _) => self.write_comment(text),
            (Field::Question, game) => {
                let question = game.question().unwrap_or(NodeId::ROOT);
                game.rewrite(question, |said| said.comment = text);
            }
            (Field::NodeName, game) => game.rewrite(self.node, |said| said.name = text),
            (Field::Title, game) => game.set_title(text),
            (Field::Player(side), game) => game.players_mut()[side].name = stated,
            (Field::Rank(side), Game::Go(game)) => game.info.ranks[side] = stated,
            (Field::Date, Game::Go(game)) => game.info.date = stated,
            (Field::Event, Game::Go(game)) => game.info.event = stated,
            (_, Game::Mnk(_)) => {}
        }
        Ok(None)
    }

    fn said(&self) -> Annotations {
        self.game.said(self.node).cloned().unwrap_or_default()
    }

    fn put(&mut self, point: Point, stone: Option<Side>) -> Said {
        let remark = match self.game {
            Game::Go(_) => self.set_up(|game, node| game.put(node, point, stone))?,
            Game::Mnk(_) if self.node != NodeId::ROOT => return Err(t!(set_up_at_start)),
            Game::Mnk(_) => {
                let old = self.game.stones_at(NodeId::ROOT);
                let stones = PerSide::from_fn(|side| match stone == Some(side) {
                    true => old[side] | point.into(),
                    false => old[side] - point.into(),
                });
                self.restart(stones, self.game.to_move_at(NodeId::ROOT))?
            }
        };
        Ok(remark.or(Some(edited(point))))
    }

    fn set_up(
        &mut self,
        change: impl FnOnce(&mut go::Game, NodeId) -> Result<NodeId, Unfit>,
    ) -> Said {
        let (before, is_bare_question) = (self.node, self.is_at_bare_question());
        let Game::Go(game) = &mut self.game else { return Ok(None) };
        let was_in_game = game.record.head().path().contains(&before);
        self.node = change(game, before).map_err(|unfit| refusal(game, unfit))?;
        let has_left = was_in_game && !game.record.head().path().contains(&self.node);
        if is_bare_question {
            self.move_question(before);
        }
        Ok(match self.game.question() {
            Some(question) if question < self.node => Some(t!(set_up_in_line).into()),
            _ => has_left.then(|| t!(set_up_aside).into()),
        })
    }

    /// Gives a study of a line game another start.
    fn restart(&mut self, stones: PerSide<PointSet>, to_move: Side) -> Said {
        let Game::Mnk(series) = &mut self.game else { return Ok(None) };
        let setup = series.position().setup();
        let start = mnk::Position::with_stones(setup, stones, to_move)?;
        let name =
            |step: mnk::Step| step.point().map(|at| setup.size().name(at)).unwrap_or_default();
        series.set_start(start).map_err(|step| t!(obstructs, name = name(step)))?;
        Ok(None)
    }
}

/// A problem's tokens are not shown, unless they are just being typed.
pub fn read(game: GameRef, node: NodeId, field: Field, is_typed: bool) -> String {
    let (said, question) = (game.said(node), game.question());
    let text = match (field, game) {
        (Field::Comment, _) => said.map(|said| &said.comment),
        (Field::Question, _) => question.and_then(|node| game.said(node)).map(|it| &it.comment),
        (Field::NodeName, _) => said.map(|said| &said.name),
        (Field::Title, _) => return game.title(),
        (Field::Player(side), _) => game.players()[side].name.as_ref(),
        (Field::Rank(side), Game::Go(game)) => game.info.ranks[side].as_ref(),
        (Field::Date, Game::Go(game)) => game.info.date.as_ref(),
        (Field::Event, Game::Go(game)) => game.info.event.as_ref(),
        (_, Game::Mnk(_)) => None,
    };
    match text.cloned().unwrap_or_default() {
        text if field == Field::Comment && question.is_some() && !is_typed => {
            marks::readable(&text)
        }
        text => text,
    }
}

/// Where the line through `node` leaves its nearest fork, if it may be deleted from there.
pub fn variation_start(game: GameRef, node: NodeId) -> Option<NodeId> {
    let (steps, trial) = match game {
        Game::Go(it) => (game.steps(), it.record.variation_start(&it.record.cursor_at(node))),
        Game::Mnk(_) => (game.steps(), None),
    };
    let has_siblings =
        |&id: &NodeId| steps.parent(id).is_some_and(|it| steps.children(it).len() > 1);
    let start = trial.or_else(|| steps.path(node).into_iter().rfind(has_siblings))?;
    (!matches!(game, Game::Go(game) if !game.can_cut(start))).then_some(start)
}

fn refusal(game: &go::Game, unfit: Unfit) -> Refusal {
    let name = |point| game.setup().size().name(point);
    match unfit {
        Unfit::Smothered(point) => t!(smothered, name = name(point)),
        Unfit::Obstructs(point) => t!(obstructs, name = name(point)),
        Unfit::Played => t!(played_moves_stay),
    }
}

/// The board shows the change, and a screen reader is told what stands there now.
fn edited(point: Point) -> Remark {
    Remark::only_heard(t!(changed)).about(Subject::Point(point))
}

fn unused(said: &Annotations, mut labels: impl Iterator<Item = String>) -> Option<String> {
    labels.find(|label| said.labels.iter().all(|(_, used)| used != label))
}
