//! The door between a save and an open document. The two meet nowhere else.

use std::sync::Arc;

use super::{Collection, Document, Identity, Match, OpenDocument};
use crate::engine::Relation;
use crate::format::ancestry::{Author, Count};
use crate::format::save::{self, Details, Saved};
use crate::state::shared::store::{Listing, Pending, Stored, StoredCopy, Summary, Write};
use crate::state::shared::{Change, CursorPlace, Session};

impl OpenDocument {
    /// A listing with no stamp is that of a copy which is yet to be stored.
    pub fn from_save(StoredCopy { listing, saved }: StoredCopy, place: CursorPlace) -> Self {
        let Saved { details, game } = saved.with_ancestry();
        let Details {
            lineage,
            created,
            updated,
            ancestry,
            file,
            files,
            links,
            title,
            homework,
            ..
        } = details;
        let mut current = Match::new(Session::new(game, place));
        current.friend = details.friend.map(Into::into);
        (current.clock, current.reviews) = (details.timer.map(Into::into), details.reviews);
        (current.lesson, current.learner) = (details.lesson, details.learner);
        current.is_helped = details.is_helped;
        let document = match details.collection {
            Some(save::Collection { members, index }) => {
                let members = Arc::new(members);
                Document::Collection(Collection { members, index, current, wanted: None })
            }
            None => Document::Match(current),
        };
        let identity =
            Identity { lineage, created, updated, ancestry, file, files, links, title, homework };
        let (stamp, was_deleted) = (listing.stamp(), listing.deleted.is_some());
        let unsaved = if stamp.is_some() { Change::Nothing } else { Change::Noted };
        let open = Self::new(listing.key, listing.author, identity, document);
        Self { stamp, was_deleted, unsaved, ..open }
    }

    /// The write that stores what has changed, if anything has. `is_by_player` if the player did that.
    pub fn take_write(&mut self, now: u64, is_by_player: bool) -> Option<Pending> {
        let change = std::mem::take(&mut self.unsaved);
        let changes = match change {
            Change::Nothing => return None,
            Change::Noted => Count::default(),
            Change::Tried | Change::Played => Count::PLAY,
            Change::Edited => Count::EDIT,
        };
        if change >= Change::Tried {
            self.identity.ancestry.add(self.author, changes);
        }
        if change >= Change::Played {
            self.identity.updated = now;
        }
        if change == Change::Edited {
            self.identity.files.clear();
        }

        let (details, game) = (self.details(), self.session().game());
        let summary = Summary::of(&details, game);
        let (key, author, updated) = (self.key.clone(), self.author, details.updated);
        let (name, text) = (summary.name(), save::write_parts(details, game));
        let listing = Listing { key, author, updated, ..Listing::default() };
        let stored = Stored::listed(listing, &text, Ok(summary));
        let before = std::mem::replace(&mut self.stamp, stored.listing.stamp());
        let restores = is_by_player && change >= Change::Tried;
        let write = Write { stored: stored.replacing(before), restores };
        (before != self.stamp).then(|| Pending::new(write, changes, Some(name)))
    }

    /// Counts these last changes, and all later ones, as another author's.
    pub fn change_author(&mut self, changes: Count, author: Author) {
        self.identity.ancestry.hand_over(changes, self.author, author);
        self.author = author;
        self.note(Change::Noted);
    }

    /// Whether its last reading or writing was of this very text.
    pub fn is_as(&self, listing: &Listing) -> bool {
        self.key == listing.key && self.stamp == listing.stamp()
    }

    /// Takes over a text that somebody else has stored, if that is a copy of this document, and
    /// goes on looking where it was. True if the played line has changed, or that place is gone.
    pub fn adopt(&mut self, stored: &Stored) -> bool {
        let is_copy = |it: &StoredCopy| {
            (it.saved.details.lineage, it.saved.home()) == (self.identity.lineage, self.kind())
        };
        let copy = Some(stored).filter(|it| !self.is_as(&it.listing)).and_then(|it| it.read().ok());
        let Some(copy) = copy.filter(is_copy) else { return false };
        let (old, game, (index, place)) = (self.session(), &copy.saved.game, self.place());
        let found = match place {
            CursorPlace::At(at) => game.find(old.game(), at).map(CursorPlace::At),
            place => Some(place),
        };
        let has_moved = found.is_none() || old.game().relation(game) != Some(Relation::Same);
        let mut new = Self::from_save(copy, found.unwrap_or(CursorPlace::Head));
        new.want(index, place);
        new.current_mut().session.set_computer(old.computer());
        new.notices = std::mem::take(&mut self.notices);
        *self = new;
        has_moved
    }

    fn details(&self) -> Details {
        let Identity { lineage, created, updated, ancestry, file, files, links, title, homework } =
            self.identity.clone();
        let Match { friend, clock, reviews, lesson, learner, is_helped, .. } = self.current();
        Details {
            lineage,
            created,
            updated,
            ancestry,
            file,
            files,
            links,
            title,
            homework,
            lesson: lesson.clone(),
            learner: *learner,
            is_helped: *is_helped,
            reviews: reviews.clone(),
            collection: (self.document.collection())
                .map(|all| save::Collection { members: all.members.to_vec(), index: all.index }),
            friend: friend.as_ref().map(|friend| friend.kept.clone()),
            timer: clock.map(Into::into),
        }
    }
}
