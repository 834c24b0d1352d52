//! The status line: where the game stands, and what happened last.

use crate::engine::go::{self, Move, Outcome, Phase, Step};
use crate::engine::mnk::{self, Mark, Proof, Reason};
use crate::engine::{Game, Kind, Level, PerSide, Point, Side};
use crate::state::table::Table;
use crate::state::{App, Hint, Remark};

/// All that it takes to name a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Who {
    pub kind: Kind,
    pub side: Side,
    pub name: Option<String>,
    pub computer: Option<Level>,
    pub mark: Option<Mark>,
}

impl Who {
    pub(super) fn both(game: &Game) -> PerSide<Self> {
        PerSide::from_fn(|side| {
            let player = &game.players()[side];
            let mark = if let Game::Mnk(series) = game { series.marks[side].clone() } else { None };
            Self {
                kind: game.kind(),
                side,
                name: player.name.clone(),
                computer: player.computer,
                mark,
            }
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Headline {
    Turn(Side),
    Thinking(Side),
    RoundOver(mnk::Status),
    /// The result as the marks stand.
    Counting(Outcome),
    Over(Outcome),
    /// A file's result, as it is written there.
    Recorded(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Nothing,
    Placed {
        side: Side,
        point: String,
        captured: usize,
    },
    Passed(Side),
    BothPassed,
    Counted,
    Resumed,
    /// The last move left no line that can be completed.
    Hopeless(String),
    MarkDeadStones {
        open_border: bool,
    },
    Aiming(String),
    SeekingHint,
    /// `point` is `None` for a pass.
    Hint {
        side: Side,
        point: Option<String>,
        reason: Option<Reason>,
        proof: Option<Proof>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub players: PerSide<Who>,
    pub headline: Headline,
    pub detail: Detail,
    /// The names of each side's points, when the position is to be read out.
    pub reading: Option<PerSide<Vec<String>>>,
}

impl Headline {
    pub(super) fn of(game: &Game) -> Self {
        match game {
            Game::Mnk(series) => match series.position().status() {
                mnk::Status::Playing => Self::Turn(series.position().to_move()),
                status => Self::RoundOver(status),
            },
            Game::Go(game) => match (
                game.recorded_result().filter(|_| game.at_recorded_result()),
                game.phase(),
                game.score(),
            ) {
                (Some(text), ..) => Self::Recorded(text.to_owned()),
                (_, Phase::Over(outcome), _) => Self::Over(outcome),
                (_, _, Some(score)) => Self::Counting(score.outcome()),
                _ => Self::Turn(game.position().to_move()),
            },
        }
    }

    /// The result for programs: `x`, `o` or `draw`, and in Go as SGF writes it.
    pub fn result(&self) -> Option<String> {
        match self {
            Self::Turn(_) | Self::Thinking(_) => None,
            Self::RoundOver(mnk::Status::Won(Side::First)) => Some("x".to_owned()),
            Self::RoundOver(mnk::Status::Won(Side::Second)) => Some("o".to_owned()),
            Self::RoundOver(_) => Some("draw".to_owned()),
            Self::Counting(outcome) | Self::Over(outcome) => Some(outcome.to_string()),
            Self::Recorded(text) => Some(match Outcome::parse(text) {
                None | Some(Outcome::Win(_, go::Victory::Unstated)) => text.clone(),
                Some(outcome) => outcome.to_string(),
            }),
        }
    }
}

impl Detail {
    fn of(table: &Table) -> Self {
        let name = |point: Point| table.game().size().name(point);
        let side = table.turn().unwrap_or_default();
        match (table.moment.aim, table.moment.hint, table.game()) {
            (Some(point), ..) => Self::Aiming(name(point)),
            (_, Some(Hint::Asked), _) => Self::SeekingHint,
            (_, Some(Hint::Mnk(advice)), _) => Self::Hint {
                side,
                point: Some(name(advice.point)),
                reason: advice.reason,
                proof: advice.proof,
            },
            (_, Some(Hint::Go(play)), _) => {
                Self::Hint { side, point: play.point().map(name), reason: None, proof: None }
            }
            (.., Game::Mnk(series)) => match series.position().moves().last() {
                Some(&point) if series.position().status() == mnk::Status::Hopeless => {
                    Self::Hopeless(name(point))
                }
                Some(&point) => Self::Placed {
                    side: series.position().to_move().other(),
                    point: name(point),
                    captured: 0,
                },
                None => Self::Nothing,
            },
            (.., Game::Go(game)) => Self::of_go(game),
        }
    }

    fn of_go(game: &go::Game) -> Self {
        let position = game.position();
        match (position.steps().next_back(), position.last_move()) {
            _ if game.phase() == Phase::Counting => Self::MarkDeadStones {
                open_border: game.score().is_some_and(|score| score.open_border),
            },
            (Some(Step::Resume), _) => Self::Resumed,
            (Some(Step::Resign(_)), _) | (_, None) => Self::Nothing,
            _ if game.score().is_some() => Self::Counted,
            _ if position.passes() == 2 => Self::BothPassed,
            (_, Some((side, Move::Pass))) => Self::Passed(side),
            (_, Some((side, Move::Place(point)))) => {
                let board = position.board();
                let taken = position
                    .previous_board()
                    .map(|before| before.stones(side.other()) & board.empty());
                Self::Placed {
                    side,
                    point: board.size().name(point),
                    captured: taken.unwrap_or_default().len(),
                }
            }
        }
    }
}

impl App {
    /// The status of the game on the screen.
    pub fn status(&self) -> Option<Status> {
        let table = self.table()?;
        let headline = match Headline::of(table.game()) {
            Headline::Turn(side) if table.computer_to_move().is_some() && !table.paused => {
                Headline::Thinking(side)
            }
            headline => headline,
        };
        let reading = (self.remark() == Some(&Remark::Position)).then(|| {
            PerSide::from_fn(|side| {
                let stones = match table.game() {
                    Game::Mnk(series) => series.position().stones(side),
                    Game::Go(game) => game.position().board().stones(side),
                };
                stones.iter().map(|point| table.game().size().name(point)).collect()
            })
        });
        Some(Status {
            players: Who::both(table.game()),
            headline,
            detail: Detail::of(table),
            reading,
        })
    }
}
