//! Putting on the board what the route's topic asks for, once its files are here.

use super::Learn;
use super::exercise::{Exercise, Task};
use super::retry::Retry;
use super::serving::{Server, Stock};
use super::turning::Turning;
use crate::engine::Kind;
use crate::format::progress::Mark;
use crate::state::shared::course::File;
use crate::state::shared::{Command, FeatureId, Route, Topic, Workspace};

/// What is on the board.
pub struct Open {
    pub topic: Topic,
    pub id: String,
    pub place: Place,
    pub exercise: Exercise,
    /// What has been written down of it.
    pub noted: Option<Mark>,
    /// A step's game has been begun, and is not over.
    pub is_under_way: bool,
}

#[derive(Clone, Copy)]
pub enum Place {
    /// By indexes into the course.
    Step { chapter: usize, step: usize },
    /// With its number in the training, if that is its source.
    Problem { source: Stock, number: usize },
}

impl Learn {
    pub(super) fn server(&self, workspace: &Workspace) -> Server<'_> {
        let has_game = |&kind: &Kind| workspace.document(kind).is_some();
        let first_kind = Kind::ALL.into_iter().rfind(has_game).unwrap_or(Kind::Go);
        Server {
            shelf: &self.shelf,
            standing: &self.standing,
            today: workspace.today(),
            first_kind,
        }
    }

    /// The files that the page of `topic` is waiting for, or has been refused.
    pub(super) fn missing(&self, workspace: &Workspace, topic: Option<Topic>) -> Vec<File> {
        let source = topic.and_then(|topic| Stock::of(topic, &self.shelf));
        let next = source.and_then(|source| self.server(workspace).next(source));
        let mut files = vec![File::Course];
        // Lessons do without the ratings, and so does their list if those do not come.
        let is_refused = topic.is_none() && self.shelf.has_failed(File::Ratings);
        if !is_refused && topic.and_then(|topic| self.chapter(topic)).is_none() {
            files.push(File::Ratings);
        }
        files.extend(next.and_then(|id| self.shelf.set_of(id)).map(File::Set));
        files.retain(|&file| !self.shelf.has(file));
        files
    }

    pub(super) fn open_topic(&mut self, workspace: &mut Workspace, topic: Option<Topic>) {
        let missing = self.missing(workspace, topic);
        for name in missing.iter().filter_map(|&file| self.shelf.request(file)) {
            workspace.command(Command::Fetch(FeatureId::Learn, name));
        }
        let Some(topic) = topic.filter(|_| missing.is_empty()) else { return };
        if let Some(chapter) = self.chapter(topic) {
            let steps = self.shelf.steps(chapter);
            let undone =
                steps.iter().position(|step| self.standing.card(&step.id).solved_on.is_none());
            // Back from its game, a finished chapter shows its end.
            let last = self.standing.learner.attempts.last().map(|it| &it.id);
            let end = steps.iter().position(|step| step.play.is_some() && Some(&step.id) == last);
            self.open_step(workspace, topic, chapter, undone.or(end).unwrap_or(0));
        } else if let Some(source) = Stock::of(topic, &self.shelf) {
            self.open_problem(workspace, topic, source);
        }
    }

    pub(super) fn open_step(
        &mut self,
        workspace: &mut Workspace,
        topic: Topic,
        chapter: usize,
        step: usize,
    ) {
        let Some(exercise) = self.step_exercise(chapter, step) else { return };
        let (id, is_game) =
            (self.shelf.steps(chapter)[step].id.clone(), matches!(exercise.task, Task::Play(_)));
        let place = Place::Step { chapter, step };
        self.put_on_board(topic, id, place, exercise);
        topic.name().clone_into(&mut workspace.settings.lesson);
        if is_game {
            self.show_game_under_way(workspace);
        }
    }

    /// Help that was given before a reload still counts.
    fn put_on_board(&mut self, topic: Topic, id: String, place: Place, exercise: Exercise) {
        let unsettled =
            if matches!(place, Place::Step { .. }) { Mark::Missed } else { Mark::Asked };
        let noted = self.standing.card(&id).last_mark.filter(|&mark| mark == unsettled);
        self.open = Some(Open { topic, id, place, exercise, noted, is_under_way: false });
    }

    pub(super) fn step_exercise(&self, chapter: usize, step: usize) -> Option<Exercise> {
        let chapter = self.shelf.chapters().get(chapter)?;
        Exercise::of_step(chapter.game, chapter.steps.get(step)?)
    }

    fn open_problem(&mut self, workspace: &mut Workspace, topic: Topic, source: Stock) {
        let Some(id) = self.server(workspace).next(source).map(str::to_owned) else {
            workspace.navigation.go(Route::learn(Topic::TODAY));
            // Back must not lead to a training that sends one on again.
            return workspace.navigation.forget_entry();
        };
        let Some(exercise) = self.problem_exercise(&id, source) else {
            if self.standing.learner.mistakes.contains_key(&id) {
                self.note(workspace, id, Mark::Dropped, false);
                self.open_topic(workspace, Some(topic));
            }
            return;
        };
        let place = Place::Problem {
            source,
            number: self.standing.training(workspace.today()).count() + 1,
        };
        self.put_on_board(topic, id, place, exercise);
    }

    fn problem_exercise(&self, id: &str, source: Stock) -> Option<Exercise> {
        let tries = self.standing.card(id).tries;
        if let Some(kept) = self.standing.learner.mistakes.get(id) {
            return Retry::new(kept, Turning::of(id, tries + 1)).map(Exercise::of_mistake);
        }
        let set = self.shelf.set_of(id)?;
        let entry = self.shelf.problems(set).iter().find(|entry| entry.id == id)?;
        let turning = Turning::of(id, if source == Stock::Daily { 0 } else { tries });
        Exercise::of_entry(&self.shelf.sets()[set], entry, &turning)
    }

    fn chapter(&self, topic: Topic) -> Option<usize> {
        self.shelf.chapters().iter().position(|it| it.id == topic.name())
    }
}
