//! Why a move of Go was a mistake.

use serde::{Deserialize, Serialize};

/// Each is about the points that its mistake marks. A number is what they are worth, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The player's stones are left in atari, and lost.
    Atari,
    /// The player runs with stones that a ladder catches.
    Laddered,
    /// The player chases stones that escape the ladder.
    BrokenLadder,
    /// The opponent can cut the player's stones apart.
    Cut,
    /// The player could have cut the opponent's.
    MissedCut,
    /// The player's stones die.
    Dies,
    /// The opponent's could have been killed.
    MissedKill,
    /// The player's stones, which would have been safe, are in danger.
    Danger,
    /// The opponent's could have been put in danger.
    MissedAttack,
    /// A pass, with a border still open.
    OpenBorder,
    /// A move where all was settled, with this much to be had elsewhere.
    Needless(u16),
    /// The move to make was in another place, which is worth this much.
    Elsewhere(u16),
    /// Territory that could have been the player's goes to the opponent.
    Ceded,
    /// The opponent makes the player's territory smaller.
    Reduced,
    /// The player could have made the opponent's smaller.
    MissedReduction,
}

impl Reason {
    /// The word for its kind that programs are given.
    pub fn word(self) -> &'static str {
        match self {
            Self::Atari => "atari",
            Self::Laddered | Self::BrokenLadder => "ladder",
            Self::Cut | Self::MissedCut => "cut",
            Self::Dies => "dies",
            Self::MissedKill => "kill",
            Self::Danger => "danger",
            Self::MissedAttack => "attack",
            Self::OpenBorder => "pass",
            Self::Needless(_) => "needless",
            Self::Elsewhere(_) => "elsewhere",
            Self::Ceded | Self::Reduced | Self::MissedReduction => "area",
        }
    }
}
