//! A stored game while a tab has it open.

use std::sync::Arc;

use super::mode::review::Review;
use super::navigation::Look;
use super::session::{self, Outcome, Question, Session};
use super::{Action, Stage};
use crate::engine::{Kind, Location, Relation};
use crate::format::save::{Details, Saved};
use crate::format::worker::{Reply, Request, Task};
use crate::format::{link, sgf};

/// Taken off the thinking time for starting the worker and drawing its move.
const OVERHEAD_MILLIS: u32 = 200;
/// Dead stones are suggested within a second, whatever the thinking time.
const SURVEY_MILLIS: u32 = 700;
/// A review reports about this often.
const SLICE_MILLIS: u32 = 250;

pub struct OpenGame {
    pub key: String,
    /// The text last read or written under `key`, to notice another tab's moves.
    pub stored: String,
    pub details: Details,
    pub session: Box<dyn Session>,
    /// While there is one, it has the board and the worker in the session's place.
    pub review: Option<Review>,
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
    pub(super) task: Task,
    /// `None` in a review, which has its own boards.
    about: Option<Location>,
}

impl Job {
    pub fn is_move(&self) -> bool {
        matches!(self.task, Task::Move(_))
    }

    /// Whether it is over so soon that waiting for it is better than starting a new worker.
    pub fn is_slice(&self) -> bool {
        matches!(self.task, Task::Review(_))
    }
}

impl OpenGame {
    pub fn new(key: String, stored: String, Saved { details, game }: Saved, look: Look) -> Self {
        Self {
            key,
            stored,
            details,
            session: session::open(game, look),
            review: None,
            notices: Vec::new(),
            collection: None,
            before_deletion: None,
        }
    }

    /// Takes over another state of the same game, and goes on looking where it was.
    /// False if that place is gone.
    pub fn replace(&mut self, stored: String, Saved { details, game }: Saved) -> bool {
        let look = match self.session.look() {
            Look::At(at) => game.find(&self.session.game(), at).map(Look::At),
            look => Some(look),
        };
        if game.relation(&self.session.game()) != Some(Relation::Same) {
            self.review = None;
        }
        let computer = self.session.computer();
        self.session = session::open(game, look.unwrap_or(Look::Head));
        self.session.set_computer(computer);
        (self.stored, self.details, self.before_deletion) = (stored, details, None);
        look.is_some()
    }

    /// Begins or ends a review, as `stage` asks. False if the game cannot be in that stage.
    pub fn enter(&mut self, stage: Stage) -> bool {
        if stage != Stage::Review {
            self.review = None;
        } else if self.review.is_none() {
            let review = |round| Review::new(&self.session.game(), round, &self.details.reviews);
            self.review = self.session.reviewable().map(review);
        }
        stage != Stage::Review || self.review.is_some()
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        match &mut self.review {
            Some(review) => review.act(action),
            None => self.session.act(action),
        }
    }

    pub fn answer(&mut self, task: Task, reply: Option<Reply>) -> Outcome {
        match &mut self.review {
            Some(review) => review.answer(reply.map(|it| it.answer), &mut self.details.reviews),
            None => self.session.answer(task, reply),
        }
    }

    /// What the worker should be doing now.
    pub fn job(&self, preferences: super::Preferences) -> Option<Job> {
        let (task, about) = match &self.review {
            Some(review) => (review.task()?, None),
            None => {
                let Question { task, about } = self.session.question(preferences)?;
                (task, Some(about))
            }
        };
        Some(Job { key: self.key.clone(), kind: self.session.kind(), task, about })
    }

    /// The message that sets the worker to `job`.
    pub fn request(&self, job: &Job, time: super::ThinkingTime, seed: u64) -> Option<Request> {
        let millis = match job.task {
            Task::Survey => SURVEY_MILLIS,
            Task::Review(_) | Task::Read => SLICE_MILLIS,
            Task::Move(_) | Task::Hint => time.seconds() * 1000 - OVERHEAD_MILLIS,
        };
        let game = match job.about {
            Some(about) => self.session.excerpt(about),
            None => self.review.as_ref()?.subject(),
        };
        Some(Request { task: job.task, millis, seed, game: link::write(0, &game) })
    }
}
