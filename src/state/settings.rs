//! What the page remembers beside the games: choices, and the forms exactly as typed.

use crate::engine::{Kind, Level, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Latvian,
    English,
}

impl Language {
    pub fn tag(self) -> &'static str {
        match self {
            Self::Latvian => "lv",
            Self::English => "en",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Latvian => Self::English,
            Self::English => Self::Latvian,
        }
    }
}

/// A help for learners of Go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Liberties,
    Atari,
    Numbers,
    Estimate,
}

impl Aid {
    pub const ALL: [Self; 4] = [Self::Liberties, Self::Atari, Self::Numbers, Self::Estimate];
}

/// One remembered value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Language,
    ThinkingSeconds,
    Aid(Aid),
    /// The storage key of the game last played.
    Game(Kind),
    /// Whether the form, the choice of starter or the game was showing.
    Stage(Kind),
    Columns(Kind),
    Rows(Kind),
    Name(Kind, Side),
    Seat(Kind, Side),
    WinLength,
    Mark(Side),
    EarlyDraw,
    Rules,
    Komi,
    Handicap,
    CaptureGoal,
}

impl Field {
    pub const ON: &str = "on";
    pub const OFF: &str = "off";
    pub const SEATS: [(&str, Option<Level>); 4] = [
        ("person", None),
        ("easy", Some(Level::Easy)),
        ("medium", Some(Level::Medium)),
        ("hard", Some(Level::Hard)),
    ];
    pub const THINKING_SECONDS: [(&str, u32); 3] = [("1", 1), ("3", 3), ("10", 10)];

    /// The name under which the value is stored, and so part of the format.
    pub fn key(self) -> String {
        let game = |kind| if kind == Kind::Go { "go." } else { "mnk." };
        let seat = |side| if side == Side::First { "-1" } else { "-2" };
        let parts = match self {
            Self::Language => ["", "language", ""],
            Self::ThinkingSeconds => ["", "thinking-seconds", ""],
            Self::Aid(Aid::Liberties) => ["go.", "show-liberties", ""],
            Self::Aid(Aid::Atari) => ["go.", "show-atari", ""],
            Self::Aid(Aid::Numbers) => ["go.", "show-numbers", ""],
            Self::Aid(Aid::Estimate) => ["go.", "show-estimate", ""],
            Self::Game(kind) => [game(kind), "game", ""],
            Self::Stage(kind) => [game(kind), "stage", ""],
            Self::Columns(kind) => [game(kind), "columns", ""],
            Self::Rows(kind) => [game(kind), "rows", ""],
            Self::Name(kind, side) => [game(kind), "name", seat(side)],
            Self::Seat(kind, side) => [game(kind), "seat", seat(side)],
            Self::WinLength => ["mnk.", "win-length", ""],
            Self::Mark(side) => ["mnk.", "mark", seat(side)],
            Self::EarlyDraw => ["mnk.", "early-draw", ""],
            Self::Rules => ["go.", "rules", ""],
            Self::Komi => ["go.", "komi", ""],
            Self::Handicap => ["go.", "handicap", ""],
            Self::CaptureGoal => ["go.", "capture-goal", ""],
        };
        parts.concat()
    }

    /// Names and komi have none here: theirs depend on the language and on other fields.
    fn default(self) -> &'static str {
        match self {
            Self::Columns(Kind::Mnk) | Self::Rows(Kind::Mnk) | Self::WinLength => "3",
            Self::Columns(Kind::Go) | Self::Rows(Kind::Go) => "9",
            Self::CaptureGoal | Self::ThinkingSeconds => "1",
            Self::Handicap => "0",
            Self::EarlyDraw => Self::ON,
            Self::Seat(..) => "person",
            Self::Rules => "simple",
            _ => "",
        }
    }
}

/// The values that were ever set, by key. Keys of a later release are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(pub(super) Vec<(String, String)>);

impl Settings {
    /// The value, if it was ever set.
    pub fn typed(&self, field: Field) -> Option<&str> {
        let key = field.key();
        self.0.iter().find(|(known, _)| *known == key).map(|(_, value)| value.as_str())
    }

    pub fn get(&self, field: Field) -> &str {
        self.typed(field).unwrap_or(field.default())
    }

    pub fn is_on(&self, field: Field) -> bool {
        self.get(field) == Field::ON
    }

    /// What the value of `field` stands for among `options`; the first, if it is none of them.
    pub fn choice<T: Copy, const N: usize>(&self, field: Field, options: [(&str, T); N]) -> T {
        options.iter().find(|(value, _)| *value == self.get(field)).unwrap_or(&options[0]).1
    }

    pub fn language(&self) -> Language {
        self.choice(
            Field::Language,
            [Language::Latvian, Language::English].map(|language| (language.tag(), language)),
        )
    }

    pub(super) fn set(&mut self, field: Field, value: &str) {
        let key = field.key();
        match self.0.iter_mut().find(|(known, _)| *known == key) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((key, value.to_owned())),
        }
    }

    pub(super) fn reset(&mut self, field: Field) {
        let key = field.key();
        self.0.retain(|(known, _)| *known != key);
    }
}
