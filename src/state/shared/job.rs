//! A question for the worker.

use super::{GameClock, OpenDocument, ThinkingTime};
use crate::engine::{Kind, Location};
use crate::format::worker::Task;

/// Taken off the thinking time for starting the worker and drawing its move.
const OVERHEAD_MILLIS: u32 = 200;
/// Dead stones are suggested within a second, whatever the thinking time.
const SURVEY_MILLIS: u32 = 700;
/// A review reports about this often.
const SLICE_MILLIS: u32 = 250;

/// It is about one position of one game. An answer counts only while its job is the one wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    key: String,
    /// The game's index in its collection, whose games share the key.
    member: usize,
    pub kind: Kind,
    pub task: Task,
    /// `None` in a review, which has its own boards.
    pub about: Option<Location>,
}

impl Job {
    pub fn new(open: &OpenDocument, task: Task, about: Option<Location>) -> Self {
        let (key, member) = open.game_id();
        Self { key, member, kind: open.session().game().kind(), task, about }
    }

    /// One about a game that is in no document, and goes by `name`.
    pub fn apart(name: String, kind: Kind, task: Task) -> Self {
        Self { key: name, member: 0, kind, task, about: None }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.task, Task::Move(_))
    }

    /// Whether it is over so soon that waiting for it is better than starting a new worker.
    pub fn is_slice(&self) -> bool {
        matches!(self.task, Task::Review(_))
    }

    /// How long the worker may take.
    pub fn millis(&self, time: ThinkingTime, clock: Option<&GameClock>) -> u32 {
        let chosen = time.seconds() * 1000 - OVERHEAD_MILLIS;
        match self.task {
            Task::Survey => SURVEY_MILLIS,
            Task::Review(_) | Task::Read => SLICE_MILLIS,
            Task::Hint => chosen,
            Task::Move(_) => {
                clock.and_then(GameClock::affordable).map_or(chosen, |it| chosen.min(it))
            }
        }
    }
}
