//! The saves that a read has found, and the copies of one game among them.

use std::collections::BTreeMap;

use super::{Stamp, first_key};
use crate::engine::{Game, Relation};
use crate::format::save::{self, Saved};
use crate::state::shared::{Change, CursorPlace, OpenDocument, Refusal};

/// Their texts, by key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saves(pub BTreeMap<String, String>);

/// One of them, read.
pub struct StoredCopy {
    pub key: String,
    pub saved: Saved,
    pub stamp: Stamp,
}

impl Saves {
    /// `None` if nothing is stored under `key`.
    pub fn open(&self, key: &str, place: CursorPlace) -> Result<Option<OpenDocument>, Refusal> {
        let Some(text) = self.0.get(key) else { return Ok(None) };
        let (stamp, saved) = (Stamp::of(text), save::read(text)?);
        Ok(Some(OpenDocument::from_save(key.to_owned(), Some(stamp), saved, place)))
    }

    /// A key for one more copy.
    pub fn unused_key(&self, lineage: u64) -> String {
        let mut key = first_key(lineage);
        while self.0.contains_key(&key) {
            key.push('+');
        }
        key
    }

    /// The readable saves of this lineage.
    pub fn copies(&self, lineage: u64) -> impl Iterator<Item = StoredCopy> {
        let first = first_key(lineage);
        let texts = self.0.range(first.clone()..).take_while(move |(it, _)| it.starts_with(&first));
        texts.filter_map(|(key, text)| {
            let saved = save::read(text).ok()?;
            Some(StoredCopy { key: key.clone(), saved, stamp: Stamp::of(text) })
        })
    }
}

impl StoredCopy {
    /// Of these copies, the one that `game` is closest to, and how `game` stands to it.
    pub fn closest(copies: impl Iterator<Item = Self>, game: &Game) -> Option<(Self, Relation)> {
        let related = copies.filter_map(|copy| copy.saved.game.relation(game).map(|it| (copy, it)));
        related.max_by_key(|(copy, relation)| {
            let closeness = match relation {
                Relation::Same => 3,
                Relation::Ahead => 2,
                Relation::Behind => 1,
                Relation::Diverged => 0,
            };
            (closeness, copy.saved.details.updated)
        })
    }

    /// Whatever has been done to `saved` since it was read is then stored.
    pub fn open(self, place: CursorPlace) -> OpenDocument {
        let mut open = OpenDocument::from_save(self.key, Some(self.stamp), self.saved, place);
        open.note(Change::Aside);
        open
    }
}
