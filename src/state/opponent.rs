//! When the worker should think, and what becomes of its answer.

use super::intent::Response;
use super::table::Table;
use super::{Aid, App, Field, Refusal, Remark};
use crate::engine::go::{Move, Step};
use crate::engine::mnk::Advice;
use crate::engine::{Game, Kind};
use crate::format::worker::{Answer, Reply, Request, Task};

/// Taken off the thinking time for starting the worker and drawing its move.
const OVERHEAD_MILLIS: u32 = 200;
/// Dead stones are suggested within a second, whatever the thinking time.
const SURVEY_MILLIS: u32 = 700;

/// A task for one position. An answer counts only while its job is still the one wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    revision: u32,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Asked,
    Mnk(Advice),
    Go(Move),
}

impl App {
    /// What the worker should be doing now.
    pub fn job(&self) -> Option<Job> {
        let table = self.table()?;
        let task = match table.computer_to_move() {
            Some(level) if !table.paused => Task::Move(level),
            _ if table.moment.hint == Some(Hint::Asked) => Task::Hint,
            _ if self.wants_survey(table) && !table.moment.stalled => Task::Survey,
            _ => return None,
        };
        Some(Job { revision: table.revision, task })
    }

    /// The message that sets the worker to [`App::job`].
    pub fn request(&self, seed: u64) -> Option<Request> {
        let task = self.job()?.task;
        let seconds = self.settings.choice(Field::ThinkingSeconds, Field::THINKING_SECONDS);
        let millis =
            if task == Task::Survey { SURVEY_MILLIS } else { seconds * 1000 - OVERHEAD_MILLIS };
        Some(Request { task, millis, seed, game: self.table()?.game().clone() })
    }

    fn wants_survey(&self, table: &Table) -> bool {
        match table.counting() {
            // Only one count keeps its marks, so an earlier one must not displace them by being looked at.
            Some(game) => !game.is_marked() && table.is_at_tip(),
            None => self.shows_estimate(table) && table.moment.survey.is_none(),
        }
    }

    pub(super) fn shows_estimate(&self, table: &Table) -> bool {
        table.game().kind() == Kind::Go
            && table.turn().is_some()
            && !table.moment.stalled
            && self.settings.is_on(Field::Aid(Aid::Estimate))
    }

    pub(super) fn take_answer(&mut self, task: Task, reply: Option<Reply>) -> Response {
        let Some(table) = self.table_mut() else { return Ok(None) };
        let (play, hint) = match reply.map(|reply| reply.answer) {
            Some(Answer::Mnk(advice)) => (Move::Place(advice.point), Hint::Mnk(advice)),
            Some(Answer::Go(play)) => (play, Hint::Go(play)),
            Some(Answer::Resign) => {
                table.advance(Step::Resign(table.turn().unwrap_or_default()));
                return self.commit(None);
            }
            Some(Answer::Survey(survey)) => {
                let counting = table.counting().is_some();
                if let (Game::Go(game), true) = (&mut table.saved.game, counting) {
                    game.mark(survey.dead);
                    return self.commit(Some(Remark::Suggested { stones: survey.dead.len() }));
                }
                table.moment.survey = Some(*survey);
                return Ok(None);
            }
            None => return table.stall(task),
        };
        if task == Task::Hint {
            table.moment.hint = Some(hint);
            Ok(None)
        } else if table.play(play).is_ok() {
            self.commit(None)
        } else {
            table.stall(task)
        }
    }
}

impl Table {
    fn stall(&mut self, task: Task) -> Response {
        self.paused = true;
        self.moment.hint = None;
        self.moment.stalled = true;
        let was_counting = task == Task::Survey && self.counting().is_some();
        Err(if was_counting { Refusal::SurveyFailed } else { Refusal::WorkerFailed })
    }
}
