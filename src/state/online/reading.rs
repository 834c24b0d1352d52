//! Reading a message: whose it is, and so who reads it.

use super::{opponent, own_messages, seats, watching};
use crate::engine::{Game, Relation};
use crate::format::friend::{Message, Participation, Pass};
use crate::format::link::{self, Link};
use crate::state::shared::{Change, OpenDocument, Outcome, Refusal, Response};
use crate::text::t;

/// A link that has a message.
#[derive(Clone, Debug)]
pub struct Received {
    pub payload: String,
    pub lineage: u64,
    pub game: Game,
    pub message: Message,
}

pub enum Read {
    Done(Outcome),
    /// Somebody else wants the other seat, which is for the player to decide.
    Knock,
}

impl Received {
    pub fn open(payload: &str) -> Result<Self, Refusal> {
        let Link { lineage, game, message, .. } = link::read_shared(payload)?;
        let message = message.ok_or(link::Error::Damaged)?;
        Ok(Self { payload: payload.to_owned(), lineage, game, message })
    }

    /// The message that ended the game before this one.
    pub fn previous(&self) -> Option<Self> {
        Self::open(self.message.previous.as_ref()?).ok()
    }
}

/// A message that is old changes nothing, and one that breaks a rule is refused.
pub fn read(open: &mut OpenDocument, received: &Received, now: u64) -> Result<Read, Refusal> {
    let (message, nothing) = (&received.message, Ok(Read::Done(Outcome::default())));
    let Some(kept) = open.kept() else { return nothing };
    if open.session().game().unplayed().relation(&received.game.unplayed()) != Some(Relation::Same)
    {
        return Err(t!(friends_step));
    }
    let is_plain = message.pass.is_none();
    let outcome = if message.is_from_host == kept.is_host {
        own_messages::read(open, received, now)?
    } else if message.serial == 0 || matches!(message.pass, Some(Pass::Seat(_))) && kept.plays() {
        watching::follow(open, received, false, now)?
    } else if kept.plays() && seats::is_strangers(kept, message) {
        let may_decide =
            is_plain && kept.standing() == Participation::Seated && message.seats.is_some();
        return if may_decide { Ok(Read::Knock) } else { nothing };
    } else if message.seats.is_some_and(|seats| seats.is_asking) {
        return nothing;
    } else {
        from_opponent(open, received, now)?
    };
    open.note(outcome.change);
    Ok(Read::Done(outcome))
}

/// The same where no stranger can be answered.
pub fn read_quietly(open: &mut OpenDocument, received: &Received, now: u64) -> Outcome {
    match read(open, received, now) {
        Ok(Read::Done(outcome)) => outcome,
        Ok(Read::Knock) | Err(_) => Outcome::default(),
    }
}

fn from_opponent(open: &mut OpenDocument, received: &Received, now: u64) -> Response {
    let Some(kept) = open.kept_mut() else { return Ok(Outcome::default()) };
    let (message, before, played) = (&received.message, kept.clone(), kept.plays());
    let is_new = message.serial > kept.heard;
    let remark = is_new.then(|| seats::hear(kept, message)).flatten();
    let response = match (played, kept.plays()) {
        (true, true) => opponent::read(open, received, is_new, now),
        (false, true) => watching::follow(open, received, true, now)
            .and_then(|_| opponent::read(open, received, true, now)),
        (_, false) => watching::follow(open, received, played, now),
    };
    match response {
        Ok(outcome) if remark.is_some() => {
            Ok(Outcome { change: Change::Played, remark: remark.map(Into::into), ..outcome })
        }
        Ok(outcome) => Ok(outcome),
        Err(refusal) => {
            open.set_kept(before);
            Err(refusal)
        }
    }
}
