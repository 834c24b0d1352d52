//! The screen of a problem or a lesson's step, and the list of them.

use crate::engine::{Kind, Side};
use crate::state::{Action, Intent, Route, SolveAction, Topic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    pub prompt: String,
    pub solving: Solving,
    /// Made so far, by both sides.
    pub moves: usize,
    pub can_pass: bool,
    pub setting: Setting,
}

/// How far the solver has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solving {
    Turn(Side),
    /// This side's reply is about to be shown.
    Replying(Side),
    Picking {
        found: usize,
        wanted: usize,
    },
    /// The step is a whole game.
    Playing,
    Right,
    ChapterDone,
    Wrong,
    /// The solution says nothing of the move.
    Outside,
}

/// What an exercise is a part of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Of a collection: the index of the next problem, and how many are solved of how many.
    Record { next: Option<usize>, tally: Option<(usize, usize)> },
    /// `next` is the chapter after it, about the same game.
    Lesson { lesson: Lesson, step: usize, next: Option<Topic> },
    /// The problem of the day stands alone, and has no tally.
    Problem { theme: String, level: usize, tally: Option<(usize, usize)> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shelf {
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
    pub title: String,
    /// For each step.
    pub done: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub topic: Topic,
    pub kind: Kind,
    pub title: String,
    pub solved: usize,
}

impl Solving {
    /// Whether the answer is right, once that is known.
    pub fn verdict(self) -> Option<bool> {
        match self {
            Self::Right | Self::ChapterDone => Some(true),
            Self::Wrong | Self::Outside => Some(false),
            Self::Turn(_) | Self::Replying(_) | Self::Picking { .. } | Self::Playing => None,
        }
    }
}

impl Setting {
    /// What leads on from here.
    pub fn onward(&self) -> Option<Intent> {
        let solve = |action| Intent::Act(Action::Solve(action));
        let visit = |topic| Intent::Visit(Route::Learn(topic).fragment(), None);
        Some(match *self {
            Self::Record { next, .. } => Intent::TurnTo(next?),
            Self::Lesson { ref lesson, step, .. } if step + 1 < lesson.done.len() => {
                solve(SolveAction::ShowStep(step + 1))
            }
            Self::Lesson { next, .. } => visit(next),
            Self::Problem { tally: Some(_), .. } => solve(SolveAction::Next),
            Self::Problem { tally: None, .. } => visit(Topic::new(Topic::GO)),
        })
    }
}

impl Lesson {
    pub fn steps_done(&self) -> usize {
        self.done.iter().filter(|&&done| done).count()
    }

    pub fn is_finished(&self) -> bool {
        self.steps_done() == self.done.len()
    }
}

impl Contents {
    /// The first chapter that is not finished.
    pub fn next_lesson(&self) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| !lesson.is_finished())
    }
}
