//! Saves that stand in web storage, which is written at once, until the database has them.
//!
//! The database takes its time, and a phone may kill the tab in between. So each write is put into
//! this journal first. Earlier releases kept all their saves in web storage, and a tab of theirs
//! may still be writing there.

use super::{Listing, PREFIX, Stored, Write};
use crate::format::ancestry::{Author, Count};
use crate::format::save;

const JOURNAL: &str = "laukums:journal:";

/// Web storage holds 5 MB in all, and a long write to it holds up the page.
const LONGEST_ENTRY: usize = 500_000;

/// A save that was found in web storage.
pub struct Stray {
    pub write: Write,
    /// The changes in it that the database may lack.
    pub changes: Count,
}

pub fn is_journal_key(key: &str) -> bool {
    key.starts_with(JOURNAL)
}

/// Each tab has a key of its own for each save.
pub fn key(tab: u32, save: &str) -> String {
    format!("{JOURNAL}{tab}:{save}")
}

/// `None` if it is too long for the journal.
pub fn entry(Write { stored, .. }: &Write, Count { plays, edits }: Count) -> Option<String> {
    let Stored { listing, text } = stored;
    (text.len() <= LONGEST_ENTRY).then(|| format!("{plays}\n{edits}\n{}\n{text}", listing.write()))
}

impl Stray {
    /// `None` if the value under `key` is no save.
    pub fn read(key: &str, value: &str, author: Author) -> Option<Self> {
        if key.starts_with(PREFIX) && !key.contains(['\t', '\n']) {
            let saved = save::read(value);
            let mut stored =
                Stored::new(key.into(), author, value, saved.as_ref().map_err(|it| *it));
            stored.listing.origin = Some(key.to_owned());
            return Some(Self {
                write: Write { stored, restores: true },
                changes: Count::default(),
            });
        }
        let mut lines = value.splitn(4, '\n').filter(|_| is_journal_key(key));
        let mut number = || lines.next()?.parse().ok();
        let changes = Count { plays: number()?, edits: number()? };
        let stored = Stored { listing: Listing::read(lines.next()?), text: lines.next()?.into() };
        Some(Self { write: Write { stored, restores: false }, changes })
    }
}
