//! The writes that the database has not taken yet. A game stays here until it has, so none is lost.

use super::{Listing, Operation, Saves, Stamp, Stray, Ticket, Write, Written, journal};
use crate::format::ancestry::Count;
use crate::state::shared::{Area, Command};
use crate::text::Text;

pub struct Outbox {
    /// Tells this tab's entries in the journal from those of the others.
    tab: u32,
    /// The oldest first.
    pending: Vec<Pending>,
}

/// The latest text for one key.
pub struct Pending {
    pub write: Write,
    /// The changes in it that another tab may be counting as the same author too.
    pub changes: Count,
    /// What the player calls the game. `None` unless it has been changed in this tab.
    pub name: Option<Text>,
    /// The database has refused it, or an earlier text in its place.
    pub is_refused: bool,
    /// The key and the text that an earlier release left it under in web storage.
    pub left_over: Option<(String, Stamp)>,
    journal_key: Option<String>,
    /// It would outlast the tab.
    is_safe: bool,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Due,
    /// With the stamp and the changes of the text that was sent, which may have been followed since.
    Sent(Ticket, Option<Stamp>, Count),
    /// It is tried again when asked.
    Refused,
    /// It is for the feature `exchange` to resolve.
    Conflict,
}

impl Outbox {
    pub fn new(tab: u32) -> Self {
        Self { tab, pending: Vec::new() }
    }

    /// Takes a write in place of the one that it follows. Returns the command that journals it.
    pub fn add(&mut self, mut new: Pending) -> Option<Command> {
        self.supersede(&mut new);
        let command = new.journal(self.tab);
        self.pending.push(new);
        command
    }

    fn supersede(&mut self, new: &mut Pending) {
        let listing = &mut new.write.stored.listing;
        let follows = |old: &Pending| {
            old.key() == listing.key && old.stamp() == listing.stamps.get(1).copied()
        };
        if let Some(old) = self.take(follows) {
            let is_sent = matches!(old.state, State::Sent(_, stamp, _) if stamp == old.stamp());
            listing.stamps.splice(
                1..,
                old.write.stored.listing.stamps.iter().copied().skip((!is_sent).into()),
            );
            new.write.restores |= old.write.restores;
            new.changes = if old.is_refused { old.changes } else { new.changes.plus(old.changes) };
            new.state = if old.state == State::Refused { State::Due } else { old.state };
            new.is_refused = old.is_refused;
            new.left_over = new.left_over.take().or(old.left_over);
            new.journal_key = new.journal_key.take().or(old.journal_key);
        }
    }

    /// Takes in what web storage holds under `key`, unless it has done so.
    pub fn add_stray(&mut self, key: &str, stamp: Stamp, read: impl FnOnce() -> Option<Stray>) {
        let is_this = |(known, at): &(String, Stamp)| *at == stamp && known == key;
        if self.pending.iter().any(|it| it.left_over.as_ref().is_some_and(is_this)) {
            return;
        }
        let Some(Stray { write, changes }) = read() else { return };
        let mut pending = Pending { is_safe: true, ..Pending::new(write, changes, None) };
        if journal::is_journal_key(key) {
            pending.journal_key = Some(key.to_owned());
        } else {
            pending.left_over = Some((key.to_owned(), stamp));
            // A tab of an earlier release may write faster than it is taken over from.
            let listings = self.pending.iter().map(|it| &it.write.stored.listing);
            let before =
                listings.filter(|it| it.key == key && it.origin.is_some()).find_map(Listing::stamp);
            pending.write.stored.listing.stamps.extend(before);
            self.supersede(&mut pending);
        }
        self.pending.push(pending);
    }

    /// The writes to send with `ticket`. A key has one on its way at a time.
    pub fn send(&mut self, ticket: Ticket) -> Vec<Operation> {
        let mut operations = Vec::new();
        for index in 0..self.pending.len() {
            if self.pending[index].state == State::Due && !self.is_sent(self.pending[index].key()) {
                let pending = &mut self.pending[index];
                pending.state = State::Sent(ticket, pending.stamp(), pending.changes);
                operations.push(Operation::Write(pending.write.clone()));
            }
        }
        operations
    }

    /// Notes what came of a write. Returns it if the database now has all of it.
    pub fn conclude(&mut self, ticket: Ticket, key: &str, written: Written) -> Option<Pending> {
        let is_this = |it: &Pending| matches!(it.state, State::Sent(sent, ..) if sent == ticket);
        let index = self.pending.iter().position(|it| is_this(it) && it.key() == key)?;
        let pending = &mut self.pending[index];
        let State::Sent(_, sent, changes) = pending.state else { return None };
        let is_latest = sent == pending.stamp();
        let stamps = &mut pending.write.stored.listing.stamps;
        pending.state = match written {
            Written::Done if is_latest => return Some(self.pending.remove(index)),
            Written::Done => {
                stamps.splice(1.., sent);
                (pending.changes, pending.is_refused) = (pending.changes.minus(changes), false);
                State::Due
            }
            Written::Refused => {
                stamps.retain(|&stamp| is_latest || Some(stamp) != sent);
                pending.is_refused = true;
                State::Refused
            }
            Written::Conflict => State::Conflict,
        };
        None
    }

    /// The latest write to `key`.
    pub fn latest_mut(&mut self, key: &str) -> Option<&mut Pending> {
        self.pending.iter_mut().rfind(|pending| pending.key() == key)
    }

    pub fn retry(&mut self) {
        let refused = self.pending.iter_mut().filter(|it| it.state == State::Refused);
        refused.for_each(|pending| pending.state = State::Due);
    }

    /// Web storage has refused the value under `key`.
    pub fn note_refused(&mut self, key: &str) {
        for pending in &mut self.pending {
            pending.is_safe &= pending.journal_key.as_deref() != Some(key);
        }
    }

    /// Returns the commands that journal it.
    pub fn set_deleted(&mut self, key: &str, deleted: Option<u64>) -> Vec<Command> {
        let mut commands = Vec::new();
        for pending in self.pending.iter_mut().filter(|it| it.key() == key) {
            pending.write.stored.listing.deleted = deleted;
            pending.write.restores = deleted.is_none();
            commands.extend(pending.journal(self.tab));
        }
        commands
    }

    pub fn take(&mut self, is_wanted: impl Fn(&Pending) -> bool) -> Option<Pending> {
        Some(self.pending.remove(self.pending.iter().position(is_wanted)?))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pending> {
        self.pending.iter()
    }

    /// Puts our texts among those that were `found` under `prefixes`.
    pub fn overlay(&self, prefixes: &[String], found: &mut Saves) {
        for pending in self.pending.iter().filter(|it| !it.is_in_conflict()) {
            if prefixes.iter().any(|prefix| pending.key().starts_with(prefix)) {
                found.insert(pending.write.stored.clone());
            }
        }
    }

    fn is_sent(&self, key: &str) -> bool {
        self.pending.iter().any(|it| matches!(it.state, State::Sent(..)) && it.key() == key)
    }
}

impl Pending {
    pub fn new(write: Write, changes: Count, name: Option<Text>) -> Self {
        let (left_over, journal_key, state) = (None, None, State::Due);
        Self {
            write,
            changes,
            name,
            is_refused: false,
            left_over,
            journal_key,
            is_safe: false,
            state,
        }
    }

    /// The write that this one has become by the resolving of its conflict.
    pub fn resolved(self, write: Write) -> Self {
        let (changes, state) = (Count::default(), State::Due);
        Self { write, changes, is_refused: false, is_safe: false, state, ..self }
    }

    pub fn key(&self) -> &str {
        &self.write.stored.listing.key
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.write.stored.listing.stamp()
    }

    pub fn is_in_conflict(&self) -> bool {
        self.state == State::Conflict
    }

    /// Whether only the database's answer, which is on its way, can make it outlast the tab.
    pub fn is_at_risk(&self) -> bool {
        !self.is_safe && !self.is_refused && !self.is_in_conflict()
    }

    /// The command that takes it out of the journal.
    pub fn forget(&self) -> Option<Command> {
        self.journal_key.clone().map(|key| Command::RemoveValue(key, None))
    }

    /// The commands that take it out of web storage altogether.
    pub fn give_up(self) -> impl Iterator<Item = Command> {
        let journal = self.forget();
        journal
            .into_iter()
            .chain(self.left_over.map(|(key, it)| Command::RemoveValue(key, Some(it))))
    }

    fn journal(&mut self, tab: u32) -> Option<Command> {
        let entry = journal::entry(&self.write, self.changes);
        self.is_safe = entry.is_some();
        let own = journal::key(tab, self.key());
        Some(Command::SetValue(Area::Site, self.journal_key.get_or_insert(own).clone(), entry?))
    }
}
