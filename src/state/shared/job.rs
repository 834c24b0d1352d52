//! A question for the worker.

use super::{GameClock, Leave, OpenDocument, ThinkingTime};
use crate::analysis::Network;
use crate::engine::{Grade, Kind, Location};
use crate::format::worker::Task;

/// Taken off the thinking time for starting the worker and drawing its move.
const OVERHEAD_MILLIS: u32 = 200;
/// Dead stones are suggested within a second, whatever the thinking time.
const SURVEY_MILLIS: u32 = 700;
/// A review by proof, and the search for suggestions, report about this often.
const SLICE_MILLIS: u32 = 250;

/// It is about one position of one game. An answer counts only while its job is the one wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub(super) key: String,
    /// The game's index in its collection, whose games share the key.
    pub(super) member: usize,
    pub kind: Kind,
    pub task: Task,
    /// `None` in a review, which has its own boards.
    pub about: Option<Location>,
    pub network: Network,
    /// How far to go for the strong network, if the job would be better for it.
    pub(super) wish: Option<Leave>,
}

impl Job {
    pub fn new(open: &OpenDocument, task: Task, about: Option<Location>) -> Self {
        let (key, member) = open.game_id();
        let mut job =
            Self { member, about, ..Self::apart(key, open.session().game().kind(), task) };
        let best = open.session().go().map(|game| Network::best_for(game.setup()));
        job.wish = job.wish.filter(|_| best == Some(Network::Strong));
        job
    }

    /// One about a game that is in no document, and goes by `name`.
    pub fn apart(name: String, kind: Kind, task: Task) -> Self {
        let wish = match task {
            _ if kind != Kind::Go => None,
            Task::Move(grade) if grade < Grade::FIRST_STRONG.number() => None,
            Task::Move(_) | Task::Suggest(_) => Some(Leave::UnlessSavingData),
            Task::Hint | Task::Survey | Task::Read(_) => Some(Leave::IfKept),
            Task::Prove(_) | Task::Find(_) => None,
        };
        Self { key: name, member: 0, kind, task, about: None, network: Network::Small, wish }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.task, Task::Move(_))
    }

    /// Whether it is over so soon that waiting for it is better than starting a new worker.
    pub fn is_slice(&self) -> bool {
        matches!(self.task, Task::Prove(_) | Task::Suggest(_))
    }

    /// How long the worker may take.
    pub fn millis(&self, time: ThinkingTime, clock: Option<&GameClock>) -> u32 {
        let chosen = time.seconds() * 1000 - OVERHEAD_MILLIS;
        match self.task {
            Task::Survey => SURVEY_MILLIS,
            Task::Prove(_) | Task::Find(_) | Task::Read(_) | Task::Suggest(_) => SLICE_MILLIS,
            Task::Hint => chosen,
            Task::Move(_) => {
                clock.and_then(GameClock::affordable).map_or(chosen, |it| chosen.min(it))
            }
        }
    }
}
