//! The lessons and problems in `public/learn`.
//!
//! Ids are unique, in lower-case ASCII with hyphens. Those of chapters and sets have at most 24
//! characters, and are none of `go`, `desas`, `pieci`, `dienas-uzdevums`, `sodien` and `trenins`.
//!
//! A set of Go problems is an SGF collection. `GN` is the id, `PL` the solver, `TR` the stones
//! concerned and `SQ` the solver's own in a race. The root's comment is the question in Latvian, a
//! blank line, and the same in English. A right line ends in `C[RIGHT]`, a wrong move that gets
//! only a ko has `DO`, and a pass stands for every move that has no variation of its own.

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
    /// Four to eight.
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
    /// The task, in at most 130 characters.
    pub say: Text,
    /// Shown on request. It, `done` and `miss` have at most 110 characters.
    pub hint: Text,
    pub done: Text,
    pub miss: Text,
    /// Rows of `.`, `X` and `O`: up to 9×9 in Go, 8×8 in tic-tac-toe and 15×15 in five in a row.
    pub board: Vec<String>,
    /// The player's side, `X` by default.
    pub turn: String,
    /// The win length in tic-tac-toe.
    pub length: usize,
    pub renju: bool,
    /// The points that get a triangle, named as on the page.
    pub marks: Vec<String>,
    /// A move of the opponent that is played on `board` first, as for a ko.
    pub last: Option<String>,
    /// Lines of moves and replies, such as `C3 D4 E2`. `*` is any other move, and `pass` a pass.
    pub right: Vec<String>,
    pub wrong: Vec<String>,
    /// The reply to any other first move.
    pub r#else: Option<String>,
    /// Points to tap in place of moves: any one, or `all` of them.
    pub pick: Vec<String>,
    pub all: bool,
    /// Only as a chapter's last step.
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
