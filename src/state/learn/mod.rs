//! Lessons, problems and the day's training: serving one exercise, and noting how it went.

mod contents;
mod exercise;
mod games;
mod help;
mod learners;
mod lessons;
mod mistakes;
mod opening;
mod picking;
mod rating;
mod retry;
mod serving;
#[cfg(test)]
mod simulation;
mod standing;
mod today;
mod turning;
mod view;

pub use contents::{Contents, Overview, Theme};
pub use learners::{LearnerChange, Learners};
pub use lessons::Lesson;
pub use today::{RatingView, Today, Training};
pub use view::{ExerciseView, Extra};

use self::exercise::Task;
use self::help::Help;
use self::opening::{Open, Place};
use self::serving::{Stock, TRAINING_LENGTH};
use self::standing::Standing;
use super::shared::course::Shelf;
use super::shared::puzzle::Solving;
use super::shared::{
    Action, Errand, Feature, FeatureIntent, Job, Outcome, Response, Route, Scene, SolveAction,
    Topic, Workspace,
};
use crate::engine::{Game, Kind};
use crate::format::progress::Mark;
use crate::format::worker::{self, Reply};

#[derive(Default)]
pub struct Learn {
    shelf: Shelf,
    open: Option<Open>,
    /// That of the chosen learner.
    standing: Standing,
    learners: Learners,
    /// What those two were worked out from.
    basis: Option<(u32, Option<u32>, usize)>,
    /// The level that the list of themes leads to. With none, they follow the rating.
    level: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum LearnIntent {
    /// Opens the step with this index in the same chapter.
    ShowStep(usize),
    /// Begins the game that the step asks for, or goes on with it.
    PlayGame,
    PlaySuggested,
    /// The mistake on the board is not to come back.
    DropMistake,
    ChooseLevel(Option<usize>),
    Learners(LearnerChange),
    FetchAgain,
    /// A file by its name, or `None` if it could not be fetched.
    Fetched(String, Option<String>),
}

impl Feature for Learn {
    fn follow(&mut self, workspace: &mut Workspace) {
        let route = workspace.navigation.route();
        self.open.take_if(|open| Some(open.topic) != route.topic());
        let Route::Learn(topic) = route else { return self.shelf.forget_failures() };
        self.refresh(workspace);
        if self.open.is_none() {
            self.open_topic(workspace, topic);
        }
        let today = workspace.today();
        let has_trained = self.standing.training(today).count() >= TRAINING_LENGTH;
        workspace.settings.trained = has_trained.then_some(today);
        workspace.wake_at(Some(workspace.midnight()));
    }

    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match errand {
            Errand::NoteResult(result) => {
                self.as_learner(workspace, result.learner, |learn, workspace| {
                    learn.note_lesson_game(workspace, &result);
                    learn.rate_game(workspace, &result);
                });
            }
            Errand::KeepMistakes { learner, line, mistakes } => {
                self.as_learner(workspace, learner, |learn, workspace| {
                    let (known, today) = (&learn.standing.learner, workspace.today());
                    let kept = mistakes::worth_keeping(known, &line, mistakes, today);
                    if !kept.is_empty() {
                        learn.change_learner(workspace, |learner| learner.mistakes.extend(kept));
                    }
                });
            }
            Errand::RestoreProgress => workspace.change_progress(|_| {}),
            _ => {}
        }
        Ok(Outcome::default())
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let Some(open) = &mut self.open else { return Ok(Outcome::default()) };
        match (action, &open.exercise.task) {
            (Action::Solve(SolveAction::Next), _) => self.go_on(workspace),
            (Action::Pick(_) | Action::Aim(_), Task::Play(_)) => {
                self.play_game(workspace, Some(action))
            }
            _ => return open.exercise.act(action).inspect(|_| self.note_exercise(workspace)),
        }
        Ok(Outcome::default())
    }

    fn scene(&self, _: &Workspace) -> Option<Scene> {
        self.open.as_ref().map(|open| self.scene_of(open))
    }

    fn jobs(&self, _: &Workspace) -> Vec<Job> {
        let job = self.open.as_ref().and_then(|open| match &open.exercise.task {
            Task::Retry(retry) => retry.job(&open.id),
            _ => None,
        });
        job.into_iter().collect()
    }

    fn subject(&self, _: &Workspace, _: &Job) -> Option<Game> {
        self.judged()
    }

    fn answer(
        &mut self,
        workspace: &mut Workspace,
        _: worker::Task,
        reply: Option<Reply>,
    ) -> Response {
        let Some(Task::Retry(retry)) = self.open.as_mut().map(|open| &mut open.exercise.task)
        else {
            return Ok(Outcome::default());
        };
        retry.answer_with(reply.map(|it| it.answer)).inspect(|_| self.note_exercise(workspace))
    }
}

impl FeatureIntent for LearnIntent {
    type Feature = Learn;

    fn update(self, learn: &mut Learn, workspace: &mut Workspace) -> Response {
        match self {
            Self::ShowStep(step) => learn.show_step(workspace, step),
            Self::PlayGame => learn.play_game(workspace, None),
            Self::PlaySuggested => {
                if let Some(game) = learn.suggestion(workspace).game() {
                    workspace.start(game, None);
                }
            }
            Self::DropMistake => {
                if let Some(open) =
                    learn.open.take_if(|it| matches!(it.exercise.task, Task::Retry(_)))
                {
                    learn.note(workspace, open.id, Mark::Dropped, false);
                }
            }
            Self::ChooseLevel(level) => learn.level = level,
            Self::Learners(change) => {
                let response = learn.change_learners(workspace, change);
                learn.refresh(workspace);
                learn.offer_next_lesson(workspace);
                return response;
            }
            Self::FetchAgain => learn.shelf.forget_failures(),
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
        let Some(Open { place, id, noted, .. }) = &self.open else { return };
        match *place {
            Place::Step { chapter, step } if step + 1 < self.shelf.steps(chapter).len() => {
                self.show_step(workspace, step + 1);
            }
            Place::Step { chapter, .. } => {
                let chapters = self.shelf.chapters();
                let next = chapters.get(chapter + 1).filter(|it| it.game == chapters[chapter].game);
                workspace.navigation.go(Route::learn(next.map_or(Topic::TODAY, |it| &it.id)));
            }
            Place::Problem { source: Stock::Daily, .. } => {
                workspace.navigation.go(Route::learn(Topic::mixed(Kind::Go)))
            }
            Place::Problem { source, .. } => {
                // A problem that is skipped comes back like one that was missed.
                if matches!(noted, None | Some(Mark::Asked)) {
                    self.note(workspace, id.clone(), Mark::Missed, source == Stock::Training);
                }
                self.open = None;
            }
        }
    }

    fn show_step(&mut self, workspace: &mut Workspace, step: usize) {
        if let Some(Open { topic, place: Place::Step { chapter, .. }, .. }) = self.open {
            self.open_step(workspace, topic, chapter, step);
        }
    }

    /// Writes down what has come of the exercise, as soon as that is settled.
    fn note_exercise(&mut self, workspace: &mut Workspace) {
        let Some(open) = &mut self.open else { return };
        let (exercise, is_step) = (&open.exercise, matches!(open.place, Place::Step { .. }));
        // A lesson is for trying things, so it forgives a hint and one wrong move.
        let is_missed = exercise.most_help > Help::Reason
            || if is_step { exercise.misses > 1 } else { exercise.solving() == Solving::Wrong };
        let is_right = exercise.solving() == Solving::Right;
        let mark = match open.noted {
            None | Some(Mark::Asked) if is_missed => Mark::Missed,
            None if is_right => Mark::Solved,
            None if !is_step && exercise.most_help == Help::Reason => Mark::Asked,
            Some(Mark::Asked) if is_right => Mark::Hinted,
            Some(Mark::Missed) if is_right && (is_step || exercise.most_help < Help::Answer) => {
                Mark::Corrected
            }
            _ => return,
        };
        open.noted = Some(mark);
        let is_training = matches!(open.place, Place::Problem { source: Stock::Training, .. });
        let id = open.id.clone();
        self.note(workspace, id, mark, is_training);
        if is_step {
            self.offer_next_lesson(workspace);
        }
    }

    /// The game whose last move the worker is to judge.
    fn judged(&self) -> Option<Game> {
        let Task::Retry(retry) = &self.open.as_ref()?.exercise.task else { return None };
        retry.subject()
    }
}
