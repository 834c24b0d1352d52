//! The lessons and problems, as `docs/lessons.md` describes their files.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// In Latvian and in English.
pub type Text = [String; 2];

/// Of every problem, by its id.
pub type Ratings = BTreeMap<String, u32>;

#[derive(Clone, Debug, Deserialize)]
pub struct Course {
    pub chapters: Vec<Chapter>,
    pub sets: Vec<Set>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Chapter {
    pub id: String,
    pub game: Subject,
    pub title: Text,
    pub steps: Vec<Step>,
}

/// The problems of one theme.
#[derive(Clone, Debug, Deserialize)]
pub struct Set {
    pub id: String,
    pub game: Subject,
    pub title: Text,
    pub hint: Text,
    /// Said when one is solved.
    #[serde(default)]
    pub done: Text,
    /// Said of a wrong move that has no refutation.
    #[serde(default)]
    pub miss: Text,
    /// SGF for Go, and a list of steps for a line game.
    pub file: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Go,
    Mnk,
    Five,
}

/// It has one task: to play, to pick, or else to find the right moves.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Step {
    pub id: String,
    pub say: Text,
    pub hint: Text,
    pub done: Text,
    pub miss: Text,
    pub board: Vec<String>,
    pub turn: String,
    pub length: usize,
    pub renju: bool,
    pub marks: Vec<String>,
    pub last: Option<String>,
    pub right: Vec<String>,
    pub wrong: Vec<String>,
    pub r#else: Option<String>,
    pub pick: Vec<String>,
    pub all: bool,
    pub play: Option<Play>,
}

/// A game against the computer, on the step's board.
#[derive(Clone, Debug, Deserialize)]
pub struct Play {
    pub rules: String,
    pub grade: u8,
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}
