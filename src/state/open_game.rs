//! A stored game while a tab has it open.

use super::mode::Mode;
use super::mode::edit::Editor;
use super::navigation::Look;
use super::session::{self, Change, Effect, Outcome, Question, Session};
use super::view::{Buttons, Contact, GameView, Headline};
use super::{Action, Aid, Editing, Preferences, Refusal, Stage, friend};
use crate::engine::{Game, Kind, Location, Relation, go};
use crate::format::save::{Details, Saved};
use crate::format::worker::{Reply, Request, Task};
use crate::format::{link, sgf};

/// Taken off the thinking time for starting the worker and drawing its move.
const OVERHEAD_MILLIS: u32 = 200;
/// Dead stones are suggested within a second, whatever the thinking time.
const SURVEY_MILLIS: u32 = 700;
/// A review reports about this often.
const SLICE_MILLIS: u32 = 250;
const SHELVED_EDITORS: usize = 16;

pub struct OpenGame {
    pub key: String,
    /// The text last read or written under `key`, to notice another tab's moves.
    pub stored: String,
    pub details: Details,
    pub session: Box<dyn Session>,
    /// Any but play has the board and the worker in the session's place.
    pub mode: Mode,
    /// What the reader had to say about the file that the game has just come from.
    pub notices: Vec<sgf::Notice>,
    /// The game and the cursor from before a variation was deleted, until the next change.
    before_deletion: Option<(Game, Look)>,
    /// Editors that were left, each with its game at the time, so that their edits can still be undone.
    shelved: Vec<(Game, Editor)>,
}

/// A question about one position of one game. An answer counts only while its job is the one wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    key: String,
    /// The game's index in its collection, whose games share the key.
    member: Option<usize>,
    pub kind: Kind,
    pub(super) task: Task,
    /// `None` in a review, which has its own boards.
    about: Option<Location>,
}

impl Job {
    pub fn is_move(&self) -> bool {
        matches!(self.task, Task::Move(_))
    }

    /// Whether it is over so soon that waiting for it is better than starting a new worker.
    pub fn is_slice(&self) -> bool {
        matches!(self.task, Task::Review(_))
    }
}

impl OpenGame {
    pub fn new(key: String, stored: String, Saved { details, game }: Saved, look: Look) -> Self {
        Self {
            key,
            stored,
            details,
            session: session::open(game, look),
            mode: Mode::Play,
            notices: Vec::new(),
            before_deletion: None,
            shelved: Vec::new(),
        }
    }

    /// Takes over another state of the same game, and goes on looking where it was.
    /// False if that place is gone.
    pub fn replace(&mut self, stored: String, Saved { details, game }: Saved) -> bool {
        let old = self.session.game();
        let look = match self.session.look() {
            Look::At(at) => game.find(&old, at).map(Look::At),
            look => Some(look),
        };
        let mode_holds = match self.mode {
            Mode::Review(_) => game.relation(&old) == Some(Relation::Same),
            _ => game == old,
        };
        if !mode_holds {
            self.mode = Mode::Play;
        }
        self.reopen(game, look.unwrap_or(Look::Head));
        (self.stored, self.details) = (stored, details);
        look.is_some()
    }

    /// Takes over a later state of the game, which has kept all its nodes.
    pub fn take_over(&mut self, game: Game) {
        self.reopen(game, self.session.look());
    }

    /// A computer that was waiting goes on waiting.
    fn reopen(&mut self, game: Game, look: Look) {
        let computer = self.session.computer();
        self.session = session::open(game, look);
        self.session.set_computer(computer);
        self.before_deletion = None;
    }

    /// Whether it is a game with a friend that is still under way.
    fn is_contested(&self) -> bool {
        self.details.friend.is_some() && self.session.go().is_some_and(|game| !game.is_over())
    }

    /// Whether it is a game of two friends on other devices.
    pub fn is_watching(&self) -> bool {
        self.details.friend.as_ref().is_some_and(|friend| friend.is_watching)
    }

    fn is_paused(&self) -> bool {
        self.details.timer.is_some_and(|timer| timer.is_paused)
    }

    /// Those that this game allows.
    fn allowed(&self, preferences: Preferences) -> Preferences {
        preferences
            .with_aid(Aid::Estimate, preferences.shows(Aid::Estimate) && !self.is_contested())
    }

    /// Puts another game of its collection on the board.
    pub fn show(&mut self, game: go::Game) {
        self.change_mode(Mode::Play);
        (self.session, self.before_deletion) = (session::open(game.into(), Look::Opening), None);
    }

    /// A problem keeps its answers hidden until it is asked for them.
    pub fn first_stage(&self) -> Stage {
        if self.session.go().is_some_and(go::Game::is_problem) { Stage::Solve } else { Stage::Game }
    }

    /// Changes to the mode of `stage`. False if the game cannot be in that stage.
    pub fn enter(&mut self, stage: Stage) -> bool {
        if self.mode.stage() == stage {
            return true;
        }
        let mode = Mode::new(stage, self.session.as_ref(), &self.details.reviews);
        let mode = mode.filter(|_| stage != Stage::Edit || !self.is_contested());
        let is_possible = mode.is_some();
        self.change_mode(mode.unwrap_or_default());
        is_possible
    }

    fn change_mode(&mut self, mode: Mode) {
        if let Mode::Edit(editor) = std::mem::replace(&mut self.mode, mode) {
            self.shelved.drain(..self.shelved.len().saturating_sub(SHELVED_EDITORS - 1));
            self.shelved.push((self.session.game(), editor));
        }
        if let Mode::Edit(editor) = &mut self.mode {
            let game = self.session.game();
            if let Some(index) = self.shelved.iter().rposition(|(left, _)| *left == game) {
                *editor = self.shelved.remove(index).1;
            }
            self.before_deletion = None;
        }
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        match &mut self.mode {
            Mode::Play => self.play(action),
            Mode::Review(review) => review.act(action),
            Mode::Edit(editor) => editor.act(&mut self.session, action),
            Mode::Solve(puzzle) => {
                let effect = puzzle.act(action)?;
                let collection = self.details.collection.as_mut().filter(|_| puzzle.is_solved());
                let is_news = collection.is_some_and(|collection| collection.mark_solved());
                Ok(Effect {
                    change: if is_news { Change::Aside } else { Change::Nothing },
                    ..effect
                })
            }
        }
    }

    fn play(&mut self, action: Action) -> Outcome {
        let is_live = || self.session.look() == Look::Head && self.session.game().turn().is_some();
        if action.is_move() && self.is_paused() && is_live() {
            return Err(Refusal::Paused);
        }
        let is_deletion = action == Action::DeleteVariation;
        let before = is_deletion.then(|| (self.session.game(), self.session.look()));
        let effect = match self.details.friend {
            Some(_) => friend::act(self, action)?,
            None => self.session.act(action)?,
        };
        if effect.change != Change::Nothing {
            self.before_deletion = before;
        }
        // A move that is only brought back earns no time.
        if let Some(timer) = self.details.timer.as_mut().filter(|_| action == Action::Redo) {
            timer.plies = self.session.game().plies().len();
        }
        Ok(effect)
    }

    pub fn edit(&mut self, editing: Editing) -> Outcome {
        match &mut self.mode {
            Mode::Edit(editor) => editor.edit(&mut self.session, editing),
            _ => Ok(Effect::default()),
        }
    }

    pub fn can_restore_variation(&self) -> bool {
        self.before_deletion.is_some()
    }

    pub fn restore_variation(&mut self) -> Effect {
        let Some((game, look)) = self.before_deletion.take() else { return Effect::default() };
        self.reopen(game, look);
        Effect::of(Change::Aside)
    }

    pub fn answer(&mut self, task: Task, reply: Option<Reply>) -> Outcome {
        if let Mode::Review(review) = &mut self.mode {
            return review.answer(reply.map(|it| it.answer), &mut self.details.reviews);
        }
        let effect = self.session.answer(task, reply)?;
        self.before_deletion.take_if(|_| effect.change != Change::Nothing);
        Ok(effect)
    }

    /// The board and the status line.
    pub fn view(&self, preferences: Preferences, contact: Contact) -> Option<GameView> {
        match &self.mode {
            Mode::Play => {
                let mut view = self.session.view(self.allowed(preferences));
                if let Some(friend) = &self.details.friend {
                    friend::dress(&mut view, &self.session.game(), friend, contact);
                }
                if self.is_paused() && matches!(view.controls.buttons, Buttons::Move { .. }) {
                    view.controls.buttons = Buttons::Paused;
                    (view.status.headline, view.board.ghost) = (Headline::Paused, None);
                }
                // The clock says it better.
                view.facts.turn.take_if(|_| self.details.timer.is_some());
                Some(view)
            }
            Mode::Review(review) => Some(review.game_view(preferences)),
            Mode::Edit(editor) => editor.game_view(self.session.as_ref(), preferences),
            Mode::Solve(puzzle) => Some(puzzle.game_view(preferences)),
        }
    }

    /// What the worker should be doing now.
    pub fn job(&self, preferences: Preferences) -> Option<Job> {
        let (task, about) = match &self.mode {
            Mode::Play => {
                let Question { task, about } = self.session.question(self.allowed(preferences))?;
                if self.is_paused() && matches!(task, Task::Move(_)) {
                    return None;
                }
                (task, Some(about))
            }
            Mode::Review(review) => (review.task()?, None),
            Mode::Edit(_) | Mode::Solve(_) => return None,
        };
        let member = self.details.collection.as_ref().map(|collection| collection.index);
        Some(Job { key: self.key.clone(), member, kind: self.session.kind(), task, about })
    }

    /// What the side to move can spend on a move and not run short.
    fn affordable_millis(&self) -> u32 {
        // At time 0 the clock reads as it did when the turn began.
        let left = self.details.timer.and_then(|it| Some(it.clock.left(it.clock.running()?, 0)));
        left.and_then(|left| (left / 20).max(100).try_into().ok()).unwrap_or(u32::MAX)
    }

    /// The message that sets the worker to `job`.
    pub fn request(&self, job: &Job, time: super::ThinkingTime, seed: u64) -> Option<Request> {
        let millis = match job.task {
            Task::Survey => SURVEY_MILLIS,
            Task::Review(_) | Task::Read => SLICE_MILLIS,
            Task::Hint => time.seconds() * 1000 - OVERHEAD_MILLIS,
            Task::Move(_) => {
                (time.seconds() * 1000 - OVERHEAD_MILLIS).min(self.affordable_millis())
            }
        };
        let game = match &self.mode {
            Mode::Review(review) => review.subject(),
            _ => self.session.excerpt(job.about?),
        };
        Some(Request { task: job.task, millis, seed, game: link::write(0, &game) })
    }
}
