//! The JSON files of lessons and of the line games' problems, as the tool writes them. They have
//! the fields of `src/format/course.rs`, and each step's [`Goal`].

use laukums::engine::Side;
use serde::{Deserialize, Serialize};

pub const FILE: &str = "course.json";

/// Latvian, then English.
pub type Text = [String; 2];

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub chapters: Vec<Chapter>,
    pub sets: Vec<Set>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub id: String,
    pub game: Game,
    pub title: Text,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    pub id: String,
    pub game: Game,
    pub title: Text,
    pub hint: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub done: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub miss: Option<Text>,
    pub file: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Go,
    Mnk,
    Five,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: String,
    pub say: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub done: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub miss: Option<Text>,
    pub board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub renju: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub right: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<String>,
    #[serde(rename = "else", skip_serializing_if = "Option::is_none")]
    pub otherwise: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pick: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn side(self) -> Side {
        match self {
            Self::X => Side::First,
            Self::O => Side::Second,
        }
    }
}

/// A real game against the computer, on the step's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    pub rules: Rules,
    pub grade: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    Capture,
    Japanese,
}

/// What a step asks for. A string names a stone, and stands for its chain.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    // Go, within so many moves.
    Capture(String, usize),
    // Go, as many moves as it takes.
    Escape(String),
    Kill(String),
    Live(String),
    // Go, one move.
    Take(usize),
    Atari(Vec<String>),
    Guard,
    Join(Vec<String>),
    Cut(Vec<String>),
    Enclose(usize),
    // Go, points to pick.
    Liberties(String),
    Chain(String),
    InAtari(Mark),
    Forbidden,
    Territory(Mark),
    Neutral,
    Eyes(Mark),
    FalseEyes(Mark),
    Dead(Mark),
    // The line games. In renju they also have `Forbidden`.
    Win(usize),
    Fours(usize),
    Hold(usize),
    Threats(Mark),
}
