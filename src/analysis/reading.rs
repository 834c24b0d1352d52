//! How one position stands.

use serde::{Deserialize, Serialize};

use crate::engine::Side;
use crate::engine::mnk::Proof;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// Not looked at yet, or not proved.
    Unknown,
    /// An estimate of Black's lead, in tenths of a point.
    Lead(i16),
    /// Proved: the side wins within so many of its own moves. With none, it has won.
    Wins(Side, u8),
    /// Proved: neither side can force a win.
    Draw,
}

/// A person sees a win in so many moves: a four, an open three or a fork.
const PLAIN_MOVES: u8 = 3;
/// A win that takes this many more is another matter, and not the same one put off by a few fours.
const FAR_MORE_MOVES: u8 = 4;

impl Reading {
    pub fn is_plain_win(self) -> bool {
        matches!(self, Self::Wins(_, ..=PLAIN_MOVES))
    }

    /// Whether both are wins of one side, and only this one is plain.
    pub fn is_far_quicker_than(self, other: Self) -> bool {
        let (Self::Wins(side, moves), Self::Wins(winner, more)) = (self, other) else {
            return false;
        };
        side == winner && self.is_plain_win() && more >= moves + FAR_MORE_MOVES
    }

    pub fn lead(points: f32) -> Self {
        Self::Lead((10.0 * points).round() as i16)
    }

    pub fn proved(proof: Option<Proof>, mover: Side) -> Self {
        let wins = |side, moves: u32| Self::Wins(side, moves.try_into().unwrap_or(u8::MAX));
        match proof {
            Some(Proof::Win { moves }) => wins(mover, moves),
            Some(Proof::Loss { moves }) => wins(mover.other(), moves),
            Some(Proof::Draw) => Self::Draw,
            None => Self::Unknown,
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Wins(side, _) => Some(side),
            _ => None,
        }
    }

    /// The lead of `side`, in tenths of a point.
    pub fn lead_of(self, side: Side) -> Option<i32> {
        match (self, side) {
            (Self::Lead(tenths), Side::First) => Some(tenths.into()),
            (Self::Lead(tenths), Side::Second) => Some(-i32::from(tenths)),
            _ => None,
        }
    }
}
