//! Getting every change into storage, in step with the other tabs.

use super::Workspace;
use crate::engine::Kind;
use crate::state::shared::session::Computer;
use crate::state::shared::store::{
    self, Listing, Pending, Reply, Request, Stamp, Stored, Stray, Ticket, Write, Written,
};
use crate::state::shared::{Command, Errand, OpenDocument, Outcome, Response, Values};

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
            if written == Written::Refused {
                self.branch_off(key);
            }
            let Some(done) = self.outbox.conclude(ticket, key, written) else { continue };
            self.commands.extend(done.forget());
            self.compare(&done.write.stored.listing, Computer::Waiting);
            left_over.extend(done.left_over.map(|value| (key.clone(), value)));
        }
        if all.contains(&Written::Conflict) {
            self.queue(Errand::ResolveConflicts);
        }
        if !left_over.is_empty() {
            self.note_keepsake();
            self.clear_away(left_over);
        }
    }

    /// What the database refuses may leave in an export, while the stored game goes another way.
    /// So from the first refusal on, the two count their changes as different authors.
    fn branch_off(&mut self, key: &str) {
        let author = self.new_author();
        let Some(pending) = self.outbox.latest_mut(key).filter(|it| !it.is_refused) else { return };
        for kind in Kind::ALL {
            let open = self.documents[kind].as_mut();
            if let Some(open) = open.filter(|it| it.is_as(&pending.write.stored.listing)) {
                open.change_author(std::mem::take(&mut pending.changes), author);
            }
        }
    }

    /// Removes what an earlier release left in web storage, once its copy has been read back whole.
    fn clear_away(&mut self, left_over: Vec<(String, (String, Stamp))>) {
        let keys = left_over.iter().map(|(key, _)| key.clone()).collect();
        self.read(keys, move |workspace, saves| {
            let is_whole = |it: &Stored| it.listing.stamp() == Some(Listing::stamp_of(&it.text));
            for (key, (old_key, stamp)) in left_over {
                if workspace.is_readable && saves.get(&key).is_some_and(is_whole) {
                    workspace.command(Command::RemoveValue(old_key, Some(stamp)));
                }
            }
            Ok(Outcome::default())
        });
    }

    /// The journal counts only at the start: later on, its entries are those of tabs at work.
    pub(super) fn look_for_strays(&mut self, values: &Values, is_start: bool) {
        let mut strays = values.clone();
        strays.retain(|key, _| {
            key.starts_with(store::PREFIX) || is_start && store::is_journal_key(key)
        });
        if !strays.is_empty() {
            self.queue(Errand::TakeOver(strays));
        }
    }

    /// See [`Outbox::add_stray`](store::Outbox::add_stray).
    pub fn add_stray(&mut self, key: &str, stamp: Stamp, read: impl FnOnce() -> Option<Stray>) {
        self.outbox.add_stray(key, stamp, read);
    }

    /// Takes in the site's small values, and tries again to write what could not be.
    pub fn follow_values(&mut self, values: &Values) -> Response {
        self.outbox.retry();
        self.look_for_strays(values, false);
        if self.progress_store.load(values) {
            self.queue(Errand::RestoreProgress);
        }
        self.settings_store.load(values, &mut self.settings)?;
        Ok(Outcome::default())
    }

    /// Takes over what has been stored behind the backs of the open documents whose keys begin with
    /// `prefix`. Where that has changed the played line, the computer is set to `computer`.
    pub fn follow_saves(&mut self, prefix: &str, computer: Computer) {
        self.revision += 1;
        let open = self.documents.iter().flatten().filter(|open| open.key.starts_with(prefix));
        let keys: Vec<_> = open.map(|open| open.key.clone()).collect();
        if keys.is_empty() {
            return;
        }
        self.read(keys, move |workspace, saves| {
            saves.0.iter().for_each(|stored| workspace.compare(&stored.listing, computer));
            Ok(Outcome::default())
        });
    }

    /// Has an open document catch up if this is another text of it.
    fn compare(&mut self, listing: &Listing, computer: Computer) {
        let differs = |open: &OpenDocument| open.key == listing.key && !open.is_as(listing);
        if self.documents.iter().flatten().any(differs) && !self.holds(&listing.key) {
            self.queue(Errand::CatchUp(listing.key.clone(), computer));
        }
    }

    /// Whether anything of the save with this key is unwritten.
    fn holds(&self, key: &str) -> bool {
        self.outbox.iter().any(|pending| pending.key() == key)
    }

    /// A change that has been made here meanwhile meets that text in the database, as a conflict.
    pub fn adopt_unless_changed(&mut self, stored: &Stored, computer: Computer) {
        if !self.holds(&stored.listing.key) {
            self.adopt(&stored.listing.key, stored, computer);
        }
    }

    /// The document that is open under `key` becomes `stored`.
    pub(super) fn adopt(&mut self, key: &str, stored: &Stored, computer: Computer) {
        for kind in Kind::ALL {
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
        match was_open {
            true => self.adopt(lost.key(), &kept, Computer::Waiting),
            false => self.adopt_unless_changed(&kept, Computer::Waiting),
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
        for kind in Kind::ALL {
            self.documents[kind].take_if(|open| open.key == key && deleted.is_some());
        }
        self.commands.extend(self.outbox.set_deleted(key, deleted));
        self.holds(key)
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
