//! The connection to the relay, which carries messages while their game is on the screen.

use super::reading::{self, Read, Received};
use super::{Online, rematch, seats, watching};
use crate::format::friend::{Correspondence, Holder, Message, Participation};
use crate::state::shared::{
    Change, OpenDocument, Outcome, RelayCommand, Response, Visit, Workspace,
};

#[derive(Clone, Debug)]
pub enum RelayEvent {
    /// The site says that it has no relay.
    Absent,
    /// It cannot be reached, or has refused us.
    Down,
    /// `posts` are the latest of each seat, deciphered.
    Welcome {
        is_seated: bool,
        posts: [Option<String>; 2],
    },
    Presence([bool; 2]),
    Post {
        seat: usize,
        text: String,
    },
    /// A message from somebody whom the relay has given no seat.
    Knock(String),
}

/// How the friend can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Connecting,
    NoRelay,
    RelayDown,
    /// The relay keeps our move for them.
    Away,
    Present,
}

#[derive(Default)]
pub struct Connection {
    pub visit: Option<Visit>,
    state: State,
    present: [bool; 2],
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Connecting,
    Absent,
    Down,
    /// With the serial of our latest message that the relay holds, or has been sent.
    Seated(u32),
    /// With that of the last one that we have knocked with.
    Unseated(u32),
}

impl Connection {
    pub fn to(visit: Option<Visit>) -> Self {
        Self { visit, ..Self::default() }
    }

    pub fn contact(&self, kept: &Correspondence) -> Contact {
        match self.state {
            State::Connecting => Contact::Connecting,
            // Over its quota, the host answers as if there were none.
            State::Absent if !kept.was_live => Contact::NoRelay,
            State::Absent | State::Down => Contact::RelayDown,
            State::Unseated(_) if kept.plays() => Contact::RelayDown,
            _ if self.is_opponent_present() => Contact::Present,
            State::Seated(_) | State::Unseated(_) => Contact::Away,
        }
    }

    /// Sends what the relay, or for want of a seat the opponent, does not have of ours.
    pub fn send(&mut self, kept: &Correspondence) -> Option<RelayCommand> {
        let (command, sent): (fn(_) -> _, _) = match (&mut self.state, kept.standing()) {
            (State::Seated(sent), Participation::Seated) => (RelayCommand::Post, sent),
            (State::Unseated(sent), Participation::Seated | Participation::Asking) => {
                (RelayCommand::Knock, sent)
            }
            _ => return None,
        };
        let text = kept.message.clone().filter(|_| *sent < kept.serial)?;
        *sent = kept.serial;
        Some(command(text))
    }

    pub fn is_seated(&self) -> bool {
        matches!(self.state, State::Seated(_))
    }

    fn is_opponent_present(&self) -> bool {
        self.visit.is_some_and(|visit| self.present[1 - visit.seat])
    }
}

impl Online {
    pub(super) fn hear(&mut self, workspace: &mut Workspace, event: RelayEvent) -> Response {
        let connection = &mut self.connection;
        match event {
            RelayEvent::Absent => {
                (connection.state, connection.present) = (State::Absent, [false; 2])
            }
            RelayEvent::Down => (connection.state, connection.present) = (State::Down, [false; 2]),
            RelayEvent::Presence(present) => {
                connection.present = present;
                // Presence is told whenever anybody comes, who may have missed a knock.
                if let State::Unseated(sent) = &mut connection.state {
                    *sent = 0;
                }
                self.owes_time |= connection.is_opponent_present();
            }
            RelayEvent::Welcome { is_seated, posts } => {
                return self.welcome(workspace, is_seated, posts);
            }
            RelayEvent::Post { seat, text } => {
                return self.deliver(workspace, Some(seat), &text, false);
            }
            RelayEvent::Knock(text) => return self.deliver(workspace, None, &text, false),
        }
        Ok(Outcome::default())
    }

    fn welcome(
        &mut self,
        workspace: &mut Workspace,
        is_seated: bool,
        posts: [Option<String>; 2],
    ) -> Response {
        self.connection.state = if is_seated { State::Seated(0) } else { State::Unseated(0) };
        let own = self.connection.visit.map_or(0, |visit| visit.seat);
        let mut response = workspace.change(|open| {
            let is_news =
                open.kept_mut().is_some_and(|it| !std::mem::replace(&mut it.was_live, true));
            let is_out =
                |kept: &Correspondence| !is_seated && kept.plays() && !seats::is_confirmed(kept);
            Ok(match open.kept().is_some_and(is_out) {
                true => watching::lose_seat(open.current_mut()),
                false => Outcome::of(if is_news { Change::Noted } else { Change::Nothing }),
            })
        });
        // What our other browser has done comes before what the opponent made of it.
        for seat in [own, 1 - own] {
            let Some(text) = &posts[seat] else { continue };
            response = later(response, self.deliver(workspace, Some(seat), text, true));
        }
        response
    }

    /// Takes what `seat` has posted or, with `None`, a knock.
    fn deliver(
        &mut self,
        workspace: &mut Workspace,
        seat: Option<usize>,
        text: &str,
        has_just_come: bool,
    ) -> Response {
        let mut response = Ok(Outcome::default());
        let Ok(received) = Received::open(text) else { return response };
        for received in received.previous().into_iter().chain([received]) {
            let (now, message) = (workspace.now, &received.message);
            let Some(open) = workspace.shown_mut() else { break };
            let Some(kept) = open.kept().filter(|kept| kept.secret == message.secret) else {
                break;
            };
            let is_own_seat = message.is_from_host == kept.is_host;
            match seat {
                Some(seat) if message.is_from_host != (seat == 0) => break,
                None if is_own_seat || !self.connection.is_seated() => break,
                None if !seats::is_strangers(kept, message) => {
                    self.admit = message.seats.map(|it| it.writer)
                }
                Some(_) if is_own_seat => self.acknowledge(open, message),
                _ => {}
            }
            let is_stranger =
                seat.is_none() && open.kept().is_some_and(|it| seats::is_strangers(it, message));
            if received.lineage == open.identity.lineage || is_stranger {
                match if is_stranger {
                    Ok(Read::Knock)
                } else {
                    reading::read(open, &received, now)
                } {
                    Ok(Read::Knock) => {
                        response = later(response, Ok(self.hear_knock(open, received)))
                    }
                    Ok(Read::Done(outcome)) => response = later(response, Ok(outcome)),
                    Err(refusal) => response = Err(refusal),
                }
            } else if seat.is_some() && rematch::follows(received.lineage, open.identity.lineage) {
                rematch::hear(workspace, received, has_just_come);
            }
        }
        response
    }

    /// The relay holds this message for our seat. It may be that of an earlier holder.
    fn acknowledge(&mut self, open: &mut OpenDocument, message: &Message) {
        let (serial, me) = (message.serial, open.kept().map(|kept| Holder::of(kept.token)));
        if message.seats.is_some_and(|seats| Some(seats.writer) != me) {
            return;
        }
        let State::Seated(posted) = &mut self.connection.state else { return };
        *posted = serial.max(*posted);
        // An invitation reaches nobody through the relay, unless they are there.
        let is_present = self.connection.is_opponent_present();
        let is_due = |it: &&mut Correspondence| {
            serial == it.serial && !it.is_sent && (it.heard > 0 || is_present)
        };
        if let Some(kept) = open.kept_mut().filter(is_due) {
            kept.is_sent = true;
            open.note(Change::Noted);
        }
    }
}

/// The later of two responses, unless it has nothing to say.
fn later(first: Response, second: Response) -> Response {
    match (first, second) {
        (Ok(first), Ok(second)) => Ok(Outcome {
            change: first.change.max(second.change),
            remark: second.remark.or(first.remark),
            cue: second.cue.or(first.cue),
        }),
        (Err(refusal), _) | (_, Err(refusal)) => Err(refusal),
    }
}
