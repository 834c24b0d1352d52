//! Reading and writing saves, in step with the other tabs.

use super::Workspace;
use crate::engine::Kind;
use crate::state::shared::session::Computer;
use crate::state::shared::store::{Pending, Reply, Request, Saves, Ticket, Write, Written};
use crate::state::shared::{Command, Entry, Feature, Features, Outcome, Response, Values};
use crate::text::{Text, t};

/// What to do with the reply to a request.
type Then<T> = Box<dyn FnOnce(&mut Features, &mut Workspace, T) -> Response + Send + Sync>;

/// The requests whose replies somebody waits for. The outbox waits for all the others.
#[derive(Default)]
pub struct Requests {
    last: Ticket,
    reads: Vec<(Ticket, Vec<String>, Then<Saves>)>,
    writes: Vec<(Ticket, Then<Vec<Written>>)>,
}

impl Requests {
    pub fn is_reading(&self) -> bool {
        !self.reads.is_empty()
    }

    fn next_ticket(&mut self) -> Ticket {
        self.last = self.last.wrapping_add(1);
        self.last
    }
}

impl Workspace {
    /// Asks for the saves whose keys begin with any of `prefixes`. `then` gets them in a later update.
    pub fn read(
        &mut self,
        prefixes: Vec<String>,
        then: impl FnOnce(&mut Self, Saves) -> Response + Send + Sync + 'static,
    ) {
        self.send_read(prefixes, Box::new(|_, workspace, saves| then(workspace, saves)));
    }

    /// The same, for a feature that needs its own state then.
    pub fn read_for<F: Feature>(
        &mut self,
        prefixes: Vec<String>,
        then: impl FnOnce(&mut F, &mut Self, Saves) -> Response + Send + Sync + 'static,
    ) {
        let then: Then<Saves> =
            Box::new(|features, workspace, saves| features.with(|it| then(it, workspace, saves)));
        self.send_read(prefixes, then);
    }

    /// Stores a text, or else holds it and tries again.
    pub fn write(&mut self, write: Write) {
        let ticket = self.requests.next_ticket();
        let write = self.outbox.add(write, ticket, self.is_asked);
        self.send_change(ticket, Request::Write(vec![write]));
    }

    /// Stores what storage takes of these, and tells `then`. The others are not held.
    pub fn try_writes(
        &mut self,
        writes: Vec<Write>,
        then: impl FnOnce(&mut Self, Vec<Written>) -> Response + Send + Sync + 'static,
    ) {
        let ticket = self.requests.next_ticket();
        self.requests.writes.push((ticket, Box::new(|_, workspace, all| then(workspace, all))));
        self.send_change(ticket, Request::Write(writes));
    }

    /// Deletes a save, and closes its document.
    pub fn remove(&mut self, key: &str) {
        for kind in Kind::BOTH {
            self.documents[kind].take_if(|open| open.key == key);
        }
        self.outbox.take(|pending| pending.write.key == key);
        let ticket = self.requests.next_ticket();
        self.send_change(ticket, Request::Remove(key.to_owned()));
        self.retry_writes();
    }

    pub fn receive(&mut self, features: &mut Features, ticket: Ticket, reply: Reply) -> Response {
        let Requests { reads, writes, .. } = &mut self.requests;
        match reply {
            Reply::Found(mut saves) => {
                let read = reads.extract_if(.., |it| it.0 == ticket).next();
                if let Some((_, prefixes, then)) = read {
                    self.outbox.overlay(&prefixes, &mut saves);
                    return then(features, self, saves);
                }
            }
            Reply::Written(mut all) => {
                let batch = writes.extract_if(.., |it| it.0 == ticket).next();
                if let Some((_, then)) = batch {
                    return then(features, self, all);
                }
                // If a later text has taken its place, the reply to that one counts.
                let pending = self.outbox.take(|pending| pending.ticket == Some(ticket));
                if let Some((pending, written)) = pending.zip(all.pop()) {
                    return self.conclude(pending, written);
                }
            }
        }
        Ok(Outcome::default())
    }

    /// Takes in what other tabs have stored, and tries again to write what could not be.
    pub fn follow_storage(&mut self, values: &Values) -> Response {
        self.revision += 1;
        self.retry_writes();
        // The computer plays in the tab where the last move was made.
        self.reread_documents(Computer::Waiting);
        self.progress_store.load(values);
        self.settings_store.load(values, &mut self.settings)?;
        Ok(Outcome::default())
    }

    /// Takes over what has been stored behind the open documents' backs. Where that has changed
    /// the played line, the computer becomes `computer`.
    pub fn reread_documents(&mut self, computer: Computer) {
        let keys = Kind::BOTH.into_iter().filter_map(|kind| Some(self.document(kind)?.key.clone()));
        self.read(keys.collect(), move |workspace, saves| {
            for (key, text) in &saves.0 {
                if !workspace.outbox.holds(key) {
                    workspace.adopt(key, text, computer);
                }
            }
            Ok(Outcome::default())
        });
    }

    pub fn note_refused(&mut self, key: &str) {
        self.settings_store.note_refused(key);
    }

    /// Differs whenever the saves may.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether another tab's write may yet win over our last one to `key`.
    pub fn is_writing(&self, key: &str) -> bool {
        self.outbox.awaits(key)
    }

    /// Names the latest of the games that would be lost if the tab were closed.
    pub fn unsaved_warning(&self) -> Option<Text> {
        let name = Entry::of(&self.outbox.refused().last()?.text).name();
        Some(match self.outbox.refused().count() - 1 {
            0 => t!(unsaved_game, name = name),
            others => t!(unsaved_games, name = name, others = others),
        })
    }

    fn conclude(&mut self, pending: Pending, written: Written) -> Response {
        match written {
            Written::Done => {}
            Written::Refused => {
                self.outbox.put_back(Pending { ticket: None, is_refused: true, ..pending });
            }
            // Ours may be many moves on, or theirs no copy of ours, or nothing that we can read.
            Written::Conflict(theirs) => {
                let must_stay = pending.is_refused || pending.is_new();
                if must_stay || !self.adopt(&pending.write.key, &theirs, Computer::Waiting) {
                    self.keep_both(pending.write);
                } else if pending.is_asked {
                    return Err(t!(changed_in_another_tab));
                }
            }
        }
        Ok(Outcome::default())
    }

    /// False if the document that is open under `key` cannot take `text` for a copy of itself.
    pub(super) fn adopt(&mut self, key: &str, text: &str, computer: Computer) -> bool {
        let Some(open) = self.documents.iter_mut().flatten().find(|open| open.key == key) else {
            return true;
        };
        let has_moved = open.adopt(text);
        if has_moved == Some(true) {
            open.current_mut().session.set_computer(computer);
        }
        has_moved.is_some()
    }

    /// Gives our text a key of its own.
    fn keep_both(&mut self, Write { key, text, .. }: Write) {
        let free = format!("{key}+");
        for kind in Kind::BOTH {
            if let Some(open) = self.documents[kind].as_mut().filter(|open| open.key == key) {
                open.key.clone_from(&free);
                self.settings.resume[kind] = self.resume_point(kind);
            }
        }
        self.write(Write::new(free, text, None));
    }

    fn retry_writes(&mut self) {
        let refused = self.outbox.refused().filter(|write| !self.outbox.awaits(&write.key));
        for write in refused.cloned().collect::<Vec<_>>() {
            self.write(write);
        }
    }

    fn send_read(&mut self, prefixes: Vec<String>, then: Then<Saves>) {
        let ticket = self.requests.next_ticket();
        self.requests.reads.push((ticket, prefixes.clone(), then));
        self.command(Command::Store(ticket, Request::Read(prefixes)));
    }

    fn send_change(&mut self, ticket: Ticket, request: Request) {
        self.revision += 1;
        self.command(Command::Store(ticket, request));
    }
}
