//! Several games of Go that are stored, listed and shared as one.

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

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Member {
    /// Its title, or else its players, date and result. It may be empty.
    pub label: String,
    pub source: Source,
    pub is_solved: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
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

impl Collection {
    /// Every member, with `open` in its place. One that cannot be opened is given as it came.
    pub fn games<'a>(
        &'a self,
        open: &'a go::Game,
    ) -> impl Iterator<Item = Result<go::Game, &'a str>> {
        self.members.iter().enumerate().map(move |(index, member)| {
            let (Source::Sgf(text) | Source::Save(text)) = &member.source;
            let game = if index == self.index {
                Ok(open.clone())
            } else {
                member.unpack().map(|it| it.game)
            };
            game.map_err(|_| text.as_str())
        })
    }

    /// Notes that the open member is solved. False if that was known.
    pub fn mark_solved(&mut self) -> bool {
        self.members
            .get_mut(self.index)
            .is_some_and(|it| !std::mem::replace(&mut it.is_solved, true))
    }

    /// Each member's label, with `open` in its place, and whether it is solved.
    pub fn labels(&self, open: &go::Game) -> Vec<(String, bool)> {
        let mut labels: Vec<_> =
            self.members.iter().map(|it| (it.label.clone(), it.is_solved)).collect();
        if let Some((label, _)) = labels.get_mut(self.index) {
            *label = Summary::of_game(open).label();
        }
        labels
    }

    /// The index of the first unsolved member after the open one, going round.
    pub fn next_unsolved(&self) -> Option<usize> {
        let mut others = (self.index + 1..self.members.len()).chain(0..self.index);
        others.find(|&index| self.members.get(index).is_some_and(|it| !it.is_solved))
    }

    /// How many members are solved, and how many there are.
    pub fn tally(&self) -> (usize, usize) {
        (self.members.iter().filter(|member| member.is_solved).count(), self.members.len())
    }

    /// Puts the open member back, unless it is as it came.
    pub fn put_back(&mut self, open: &go::Game, reviews: Vec<Reviewed>) {
        let Some(member) = self.members.get_mut(self.index) else { return };
        if !member.unpack().is_ok_and(|old| old.game == *open && old.reviews == reviews) {
            *member = Member { is_solved: member.is_solved, ..Member::from_game(open, reviews) };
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
        collection.put_back(open, self.details.reviews.clone());
        Some(collection.members)
    }
}
