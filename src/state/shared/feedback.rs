//! What comes of an intent, and what the application says back.

use super::status::Weight;
use crate::analysis::Merit;
use crate::engine::Point;
use crate::text::{Text, t};

/// Telegram splits a message at 4,096 characters.
const LONGEST_LINK: usize = 4000;

pub type Response = Result<Outcome, Refusal>;

/// Why something was not done.
pub type Refusal = Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub change: Change,
    pub remark: Option<Remark>,
    pub cue: Option<Cue>,
}

/// What has become of a document, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Nothing that is saved.
    #[default]
    Nothing,
    /// Something that is kept beside the game, such as a review.
    Noted,
    /// A move beside the played line.
    Tried,
    /// This and the next change a game's date, and so its place in the list.
    Played,
    /// Something was written, corrected or deleted, which cannot be added up with another copy.
    Edited,
}

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Capture,
    Win,
    /// Time is short.
    Alarm,
}

/// Something that happened and that the board does not show by itself. It is always read out.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: Text,
    /// It shows in place of a detail up to this weight. With none, it is only heard.
    pub covers: Option<Weight>,
    pub subject: Option<Subject>,
}

/// What the page adds to a remark.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// It is read out, as is the next.
    Position,
    Point(Point),
    /// It is shown, to be copied by hand.
    Link {
        address: String,
        is_too_long: bool,
    },
}

/// The latest thing said.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feedback {
    said: Option<Result<Remark, Refusal>>,
    /// Counts them, so that the same one twice is heard twice.
    pub number: u32,
}

impl Outcome {
    pub fn of(change: Change) -> Self {
        Self { change, ..Self::default() }
    }

    #[must_use]
    pub fn saying(self, remark: impl Into<Remark>) -> Self {
        Self { remark: Some(remark.into()), ..self }
    }

    #[must_use]
    pub fn sounding(self, cue: Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }
}

impl Remark {
    pub fn covering(weight: Weight, text: Text) -> Self {
        Self { text, covers: Some(weight), subject: None }
    }

    /// For what the board shows by itself, while the line may be needed for what to do next.
    pub fn only_heard(text: Text) -> Self {
        Self { text, covers: None, subject: None }
    }

    pub fn reading_position() -> Self {
        Self::from(t!(reading_position)).about(Subject::Position)
    }

    /// Whether a link is worth offering to a messenger.
    pub fn fits_a_message(address: &str) -> bool {
        address.len() <= LONGEST_LINK
    }

    /// What came of `Command::Share`.
    pub fn shared(address: String, is_copied: bool) -> Self {
        let is_too_long = !Self::fits_a_message(&address);
        let text = match (is_too_long, is_copied) {
            (true, _) => t!(link_too_long),
            (false, true) => return t!(link_copied).into(),
            (false, false) => t!(link_shown),
        };
        Self::from(text).about(Subject::Link { address, is_too_long })
    }

    #[must_use]
    pub fn about(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self }
    }
}

impl From<Text> for Remark {
    fn from(text: Text) -> Self {
        Self::covering(Weight::Question, text)
    }
}

impl Feedback {
    pub fn remark(&self) -> Option<&Remark> {
        self.said.as_ref()?.as_ref().ok()
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.said.as_ref()?.as_ref().err()
    }

    pub fn replace(&mut self, said: Result<Option<Remark>, Refusal>) {
        let said = said.transpose();
        if said.is_some() || self.said.is_some() {
            *self = Self { said, number: self.number.wrapping_add(1) };
        }
    }
}

impl From<Merit> for Cue {
    fn from(merit: Merit) -> Self {
        if merit == Merit::Good { Self::Win } else { Self::Move }
    }
}
