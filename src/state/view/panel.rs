//! Everything beside the board: the players, the buttons, review, the count and a record's notes.

use std::sync::Arc;

use super::Who;
use crate::engine::go::{self, Halves, Phase, Score, Step};
use crate::engine::{Game, NodeId, PerSide, Player, Point, Record, Side};
use crate::format::sgf;
use crate::state::history::{self, Turns};
use crate::state::table::Table;
use crate::state::{App, Remark};

/// More variations than this at one fork are still reached by playing their move.
const MAX_BRANCHES: usize = 100;

/// The figure on a player's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Wins(u32),
    Captures(usize),
    Points(Halves),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub who: Who,
    pub standing: Standing,
    /// To move, or the winner.
    pub lit: bool,
}

/// A button that only some phases have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Hint,
    Pass,
    Unpause,
    ResumePlay,
    ConfirmCount,
    Continue,
}

/// The conditions of the game, in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Mnk { round: usize, draws: u32, win_length: usize },
    Go(go::Setup),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub id: NodeId,
    /// The point's name, if the branch begins with a stone.
    pub point: Option<String>,
    pub is_pass: bool,
    /// Redo leads here.
    pub current: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub at_move: usize,
    pub moves: usize,
    pub can_undo: bool,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    /// Empty unless the record forks at the cursor.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    Pending,
    BlackLeadsBy(Halves),
}

/// The games of an SGF file that has several.
#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    pub games: Arc<[sgf::Summary]>,
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub cards: PerSide<Card>,
    pub about: About,
    pub controls: Vec<Control>,
    /// A person is to move.
    pub can_move: bool,
    pub can_resign: bool,
    /// The previewed move, which a button confirms.
    pub aim: Option<Point>,
    pub review: Review,
    pub score: Option<Score>,
    pub estimate: Option<Estimate>,
    pub comment: String,
    pub notices: Vec<sgf::Notice>,
    /// A link to copy by hand.
    pub link: Option<String>,
}

impl Review {
    fn of<P: Turns>(
        record: &Record<P>,
        players: &PerSide<Player>,
        branch: impl Fn(&P::Step) -> (Option<String>, bool),
    ) -> Self {
        let cursor = record.cursor();
        let (mut at_move, mut moves) = (0, 0);
        for (id, made) in history::numbered(record) {
            moves = made;
            if id == cursor {
                at_move = made;
            }
        }
        let fork =
            Some(record.children(cursor)).filter(|children| children.len() > 1).unwrap_or_default();
        let branches = fork.iter().take(MAX_BRANCHES).filter_map(|&id| {
            let (point, is_pass) = branch(record.step(id)?);
            Some(Branch { id, point, is_pass, current: record.next(cursor) == Some(id) })
        });
        Self {
            at_move,
            moves,
            can_undo: history::undo_depth(record.position(), players).is_some(),
            can_go_back: cursor != NodeId::ROOT,
            can_go_forward: record.next(cursor).is_some(),
            branches: branches.collect(),
        }
    }
}

fn controls(table: &Table) -> Vec<Control> {
    match table.game() {
        _ if table.counting().is_some() => vec![Control::ResumePlay, Control::ConfirmCount],
        _ if table.turn().is_none() => vec![Control::Continue],
        _ if table.computer_to_move().is_some() && table.paused => vec![Control::Unpause],
        Game::Mnk(_) => vec![Control::Hint],
        Game::Go(_) => vec![Control::Hint, Control::Pass],
    }
}

fn winner(game: &Game) -> Option<Side> {
    match game {
        Game::Mnk(series) => series.position().status().winner(),
        Game::Go(game) => game.outcome()?.winner(),
    }
}

impl App {
    /// The file that the game on the screen is from, if it has others.
    pub fn collection(&self) -> Option<Collection> {
        let source = self.table()?.source.as_ref().filter(|source| source.games.len() > 1)?;
        Some(Collection { games: Arc::clone(&source.games), index: source.index })
    }

    /// The panel of the game on the screen.
    pub fn panel(&self) -> Option<Panel> {
        let table = self.table()?;
        let (game, size) = (table.game(), table.game().size());
        let (about, review, standings, score, comment) = match game {
            Game::Mnk(series) => {
                let (tally, win_length) = (series.tally(), series.position().setup().win_length());
                let review = Review::of(&series.round, &series.players, |&point| {
                    (Some(size.name(point)), false)
                });
                let about =
                    About::Mnk { round: series.round_number(), draws: tally.draws, win_length };
                (
                    about,
                    review,
                    PerSide::from_fn(|side| Standing::Wins(tally.wins[side])),
                    None,
                    String::new(),
                )
            }
            Game::Go(game) => {
                let review = Review::of(&game.record, &game.players, |step: &Step| {
                    let play = step.as_move().map(|(_, play)| play);
                    (
                        play.and_then(go::Move::point).map(|point| size.name(point)),
                        play == Some(go::Move::Pass),
                    )
                });
                let score = game.score();
                let captures = |side| Standing::Captures(game.position().captures(side));
                let standings = PerSide::from_fn(|side| {
                    score
                        .as_ref()
                        .map_or(captures(side), |score| Standing::Points(score.total(side)))
                });
                let comment = ["N", "C"]
                    .map(|name| game.record.note(game.record.cursor(), name))
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>();
                (
                    About::Go(game.position().setup()),
                    review,
                    standings,
                    score,
                    comment.join("\n").trim().to_owned(),
                )
            }
        };
        let (who, lit) = (Who::both(game), winner(game).or(table.turn()));
        let has_person = Side::BOTH.into_iter().any(|side| game.players()[side].computer.is_none());
        let estimate = table
            .moment
            .survey
            .as_ref()
            .map_or(Estimate::Pending, |survey| Estimate::BlackLeadsBy(survey.lead));
        let source = table.source.as_ref();
        Some(Panel {
            cards: PerSide::from_fn(|side| Card {
                who: who[side].clone(),
                standing: standings[side],
                lit: lit == Some(side),
            }),
            about,
            controls: controls(table),
            can_move: table.turn().is_some() && table.computer_to_move().is_none(),
            can_resign: has_person
                && matches!(game, Game::Go(game) if game.phase() == Phase::Playing),
            aim: table.moment.aim,
            review,
            score,
            estimate: self.shows_estimate(table).then_some(estimate),
            comment,
            notices: source.map(|source| source.notices.clone()).unwrap_or_default(),
            link: if let Some(Remark::LinkShown(link)) = self.remark() {
                Some(link.clone())
            } else {
                None
            },
        })
    }
}
