//! Asking the database, and going on when it has answered.

use super::Workspace;
use crate::state::shared::store::{Operation, Reply, Request, Saves, Ticket, Written};
use crate::state::shared::{Command, Feature, Features, Outcome, Response};

/// What to do with the reply to a request.
type Then<T = Reply> = Box<dyn FnOnce(&mut Features, &mut Workspace, T) -> Response + Send + Sync>;

#[derive(Default)]
pub struct Requests {
    last: Ticket,
    /// Each with whether it is a read.
    waiting: Vec<(Ticket, bool, Then)>,
}

impl Requests {
    pub fn is_reading(&self) -> bool {
        self.waiting.iter().any(|&(_, is_read, _)| is_read)
    }

    pub fn next_ticket(&self) -> Ticket {
        self.last.wrapping_add(1)
    }
}

impl Workspace {
    /// Asks for the saves whose keys begin with any of `prefixes`. `then` gets them in a later update.
    pub fn read(
        &mut self,
        prefixes: Vec<String>,
        then: impl FnOnce(&mut Self, Saves) -> Response + Send + Sync + 'static,
    ) {
        self.find(Request::Read(prefixes), Box::new(|_, workspace, saves| then(workspace, saves)));
    }

    /// The same for a read or a list, and for a feature that needs its own state then.
    pub fn find_for<F: Feature>(
        &mut self,
        request: Request,
        then: impl FnOnce(&mut F, &mut Self, Saves) -> Response + Send + Sync + 'static,
    ) {
        let then = |features: &mut Features, workspace: &mut Self, saves| {
            features.with(|feature| then(feature, workspace, saves))
        };
        self.find(request, Box::new(then));
    }

    /// Sends these once, and tells `then` what came of each. A refused one is not tried again.
    pub fn try_for<F: Feature>(
        &mut self,
        operations: Vec<Operation>,
        then: impl FnOnce(&mut F, &mut Self, Vec<Written>) -> Response + Send + Sync + 'static,
    ) {
        self.send_writes();
        let then: Then = Box::new(|features, workspace, reply| match reply {
            Reply::Changed(all) => features.with(|feature| then(feature, workspace, all)),
            Reply::Found(_) => Ok(Outcome::default()),
        });
        self.send(Request::Change(operations), then);
    }

    pub fn receive(&mut self, features: &mut Features, ticket: Ticket, reply: Reply) -> Response {
        let waiting = self.requests.waiting.extract_if(.., |it| it.0 == ticket).next();
        waiting.map_or(Ok(Outcome::default()), |(.., then)| then(features, self, reply))
    }

    /// False if the last read has failed, so that there may be more saves than it found.
    pub fn is_readable(&self) -> bool {
        self.is_readable
    }

    pub(super) fn send(&mut self, request: Request, then: Then) {
        let (ticket, is_read) =
            (self.requests.next_ticket(), !matches!(request, Request::Change(_)));
        self.requests.last = ticket;
        self.requests.waiting.push((ticket, is_read, then));
        self.revision += u32::from(!is_read);
        self.command(Command::Database(ticket, request));
    }

    fn find(&mut self, request: Request, then: Then<Saves>) {
        self.send_writes();
        let prefixes = match &request {
            Request::Read(prefixes) => prefixes.clone(),
            _ => vec![String::new()],
        };
        let then: Then = Box::new(move |features, workspace, reply| {
            let found = if let Reply::Found(found) = reply { found } else { None };
            workspace.is_readable = found.is_some();
            let mut saves = found.unwrap_or_default();
            workspace.outbox.overlay(&prefixes, &mut saves);
            then(features, workspace, saves)
        });
        self.send(request, then);
    }
}
