//! A game of either kind, as it is saved, listed and shared.

use super::{Lead, PerSide, Player, Relation, Size, go, mnk};

/// Which of the two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    #[default]
    Mnk,
    Go,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Mnk, Self::Go];
}

/// A node of a game, by its indexes. It may come from storage, so the game may lack it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Location {
    /// Always 0 in Go.
    pub round: usize,
    pub node: usize,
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
            Self::Go(game) => game.setup().size(),
        }
    }

    pub(crate) fn players(&self) -> &PerSide<Player> {
        match self {
            Self::Mnk(series) => &series.players,
            Self::Go(game) => &game.players,
        }
    }

    /// How the played line of `other` stands to this one's. `None` if it is not a copy of this game.
    pub(crate) fn relation(&self, other: &Self) -> Option<Relation> {
        match (self, other) {
            (Self::Mnk(mine), Self::Mnk(theirs)) => mine.relation(theirs),
            (Self::Go(mine), Self::Go(theirs)) => mine.relation(theirs),
            _ => None,
        }
    }

    /// Adds every line and note of `other`. Returns where it would have opened, or `None`, with
    /// nothing changed, if it is not a copy of this game.
    pub(crate) fn merge(&mut self, other: &Self, lead: Lead) -> Option<Location> {
        self.relation(other)?;
        match (self, other) {
            (Self::Mnk(mine), Self::Mnk(theirs)) => Some(mine.merge(theirs, lead)),
            (Self::Go(mine), Self::Go(theirs)) => {
                let node = mine.merge(theirs, lead)[theirs.record.opening().node().index()];
                Some(Location { round: 0, node: node.index() })
            }
            _ => None,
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
