//! Where a learner stands in the course, and the games that its chapters end with.

use super::exercise::Task;
use super::standing::Standing;
use super::{Learn, Place};
use crate::engine::Kind;
use crate::engine::go::{Move, Outcome as Ending, Victory};
use crate::format::course::Chapter;
use crate::format::progress::Mark;
use crate::state::shared::course::{Shelf, kind, words};
use crate::state::shared::store::Request;
use crate::state::shared::{
    Action, CursorPlace, GameResult, OpenDocument, Outcome, Response, Topic, Workspace,
};
use crate::text::{Text, t};

pub const STARS: usize = 3;
/// A game was played if it was counted after so many stones, or given up after stones on one point
/// in so many.
const LEAST_COUNTED_STONES: usize = 2;
const PLAYED_ONE_IN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub topic: Topic,
    pub kind: Kind,
    pub title: Text,
    /// For each step.
    pub done: Vec<bool>,
    /// How many were solved without being shown the place or the answer.
    pub unaided: usize,
}

impl Lesson {
    pub fn of(chapter: &Chapter, standing: &Standing) -> Option<Self> {
        let cards = || chapter.steps.iter().map(|step| standing.card(&step.id));
        Some(Self {
            topic: Topic::new(&chapter.id)?,
            kind: kind(chapter.game),
            title: words(&chapter.title),
            done: cards().map(|card| card.solved_on.is_some()).collect(),
            unaided: cards().filter(|card| card.is_mastered).count(),
        })
    }

    /// The first that is not finished, from the chapter of the step that was done last.
    pub fn next(shelf: &Shelf, standing: &Standing) -> Option<Self> {
        let mut timed = standing.learner.attempts.iter().rev().filter(|it| it.at > 0);
        let last = timed.find_map(|it| shelf.chapter_of(&it.id));
        let (earlier, later) = shelf.chapters().split_at(last.unwrap_or(0));
        let same_game = |it: &&Chapter| later.first().is_some_and(|first| first.game == it.game);
        let in_order = later.iter().chain(earlier).filter(same_game).chain(shelf.chapters());
        in_order.filter_map(|chapter| Self::of(chapter, standing)).find(|it| !it.is_finished())
    }

    pub fn steps_done(&self) -> usize {
        self.done.iter().filter(|&&done| done).count()
    }

    pub fn is_finished(&self) -> bool {
        self.steps_done() == self.done.len()
    }

    /// One for each third of the steps that needed no more than a hint.
    pub fn stars(&self) -> usize {
        STARS * self.unaided / self.done.len().max(1)
    }

    pub fn drawn_stars(&self) -> String {
        "★".repeat(self.stars()) + &"☆".repeat(STARS - self.stars())
    }

    pub fn progress(&self) -> Text {
        match self.is_finished() {
            true => t!(finished, stars = self.stars()),
            false => t!(steps_done, done = self.steps_done(), steps = self.done.len()),
        }
    }
}

impl Learn {
    /// Puts the game that the open step has begun on its board, unless that is over.
    pub(super) fn show_game_under_way(&self, workspace: &mut Workspace) {
        self.with_game_under_way(workspace, |learn, _, game| {
            if let Some((open, game)) = learn.open.as_mut().zip(game) {
                open.exercise.task = Task::Play(game.session().game().cloned());
                open.is_under_way = true;
            }
            Ok(Outcome::default())
        });
    }

    /// Goes on with that game, or else begins one. A tap on the step's board is its next `action`.
    pub(super) fn play_game(&self, workspace: &mut Workspace, action: Option<Action>) {
        self.with_game_under_way(workspace, move |learn, workspace, game| {
            match game {
                Some(game) => workspace.open(game),
                None => learn.start_game(workspace),
            }
            let (Some(action), now) = (action, workspace.now) else {
                return Ok(Outcome::default());
            };
            let outcome = workspace.change(|open| open.current_mut().act(action, now))?;
            Ok(workspace.note_result(outcome))
        });
    }

    /// Completes the step that a game was begun for, if it was really played.
    pub(super) fn note_lesson_game(&mut self, workspace: &mut Workspace, result: &GameResult) {
        let GameResult { key, game, is_helped, .. } = result;
        let stones = game.position().moves().filter(|(_, play)| *play != Move::Pass).count();
        let is_played = match game.outcome() {
            Some(Ending::Win(_, Victory::Captures)) => true,
            Some(Ending::Win(_, Victory::Points(_))) => stones >= LEAST_COUNTED_STONES,
            _ => PLAYED_ONE_IN * stones >= game.setup().size().points().count(),
        };
        let begun = self.standing.learner.playing.iter().find(|(_, (_, begun))| begun == key);
        if let Some(step) = begun.map(|(step, _)| step.clone()).filter(|_| is_played) {
            self.note(
                workspace,
                step,
                if *is_helped { Mark::Corrected } else { Mark::Solved },
                false,
            );
        }
    }

    /// Tells the forms which lesson to go on with, if any has been begun.
    pub(super) fn offer_next_lesson(&self, workspace: &mut Workspace) {
        let mut steps = self.shelf.chapters().iter().flat_map(|chapter| &chapter.steps);
        let has_begun = steps.any(|step| self.standing.card(&step.id).last_mark.is_some());
        let next = Lesson::next(&self.shelf, &self.standing).filter(|_| has_begun);
        workspace.settings.lesson = next.map(|it| it.topic.name().to_owned()).unwrap_or_default();
    }

    fn start_game(&mut self, workspace: &mut Workspace) {
        let Some(open) = &self.open else { return };
        let Place::Step { chapter, step } = open.place else { return };
        let Some(Task::Play(game)) = self.step_exercise(chapter, step).map(|it| it.task) else {
            return;
        };
        workspace.start(game, None);
        let (step, now) = (open.id.clone(), workspace.now);
        let Some(begun) = workspace.shown_mut() else { return };
        begun.current_mut().lesson = Some(open.topic.name().to_owned());
        let key = begun.key.clone();
        self.change_learner(workspace, |learner| _ = learner.playing.insert(step, (now, key)));
    }

    /// Does nothing if the step has been left by the time that storage answers.
    fn with_game_under_way(
        &self,
        workspace: &mut Workspace,
        then: impl FnOnce(&mut Self, &mut Workspace, Option<OpenDocument>) -> Response
        + Send
        + Sync
        + 'static,
    ) {
        let Some(step) = self.open.as_ref().map(|open| open.id.clone()) else { return };
        let key = self.standing.learner.playing.get(&step).map(|(_, key)| key.clone());
        let request = Request::Read(key.iter().cloned().collect());
        workspace.find_for(request, move |learn: &mut Self, workspace, saves| {
            if learn.open.as_ref().is_none_or(|open| open.id != step) {
                return Ok(Outcome::default());
            }
            let game = key.and_then(|key| saves.open(&key, CursorPlace::Head).ok()?);
            then(learn, workspace, game.filter(|it| !it.session().game().is_over()))
        });
    }
}
