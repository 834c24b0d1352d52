//! The changes that the database can be asked for, and what each does to what it holds.

use super::{Listing, Stored};

/// How many earlier stamps a listing keeps, to recognise a write that the journal replays.
const REMEMBERED_STAMPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    Write(Write),
    /// Moves a save among the deleted ones as of this moment, or with `None` back again.
    SetDeleted(String, Option<u64>),
    /// For good, unless its text has changed since it was listed.
    Erase(Listing),
}

/// It takes the place only of the texts that its listing has the stamps of, so that no tab
/// overwrites what another has stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub stored: Stored,
    /// The player has just worked on the game, and so wants it even if it was deleted.
    pub restores: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Done,
    /// Storage is full or blocked.
    Refused,
    /// The key holds a text that the writer has not seen.
    Conflict,
}

pub enum Consequence<'a> {
    Nothing,
    Conflict,
    /// A new listing, and perhaps a new text.
    Put(Listing, Option<&'a str>),
    Remove,
}

impl Operation {
    pub fn key(&self) -> &str {
        match self {
            Self::Write(Write { stored: Stored { listing, .. }, .. }) | Self::Erase(listing) => {
                &listing.key
            }
            Self::SetDeleted(key, _) => key,
        }
    }

    /// What the database is to do if it has `old` under the key.
    pub fn consequence(&self, old: Option<Listing>) -> Consequence<'_> {
        match (self, old) {
            (Self::Write(write), old) => write.consequence(old),
            (_, None) => Consequence::Nothing,
            (&Self::SetDeleted(_, deleted), Some(old)) => {
                Consequence::Put(Listing { deleted, ..old }, None)
            }
            (Self::Erase(seen), Some(old)) if has_seen(seen, &old) => Consequence::Remove,
            (Self::Erase(_), Some(_)) => Consequence::Conflict,
        }
    }
}

impl Write {
    fn consequence(&self, old: Option<Listing>) -> Consequence<'_> {
        let mut new = self.stored.listing.clone();
        match old {
            None => new.stamps.truncate(1),
            Some(old) if new.stamp() != old.stamp() && has_seen(&new, &old) => {
                new.stamps.splice(1.., old.stamps.into_iter().take(REMEMBERED_STAMPS));
                new.deleted = new.deleted.or(old.deleted.filter(|_| !self.restores));
            }
            Some(old) if new.stamp() == old.stamp() && new.deleted > old.deleted => {
                return Consequence::Put(Listing { deleted: new.deleted, ..old }, None);
            }
            Some(old) if has_seen(&old, &new) => return Consequence::Nothing,
            Some(_) => return Consequence::Conflict,
        }
        Consequence::Put(new, Some(&self.stored.text))
    }
}

impl Consequence<'_> {
    /// Unless the database then refuses it.
    pub fn outcome(&self) -> Written {
        if matches!(self, Self::Conflict) { Written::Conflict } else { Written::Done }
    }
}

fn has_seen(one: &Listing, other: &Listing) -> bool {
    other.stamp().is_none_or(|stamp| one.stamps.contains(&stamp))
}
