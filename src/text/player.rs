//! The players' names. A typed name stays in the nominative, and no sentence depends on its gender.

use super::isolate::isolate;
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

/// After "spēlē ar" and "plays".
pub(super) fn side_played(kind: Kind, side: Side) -> Phrase {
    match (kind, side) {
        (Kind::Mnk, Side::First) => Phrase("X", "X"),
        (Kind::Mnk, Side::Second) => Phrase("O", "O"),
        (Kind::Go, Side::First) => Phrase("melnajiem", "Black"),
        (Kind::Go, Side::Second) => Phrase("baltajiem", "White"),
    }
}

pub(super) fn mark_name(mark: Option<&Mark>, side: Side) -> &str {
    mark.map_or(if side == Side::First { "X" } else { "O" }, Mark::as_str)
}

/// The name alone.
impl Say for Who {
    fn say(&self, language: Language) -> String {
        let default = if self.seat.grade().is_some() {
            Label::COMPUTER
        } else {
            default_name(self.kind, self.side)
        };
        self.name.as_deref().map_or_else(|| default.say(language), isolate)
    }
}

impl Who {
    pub(super) fn goes_by_colour(&self) -> bool {
        self.kind == Kind::Go && self.name.is_none() && self.seat.grade().is_none()
    }

    /// Latvian writes the colours in lower case inside a sentence.
    pub(super) fn colour(&self, language: Language) -> &'static str {
        PerSide::new(Phrase("melnie", "Black"), Phrase("baltie", "White"))[self.side].get(language)
    }

    /// The mark or the colour, which is short whatever the name.
    pub(super) fn briefly(&self, language: Language) -> String {
        match (self.kind, &self.mark) {
            (Kind::Go, _) => self.colour(language).to_owned(),
            (Kind::Mnk, Some(mark)) => isolate(mark.as_str()),
            (Kind::Mnk, None) => mark_name(None, self.side).to_owned(),
        }
    }

    /// The name with the mark or the colour, for the inside of a sentence.
    pub(super) fn in_full(&self, language: Language) -> String {
        let side = self.briefly(language);
        if self.goes_by_colour() { side } else { format!("{} ({side})", self.say(language)) }
    }
}
