//! The door between a save and an open document. The two meet nowhere else.

use std::sync::Arc;

use super::{Collection, Document, Identity, Match, OpenDocument};
use crate::engine::Relation;
use crate::format::save::{self, Details, Saved};
use crate::state::shared::store::{Stamp, Write};
use crate::state::shared::{Change, CursorPlace, Session};

impl OpenDocument {
    /// `stamp` is that of the text under `key`, if there is any.
    pub fn from_save(key: String, stamp: Option<Stamp>, saved: Saved, place: CursorPlace) -> Self {
        let Details { lineage, created, updated, file, links, reviews, collection, friend, timer } =
            saved.details;
        let mut current = Match::new(Session::new(saved.game, place));
        (current.friend, current.clock) = (friend.map(Into::into), timer.map(Into::into));
        current.reviews = reviews;
        let document = match collection {
            Some(save::Collection { members, index }) => {
                Document::Collection(Collection { members: Arc::new(members), index, current })
            }
            None => Document::Match(current),
        };
        let identity = Identity { lineage, created, updated, file, links };
        let unsaved = if stamp.is_some() { Change::Nothing } else { Change::Aside };
        Self { stamp, unsaved, ..Self::new(key, identity, document) }
    }

    /// The write that stores what has changed, if anything has.
    pub fn take_write(&mut self, now: u64) -> Option<Write> {
        match std::mem::take(&mut self.unsaved) {
            Change::Nothing => return None,
            Change::Aside => {}
            Change::Played => self.identity.updated = now,
        }
        let text = save::write_parts(self.details(), self.session().game());
        let (before, after) = (self.stamp, Stamp::of(&text));
        self.stamp = Some(after);
        (before != self.stamp).then(|| Write::new(self.key.clone(), text, before))
    }

    /// Takes over a text that somebody else has stored, and goes on looking where it was. Returns
    /// whether that changed the played line or took that place away; `None`, with nothing changed,
    /// if the text is not a copy of this document.
    pub fn adopt(&mut self, text: &str) -> Option<bool> {
        let stamp = Some(Stamp::of(text));
        if stamp == self.stamp {
            return Some(false);
        }
        let (old, saved) = (self.session(), save::read(text).ok()?);
        if (saved.details.lineage, saved.game.kind()) != (self.identity.lineage, self.kind()) {
            return None;
        }
        let place = match old.place() {
            CursorPlace::At(at) => saved.game.find(old.game(), at).map(CursorPlace::At),
            place => Some(place),
        };
        let has_moved = place.is_none() || old.game().relation(&saved.game) != Some(Relation::Same);
        let mut new =
            Self::from_save(self.key.clone(), stamp, saved, place.unwrap_or(CursorPlace::Head));
        new.current_mut().session.set_computer(old.computer());
        new.notices = std::mem::take(&mut self.notices);
        *self = new;
        Some(has_moved)
    }

    fn details(&self) -> Details {
        let Identity { lineage, created, updated, file, links } = self.identity.clone();
        let Match { friend, clock, reviews, .. } = self.current();
        let collection = (self.document.collection())
            .map(|all| save::Collection { members: all.members.to_vec(), index: all.index });
        let (friend, timer) = (friend.clone().map(Into::into), clock.map(Into::into));
        let reviews = reviews.clone();
        Details { lineage, created, updated, file, links, reviews, collection, friend, timer }
    }
}
