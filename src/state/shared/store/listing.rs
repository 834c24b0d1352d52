//! What the database knows of a save beside its text. It is one short line, since the list reads
//! ten thousand of them at once.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::Summary;
use crate::format::ancestry::Author;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub key: String,
    /// Of its text, and then of the texts that came before it.
    pub stamps: Vec<Stamp>,
    /// As whom this copy counts its changes. No other copy ever does.
    pub author: Author,
    /// In milliseconds since 1970, as is the next.
    pub updated: u64,
    pub deleted: Option<u64>,
    /// The key in web storage that an earlier release wrote this very text under.
    pub origin: Option<String>,
    /// A [`Summary`], which is read only when it is shown or searched.
    pub summary: String,
}

/// Tells one text of a save from another.
pub type Stamp = u32;

impl Listing {
    pub fn stamp_of(text: &str) -> Stamp {
        let mut hasher = FnvHasher::default();
        hasher.write(text.as_bytes());
        (hasher.finish() >> 32 ^ hasher.finish()) as Stamp
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.stamps.first().copied()
    }

    /// Whether an SGF file of this lineage was saved from it.
    pub fn has_saved(&self, file: u64) -> bool {
        // Looking for the digits first spares reading ten thousand summaries.
        self.deleted.is_none()
            && self.summary.contains(&file.to_string())
            && Summary::read(&self.summary).is_ok_and(|summary| summary.files.contains(&file))
    }

    pub fn write(&self) -> String {
        let Self { key, stamps, author, updated, deleted, origin, summary } = self;
        let stamps: String = stamps.iter().map(|stamp| format!("{stamp} ")).collect();
        let deleted = deleted.map(|moment| moment.to_string()).unwrap_or_default();
        let origin = origin.as_deref().unwrap_or_default();
        format!("{key}\t{stamps}\t{author}\t{updated}\t{deleted}\t{origin}\t{summary}")
    }

    pub fn read(line: &str) -> Self {
        let mut fields = line.split('\t');
        let mut next = || fields.next().unwrap_or_default();
        Self {
            key: next().to_owned(),
            stamps: next().split(' ').filter_map(|stamp| stamp.parse().ok()).collect(),
            author: next().parse().unwrap_or_default(),
            updated: next().parse().unwrap_or_default(),
            deleted: next().parse().ok(),
            origin: Some(next().to_owned()).filter(|key| !key.is_empty()),
            summary: next().to_owned(),
        }
    }
}
