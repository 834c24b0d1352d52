//! The set-up forms exactly as typed, and the way from them to a game or to what is wrong.

mod five;
mod go;
mod mnk;
mod players;
mod size;

use std::ops::RangeInclusive;

pub use five::FiveDraft;
pub use go::{GoDraft, RuleChoice};
pub use mnk::{MnkDraft, MnkPreset};
use players::MAX_NAME;
pub use players::{CLOCKS, ComputerPlays, Opponent, PlayersDraft};
pub use size::SizeDraft;

use crate::engine::go::Setup;
use crate::engine::mnk::MarkError;
use crate::text::{Text, t};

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

impl From<FieldError> for Text {
    fn from(error: FieldError) -> Self {
        match error {
            FieldError::NotInRange(range) => {
                t!(not_in_range, least = *range.start(), most = *range.end())
            }
            FieldError::WinLength { max } => t!(line_too_long, max = max),
            FieldError::NameTooLong => t!(name_too_long, most = MAX_NAME),
            FieldError::Mark(MarkError::NotOneCharacter) => t!(mark_not_one_character),
            FieldError::Mark(MarkError::Invisible) => t!(mark_invisible),
            FieldError::SameMark => t!(marks_alike),
            FieldError::Komi => t!(komi_out_of_range, most = Setup::MAX_KOMI),
            FieldError::Handicap { max: 0 } => t!(no_room_for_handicap),
            FieldError::Handicap { max } => t!(handicap_out_of_range, max = max),
        }
    }
}

fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize, FieldError> {
    let value = text.trim().parse().ok();
    value.filter(|value| range.contains(value)).ok_or(FieldError::NotInRange(range))
}
