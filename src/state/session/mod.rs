//! A game at the board in one tab. Each of the two games has its own session, with its own moves
//! and phases, and [`open`] is the one place that chooses between them.

mod glance;
mod go;
mod hint;
mod mnk;
mod turns;

use super::navigation::Look;
use super::view::{GameView, Summary};
use super::{Action, Cue, Preferences, Refusal, Remark};
use crate::engine::go::Position;
use crate::engine::{Cursor, Game, Kind, Location, PerSide, Player, Size};
use crate::format::worker::{Reply, Task};

pub trait Session: Send + Sync {
    fn kind(&self) -> Kind;

    fn size(&self) -> Size;

    fn players(&self) -> &PerSide<Player>;

    /// The game, as it is to be saved.
    fn game(&self) -> Game;

    /// The game as a link is to carry it: while it is under way, the played line alone, unless
    /// somebody has annotated it.
    fn shared(&self) -> Game;

    /// Only the line to `end`, as if it had been played: all that the worker needs.
    fn excerpt(&self, end: Location) -> Game;

    /// The game, if it is one of Go.
    fn go(&self) -> Option<&crate::engine::go::Game> {
        self.go_cursor().map(|(game, _)| game)
    }

    /// The same, with the cursor.
    fn go_cursor(&self) -> Option<(&crate::engine::go::Game, &Cursor<Position>)> {
        None
    }

    /// The index of the round in view, if it is one to review: finished, or from a file.
    fn reviewable(&self) -> Option<usize>;

    fn act(&mut self, action: Action) -> Outcome;

    /// What the worker should be working out now.
    fn question(&self, preferences: Preferences) -> Option<Question>;

    /// Takes the reply to the current question; `None` if the worker failed.
    fn answer(&mut self, task: Task, reply: Option<Reply>) -> Outcome;

    /// Where the cursor is.
    fn look(&self) -> Look;

    fn computer(&self) -> Computer;

    fn set_computer(&mut self, computer: Computer);

    fn view(&self, preferences: Preferences) -> GameView;
}

pub fn open(game: Game, look: Look) -> Box<dyn Session> {
    match game {
        Game::Mnk(series) => Box::new(mnk::MnkSession::new(*series, look)),
        Game::Go(game) => Box::new(go::GoSession::new(*game, look)),
    }
}

/// The game as the list shows it: at its head.
pub fn summary(game: &Game) -> Summary {
    match game {
        Game::Mnk(series) => mnk::summary(series),
        Game::Go(game) => go::summary(game),
    }
}

/// Whether the computer moves when its turn comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Computer {
    #[default]
    Ready,
    /// Until it is asked to, or a person moves: its worker has failed, another tab is playing, or
    /// it plays both sides and a move was undone.
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub task: Task,
    pub about: Location,
}

pub type Outcome = Result<Effect, Refusal>;

/// What an action did.
#[derive(Default)]
pub struct Effect {
    pub change: Change,
    pub remark: Option<Remark>,
    pub cue: Option<Cue>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Change {
    /// Nothing that is saved.
    #[default]
    Nothing,
    /// Something beside the played line, such as a variation.
    Aside,
    Played,
}

impl Effect {
    pub fn of(change: Change) -> Self {
        Self { change, ..Self::default() }
    }

    pub fn saying(self, remark: Remark) -> Self {
        Self { remark: Some(remark), ..self }
    }

    pub fn sounding(self, cue: Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }
}

impl From<Option<Remark>> for Effect {
    fn from(remark: Option<Remark>) -> Self {
        Self { remark, ..Self::default() }
    }
}
