//! The saves that a read has found, and the copies of one game among them.

use std::sync::Arc;

use super::{Listing, Stamp, Summary, first_key};
use crate::format::ancestry::Author;
use crate::format::save::{self, Saved};
use crate::state::shared::{CursorPlace, OpenDocument, Refusal};

/// In the order of their keys, the deleted ones among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saves(pub Vec<Stored>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub listing: Listing,
    /// Empty in the reply to `Request::List`.
    pub text: Arc<str>,
}

/// One of them, read.
pub struct StoredCopy {
    pub listing: Listing,
    pub saved: Saved,
}

impl Stored {
    /// A text for a key that is taken to be free. `saved` is what the text reads as.
    pub fn new(
        key: String,
        author: Author,
        text: &str,
        saved: Result<&Saved, save::Error>,
    ) -> Self {
        let summary = saved.map(|it| Summary::of(&it.details, it.game.borrowed()));
        let updated = saved.map_or(0, |it| it.details.updated);
        Self::listed(Listing { key, author, updated, ..Listing::default() }, text, summary)
    }

    /// The text that is to follow the one of `listing`.
    pub fn after(listing: &Listing, saved: &Saved) -> Self {
        Self::new(listing.key.clone(), listing.author, &save::write(saved), Ok(saved))
            .replacing(listing.stamp())
    }

    /// Gives `listing` the text's stamp and summary.
    pub fn listed(listing: Listing, text: &str, summary: Result<Summary, save::Error>) -> Self {
        let (stamps, summary) =
            (vec![Listing::stamp_of(text)], Summary::write(summary.as_ref().map_err(|it| *it)));
        Self { listing: Listing { stamps, summary, ..listing }, text: text.into() }
    }

    #[must_use]
    pub fn replacing(mut self, stamp: Option<Stamp>) -> Self {
        self.listing.stamps.extend(stamp);
        self
    }

    pub fn read(&self) -> Result<StoredCopy, save::Error> {
        Ok(StoredCopy { listing: self.listing.clone(), saved: save::read(&self.text)? })
    }
}

impl Saves {
    pub fn get(&self, key: &str) -> Option<&Stored> {
        self.0.get(self.index(key).ok()?)
    }

    /// In place of any other with its key.
    pub fn insert(&mut self, stored: Stored) {
        match self.index(&stored.listing.key) {
            Ok(index) => self.0[index] = stored,
            Err(index) => self.0.insert(index, stored),
        }
    }

    /// `None` if nothing is stored under `key`, or only something deleted.
    pub fn open(&self, key: &str, place: CursorPlace) -> Result<Option<OpenDocument>, Refusal> {
        let stored = self.get(key).filter(|it| it.listing.deleted.is_none());
        Ok(stored.map(Stored::read).transpose()?.map(|copy| OpenDocument::from_save(copy, place)))
    }

    /// `key`, or else the next one that is free.
    pub fn unused_key(&self, mut key: String) -> String {
        while self.get(&key).is_some() {
            key.push('+');
        }
        key
    }

    /// The saves of this lineage.
    pub fn copies(&self, lineage: u64) -> impl Iterator<Item = &Stored> {
        let first = first_key(lineage);
        let (Ok(start) | Err(start)) = self.index(&first);
        self.0[start..].iter().take_while(move |it| it.listing.key.starts_with(&first))
    }

    fn index(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|stored| stored.listing.key.as_str().cmp(key))
    }
}
