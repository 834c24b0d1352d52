//! What the page shows of lessons and problems.

use super::{Learn, Open, Place};
use crate::engine::Kind;
use crate::format::course::{Chapter, Set};
use crate::format::progress::Progress;
use crate::state::shared::course::{kind, parts, words};
use crate::state::shared::puzzle::{Puzzle, PuzzleControls, Solving};
use crate::state::shared::status::{Headline, Tone};
use crate::state::shared::{Scene, Topic, Workspace};
use crate::text::{Text, t};

/// The screen while nothing is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overview {
    Loading,
    Failed,
    Ready(Contents),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub lessons: Vec<Lesson>,
    pub themes: Vec<Theme>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub topic: Topic,
    pub kind: Kind,
    pub title: Text,
    /// For each step.
    pub done: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub topic: Topic,
    pub kind: Kind,
    pub title: Text,
    pub solved: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseView {
    pub title: Text,
    pub prompt: Text,
    pub controls: PuzzleControls,
    /// In a lesson: whether each step is done, and the index of this one.
    pub steps: Vec<bool>,
    pub step: usize,
}

impl Learn {
    pub fn overview(&self, workspace: &Workspace) -> Option<Overview> {
        let is_ready = self.shelf.is_ready(workspace.navigation.route().topic());
        let Some(course) = self.shelf.course().filter(|_| is_ready) else {
            return Some(if self.shelf.has_failed { Overview::Failed } else { Overview::Loading });
        };
        let progress = workspace.progress();
        let lessons = course.chapters.iter().filter_map(|chapter| Lesson::of(chapter, progress));
        let themes = course.sets.iter().filter_map(|set| Theme::of(set, progress));
        Some(Overview::Ready(Contents { lessons: lessons.collect(), themes: themes.collect() }))
    }

    pub fn exercise(&self, workspace: &Workspace) -> Option<ExerciseView> {
        let (open, course) = (self.open.as_ref()?, self.shelf.course()?);
        let (progress, is_daily) = (workspace.progress(), open.topic.name() == Topic::DAILY);
        let (title, steps, step) = match open.place {
            Place::Step { chapter, step } => {
                let Lesson { title, done, .. } =
                    Lesson::of(course.chapters.get(chapter)?, progress)?;
                (title, done, step)
            }
            Place::Problem { set, level } => {
                let theme = words(&course.sets.get(set)?.title);
                let parts = match is_daily {
                    true => [t!(daily_problem), theme],
                    false => {
                        [t!(theme_level, theme = theme, level = level), self.tally(open, progress)]
                    }
                };
                (Text::join(" · ", parts), Vec::new(), 0)
            }
        };
        let puzzle = open.exercise.puzzle();
        let controls = PuzzleControls {
            solving: open.exercise.solving(),
            moves: puzzle.map_or(0, Puzzle::move_count),
            can_pass: puzzle.is_some_and(Puzzle::can_pass),
            has_hint: true,
            has_next: true,
            can_skip: steps.is_empty() && !is_daily,
        };
        Some(ExerciseView { title, prompt: open.exercise.prompt.clone(), controls, steps, step })
    }

    pub(super) fn scene_of(&self, open: &Open, progress: &Progress) -> Scene {
        let scene = open.exercise.scene();
        match self.ends_chapter(open, progress) {
            true => Scene {
                headline: Headline::in_tone(Tone::Celebration, t!(lesson_finished)),
                ..scene
            },
            false => scene,
        }
    }

    fn tally(&self, open: &Open, progress: &Progress) -> Text {
        let problems = || self.shelf.problems(open.topic);
        let solved = problems().filter(|(_, problem)| progress.is_done(&problem.id)).count();
        t!(solved_of, solved = solved, total = problems().count())
    }

    /// Whether the last step of a chapter has just been solved, and all before it have been.
    fn ends_chapter(&self, open: &Open, progress: &Progress) -> bool {
        let Place::Step { chapter, step } = open.place else { return false };
        let steps = self.shelf.steps(chapter);
        step + 1 == steps.len()
            && matches!(open.exercise.solving(), Solving::Right | Solving::Playing)
            && steps.iter().all(|step| progress.is_done(&step.id))
    }
}

impl Contents {
    /// The first chapter that is not finished.
    pub fn next_lesson(&self) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| !lesson.is_finished())
    }
}

impl Lesson {
    fn of(chapter: &Chapter, progress: &Progress) -> Option<Self> {
        Some(Self {
            topic: Topic::new(&chapter.id)?,
            kind: kind(chapter.game),
            title: words(&chapter.title),
            done: chapter.steps.iter().map(|step| progress.is_done(&step.id)).collect(),
        })
    }

    pub fn steps_done(&self) -> usize {
        self.done.iter().filter(|&&done| done).count()
    }

    pub fn is_finished(&self) -> bool {
        self.steps_done() == self.done.len()
    }

    pub fn progress(&self) -> Text {
        match self.is_finished() {
            true => t!(finished),
            false => t!(steps_done, done = self.steps_done(), steps = self.done.len()),
        }
    }
}

impl Theme {
    fn of(set: &Set, progress: &Progress) -> Option<Self> {
        let is_own = |id: &&String| parts(id).is_some_and(|(of, _)| of == set.id);
        Some(Self {
            topic: Topic::new(&set.id)?,
            kind: kind(set.game),
            title: words(&set.title),
            solved: progress.done.iter().filter(is_own).count(),
        })
    }
}
