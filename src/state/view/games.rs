//! The list of saved games.

use std::cmp::Reverse;

use super::{BoardView, Cell, Headline, Who};
use crate::engine::mnk::Tally;
use crate::engine::{Game, PerSide};
use crate::format::save::{self, Saved};
use crate::state::{App, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub key: String,
    pub summary: Result<Summary, save::Error>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub players: PerSide<Who>,
    /// Milliseconds since 1970.
    pub updated: u64,
    pub board: BoardView,
    pub headline: Headline,
    pub tally: Option<Tally>,
}

impl Summary {
    fn of(Saved { updated, mut game, .. }: Saved) -> Self {
        // The result, wherever the review was left.
        let tally = match &mut game {
            Game::Mnk(series) => {
                while series.round.forward() {}
                Some(series.tally())
            }
            Game::Go(game) => {
                let end = game.recorded_end.or(game.record.line().last());
                game.record.go_to(end.unwrap_or(game.record.cursor()));
                None
            }
        };
        let mut board = BoardView::of(&game, &Settings::default());
        // Too small to show more than the stones.
        board
            .cells
            .iter_mut()
            .for_each(|cell| *cell = Cell { stone: cell.stone, ..Cell::default() });
        Self { players: Who::both(&game), updated, board, headline: Headline::of(&game), tally }
    }
}

impl App {
    /// Every stored game, the latest first, and the unreadable ones last.
    pub fn games(&self) -> Vec<Listed> {
        let mut games: Vec<Listed> = Vec::new();
        let rank =
            |game: &Listed| Reverse(game.summary.as_ref().ok().map(|summary| summary.updated));
        for key in self.library.game_keys() {
            let Some(text) = self.library.get(&key) else { continue };
            let game = Listed { key, summary: save::read(&text).map(Summary::of) };
            // Inserting in order spares the download a sort.
            games.insert(games.partition_point(|earlier| rank(earlier) <= rank(&game)), game);
        }
        games
    }

    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }
}
