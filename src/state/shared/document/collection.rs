//! Several games of Go as one document: turning from one to another, and adding to them.

use std::mem;
use std::sync::Arc;

use super::{Document, Match, OpenDocument};
use crate::engine::go;
use crate::format::save::{Member, Source, Unpacked};
use crate::state::shared::{Change, Outcome, Response};

pub struct Collection {
    /// The one at `index` is as it was when it was opened.
    pub members: Arc<Vec<Member>>,
    pub index: usize,
    /// That one as it is now.
    pub current: Match,
}

impl Collection {
    /// Every member as it is now. One that cannot be opened is given as it came.
    pub fn games(&self) -> impl Iterator<Item = Result<go::Game, &str>> {
        self.members.iter().enumerate().map(|(index, member)| {
            let (Source::Sgf(text) | Source::Save(text)) = &member.source;
            match self.current.session.go().filter(|_| index == self.index) {
                Some(game) => Ok(game.clone()),
                None => member.unpack().map(|it| it.game).map_err(|_| text.as_str()),
            }
        })
    }

    /// Notes that the open member is solved. False if that was known.
    pub fn mark_solved(&mut self) -> bool {
        let is_news = self.members.get(self.index).is_some_and(|member| !member.is_solved);
        if is_news {
            Arc::make_mut(&mut self.members)[self.index].is_solved = true;
        }
        is_news
    }

    /// The index of the first unsolved member after the open one, going round.
    pub fn next_unsolved(&self) -> Option<usize> {
        let mut others = (self.index + 1..self.members.len()).chain(0..self.index);
        others.find(|&index| self.members.get(index).is_some_and(|it| !it.is_solved))
    }
}

impl OpenDocument {
    /// Opens another game of the collection. A position that was added and left blank is dropped.
    pub fn turn_to(&mut self, mut index: usize) -> Response {
        let (Some(all), Some(game)) = (self.document.collection(), self.session().go()) else {
            return Ok(Outcome::default());
        };
        let Some(member) = all.members.get(index).filter(|_| index != all.index) else {
            return Ok(Outcome::default());
        };
        let Unpacked { game: next, reviews, notices } = member.unpack()?;
        let mut members = all.members.to_vec();
        if game.is_blank() && members[all.index].is_added() {
            members.remove(all.index);
            index -= usize::from(all.index < index);
        } else {
            members[all.index].put_back(game, self.current().reviews.clone());
        }
        let mut current = Match::of(next);
        current.reviews = reviews;
        self.document = match members.len() {
            1 => Document::Match(current),
            _ => Document::Collection(Collection { members: Arc::new(members), index, current }),
        };
        self.notices = notices.into_iter().map(Into::into).collect();
        Ok(Outcome::of(Change::Aside))
    }

    /// Adds an empty board under the same conditions, and turns to it.
    pub fn add_position(&mut self) -> Response {
        let Some(game) = self.session().go().filter(|game| !game.is_blank()) else {
            return Ok(Outcome::default());
        };
        let (mut members, index) = match self.document.collection() {
            Some(all) => (all.members.to_vec(), all.index),
            None => (vec![Member::from_game(game, Vec::new())], 0),
        };
        let blank = go::Game::study(game.setup());
        members.push(Member::from_game(&blank, Vec::new()));
        let (last, members) = (members.len() - 1, Arc::new(members));
        let current = mem::replace(self.current_mut(), Match::of(blank));
        self.document = Document::Collection(Collection { members, index, current });
        self.turn_to(last)
    }
}
