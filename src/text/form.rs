//! The words of the set-up forms.

use super::player::default_name;
use super::{Label, Phrase, Say};
use crate::engine::go::{Rules, Setup};
use crate::engine::mnk::MarkError;
use crate::engine::{Kind, Level, Side};
use crate::state::{Field, FieldError, Form, Language, MAX_NAME};

/// What a field holds: what was typed, or else its default in this language.
pub fn field_value(form: Form, field: Field, language: Language) -> String {
    match (form.settings.typed(field), field) {
        (None, Field::Name(Kind::Mnk, _)) => field_hint(form, field, language),
        (None, Field::Komi) => form.default_komi().say(language),
        _ => form.settings.get(field).to_owned(),
    }
}

/// What stands in for a field left blank.
pub fn field_hint(form: Form, field: Field, language: Language) -> String {
    match field {
        Field::Name(kind, side)
            if form.settings.choice(Field::Seat(kind, side), Field::SEATS).is_some() =>
        {
            Label::COMPUTER.say(language)
        }
        Field::Name(Kind::Go, _) => Label::NAME.say(language),
        Field::Name(kind, side) => default_name(kind, side).say(language),
        Field::Mark(side) => if side == Side::First { "X" } else { "O" }.to_owned(),
        _ => String::new(),
    }
}

/// A rule set's name and its explanation.
pub fn rules_labels(rules: Rules) -> (Phrase, Phrase) {
    match rules {
        Rules::Simple => (
            Phrase("Vienkāršie", "Simple"),
            Phrase("Kauliņi uz laukuma un gūstekņi", "Stones on the board plus captures"),
        ),
        Rules::Japanese => (
            Phrase("Japāņu", "Japanese"),
            Phrase(
                "Teritorija un gūstekņi, kā turnīros",
                "Territory plus prisoners, as in tournaments",
            ),
        ),
        Rules::Chinese => (
            Phrase("Ķīniešu", "Chinese"),
            Phrase("Teritorija un dzīvie kauliņi", "Territory plus living stones"),
        ),
        Rules::Capture(_) => (
            Phrase("Atari go", "Capture Go"),
            Phrase("Uzvar tas, kurš sagūsta pirmais", "The first to capture wins"),
        ),
    }
}

pub fn seat_label(computer: Option<Level>, language: Language) -> String {
    match computer {
        None => say!(language, "Cilvēks", "Person"),
        Some(level) => format!("{}: {}", Label::COMPUTER.get(language), level.say(language)),
    }
}

impl Say for Level {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::Easy => Phrase("Viegli", "Easy"),
            Self::Medium => Phrase("Vidēji", "Medium"),
            Self::Hard => Phrase("Grūti", "Hard"),
        };
        phrase.say(language)
    }
}

impl Say for FieldError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NotInRange(range) => {
                let (least, most) = (range.start(), range.end());
                say!(
                    language,
                    "Ievadi veselu skaitli no {least} līdz {most}.",
                    "Enter a whole number from {least} to {most}."
                )
            }
            Self::NameTooLong => say!(
                language,
                "Vārdā var būt līdz {MAX_NAME} rakstzīmēm.",
                "A name has at most {MAX_NAME} characters."
            ),
            Self::Mark(MarkError::NotOneCharacter) => say!(
                language,
                "Ievadi vienu rakstzīmi vai emocijzīmi.",
                "Enter one character or emoji."
            ),
            Self::Mark(MarkError::Invisible) => {
                say!(language, "Zīmei jābūt redzamai.", "The mark must be visible.")
            }
            Self::SameMark => {
                say!(language, "Katram spēlētājam vajag savu zīmi.", "The two marks must differ.")
            }
            Self::Komi => {
                let most = Setup::MAX_KOMI;
                say!(
                    language,
                    "Ievadi skaitli no -{most} līdz {most}, veselu vai ar pusi, piemēram, 6,5.",
                    "Enter a whole number or a half from -{most} to {most}, such as 6.5."
                )
            }
            Self::Handicap { max: 0 } => say!(
                language,
                "Tik mazā laukumā handikapam nav vietas. Ievadi 0.",
                "So small a board has no handicap points. Enter 0."
            ),
            Self::Handicap { max } => say!(
                language,
                "Šajā laukumā ievadi 0 vai skaitli no 2 līdz {max}.",
                "On this board, enter 0 or a number from 2 to {max}."
            ),
        }
    }
}
