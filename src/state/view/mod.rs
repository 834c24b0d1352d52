//! Plain, comparable descriptions of what to draw. No words and no rules are left to the page.

mod board;
mod games;
mod go_board;
mod panel;
mod sketch;
mod status;

pub use board::{BoardView, Cell, Claim, Figure};
pub use games::{Listed, Summary};
pub use panel::{About, Branch, Card, Collection, Control, Estimate, Panel, Review, Standing};
pub use status::{Detail, Headline, Status, Who};

use super::app::Stage;
use super::{App, Refusal, Remark, Route};
use crate::engine::{Game, Kind, PerSide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Form(Kind),
    Starter,
    Game(Kind),
    Rules(Kind),
    Games,
}

impl App {
    pub fn screen(&self) -> Screen {
        match self.route {
            Route::Games => Screen::Games,
            Route::Rules(kind) => Screen::Rules(kind),
            Route::Play(kind) if self.table().is_some() => Screen::Game(kind),
            Route::Play(kind)
                if self.room(kind).stage == Stage::Starter && self.starters().is_some() =>
            {
                Screen::Starter
            }
            Route::Play(kind) => Screen::Form(kind),
        }
    }

    /// The players that the tic-tac-toe form describes.
    pub fn starters(&self) -> Option<PerSide<Who>> {
        let game = self.form(Kind::Mnk).series(Side::First)?.into();
        Some(Who::both(&game))
    }

    /// Whether the form of `kind` hides a game to return to.
    pub fn has_game(&self, kind: Kind) -> bool {
        self.room(kind).table.is_some()
    }

    /// Whether the game on the screen has been played to an end.
    pub fn has_finished_game(&self) -> bool {
        self.table().is_some_and(|table| table.turn().is_none())
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.response.as_ref().ok()?.as_ref()
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.response.as_ref().err()
    }

    /// Differs between two responses, even if they say the same.
    pub fn response_number(&self) -> u32 {
        self.responses
    }

    pub fn is_saving(&self) -> bool {
        self.library.is_saving()
    }

    /// Differs from one turn to the next; `None` while nobody is to move, or in a file's game.
    pub fn turn_number(&self) -> Option<u32> {
        let is_record = |game: &Game| matches!(game, Game::Go(game) if game.recorded_end.is_some());
        self.table()
            .filter(|table| table.turn().is_some() && !is_record(table.game()))
            .map(|table| table.revision)
    }
}
