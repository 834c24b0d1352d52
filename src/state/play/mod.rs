//! Playing the game on the screen, and going on to the next.

mod attempt;
mod view;

#[cfg(test)]
pub use view::PlayView;
pub use view::{Card, Controls, Phase, Sequel};

use self::attempt::{Attempt, NextGame};
use super::shared::{
    Action, Aid, Aids, Change, Errand, Feature, FeatureIntent, Job, Match, Outcome, Response,
    Scene, Workspace,
};
use crate::engine::Game;
use crate::format::worker::{Reply, Task};

/// It has no state of its own: all of a game is in its document.
#[derive(Default)]
pub struct Play;

#[derive(Clone, Copy, Debug)]
pub enum PlayIntent {
    Rematch,
    /// Begins the game that is suggested after one against the computer.
    TryNext,
}

impl Feature for Play {
    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let now = workspace.now;
        let outcome = workspace.change(|open| open.current_mut().act(action, now))?;
        Ok(note_result(workspace, outcome))
    }

    fn scene(&self, workspace: &Workspace) -> Option<Scene> {
        Some(view::scene(workspace.shown()?.current(), workspace))
    }

    fn job(&self, workspace: &Workspace) -> Option<Job> {
        let open = workspace.shown()?;
        let (task, about) = open.session().question(aids(open.current(), workspace))?;
        let job = Job::new(open, task, Some(about));
        let is_paused = open.current().clock.is_some_and(|clock| clock.is_paused);
        (!is_paused || !job.is_move()).then_some(job)
    }

    fn subject(&self, workspace: &Workspace, job: &Job) -> Option<Game> {
        Some(workspace.shown()?.session().excerpt(job.about?))
    }

    fn answer(&mut self, workspace: &mut Workspace, task: Task, reply: Option<Reply>) -> Response {
        let outcome = workspace.change(|open| open.current_mut().answer(task, reply))?;
        Ok(note_result(workspace, outcome))
    }
}

impl FeatureIntent for PlayIntent {
    type Feature = Play;

    fn update(self, _: &mut Play, workspace: &mut Workspace) -> Response {
        let current = workspace.shown().map(|open| open.current());
        let finished = current.and_then(|it| it.session.go()).filter(|game| game.is_over());
        let Some((current, game)) = current.zip(finished) else { return Ok(Outcome::default()) };
        let control = current.clock.map(|it| it.clock.control());
        match self {
            Self::Rematch if current.friend.is_some() => workspace.queue(Errand::Rematch),
            Self::Rematch => workspace.start(game.rematch().into(), control),
            Self::TryNext => {
                let attempt = Attempt::of(game);
                if let Some((next, game)) = attempt.and_then(|it| it.next().zip(it.next_game())) {
                    if let NextGame::Grade(grade) = next {
                        workspace.settings.go.players.move_to(grade);
                    }
                    workspace.start(game.into(), control);
                }
            }
        }
        Ok(Outcome::default())
    }
}

/// Those of the player's aids that this game allows.
fn aids(current: &Match, workspace: &Workspace) -> Aids {
    let aids = workspace.settings.preferences.aids;
    aids.with(
        Aid::Estimate,
        aids.shows(Aid::Estimate) && current.permissions().estimate.is_granted(),
    )
}

/// A game that `outcome` has ended may be a grade beaten, or a lesson's step done.
fn note_result(workspace: &mut Workspace, outcome: Outcome) -> Outcome {
    let Some(open) = workspace.shown().filter(|_| outcome.change == Change::Played) else {
        return outcome;
    };
    if let Some(game) = open.session().go().filter(|game| game.is_over()) {
        let (beaten, key) = (Attempt::of(game).and_then(|it| it.beaten()), open.key.clone());
        workspace.settings.beaten = workspace.settings.beaten.max(beaten);
        workspace.progress_mut().game_ended(&key);
    }
    outcome
}
