//! The pieces of a review in points. Each answer depends only on the game and the network, so any
//! worker may give it, in any order.

use serde::{Deserialize, Serialize};

use super::{Mistake, Play, Reading};
use crate::engine::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The small network's first thought of every position.
    Sketch,
    /// A short search of the positions from the first index up to the second.
    Scan(usize, usize),
    /// A close look at the move with this index.
    Examine(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Sketch(Sketch),
    /// With the index of the first.
    Scan(usize, Vec<Scanned>),
    /// With the move's index. `None` if no better move was found.
    Examined(usize, Option<Mistake>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sketch {
    pub readings: Vec<Reading>,
    pub moves: Vec<Played>,
    /// The device would take minutes over a review by the strong network.
    pub is_slow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub side: Side,
    pub play: Play,
    /// It is not a handicap stone, or one of the final passes.
    pub is_contested: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scanned {
    pub reading: Reading,
    pub best: Play,
    /// After the best move other than the one that was played.
    pub rival: Reading,
    /// How likely the network thought the played move, in per cent.
    pub likelihood: u8,
}
