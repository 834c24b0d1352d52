//! Lessons and problems: fetching them, serving one, and noting how it went.

mod exercise;
mod problem;
mod store;
mod view;

use std::sync::Arc;

use self::exercise::Exercise;
use self::problem::Problem;
use self::store::ProgressStore;
use super::route::Topic;
use super::session::{Effect, Outcome};
use super::view::Solving;
use super::{Action, SolveAction, Store};
use crate::engine::Game;
use crate::format::course::{self, Chapter, Course, Set, Subject};
use crate::format::progress::Progress;

const COURSE_FILE: &str = "course.json";

pub struct Learning {
    course: Option<Course>,
    /// The sets that have been fetched, each by its index in the course.
    problems: Vec<(usize, Vec<Problem>)>,
    has_failed: bool,
    progress: ProgressStore,
    open: Option<Open>,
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

impl Learning {
    pub fn new(store: Arc<dyn Store>) -> Self {
        let progress = ProgressStore::new(store);
        Self { course: None, problems: Vec::new(), has_failed: false, progress, open: None }
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    /// The one that is on the board.
    pub fn topic(&self) -> Option<Topic> {
        self.open.as_ref().map(|open| open.topic)
    }

    /// Takes in what other tabs have stored.
    pub fn refresh(&mut self) {
        self.progress.refresh();
    }

    pub fn import(&mut self, other: &Progress) {
        self.progress.change(|progress| progress.merge(other));
    }

    /// The next file that `topic` needs. Without a topic, the list of contents does.
    pub fn wanted(&self, topic: Option<Topic>) -> Option<&str> {
        let file = match &self.course {
            None => Some(COURSE_FILE),
            Some(_) => {
                let is_missing =
                    |&(index, _): &(usize, _)| self.problems.iter().all(|it| it.0 != index);
                self.sets(topic?).find(is_missing).map(|(_, set)| set.file.as_str())
            }
        };
        file.filter(|_| !self.has_failed)
    }

    /// `text` is `None` if the file could not be fetched.
    pub fn receive(&mut self, file: &str, text: Option<&str>) {
        if file == COURSE_FILE {
            self.course = self.course.take().or_else(|| course::read(text?));
            self.has_failed = self.course.is_none();
            return;
        }
        let sets = self.course.iter().flat_map(|course| course.sets.iter().enumerate());
        let mut named = sets.filter(|(_, set)| set.file == file);
        match named.find_map(|(index, set)| Some((index, Problem::read_all(set, text?)?))) {
            Some(set) if self.problems.iter().all(|known| known.0 != set.0) => {
                self.problems.push(set)
            }
            Some(_) => {}
            None => self.has_failed = true,
        }
    }

    pub fn fetch_again(&mut self) {
        self.has_failed = false;
    }

    /// Puts on the board what `topic` begins with, once its files are here.
    pub fn visit(&mut self, topic: Option<Topic>, day: u64) {
        self.open.take_if(|open| Some(open.topic) != topic);
        let is_ready = |&topic: &Topic| {
            self.open.is_none() && !self.has_failed && self.wanted(Some(topic)).is_none()
        };
        let Some(topic) = topic.filter(is_ready) else { return };
        self.open = match self.chapter(topic) {
            Some((index, chapter)) => {
                let step = chapter.steps.iter().position(|step| !self.progress().is_done(&step.id));
                self.open_step(topic, index, step.unwrap_or(0))
            }
            None => self.open_problem(topic, day),
        };
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        let Some(open) = &mut self.open else { return Ok(Effect::default()) };
        match (action, open.place) {
            (Action::Solve(SolveAction::ShowStep(step)), Place::Step { chapter, .. }) => {
                let topic = open.topic;
                self.open = self.open_step(topic, chapter, step).or(self.open.take());
                Ok(Effect::default())
            }
            (Action::Solve(SolveAction::Next), Place::Problem { .. }) => {
                // A problem that is skipped comes back like one that was missed.
                self.note(Some(false));
                self.open = None;
                Ok(Effect::default())
            }
            _ => {
                let outcome = open.exercise.act(action);
                let verdict = open.exercise.solving().verdict();
                self.note(
                    verdict.or((action == Action::Solve(SolveAction::ShowAnswer)).then_some(false)),
                );
                outcome
            }
        }
    }

    /// The game that the step on the board asks for.
    pub fn game_to_play(&self) -> Option<Game> {
        self.open.as_ref()?.exercise.game_to_play().cloned()
    }

    /// The step on the board is done once the game with this key is over.
    pub fn await_game(&mut self, key: &str) {
        let playing = self.open.as_ref().map(|open| (open.id.clone(), key.to_owned()));
        self.progress.change(|progress| progress.playing = playing);
    }

    /// The step that the game with this key belongs to.
    pub fn step_of_game(&self, key: &str) -> Option<&str> {
        self.progress()
            .playing
            .as_ref()
            .filter(|(_, game)| game == key)
            .map(|(step, _)| step.as_str())
    }

    pub fn game_ended(&mut self, key: &str) {
        if let Some(step) = self.step_of_game(key).map(str::to_owned) {
            self.progress.change(|progress| progress.finish(&step));
        }
    }

    fn note(&mut self, verdict: Option<bool>) {
        let (Some(open), Some(is_right)) = (&mut self.open, verdict) else { return };
        let id = &open.id;
        match open.place {
            Place::Step { .. } if open.exercise.solving() == Solving::Right => {
                self.progress.change(|progress| progress.finish(id));
            }
            Place::Problem { .. } if !open.is_noted => self.progress.change(|progress| {
                progress.tries = progress.tries.saturating_add(1);
                if is_right { progress.finish(id) } else { progress.miss(id, progress.tries) }
            }),
            _ => {}
        }
        open.is_noted = true;
    }

    fn chapter(&self, topic: Topic) -> Option<(usize, &Chapter)> {
        self.course.as_ref()?.chapters.iter().enumerate().find(|(_, it)| it.id == topic.name())
    }

    /// The sets that the problems of `topic` come from.
    fn sets(&self, topic: Topic) -> impl Iterator<Item = (usize, &Set)> {
        let sets = self.course.iter().flat_map(|course| course.sets.iter().enumerate());
        sets.filter(move |(_, set)| match topic.name() {
            Topic::GO | Topic::DAILY => set.game == Subject::Go,
            Topic::MNK => set.game == Subject::Mnk,
            name => set.id == name,
        })
    }

    fn problems_of(&self, topic: Topic) -> impl Iterator<Item = (usize, &Problem)> {
        let wanted: Vec<_> = self.sets(topic).map(|(index, _)| index).collect();
        let sets = self.problems.iter().filter(move |(index, _)| wanted.contains(index));
        sets.flat_map(|(index, problems)| problems.iter().map(|problem| (*index, problem)))
    }

    fn open_step(&self, topic: Topic, chapter: usize, step: usize) -> Option<Open> {
        let Chapter { game, steps, .. } = self.course.as_ref()?.chapters.get(chapter)?;
        let exercise = Exercise::of_step(*game, steps.get(step)?)?;
        let (id, place) = (steps[step].id.clone(), Place::Step { chapter, step });
        Some(Open { topic, id, place, exercise, is_noted: false })
    }

    fn open_problem(&self, topic: Topic, day: u64) -> Option<Open> {
        let problems: Vec<_> = self.problems_of(topic).map(|(_, problem)| problem).collect();
        let chosen = match topic.name() {
            Topic::DAILY => problem::of_the_day(&problems, day)?,
            _ => problem::next(&problems, self.progress())?,
        };
        let (set, _) = self.problems_of(topic).find(|(_, problem)| problem.id == chosen.id)?;
        let exercise = chosen.open(self.course.as_ref()?.sets.get(set)?)?;
        let place = Place::Problem { set, level: chosen.level() };
        Some(Open { topic, id: chosen.id.clone(), place, exercise, is_noted: false })
    }
}
