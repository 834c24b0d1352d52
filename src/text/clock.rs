//! The words of the clock.

use super::Say;
use crate::engine::{Face, TimeControl, WARNING_SECONDS};
use crate::state::Language;

pub fn digits(face: Face) -> String {
    format!("{}:{:02}", face.seconds() / 60, face.seconds() % 60)
}

/// What an alarm has to say.
pub(super) fn time_left(face: Face, language: Language) -> String {
    match (face.seconds(), face.periods) {
        (seconds @ ..=WARNING_SECONDS, _) | (seconds, None) => {
            say!(language, "Atlikušais laiks: {seconds} s.", "Time left: {seconds} s.")
        }
        (seconds, Some(1)) => {
            say!(language, "Pēdējais periods: {seconds} s.", "The last period: {seconds} s.")
        }
        (seconds, Some(periods)) => say!(
            language,
            "Papildlaiks: {periods} periodi pa {seconds} s.",
            "Overtime: {periods} periods of {seconds} s."
        ),
    }
}

impl Say for TimeControl {
    fn say(&self, language: Language) -> String {
        let minutes = self.main_seconds() / 60;
        match self {
            Self::Fischer { increment, .. } => say!(
                language,
                "{minutes} min + {increment} s par gājienu (Fišera)",
                "{minutes} min + {increment} s a move (Fischer)"
            ),
            Self::ByoYomi { periods, period, .. } => say!(
                language,
                "{minutes} min, tad {periods} × {period} s (bjojomi)",
                "{minutes} min, then {periods} × {period} s (byo-yomi)"
            ),
        }
    }
}
