//! How the application speaks with the database in which saves are kept. Requests are carried out
//! in their order, and each reply comes back later, with the ticket of its request.

mod journal;
mod listing;
mod operation;
mod outbox;
mod saves;
mod summary;

pub use journal::{Stray, is_journal_key};
pub use listing::{Listing, Stamp};
pub use operation::{Consequence, Operation, Write, Written};
pub use outbox::{Outbox, Pending};
pub use saves::{Saves, Stored, StoredCopy};
pub use summary::Summary;

/// What every save's key begins with.
pub const PREFIX: &str = "laukums:game:";

pub type Ticket = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The saves whose keys begin with any of these.
    Read(Vec<String>),
    /// Every listing, and no text.
    List,
    Change(Vec<Operation>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// `None` if the database is blocked or broken.
    Found(Option<Saves>),
    /// One for each operation.
    Changed(Vec<Written>),
}

/// The first key of a game's copies. Each further one has a `+` more.
pub fn first_key(lineage: u64) -> String {
    format!("{PREFIX}{lineage:012x}")
}
