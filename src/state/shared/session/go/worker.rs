//! What the worker is asked in a game of Go, and what becomes of its answers.

use super::count::Suggestion;
use super::{Computer, Estimate, GoSession, Hint};
use crate::analysis::Place;
use crate::engine::go::{Move, Rules, Step};
use crate::engine::{Location, NodeId, Replay};
use crate::format::worker::{Answer, Reply, Survey, Task};
use crate::state::shared::{Aid, Aids, Change, Outcome, Response};
use crate::text::t;

impl GoSession {
    /// The game comes first: its move or its count is worked on wherever the cursor is.
    pub fn question(&self, aids: Aids) -> Option<(Task, Location)> {
        let (head, cursor) = (self.game.record.head().node(), self.cursor.node());
        let ask = |task, node: NodeId| Some((task, Location { round: 0, node: node.index() }));
        let asked = &self.cursor.asked;
        if let (Some(grade), Computer::Ready) = (self.computer_to_move(), self.computer) {
            ask(Task::Move(grade.number()), head)
        } else if self.is_seeking_dead() {
            ask(Task::Survey, head)
        } else if asked.hint == Hint::Wanted {
            ask(Task::Hint, cursor)
        } else if self.shows_estimate(aids) && !matches!(asked.estimate, Estimate::Known(_)) {
            ask(Task::Survey, cursor)
        } else {
            None
        }
    }

    /// Capture Go has no territory to estimate.
    pub(super) fn shows_estimate(&self, aids: Aids) -> bool {
        aids.shows(Aid::Estimate)
            && !matches!(self.game.setup().rules(), Rules::Capture(_))
            && self.cursor.position().turn().is_some()
            && !matches!(self.cursor.asked.estimate, Estimate::Failed)
    }

    /// The estimate, as far as it has come.
    pub(super) fn survey(&self) -> Option<&Survey> {
        match &self.cursor.asked.estimate {
            Estimate::Rough(survey) | Estimate::Known(survey) => Some(survey),
            Estimate::Unknown | Estimate::Failed => None,
        }
    }

    pub fn answer(&mut self, task: Task, reply: Option<Reply>) -> Response {
        let more = reply.as_ref().is_some_and(|reply| reply.more);
        let answer = reply.map(|reply| reply.answer);
        let size = self.game.setup().size();
        let play = match answer {
            Some(Answer::Move(Some(at))) => at.on(size).map(Move::Place),
            Some(Answer::Move(None)) => Some(Move::Pass),
            _ => None,
        };
        match (task, answer) {
            (Task::Move(_), Some(Answer::Resign)) => {
                Ok(self.take(Step::Resign(self.game.record.position().to_move())))
            }
            (Task::Move(_), _) => play.and_then(|play| self.play(play).ok()).ok_or_else(|| {
                self.computer = Computer::Waiting;
                t!(worker_failed)
            }),
            (Task::Hint, answer) => self.cursor.asked.hint.take(answer),
            (Task::Survey, answer) if self.is_seeking_dead() => Ok(match answer {
                // Marks that changed under a finger would be worse than a short wait.
                Some(Answer::Survey(_)) if more => Outcome::default(),
                Some(Answer::Survey(survey)) => {
                    let tapped = self.game.marks_at(self.game.record.head().node());
                    self.game.mark(Place::set(&survey.dead, size) | tapped.unwrap_or_default());
                    self.suggestion = Suggestion::Made;
                    Outcome::of(Change::Noted)
                }
                _ => {
                    self.suggestion = Suggestion::Failed;
                    Outcome::default()
                }
            }),
            (Task::Survey, Some(Answer::Survey(survey))) => {
                self.cursor.asked.estimate =
                    if more { Estimate::Rough(survey) } else { Estimate::Known(survey) };
                Ok(Outcome::default())
            }
            _ => {
                self.cursor.asked.estimate = Estimate::Failed;
                Err(t!(worker_failed))
            }
        }
    }
}
