//! The screen of a game, in parts that each change by themselves.

use super::{BoardView, Status, Tag, Who};
use crate::engine::go::{Halves, Rules, Score, Setup};
use crate::engine::{Location, NodeId, PerSide};
use crate::state::Rung;

#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub board: BoardView,
    pub cards: PerSide<Card>,
    pub status: Status,
    pub controls: Controls,
    pub history: History,
    pub facts: Facts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub who: Who,
    pub tag: Option<Tag>,
    pub rank: Option<String>,
    pub standing: Standing,
    pub light: Light,
}

/// The figure on a player's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Wins(u32),
    Captures(usize),
    Points(Halves),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Off,
    ToMove,
    Winner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    pub buttons: Buttons,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_resign: bool,
}

/// The main buttons of each phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buttons {
    /// Not allowed while the computer thinks.
    Move {
        is_allowed: bool,
    },
    /// The computer is to move, and waits to be asked.
    Wake,
    /// The clock is stopped.
    Paused,
    Count {
        can_confirm: bool,
    },
    Over(Sequel),
    /// The cursor is not at the head.
    Away {
        can_play_on: bool,
        can_move: bool,
        is_variation: bool,
    },
}

impl Buttons {
    pub fn is_away(self) -> bool {
        matches!(self, Self::Away { .. })
    }
}

/// What follows a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    NextRound,
    Rematch { swaps: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub at_move: usize,
    pub moves: usize,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    pub is_at_end: bool,
    /// Empty unless the record forks at the cursor.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub id: NodeId,
    pub opening: Opening,
    /// Its first node's, which is mostly empty.
    pub name: String,
    /// A step forward leads here.
    pub is_next: bool,
}

/// What a variation begins with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Point(String),
    Pass,
    Resignation,
    NoMove,
}

/// What there is to read about the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub gist: Gist,
    pub conditions: Option<Conditions>,
    pub rounds: Option<Rounds>,
    pub score: Option<Score>,
    pub comment: String,
    /// What to try after a game against the computer.
    pub next_rung: Option<Rung>,
    /// Differs from one turn to the next; `None` while nobody is to move, or in a file's game.
    pub turn: Option<Location>,
    /// A game that was played here has ended.
    pub is_over: bool,
    /// A game with a friend is under way, and takes no help and no editing.
    pub is_with_friend: bool,
    pub is_annotated: bool,
    pub is_problem: bool,
    pub can_review: bool,
}

impl Facts {
    pub(in crate::state) fn new(gist: Gist) -> Self {
        Self {
            gist,
            conditions: None,
            rounds: None,
            score: None,
            comment: String::new(),
            next_rung: None,
            turn: None,
            is_over: false,
            is_with_friend: false,
            is_annotated: false,
            is_problem: false,
            can_review: false,
        }
    }
}

/// The one line under the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gist {
    Round {
        number: usize,
        win_length: usize,
        draws: u32,
    },
    /// What wins under these rules.
    Goal(Rules),
    /// Black's lead, once it is known.
    Estimate(Option<Halves>),
    /// How far a review can be trusted.
    Reviewed {
        is_proved: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub setup: Setup,
    pub title: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
}

/// A series of more than one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds {
    /// An index.
    pub shown: usize,
    pub count: usize,
}
