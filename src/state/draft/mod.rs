//! The two set-up forms exactly as typed, and the way from them to a game or to what is wrong.

mod go;
mod mnk;
mod players;
mod size;

use std::ops::RangeInclusive;

pub use go::{GoDraft, RuleChoice};
pub use mnk::{MnkDraft, MnkPreset};
pub use players::{CLOCKS, ComputerPlays, MAX_NAME, Opponent, PlayersDraft};
pub use size::SizeDraft;

use crate::engine::mnk::MarkError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldError {
    NotInRange(RangeInclusive<usize>),
    /// A longer line does not fit the board's shorter side, which is `max`.
    WinLength {
        max: usize,
    },
    NameTooLong,
    Mark(MarkError),
    SameMark,
    Komi,
    /// The board has standard points for `max` stones.
    Handicap {
        max: usize,
    },
}

fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize, FieldError> {
    let value = text.trim().parse().ok();
    value.filter(|value| range.contains(value)).ok_or(FieldError::NotInRange(range))
}
