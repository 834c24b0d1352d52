//! The players' names. A typed name stays in the nominative, and no sentence depends on its gender.

use super::{Label, Phrase, Say};
use crate::engine::mnk::Mark;
use crate::engine::{Kind, PerSide, Side};
use crate::state::Language;
use crate::state::view::Who;

pub(super) fn default_name(kind: Kind, side: Side) -> Phrase {
    match (kind, side) {
        (Kind::Mnk, Side::First) => Label::CROSS,
        (Kind::Mnk, Side::Second) => Label::NOUGHT,
        (Kind::Go, Side::First) => Label::BLACK,
        (Kind::Go, Side::Second) => Label::WHITE,
    }
}

pub(super) fn mark_name(mark: Option<&Mark>, side: Side) -> &str {
    mark.map_or(if side == Side::First { "X" } else { "O" }, Mark::as_str)
}

/// The name alone.
impl Say for Who {
    fn say(&self, language: Language) -> String {
        let default = if self.computer.is_some() {
            Label::COMPUTER
        } else {
            default_name(self.kind, self.side)
        };
        self.name.clone().unwrap_or_else(|| default.say(language))
    }
}

impl Who {
    pub(super) fn goes_by_colour(&self) -> bool {
        self.kind == Kind::Go && self.name.is_none() && self.computer.is_none()
    }

    /// Latvian writes the colours in lower case inside a sentence.
    pub(super) fn colour(&self, language: Language) -> &'static str {
        PerSide::new(Phrase("melnie", "Black"), Phrase("baltie", "White"))[self.side].get(language)
    }

    /// The name with the mark or the colour, for the inside of a sentence.
    pub(super) fn in_full(&self, language: Language) -> String {
        let side = if self.kind == Kind::Go {
            self.colour(language)
        } else {
            mark_name(self.mark.as_ref(), self.side)
        };
        if self.goes_by_colour() {
            side.to_owned()
        } else {
            format!("{} ({side})", self.say(language))
        }
    }
}
