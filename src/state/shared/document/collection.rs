//! Several games or problems as one document: turning from one to another, and rearranging them.

use std::mem;
use std::sync::Arc;

use super::{Document, Match, OpenDocument};
use crate::engine::{Game, go};
use crate::format::save::{Member, Unpacked};
use crate::state::shared::{Change, CursorPlace, Refusal, Session};

pub struct Collection {
    /// The one at `index` is as it was when it was opened.
    pub members: Arc<Vec<Member>>,
    pub index: usize,
    /// That one as it is now.
    pub current: Match,
    /// Where this tab was looking, if the save had another game open. `Errand::TurnBack` goes there.
    pub wanted: Option<(usize, CursorPlace)>,
}

impl OpenDocument {
    /// Its games as they are now, be it only one. A set that is empty has none.
    pub fn members(&self) -> Vec<Member> {
        let (game, reviews) = (self.session().game(), self.current().reviews.clone());
        match self.document.collection() {
            Some(all) => {
                let mut members = all.members.to_vec();
                members[all.index].put_back(game, reviews);
                members
            }
            None if self.session().go().is_some_and(go::Game::is_blank) => Vec::new(),
            None => vec![Member::from_game(game, reviews)],
        }
    }

    /// Makes these its games, and opens the one at `index` or else the first that can be opened.
    pub fn set_members(&mut self, members: Vec<Member>, index: usize) {
        let mut indexes = [index].into_iter().chain(0..members.len());
        let opened = indexes.find_map(|index| Some((index, members.get(index)?.unpack().ok()?)));
        let blank =
            || go::Game::study(go::Setup::even(self.session().game().size(), go::Rules::Japanese));
        let (members, (index, game, reviews)) = match opened {
            Some((index, Unpacked { game, reviews, .. })) => (members, (index, game, reviews)),
            // A document must have a game to show.
            None => {
                let game = Game::from(blank());
                let stand_in = Member::from_game(game.borrowed(), Vec::new());
                ([vec![stand_in], members].concat(), (0, game, Vec::new()))
            }
        };
        let mut current = Match::of(game);
        current.reviews = reviews;
        self.document = match members.len() {
            1 => Document::Match(current),
            _ => {
                let members = Arc::new(members);
                Document::Collection(Collection { members, index, current, wanted: None })
            }
        };
        self.notices.clear();
        self.note(Change::Edited);
    }

    /// Adds a game at the end, and opens it.
    pub fn add_member(&mut self, game: &Game) {
        let mut members = self.members();
        let index = members.len();
        members.push(Member::from_game(game.borrowed(), Vec::new()));
        self.set_members(members, index);
    }

    /// Asks for that game of the collection, unless it is open. The first download cannot unpack one.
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
        let Some(member) = all.members.get(index).filter(|_| index != all.index) else {
            return Ok(());
        };
        let Unpacked { game, reviews, notices } = member.unpack()?;
        let left = mem::replace(&mut all.current, Match::new(Session::new(game, place)));
        Arc::make_mut(&mut all.members)[all.index].put_back(left.session.game(), left.reviews);
        (all.index, all.current.reviews) = (index, reviews);
        self.notices = notices.into_iter().map(Into::into).collect();
        Ok(())
    }
}
