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

impl Reading {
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
