//! Getting every change into storage, in step with the other tabs.

use super::Workspace;
use crate::engine::Kind;
use crate::state::shared::session::Computer;
use crate::state::shared::store::{
    self, Listing, Pending, Reply, Request, Stamp, Stored, Stray, Ticket, Write, Written,
};
use crate::state::shared::{Command, Errand, Outcome, Response, Values};

impl Workspace {
    /// Stores a text, or else holds it and tries again.
    pub(super) fn write(&mut self, pending: Pending) {
        self.commands.extend(self.outbox.add(pending));
    }

    /// Sends the database the writes that are due.
    pub(super) fn send_writes(&mut self) {
        let ticket = self.requests.next_ticket();
        let operations = self.outbox.send(ticket);
        let keys: Vec<_> = operations.iter().map(|it| it.key().to_owned()).collect();
        if keys.is_empty() {
            return;
        }
        self.send(
            Request::Change(operations),
            Box::new(move |_, workspace, reply| {
                if let Reply::Changed(all) = reply {
                    workspace.conclude(ticket, &keys, &all);
                }
                Ok(Outcome::default())
            }),
        );
    }

    fn conclude(&mut self, ticket: Ticket, keys: &[String], all: &[Written]) {
        let mut left_over = Vec::new();
        for (key, &written) in keys.iter().zip(all) {
            let Some(done) = self.outbox.conclude(ticket, key, written) else { continue };
            self.commands.extend(done.forget());
            left_over.extend(done.left_over.map(|value| (key.clone(), value)));
        }
        if all.contains(&Written::Conflict) {
            self.ask(Errand::ResolveConflicts);
        }
        if !left_over.is_empty() {
            self.note_keepsake();
            self.clear_away(left_over);
        }
    }

    /// Removes what an earlier release left in web storage, once its copy has been read back whole.
    fn clear_away(&mut self, left_over: Vec<(String, (String, Stamp))>) {
        let keys = left_over.iter().map(|(key, _)| key.clone()).collect();
        self.read(keys, move |workspace, saves| {
            let is_whole = |it: &Stored| it.listing.stamp() == Some(Listing::stamp_of(&it.text));
            for (key, (old_key, stamp)) in left_over {
                if workspace.is_readable && saves.get(&key).is_some_and(is_whole) {
                    workspace.command(Command::Forget(old_key, Some(stamp)));
                }
            }
            Ok(Outcome::default())
        });
    }

    /// Takes in the saves among the site's small values. The journal counts only at the start:
    /// later on, its entries are those of tabs that are still at work.
    pub(super) fn take_in_strays(&mut self, values: &Values) {
        for (key, value) in values {
            if key.starts_with(store::PREFIX) || self.is_resuming && store::is_journal_key(key) {
                let author = self.random.u32(..);
                self.outbox
                    .add_stray(key, Listing::stamp_of(value), || Stray::read(key, value, author));
            }
        }
    }

    /// Takes in the site's small values, and tries again to write what could not be.
    pub fn follow_values(&mut self, values: &Values) -> Response {
        self.outbox.retry();
        self.take_in_strays(values);
        self.progress_store.load(values);
        self.settings_store.load(values, &mut self.settings)?;
        Ok(Outcome::default())
    }

    /// Takes over what has been stored behind the backs of the open documents whose keys begin with
    /// `prefix`. Where that has changed the played line, the computer becomes `computer`.
    pub fn follow_saves(&mut self, prefix: &str, computer: Computer) {
        self.revision += 1;
        let open = self.documents.iter().flatten().filter(|open| open.key.starts_with(prefix));
        let keys: Vec<_> = open.map(|open| open.key.clone()).collect();
        if keys.is_empty() {
            return;
        }
        self.read(keys, move |workspace, saves| {
            for stored in saves.0.iter() {
                if !workspace.outbox.iter().any(|it| it.key() == stored.listing.key) {
                    workspace.adopt(&stored.listing.key, stored, computer);
                }
            }
            Ok(Outcome::default())
        });
    }

    /// The document that is open under `key` becomes `stored`.
    pub(super) fn adopt(&mut self, key: &str, stored: &Stored, computer: Computer) {
        for kind in Kind::BOTH {
            let Some(open) = self.documents[kind].as_mut().filter(|it| it.key == key) else {
                continue;
            };
            if open.adopt(stored) {
                open.current_mut().session.set_computer(computer);
            }
            if self.settings.resume[kind].key == key {
                self.settings.resume[kind].key.clone_from(&stored.listing.key);
            }
        }
    }

    /// The keys of the writes that met a text which their writer had not seen.
    pub fn conflicts(&self) -> Vec<String> {
        self.outbox.iter().filter(|it| it.is_in_conflict()).map(|it| it.key().to_owned()).collect()
    }

    pub fn take_conflict(&mut self, key: &str) -> Option<Pending> {
        self.outbox.take(|pending| pending.is_in_conflict() && pending.key() == key)
    }

    /// Ends a conflict: what `lost` held now lives on in `kept`, which is stored if `is_new`.
    pub fn resolve(&mut self, lost: Pending, kept: Stored, is_new: bool) {
        let was_open =
            self.documents.iter().flatten().any(|it| it.is_as(&lost.write.stored.listing));
        let key = if was_open { lost.key() } else { &kept.listing.key };
        if was_open || !self.outbox.iter().any(|pending| pending.key() == key) {
            self.adopt(key, &kept, Computer::Waiting);
        }
        if is_new {
            let restores = lost.write.restores;
            return self.write(lost.resolved(Write { stored: kept, restores }));
        }
        self.commands.extend(lost.give_up());
    }

    /// Closes the document with this key, and treats what is unwritten of it as deleted. With
    /// `None`, as wanted again. False if nothing of it was unwritten.
    pub fn set_deleted(&mut self, key: &str, deleted: Option<u64>) -> bool {
        for kind in Kind::BOTH {
            self.documents[kind].take_if(|open| open.key == key && deleted.is_some());
        }
        self.commands.extend(self.outbox.set_deleted(key, deleted));
        self.outbox.iter().any(|pending| pending.key() == key)
    }

    /// Gives up what is unwritten of the save with this key.
    pub fn abandon(&mut self, key: &str) {
        while let Some(pending) = self.outbox.take(|pending| pending.key() == key) {
            self.commands.extend(pending.give_up());
        }
    }

    /// Differs whenever the saves may.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether another tab's write may yet win over our last one to `key`.
    pub fn is_writing(&self, key: &str) -> bool {
        self.outbox.iter().any(|pending| pending.key() == key && !pending.is_refused)
    }
}
