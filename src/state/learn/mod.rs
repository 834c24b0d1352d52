//! Lessons and problems: serving one, and noting how it went.

mod exercise;
mod picking;
mod problem;
mod view;

pub use view::{Contents, ExerciseView, Lesson, Overview, Theme};

use self::exercise::Exercise;
use super::shared::course::Shelf;
use super::shared::puzzle::Solving;
use super::shared::{
    Action, Command, Feature, FeatureId, FeatureIntent, Outcome, Response, Route, Scene,
    SolveAction, Topic, Workspace,
};
use crate::format::progress::Progress;

const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

#[derive(Default)]
pub struct Learn {
    shelf: Shelf,
    open: Option<Open>,
}

#[derive(Clone, Debug)]
pub enum LearnIntent {
    /// Opens the step with this index in the same chapter.
    ShowStep(usize),
    /// Begins the game that the step asks for.
    StartGame,
    FetchAgain,
    /// A file by its name, or `None` if it could not be fetched.
    Fetched(String, Option<String>),
}

/// What is on the board.
struct Open {
    topic: Topic,
    id: String,
    place: Place,
    exercise: Exercise,
    /// Only the first try at a problem counts.
    is_noted: bool,
}

/// By indexes into the course.
#[derive(Clone, Copy)]
enum Place {
    Step { chapter: usize, step: usize },
    Problem { set: usize, level: usize },
}

impl Feature for Learn {
    /// Puts on the board what the route's topic begins with, once its files are here.
    fn follow(&mut self, workspace: &mut Workspace) {
        let route = workspace.navigation.route();
        self.open.take_if(|open| Some(open.topic) != route.topic());
        let Route::Learn(topic) = route else { return };
        if let Some(file) = self.shelf.request(topic) {
            workspace.command(Command::Fetch(FeatureId::Learn, file));
        }
        let is_due = self.open.is_none() && self.shelf.is_ready(topic);
        let Some(topic) = topic.filter(|_| is_due) else { return };
        let progress = workspace.progress();
        self.open = match self.shelf.chapter(topic) {
            Some((index, chapter)) => {
                let step = chapter.steps.iter().position(|step| !progress.is_done(&step.id));
                self.open_step(topic, index, step.unwrap_or(0))
            }
            None => self.open_problem(topic, progress, workspace.now / DAY_MILLIS),
        };
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let Some(open) = &mut self.open else { return Ok(Outcome::default()) };
        if action == Action::Solve(SolveAction::Next) {
            self.go_on(workspace);
            return Ok(Outcome::default());
        }
        let response = open.exercise.act(action);
        let has_given_up = action == Action::Solve(SolveAction::ShowAnswer);
        if let Some(is_right) = open.exercise.solving().verdict().or(has_given_up.then_some(false))
        {
            open.note(is_right, workspace.progress_mut());
        }
        response
    }

    fn scene(&self, workspace: &Workspace) -> Option<Scene> {
        Some(self.scene_of(self.open.as_ref()?, workspace.progress()))
    }
}

impl FeatureIntent for LearnIntent {
    type Feature = Learn;

    fn update(self, learn: &mut Learn, workspace: &mut Workspace) -> Response {
        match self {
            Self::ShowStep(step) => learn.show_step(step),
            Self::StartGame => learn.start_game(workspace),
            Self::FetchAgain => learn.shelf.has_failed = false,
            Self::Fetched(file, text) => learn.shelf.receive(&file, text.as_deref()),
        }
        Ok(Outcome::default())
    }

    fn is_by_browser(&self) -> bool {
        matches!(self, Self::Fetched(..))
    }
}

impl Learn {
    /// To the next step, chapter or problem.
    fn go_on(&mut self, workspace: &mut Workspace) {
        let Some(open) = &mut self.open else { return };
        match open.place {
            Place::Step { chapter, step } if step + 1 < self.shelf.steps(chapter).len() => {
                self.show_step(step + 1);
            }
            Place::Step { chapter, .. } => {
                workspace.navigation.go(Route::Learn(self.shelf.chapter_after(chapter)));
            }
            Place::Problem { .. } if open.topic.name() == Topic::DAILY => {
                workspace.navigation.go(Route::learn(Topic::GO));
            }
            Place::Problem { .. } => {
                // A problem that is skipped comes back like one that was missed.
                open.note(false, workspace.progress_mut());
                self.open = None;
            }
        }
    }

    fn show_step(&mut self, step: usize) {
        if let Some(Open { topic, place: Place::Step { chapter, .. }, .. }) = self.open {
            self.open = self.open_step(topic, chapter, step).or(self.open.take());
        }
    }

    /// The step is done once that game is over.
    fn start_game(&self, workspace: &mut Workspace) {
        let Some(open) = &self.open else { return };
        let Some(game) = open.exercise.game_to_play() else { return };
        workspace.start(game.clone(), None);
        let key = workspace.shown().map(|shown| shown.key.clone());
        workspace.progress_mut().playing = key.map(|key| (open.id.clone(), key));
    }

    fn open_step(&self, topic: Topic, chapter: usize, step: usize) -> Option<Open> {
        let subject = self.shelf.course()?.chapters.get(chapter)?.game;
        let source = self.shelf.steps(chapter).get(step)?;
        let (exercise, place) =
            (Exercise::of_step(subject, source)?, Place::Step { chapter, step });
        Some(Open { topic, id: source.id.clone(), place, exercise, is_noted: false })
    }

    fn open_problem(&self, topic: Topic, progress: &Progress, day: u64) -> Option<Open> {
        let problems: Vec<_> = self.shelf.problems(topic).map(|(_, problem)| problem).collect();
        let chosen = match topic.name() {
            Topic::DAILY => problem::of_the_day(&problems, day)?,
            _ => problem::next(&problems, progress)?,
        };
        let (set, _) = self.shelf.problems(topic).find(|(_, problem)| problem.id == chosen.id)?;
        let exercise = Exercise::of_entry(self.shelf.course()?.sets.get(set)?, chosen)?;
        let place = Place::Problem { set, level: chosen.level() };
        Some(Open { topic, id: chosen.id.clone(), place, exercise, is_noted: false })
    }
}

impl Open {
    fn note(&mut self, is_right: bool, progress: &mut Progress) {
        match self.place {
            Place::Step { .. } if self.exercise.solving() == Solving::Right => {
                progress.finish(&self.id);
            }
            Place::Problem { .. } if !self.is_noted => {
                progress.tries = progress.tries.saturating_add(1);
                match is_right {
                    true => progress.finish(&self.id),
                    false => progress.miss(&self.id, progress.tries),
                }
            }
            _ => {}
        }
        self.is_noted = true;
    }
}
