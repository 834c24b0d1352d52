//! The writes that storage has not taken yet. A game stays here until it has, so none is lost.

use super::{Saves, Stamp, Ticket, Write};

#[derive(Default)]
pub struct Outbox(Vec<Pending>);

/// The latest text for one key.
pub struct Pending {
    pub write: Write,
    /// Of the request that carries it, until that is answered.
    pub ticket: Option<Ticket>,
    /// Storage has refused it, or an earlier text in its place.
    pub is_refused: bool,
    /// It holds something that the player did here.
    pub is_asked: bool,
}

impl Outbox {
    /// Returns the write to send, which may also replace whatever ours before it would have.
    pub fn add(&mut self, write: Write, ticket: Ticket, is_asked: bool) -> Write {
        let mut pending = Pending { write, ticket: Some(ticket), is_refused: false, is_asked };
        if let Some(before) = self.take(|it| it.write.key == pending.write.key) {
            pending.write.replaces = before.write.replaces;
            pending.write.replaces.extend(before.ticket.map(|_| Stamp::of(&before.write.text)));
            pending.is_refused = before.is_refused;
            pending.is_asked |= before.is_asked;
        }
        let write = pending.write.clone();
        self.0.push(pending);
        write
    }

    pub fn put_back(&mut self, pending: Pending) {
        self.0.push(pending);
    }

    pub fn take(&mut self, is_wanted: impl Fn(&Pending) -> bool) -> Option<Pending> {
        Some(self.0.remove(self.0.iter().position(is_wanted)?))
    }

    pub fn holds(&self, key: &str) -> bool {
        self.0.iter().any(|pending| pending.write.key == key)
    }

    /// Whether a write to `key` is yet to be answered.
    pub fn awaits(&self, key: &str) -> bool {
        self.0.iter().any(|pending| pending.write.key == key && pending.ticket.is_some())
    }

    /// The writes whose texts only this tab's memory holds.
    pub fn refused(&self) -> impl Iterator<Item = &Write> {
        self.0.iter().filter(|pending| pending.is_refused).map(|pending| &pending.write)
    }

    /// Puts our texts among those that were `found` under `prefixes`.
    pub fn overlay(&self, prefixes: &[String], found: &mut Saves) {
        for Pending { write: Write { key, text, .. }, .. } in &self.0 {
            if prefixes.iter().any(|prefix| key.starts_with(prefix)) {
                found.0.insert(key.clone(), text.clone());
            }
        }
    }
}

impl Pending {
    /// Whether its key was taken to be free.
    pub fn is_new(&self) -> bool {
        self.write.replaces.is_empty()
    }
}
