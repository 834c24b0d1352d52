//! A stored game while a tab has it open.

use super::mode::Mode;
use super::navigation::Look;
use super::session::{self, Change, Effect, Outcome, Question, Session};
use super::view::GameView;
use super::{Action, Editing, Preferences, Stage};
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
}

/// A question about one position of one game. An answer counts only while its job is the one wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    key: String,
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
        let computer = self.session.computer();
        self.session = session::open(game, look.unwrap_or(Look::Head));
        self.session.set_computer(computer);
        (self.stored, self.details, self.before_deletion) = (stored, details, None);
        look.is_some()
    }

    /// Puts another game of its collection on the board.
    pub fn show(&mut self, game: go::Game) {
        self.session = session::open(game.into(), Look::Opening);
        (self.mode, self.before_deletion) = (Mode::Play, None);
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
        let is_possible = mode.is_some();
        self.mode = mode.unwrap_or_default();
        if stage == Stage::Edit {
            self.before_deletion = None;
        }
        is_possible
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        match &mut self.mode {
            Mode::Play => {
                let is_deletion = action == Action::DeleteVariation;
                let before = is_deletion.then(|| (self.session.game(), self.session.look()));
                let effect = self.session.act(action)?;
                if effect.change != Change::Nothing {
                    self.before_deletion = before;
                }
                Ok(effect)
            }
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
        self.session = session::open(game, look);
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
    pub fn view(&self, preferences: Preferences) -> Option<GameView> {
        match &self.mode {
            Mode::Play => Some(self.session.view(preferences)),
            Mode::Review(review) => Some(review.game_view(preferences)),
            Mode::Edit(editor) => editor.game_view(self.session.as_ref(), preferences),
            Mode::Solve(puzzle) => Some(puzzle.game_view(preferences)),
        }
    }

    /// What the worker should be doing now.
    pub fn job(&self, preferences: Preferences) -> Option<Job> {
        let (task, about) = match &self.mode {
            Mode::Play => {
                let Question { task, about } = self.session.question(preferences)?;
                (task, Some(about))
            }
            Mode::Review(review) => (review.task()?, None),
            Mode::Edit(_) | Mode::Solve(_) => return None,
        };
        Some(Job { key: self.key.clone(), kind: self.session.kind(), task, about })
    }

    /// The message that sets the worker to `job`.
    pub fn request(&self, job: &Job, time: super::ThinkingTime, seed: u64) -> Option<Request> {
        let millis = match job.task {
            Task::Survey => SURVEY_MILLIS,
            Task::Review(_) | Task::Read => SLICE_MILLIS,
            Task::Move(_) | Task::Hint => time.seconds() * 1000 - OVERHEAD_MILLIS,
        };
        let game = match &self.mode {
            Mode::Review(review) => review.subject(),
            _ => self.session.excerpt(job.about?),
        };
        Some(Request { task: job.task, millis, seed, game: link::write(0, &game) })
    }
}
