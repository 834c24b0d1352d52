//! What the page shows of the exercise on the board.

use super::exercise::Task;
use super::help::Help;
use super::serving::{Stock, TRAINING_LENGTH};
use super::{Learn, Learners, Lesson, Open, Place};
use crate::format::progress::Mark;
use crate::state::shared::course::{level, words};
use crate::state::shared::puzzle::{Puzzle, PuzzleControls, Solving};
use crate::state::shared::status::{Detail, Headline, Tone};
use crate::state::shared::{Scene, Workspace};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseView {
    pub title: Text,
    pub prompt: Text,
    pub controls: PuzzleControls,
    pub extra: Option<Extra>,
    /// In a lesson: whether each step is done, and the index of this one.
    pub steps: Vec<bool>,
    pub step: usize,
}

/// The buttons that only some exercises have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    StartGame,
    ResumeGame,
    /// The step's game has been played.
    PlayAgain,
    DropMistake,
}

impl Learn {
    pub fn exercise(&self, workspace: &Workspace) -> Option<ExerciseView> {
        let open = self.open.as_ref()?;
        let (title, steps, step) = match open.place {
            Place::Step { chapter, step } => {
                let lesson = Lesson::of(self.shelf.chapters().get(chapter)?, &self.standing)?;
                let unaided = t!(unaided, unaided = lesson.unaided, steps = lesson.done.len());
                let unaided = self.ended_chapter(open).map(|_| unaided).unwrap_or_default();
                (Text::join(" · ", [lesson.title, unaided]), lesson.done, step)
            }
            Place::Problem { source, number } => {
                (self.problem_title(workspace, open, source, number), Vec::new(), 0)
            }
        };
        let Learners { names, chosen, .. } = &self.learners;
        let learner = names.get(*chosen).filter(|_| names.len() > 1).cloned();
        let title = Text::join(" · ", learner.into_iter().chain([title]));
        let extra = match open.exercise.task {
            Task::Play(_) if open.is_under_way => Some(Extra::ResumeGame),
            Task::Play(_) if self.is_done(open) => Some(Extra::PlayAgain),
            Task::Play(_) => Some(Extra::StartGame),
            Task::Retry(_) => Some(Extra::DropMistake),
            Task::Moves(_) | Task::Pick(_) => None,
        };
        let puzzle = open.exercise.puzzle();
        let controls = PuzzleControls {
            solving: open.exercise.solving(),
            moves: puzzle.map_or(0, Puzzle::move_count),
            can_pass: puzzle.is_some_and(Puzzle::can_pass),
            has_hint: open.exercise.next_help() < Help::Answer,
            has_next: true,
            can_skip: matches!(open.place, Place::Problem { source, .. } if source != Stock::Daily),
        };
        Some(ExerciseView {
            title,
            prompt: open.exercise.prompt.clone(),
            controls,
            extra,
            steps,
            step,
        })
    }

    pub(super) fn scene_of(&self, open: &Open) -> Scene {
        let mut scene = open.exercise.scene(self.is_done(open) && !open.is_under_way);
        if let Some(lesson) = self.ended_chapter(open) {
            let words = Text::join(" ", [t!(lesson_finished), lesson.drawn_stars().into()]);
            scene.headline = Headline::in_tone(Tone::Right, words);
        }
        let is_problem = matches!(open.place, Place::Problem { .. });
        if is_problem
            && matches!(open.noted, Some(Mark::Missed | Mark::Corrected))
            && open.exercise.solving() == Solving::Right
        {
            scene.detail = Detail::advice(t!(first_try_counts));
        }
        scene
    }

    /// A theme is a strong hint, so it is named only where it was chosen, or once it is too late.
    fn problem_title(
        &self,
        workspace: &Workspace,
        open: &Open,
        source: Stock,
        number: usize,
    ) -> Text {
        let set = self.shelf.set_of(&open.id).map(|set| &self.shelf.sets()[set]);
        let is_told = matches!(source, Stock::Set(..)) || open.exercise.solving() == Solving::Right;
        let theme = match set {
            Some(set) if is_told => words(&set.title),
            Some(_) => Text::default(),
            None => t!(from_your_game),
        };
        let parts = match source {
            Stock::Training => {
                vec![t!(training_number, number = number, count = TRAINING_LENGTH), theme]
            }
            Stock::Daily => {
                let is_solved = self.standing.card(&open.id).solved_on == Some(workspace.today());
                vec![
                    t!(daily_problem),
                    if is_solved { t!(daily_solved) } else { Text::default() },
                    theme,
                ]
            }
            Stock::Game(..) | Stock::Set(..) => {
                let rating = self.shelf.ratings().get(&open.id).copied().unwrap_or_default();
                let (solved, total) = self.tally(workspace, source);
                vec![
                    theme,
                    t!(grade_in_sentence, number = level(rating)),
                    t!(mastered_of, solved = solved, total = total),
                ]
            }
        };
        Text::join(" · ", parts)
    }

    /// How many of a source's problems have been solved at a first try, and how many it has.
    pub(super) fn tally(&self, workspace: &Workspace, source: Stock) -> (usize, usize) {
        let cards: Vec<_> =
            self.server(workspace).problems(source).map(|(id, _)| self.standing.card(id)).collect();
        (cards.iter().filter(|card| card.is_mastered).count(), cards.len())
    }

    fn is_done(&self, open: &Open) -> bool {
        self.standing.card(&open.id).solved_on.is_some()
    }

    /// The chapter whose last step has just been solved, if all before it have been.
    fn ended_chapter(&self, open: &Open) -> Option<Lesson> {
        let Place::Step { chapter, step } = open.place else { return None };
        let lesson = Lesson::of(self.shelf.chapters().get(chapter)?, &self.standing)?;
        let is_solved = matches!(open.exercise.solving(), Solving::Right | Solving::Playing)
            && !open.is_under_way;
        (is_solved && step + 1 == lesson.done.len() && lesson.is_finished()).then_some(lesson)
    }
}
