//! A game of either kind, as it is saved, listed and shared.

use super::{PerSide, Player, Size, go, mnk};

/// Which of the two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Mnk,
    Go,
}

/// A game of either kind.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Game {
    /// Rounds of tic-tac-toe.
    Mnk(Box<mnk::Series>),
    /// One game of Go.
    Go(Box<go::Game>),
}

impl Game {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Mnk(_) => Kind::Mnk,
            Self::Go(_) => Kind::Go,
        }
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Mnk(series) => series.position().setup().size(),
            Self::Go(game) => game.position().setup().size(),
        }
    }

    pub(crate) fn players(&self) -> &PerSide<Player> {
        match self {
            Self::Mnk(series) => &series.players,
            Self::Go(game) => &game.players,
        }
    }

    /// Takes over the further moves of `later` if it continues this game, keeping every
    /// variation of both. Otherwise changes nothing and returns false.
    pub(crate) fn catch_up(&mut self, later: &Self) -> bool {
        match (self, later) {
            (Self::Mnk(mine), Self::Mnk(later)) => mine.catch_up(later),
            (Self::Go(mine), Self::Go(later)) => mine.catch_up(later),
            _ => false,
        }
    }
}

impl From<mnk::Series> for Game {
    fn from(series: mnk::Series) -> Self {
        Self::Mnk(Box::new(series))
    }
}

impl From<go::Game> for Game {
    fn from(game: go::Game) -> Self {
        Self::Go(Box::new(game))
    }
}
