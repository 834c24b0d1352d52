//! Several games of Go that are stored, listed and shared as one.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::{Details, Reviewed, Saved};
use crate::engine::{Game, go};
use crate::format::sgf::{self, Notice, Summary};

/// The save's own game is the member that is open, as it is now.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Collection {
    pub members: Vec<Member>,
    /// Of the one that is open.
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Member {
    /// Its title, or else its players, date and result. It may be empty.
    pub label: String,
    pub source: Source,
    pub is_solved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Source {
    /// As its file had it, which may be a game that cannot be opened.
    Sgf(String),
    Save(String),
}

/// A member that has been opened.
pub(crate) struct Unpacked {
    pub game: go::Game,
    pub reviews: Vec<Reviewed>,
    pub notices: Vec<Notice>,
}

impl Member {
    pub fn from_sgf(text: &str, summary: &Summary) -> Self {
        Self { label: summary.label(), source: Source::Sgf(text.to_owned()), is_solved: false }
    }

    pub fn from_game(game: &go::Game, reviews: Vec<Reviewed>) -> Self {
        let details = Details { reviews, ..Details::default() };
        let source = Source::Save(super::write(&Saved { details, game: game.clone().into() }));
        Self { label: Summary::of_game(game).label(), source, is_solved: false }
    }

    /// Whether it was made or changed here, and is not a file's.
    pub fn is_added(&self) -> bool {
        matches!(self.source, Source::Save(_))
    }

    /// Goes on with a hash of the members before it.
    pub(super) fn hash_after(hash: u32, member: &Self) -> u32 {
        let (Source::Sgf(text) | Source::Save(text)) = &member.source;
        let mut hasher = FnvHasher::with_key(hash.into());
        hasher.write(text.as_bytes());
        (hasher.finish() >> 32) as u32
    }

    /// How many of `members` are solved, and how many there are.
    pub fn tally(members: &[Self]) -> (usize, usize) {
        (members.iter().filter(|member| member.is_solved).count(), members.len())
    }

    /// Takes in what has become of it while it was open, unless it is as it came.
    pub fn put_back(&mut self, open: &go::Game, reviews: Vec<Reviewed>) {
        if !self.unpack().is_ok_and(|old| old.game == *open && old.reviews == reviews) {
            *self = Self { is_solved: self.is_solved, ..Self::from_game(open, reviews) };
        }
    }

    pub fn unpack(&self) -> Result<Unpacked, sgf::Error> {
        match &self.source {
            Source::Sgf(text) => {
                let opened = sgf::open(&sgf::Text::new(text.clone(), None), 0)?;
                Ok(Unpacked { game: opened.game, reviews: Vec::new(), notices: opened.notices })
            }
            Source::Save(text) => match super::read(text) {
                Ok(Saved { details, game: Game::Go(game) }) => {
                    Ok(Unpacked { game: *game, reviews: details.reviews, notices: Vec::new() })
                }
                _ => Err(sgf::Error::NoSuchGame),
            },
        }
    }
}

impl Saved {
    /// The members of its collection as they are now.
    pub(crate) fn members(&self) -> Option<Vec<Member>> {
        let (mut collection, Game::Go(open)) = (self.details.collection.clone()?, &self.game)
        else {
            return None;
        };
        collection.members.get_mut(collection.index)?.put_back(open, self.details.reviews.clone());
        Some(collection.members)
    }
}
