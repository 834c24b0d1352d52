//! A stored game while a tab has it open.

use std::sync::Arc;

use super::navigation::Look;
use super::session::{self, Question, Session};
use crate::engine::Kind;
use crate::format::save::{Details, Saved};
use crate::format::worker::{Request, Task};
use crate::format::{link, sgf};

/// Taken off the thinking time for starting the worker and drawing its move.
const OVERHEAD_MILLIS: u32 = 200;
/// Dead stones are suggested within a second, whatever the thinking time.
const SURVEY_MILLIS: u32 = 700;

pub struct OpenGame {
    pub key: String,
    /// The text last read or written under `key`, to notice another tab's moves.
    pub stored: String,
    pub details: Details,
    pub session: Box<dyn Session>,
    /// What the reader had to say about the file that the game has just come from.
    pub notices: Vec<sgf::Notice>,
    pub collection: Option<Collection>,
    /// The save and the cursor from before a variation was deleted, until the next change.
    pub before_deletion: Option<(String, Look)>,
}

/// An SGF text with several games, and the place in it of the one that is open.
#[derive(Clone)]
pub struct Collection {
    pub text: Arc<sgf::Text>,
    pub games: Arc<[sgf::Summary]>,
    pub index: usize,
}

/// A question about one position of one game. An answer counts only while its job is the one wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    key: String,
    pub kind: Kind,
    pub(super) question: Question,
}

impl Job {
    pub fn is_move(&self) -> bool {
        matches!(self.question.task, Task::Move(_))
    }
}

impl OpenGame {
    pub fn new(key: String, stored: String, Saved { details, game }: Saved, look: Look) -> Self {
        Self {
            key,
            stored,
            details,
            session: session::open(game, look),
            notices: Vec::new(),
            collection: None,
            before_deletion: None,
        }
    }

    /// Takes over another state of the same game, and goes on looking where it was.
    pub fn replace(&mut self, stored: String, Saved { details, game }: Saved) {
        let computer = self.session.computer();
        self.session = session::open(game, self.session.look());
        self.session.set_computer(computer);
        (self.stored, self.details, self.before_deletion) = (stored, details, None);
    }

    /// What the worker should be doing now.
    pub fn job(&self, preferences: super::Preferences) -> Option<Job> {
        let question = self.session.question(preferences)?;
        Some(Job { key: self.key.clone(), kind: self.session.kind(), question })
    }

    /// The message that sets the worker to `job`.
    pub fn request(&self, job: &Job, time: super::ThinkingTime, seed: u64) -> Request {
        let task = job.question.task;
        let millis = match task {
            Task::Survey => SURVEY_MILLIS,
            Task::Move(_) | Task::Hint => time.seconds() * 1000 - OVERHEAD_MILLIS,
        };
        Request {
            task,
            millis,
            seed,
            game: link::write(0, &self.session.excerpt(job.question.about)),
        }
    }

    /// The payload of a link to the game.
    pub fn link(&self) -> String {
        link::write(self.details.lineage, &self.session.shared())
    }
}
