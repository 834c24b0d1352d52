//! How the application speaks with the place where saves are kept. Requests are carried out in
//! their order, and each reply comes back later, with the ticket of its request.

mod outbox;
mod saves;

use std::hash::Hasher;

use fnv::FnvHasher;
pub use outbox::{Outbox, Pending};
pub use saves::{Saves, StoredCopy};

/// What every save's key begins with.
pub const PREFIX: &str = "laukums:game:";

pub type Ticket = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The saves whose keys begin with any of these.
    Read(Vec<String>),
    Write(Vec<Write>),
    Remove(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Found(Saves),
    /// One for each write; none for a removal.
    Written(Vec<Written>),
}

/// It takes the place only of what its writer has seen, so that no tab overwrites another's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub key: String,
    pub text: String,
    replaces: Vec<Stamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    Done,
    /// Storage is full or blocked.
    Refused,
    /// The key holds this other text.
    Conflict(String),
}

/// Tells one text of a save from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(u64);

impl Write {
    pub fn new(key: String, text: String, replaces: Option<Stamp>) -> Self {
        Self { key, text, replaces: replaces.into_iter().collect() }
    }

    /// Carries it out on a store that holds `stored` under its key, and whose `set` may refuse.
    pub fn apply(&self, stored: Option<String>, set: impl FnOnce(&str, &str) -> bool) -> Written {
        match stored {
            Some(text) if text != self.text && !self.replaces.contains(&Stamp::of(&text)) => {
                Written::Conflict(text)
            }
            _ if set(&self.key, &self.text) => Written::Done,
            _ => Written::Refused,
        }
    }
}

impl Stamp {
    pub fn of(text: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(text.as_bytes());
        Self(hasher.finish())
    }
}

/// The first key of a game's copies. Each further one has a `+` more.
pub fn first_key(lineage: u64) -> String {
    format!("{PREFIX}{lineage:012x}")
}
