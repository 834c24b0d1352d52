//! Playing the game on the screen, and going on to the next.

mod view;

pub use view::{Card, Controls, Phase, PlayView, Sequel};

use super::shared::{
    Action, Aid, Aids, Challenge, Change, Errand, Feature, FeatureIntent, Job, Match, NextGame,
    Outcome, Response, Scene, Session, Workspace,
};
use crate::engine::{Game, Ply, go};
use crate::format::worker::{Reply, Task};

/// It has no state of its own: all of a game is in its document.
#[derive(Default)]
pub struct Play;

#[derive(Clone, Copy, Debug)]
pub enum PlayIntent {
    /// Begins the next game of Go. Against the computer, that is one which suits the result.
    Rematch,
}

impl Feature for Play {
    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let now = workspace.now;
        let outcome = workspace.change(|open| {
            let is_help = is_help(&open.current().session, action);
            let outcome = open.current_mut().act(action, now)?;
            if is_help && !std::mem::replace(&mut open.current_mut().is_helped, true) {
                open.note(Change::Noted);
            }
            if action == Action::Pass {
                pass_in_a_lesson(open.current_mut());
            }
            Ok(outcome)
        })?;
        Ok(workspace.note_result(outcome))
    }

    fn scene(&self, workspace: &Workspace) -> Option<Scene> {
        Some(view::scene(workspace.shown()?.current(), workspace))
    }

    fn position<'a>(&self, workspace: &'a Workspace) -> Option<&'a go::Position> {
        let current = workspace.shown()?.current();
        current.session.position().filter(|_| current.permissions().suggest.is_granted())
    }

    fn jobs(&self, workspace: &Workspace) -> Vec<Job> {
        job(workspace).into_iter().collect()
    }

    fn subject(&self, workspace: &Workspace, job: &Job) -> Option<Game> {
        Some(workspace.shown()?.session().excerpt(job.about?))
    }

    fn answer(&mut self, workspace: &mut Workspace, task: Task, reply: Option<Reply>) -> Response {
        let outcome = workspace.change(|open| open.current_mut().answer(task, reply))?;
        Ok(workspace.note_result(outcome))
    }
}

impl FeatureIntent for PlayIntent {
    type Feature = Play;

    fn update(self, _: &mut Play, workspace: &mut Workspace) -> Response {
        let current = workspace.shown().map(|open| open.current());
        let finished = current.and_then(|it| it.session.go()).filter(|game| game.is_over());
        let Some((current, game)) = current.zip(finished) else { return Ok(Outcome::default()) };
        let control = current.clock.map(|it| it.clock.control());
        if current.friend.is_some() {
            workspace.queue(Errand::Rematch);
            return Ok(Outcome::default());
        }
        let suggested = Challenge::of(game).and_then(|it| it.next().zip(it.next_game()));
        let (next, game) =
            suggested.map_or_else(|| (None, game.rematch()), |(it, game)| (Some(it), game));
        // A lesson gives its game a head start, which the next one does without.
        let game = match current.lesson.is_some() && game.setup().handicap() == 0 {
            true => go::Game::new(game.setup(), &go::Edit::default(), game.players),
            false => game,
        };
        if let Some(NextGame::Grade(grade)) = next {
            workspace.settings.go.players.move_to(grade);
        }
        workspace.start(game.into(), control);
        Ok(Outcome::default())
    }
}

fn job(workspace: &Workspace) -> Option<Job> {
    let open = workspace.shown()?;
    let (task, about) = open.session().question(aids(open.current(), workspace))?;
    let job = Job::new(open, task, Some(about));
    let is_paused = open.current().clock.is_some_and(|clock| clock.is_paused);
    (!is_paused || !job.is_move()).then_some(job)
}

/// Those of the player's aids that this game allows.
fn aids(current: &Match, workspace: &Workspace) -> Aids {
    let aids = workspace.settings.preferences.aids;
    aids.with(
        Aid::Estimate,
        aids.shows(Aid::Estimate) && current.permissions().estimate.is_granted(),
    )
}

/// In a lesson's game for territory the computer answers a pass with a pass, as a teacher would.
/// Otherwise it would invade, and take all from a learner who believes the game to be over.
fn pass_in_a_lesson(Match { session, lesson, .. }: &mut Match) {
    let is_due =
        |game: &go::Game| game.setup().rules().has_counting() && game.position().passes() == 1;
    let side = session.go().filter(|game| is_due(game)).and_then(go::Game::turn);
    if let Some(side) = side.filter(|_| lesson.is_some() && session.is_at_head()) {
        session.take(&Ply::Move(side, None));
    }
}

/// Whether `action` keeps a win over the Go computer from counting.
fn is_help(session: &Session, action: Action) -> bool {
    let is_help = matches!(action, Action::AskHint | Action::PlayFromHere)
        || action == Action::Undo && session.is_at_head();
    is_help
        && session.go().is_some_and(go::Game::has_computer)
        && session.permissions().allows(action)
}
