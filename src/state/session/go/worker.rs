//! What the worker is asked in a game of Go, and what becomes of its answers.

use super::count::{self, Suggestion};
use super::{Change, Computer, Effect, Estimate, GoSession, Hint, Outcome, Question};
use crate::analysis::Place;
use crate::engine::go::{Move, Rules, Step};
use crate::engine::{Location, NodeId, Replay};
use crate::format::worker::{Answer, Reply, Task};
use crate::state::{Aid, Preferences, Refusal};

/// The game comes first: its move or its count is worked on wherever the cursor is.
pub fn question(session: &GoSession, preferences: Preferences) -> Option<Question> {
    let (head, cursor) = (session.game.record.head().node(), session.glance.node());
    let ask = |task, node: NodeId| {
        Some(Question { task, about: Location { round: 0, node: node.index() } })
    };
    let asked = &session.glance.asked;
    if let (Some(grade), Computer::Ready) = (session.computer_to_move(), session.computer) {
        ask(Task::Move(grade.number()), head)
    } else if count::is_seeking(session) {
        ask(Task::Survey, head)
    } else if asked.hint == Hint::Wanted {
        ask(Task::Hint, cursor)
    } else if shows_estimate(session, preferences) && !matches!(asked.estimate, Estimate::Known(_))
    {
        ask(Task::Survey, cursor)
    } else {
        None
    }
}

/// Capture Go has no territory to estimate.
pub fn shows_estimate(session: &GoSession, preferences: Preferences) -> bool {
    preferences.shows(Aid::Estimate)
        && !matches!(session.game.setup().rules(), Rules::Capture(_))
        && session.glance.position().turn().is_some()
        && !matches!(session.glance.asked.estimate, Estimate::Failed)
}

pub fn answer(session: &mut GoSession, task: Task, reply: Option<Reply>) -> Outcome {
    let more = reply.as_ref().is_some_and(|reply| reply.more);
    let answer = reply.map(|reply| reply.answer);
    let size = session.game.setup().size();
    let play = match answer {
        Some(Answer::Move(Some(at))) => at.on(size).map(Move::Place),
        Some(Answer::Move(None)) => Some(Move::Pass),
        _ => None,
    };
    match (task, answer) {
        (Task::Move(_), Some(Answer::Resign)) => {
            Ok(session.take(Step::Resign(session.game.record.position().to_move())))
        }
        (Task::Move(_), _) => play.and_then(|play| session.play(play).ok()).ok_or_else(|| {
            session.computer = Computer::Waiting;
            Refusal::WorkerFailed
        }),
        (Task::Hint, answer) => session.glance.asked.hint.take(answer),
        (Task::Survey, answer) if count::is_seeking(session) => Ok(match answer {
            // Marks that changed under a finger would be worse than a short wait.
            Some(Answer::Survey(_)) if more => Effect::default(),
            Some(Answer::Survey(survey)) => {
                session.game.mark(Place::set(&survey.dead, size));
                session.suggestion = Suggestion::Made;
                Effect::of(Change::Aside)
            }
            _ => {
                session.suggestion = Suggestion::Failed;
                Effect::default()
            }
        }),
        (Task::Survey, Some(Answer::Survey(survey))) => {
            session.glance.asked.estimate =
                if more { Estimate::Rough(survey) } else { Estimate::Known(survey) };
            Ok(Effect::default())
        }
        (Task::Survey | Task::Review(_) | Task::Read, _) => {
            session.glance.asked.estimate = Estimate::Failed;
            Err(Refusal::WorkerFailed)
        }
    }
}
