//! Where the cursor stands in a record, for the controls that move it.

use crate::engine::NodeId;
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub at_move: usize,
    pub moves: usize,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    pub is_at_end: bool,
    /// Empty unless the record forks at the cursor.
    pub branches: Vec<Branch>,
    pub rounds: Option<Rounds>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub id: NodeId,
    pub label: Text,
    /// A step forward leads here.
    pub is_next: bool,
}

/// A series of more than one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds {
    /// An index.
    pub shown: usize,
    pub count: usize,
}

impl History {
    pub fn counter(&self) -> Text {
        match self.at_move {
            0 => t!(at_start),
            number => t!(move_counter, at_move = number, moves = self.moves),
        }
    }
}
