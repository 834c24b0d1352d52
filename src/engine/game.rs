//! A game of any kind, as it is saved, listed and shared.

use std::ops::Deref;

use super::{Lead, NodeId, PerSide, Player, Relation, Size, go, mnk};

/// Which of the three games. Their numbers are part of a problem's id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    #[default]
    Mnk,
    Go,
    Five,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Mnk, Self::Five, Self::Go];

    /// Whether it is played with black and white stones on the crossings of a wooden board.
    pub fn has_stones(self) -> bool {
        self != Self::Mnk
    }
}

/// A node of a game, by its indexes. It may come from storage, so the game may lack it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Location {
    /// Always 0 in Go.
    pub round: usize,
    pub node: usize,
}

impl Location {
    /// In the first round, which is the only one of Go.
    pub fn of(node: NodeId) -> Self {
        Self { round: 0, node: node.index() }
    }
}

/// A game of either kind. It owns its record, unless it is a [`GameRef`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game<M = Box<mnk::Series>, G = Box<go::Game>> {
    /// Rounds of tic-tac-toe or of five in a row.
    Mnk(M),
    /// One game of Go.
    Go(G),
}

/// A borrowed game, which answers the same questions as an owned one.
pub type GameRef<'a> = Game<&'a mnk::Series, &'a go::Game>;

impl<M: Deref<Target = mnk::Series>, G: Deref<Target = go::Game>> Game<M, G> {
    pub(crate) fn borrowed(&self) -> GameRef<'_> {
        match self {
            Self::Mnk(series) => Game::Mnk(series),
            Self::Go(game) => Game::Go(game),
        }
    }

    pub(crate) fn cloned(&self) -> Game {
        match self.borrowed() {
            Game::Mnk(series) => series.clone().into(),
            Game::Go(game) => game.clone().into(),
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Mnk(series) => series.position().setup().kind(),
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

    /// A game of its own, between two nameless people: what was played in `round` up to the
    /// moment when so many moves were made and the next was due. Its sides are the colours.
    pub(crate) fn played_line(&self, round: usize, moves: usize) -> Game {
        match self {
            Self::Mnk(series) => series.played_line(round, moves).into(),
            Self::Go(game) => game.played_line(moves).into(),
        }
    }

    /// How the played line of `other` stands to this one's. `None` if it is not a copy of this game.
    pub(crate) fn relation<'a>(&self, other: impl Into<GameRef<'a>>) -> Option<Relation> {
        match (self, other.into()) {
            (Self::Mnk(mine), Game::Mnk(theirs)) => mine.relation(theirs),
            (Self::Go(mine), Game::Go(theirs)) => mine.relation(theirs),
            _ => None,
        }
    }

    /// Where the played line ends.
    pub(crate) fn head(&self) -> Location {
        match self {
            Self::Mnk(series) => series.head(),
            Self::Go(game) => Location::of(game.record.head().node()),
        }
    }

    /// Where it opens.
    pub(crate) fn opening(&self) -> Location {
        let (round, node) = match self {
            Self::Mnk(it) => (it.current(), it.rounds()[it.current()].opening().node()),
            Self::Go(game) => (0, game.record.opening().node()),
        };
        Location { round, node: node.index() }
    }

    /// How many positions it holds, in all its rounds and variations.
    pub(crate) fn nodes(&self) -> usize {
        match self {
            Self::Mnk(series) => series.rounds().iter().map(|it| it.tree().ids().len()).sum(),
            Self::Go(game) => game.record.tree().ids().len(),
        }
    }

    /// The place in this game that `at` is in `other`, a copy whose nodes may be numbered otherwise.
    pub(crate) fn find(&self, other: GameRef, at: Location) -> Option<Location> {
        let node = match (self, other) {
            (Self::Mnk(mine), Game::Mnk(theirs)) => {
                let theirs = theirs.rounds().get(at.round)?.tree();
                mine.rounds().get(at.round)?.tree().find(theirs, theirs.id(at.node)?)
            }
            (Self::Go(mine), Game::Go(theirs)) => {
                let theirs = theirs.record.tree();
                mine.record.tree().find(theirs, theirs.id(at.node)?)
            }
            _ => None,
        };
        Some(Location { node: node?.index(), ..at })
    }
}

impl Game {
    pub(crate) fn players_mut(&mut self) -> &mut PerSide<Player> {
        match self {
            Self::Mnk(series) => &mut series.players,
            Self::Go(game) => &mut game.players,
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
                Some(Location::of(node))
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

impl<'a> From<&'a Game> for GameRef<'a> {
    fn from(game: &'a Game) -> Self {
        game.borrowed()
    }
}
