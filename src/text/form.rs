//! The words of the set-up forms.

use super::player::{default_name, side_played};
use super::{Label, Phrase, Say};
use crate::engine::go::Setup;
use crate::engine::mnk::MarkError;
use crate::engine::{Grade, Kind, Level, PerSide, Side};
use crate::state::Language;
use crate::state::draft::{ComputerPlays, FieldError, MAX_NAME, MnkPreset, RuleChoice};

pub fn name_label(kind: Kind, side: Side) -> Phrase {
    match kind {
        Kind::Mnk => PerSide::new(Label::PLAYER_X, Label::PLAYER_O)[side],
        Kind::Go => default_name(kind, side),
    }
}

/// What stands in a person's name field while it is blank.
pub fn name_placeholder(kind: Kind, side: Side) -> Phrase {
    if kind == Kind::Go { Label::NAME } else { default_name(kind, side) }
}

pub fn in_a_row(MnkPreset { win_length, .. }: MnkPreset, language: Language) -> String {
    say!(language, "{win_length} virknē", "{win_length} in a row")
}

pub fn rules_name(rules: RuleChoice) -> Phrase {
    match rules {
        RuleChoice::Simple => Phrase("Vienkāršie", "Simple"),
        RuleChoice::Japanese => Phrase("Japāņu", "Japanese"),
        RuleChoice::Chinese => Phrase("Ķīniešu", "Chinese"),
        RuleChoice::Capture => Phrase("Atari go", "Capture Go"),
    }
}

pub fn rules_explained(rules: RuleChoice) -> Phrase {
    match rules {
        RuleChoice::Simple => Phrase(
            "Punktus dod tavi kauliņi uz laukuma un gūstekņi. Tukšie krustpunkti punktus nedod.",
            "Your stones on the board and your captures score. Empty points score nothing.",
        ),
        RuleChoice::Japanese => Phrase(
            "Punktus dod ielenktā teritorija un gūstekņi. Tā spēlē turnīros.",
            "The territory that you surround and your captures score, as in tournaments.",
        ),
        RuleChoice::Chinese => Phrase(
            "Punktus dod ielenktā teritorija un tavi dzīvie kauliņi.",
            "The territory that you surround and your living stones score.",
        ),
        RuleChoice::Capture => Phrase(
            "Uzvar tas, kurš pirmais sagūsta. Vislabāk sākt ar šo spēli.",
            "The first to capture wins. The best game to begin with.",
        ),
    }
}

/// Completes [`Label::COMPUTER_PLAYS`].
pub fn computer_plays(kind: Kind, plays: ComputerPlays) -> Phrase {
    match plays {
        ComputerPlays::One(side) => side_played(kind, side),
        ComputerPlays::Both => Phrase("abiem", "both sides"),
    }
}

/// A grade as the form offers it: tic-tac-toe has only the three levels.
pub fn strength(kind: Kind, grade: Grade, language: Language) -> String {
    let (number, level) = (grade.number(), grade.level().say(language));
    match kind {
        Kind::Mnk => level,
        Kind::Go if Grade::from(grade.level()) == grade => format!("{number}. {level}"),
        Kind::Go => say!(language, "{number}. līmenis", "Level {number}"),
    }
}

pub fn progress(beaten: Grade, language: Language) -> String {
    let number = beaten.number();
    say!(language, "Augstākais pieveiktais līmenis: {number}.", "Highest level beaten: {number}.")
}

impl Say for Level {
    fn say(&self, language: Language) -> String {
        let phrase = match self {
            Self::Easy => Phrase("Viegls", "Easy"),
            Self::Medium => Phrase("Vidējs", "Medium"),
            Self::Hard => Phrase("Grūts", "Hard"),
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
            Self::WinLength { max } => say!(
                language,
                "Tik gara virkne neietilpst laukuma īsākajā malā. Ievadi skaitli no 2 līdz {max}.",
                "So long a line does not fit the board’s shorter side. Enter a number from 2 to {max}."
            ),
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
