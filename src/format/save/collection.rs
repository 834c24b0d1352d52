//! Several games or problems that are stored, listed and shared as one.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::{Details, Reviewed, Saved};
use crate::engine::{Game, GameRef};
use crate::format::problem;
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
    pub game: Game,
    pub reviews: Vec<Reviewed>,
    pub notices: Vec<Notice>,
}

impl Member {
    pub fn from_sgf(text: &str, summary: &Summary) -> Self {
        Self { label: summary.label(), source: Source::Sgf(text.to_owned()), is_solved: false }
    }

    pub fn from_game(game: GameRef, reviews: Vec<Reviewed>) -> Self {
        let details = Details { reviews, ..Details::default() };
        let source = Source::Save(super::write(&Saved { details, game: game.cloned() }));
        Self { label: Self::label_of(game), source, is_solved: false }
    }

    pub fn label_of(game: GameRef) -> String {
        match game {
            Game::Mnk(series) => Summary::of_series(series).label(),
            Game::Go(game) => Summary::of_game(game).label(),
        }
    }

    pub fn text(&self) -> &str {
        let (Source::Sgf(text) | Source::Save(text)) = &self.source;
        text
    }

    /// Goes on with a hash of the members before it.
    pub(super) fn hash_after(hash: u32, member: &Self) -> u32 {
        let mut hasher = FnvHasher::with_key(hash.into());
        hasher.write(member.text().as_bytes());
        (hasher.finish() >> 32) as u32
    }

    /// How many of `members` are solved, and how many there are.
    pub fn tally(members: &[Self]) -> (usize, usize) {
        (members.iter().filter(|member| member.is_solved).count(), members.len())
    }

    /// Takes in what has become of it while it was open, unless it is as it came.
    pub fn put_back(&mut self, open: GameRef, reviews: Vec<Reviewed>) {
        let old = self.unpack().ok().filter(|old| old.game.borrowed() == open);
        if old.as_ref().is_none_or(|old| old.reviews != reviews) {
            let is_solved = self.is_solved && old.is_some();
            *self = Self { is_solved, ..Self::from_game(open, reviews) };
        }
    }

    pub fn unpack(&self) -> Result<Unpacked, sgf::Error> {
        match &self.source {
            Source::Sgf(text) => {
                let opened = sgf::open(&sgf::Text::new(text.clone(), None), 0)?;
                let mut game = opened.game.into();
                problem::recognise(&mut game);
                Ok(Unpacked { game, reviews: Vec::new(), notices: opened.notices })
            }
            Source::Save(text) => {
                let Saved { details, game } = super::read(text).or(Err(sgf::Error::NoSuchGame))?;
                Ok(Unpacked { game, reviews: details.reviews, notices: Vec::new() })
            }
        }
    }
}

impl Saved {
    /// The members of its collection as they are now.
    pub(crate) fn members(&self) -> Option<Vec<Member>> {
        let Collection { mut members, index } = self.details.collection.clone()?;
        members.get_mut(index)?.put_back(self.game.borrowed(), self.details.reviews.clone());
        Some(members)
    }
}
