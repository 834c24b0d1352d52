//! The best few moves in a position of Go, so far as a search has come.

use serde::{Deserialize, Serialize};

use super::{Place, Play, Reading};
use crate::engine::PerSide;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestions {
    /// The best first. There are none in a game that is over.
    pub moves: Vec<Suggestion>,
    pub reading: Reading,
    /// The points that are likely to end as each side's.
    pub owned: PerSide<Vec<Place>>,
    /// The search has gone as far as it is worth.
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// The move, and those expected after it.
    pub line: Vec<Play>,
    /// Beside the best move, in tenths of a point.
    pub loss: u16,
}
