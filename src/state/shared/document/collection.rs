//! Several games of Go as one document: turning from one to another, and adding to them.

use std::mem;
use std::sync::Arc;

use super::{Document, Match, OpenDocument};
use crate::engine::go;
use crate::format::save::{Member, Source, Unpacked};
use crate::state::shared::{Change, CursorPlace, Outcome, Refusal, Response, Session};

pub struct Collection {
    /// The one at `index` is as it was when it was opened.
    pub members: Arc<Vec<Member>>,
    pub index: usize,
    /// That one as it is now.
    pub current: Match,
    /// Where this tab was looking, if the save had another game open. `Errand::TurnBack` goes there.
    pub wanted: Option<(usize, CursorPlace)>,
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
    pub fn turn_to(&mut self, index: usize) -> Response {
        let is_blank = self.session().go().is_some_and(go::Game::is_blank);
        let left = self.game_id().1;
        self.look_at(index, CursorPlace::Opening)?;
        let Document::Collection(all) = &mut self.document else { return Ok(Outcome::default()) };
        if all.index == left || !is_blank || !all.members[left].is_added() {
            return Ok(Outcome::default());
        }
        Arc::make_mut(&mut all.members).remove(left);
        all.index -= usize::from(left < all.index);
        if all.members.len() == 1 {
            let stand_in = Match::of(all.current.session.game().unplayed());
            self.document = Document::Match(mem::replace(&mut all.current, stand_in));
        }
        Ok(Outcome::of(Change::Edited))
    }

    /// Asks for that game of the collection, unless it is open. Only `teach` can unpack one.
    pub fn want(&mut self, index: usize, place: CursorPlace) {
        if let Document::Collection(all) = &mut self.document {
            all.wanted = (index != all.index).then_some((index, place));
        }
    }

    /// Whether another game is open than the one that is wanted.
    pub fn is_astray(&self) -> bool {
        self.document.collection().is_some_and(|all| all.wanted.is_some())
    }

    /// What a tab looks at is its own, so this changes nothing that is saved.
    pub fn look_at(&mut self, index: usize, place: CursorPlace) -> Result<(), Refusal> {
        let Document::Collection(all) = &mut self.document else { return Ok(()) };
        all.wanted = None;
        let member = all.members.get(index).filter(|_| index != all.index);
        let Some((member, game)) = member.zip(all.current.session.go()) else { return Ok(()) };
        let Unpacked { game: next, reviews, notices } = member.unpack()?;
        Arc::make_mut(&mut all.members)[all.index].put_back(game, all.current.reviews.clone());
        (all.index, all.current) = (index, Match::new(Session::new(next.into(), place)));
        all.current.reviews = reviews;
        self.notices = notices.into_iter().map(Into::into).collect();
        Ok(())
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
        self.document = Document::Collection(Collection { members, index, current, wanted: None });
        self.turn_to(last).map(|_| Outcome::of(Change::Edited))
    }
}
