//! The connection to the relay, which carries messages while their game is on the screen.

use super::{arrival, reading};
use crate::engine::Ply;
use crate::format::link::{self, Link};
use crate::state::shared::friend::{Contact, Friend, Room, own_side};
use crate::state::shared::{Change, Match, Outcome, RelayCommand, Response, Workspace};

#[derive(Clone, Debug)]
pub enum RelayEvent {
    /// The site has no relay.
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
}

#[derive(Default)]
pub struct Connection {
    pub room: Option<Room>,
    state: State,
    present: [bool; 2],
}

#[derive(Default)]
enum State {
    #[default]
    Connecting,
    Absent,
    Down,
    /// With the serial of our latest message that the relay holds, or has been sent.
    Open(u32),
}

impl Connection {
    pub fn to(room: Option<Room>) -> Self {
        Self { room, ..Self::default() }
    }

    pub fn contact(&self) -> Contact {
        match self.state {
            State::Connecting => Contact::Connecting,
            State::Absent => Contact::NoRelay,
            State::Down => Contact::RelayDown,
            State::Open(_) if self.room.is_some_and(|it| self.present[1 - it.seat()]) => {
                Contact::Present
            }
            State::Open(_) => Contact::Away,
        }
    }

    /// Posts what the relay should hold of ours, if it does not yet.
    pub fn post(&mut self, friend: &Friend) -> Option<RelayCommand> {
        let State::Open(posted) = &mut self.state else { return None };
        let text =
            friend.message.clone().filter(|_| *posted < friend.serial && !friend.is_watching)?;
        *posted = friend.serial;
        Some(RelayCommand::Post(text))
    }

    pub fn hear(&mut self, workspace: &mut Workspace, event: RelayEvent) -> Response {
        let mut posts = Vec::new();
        match event {
            RelayEvent::Absent => (self.state, self.present) = (State::Absent, [false; 2]),
            RelayEvent::Down => (self.state, self.present) = (State::Down, [false; 2]),
            RelayEvent::Presence(present) => self.present = present,
            RelayEvent::Welcome { is_seated, posts: latest } => {
                self.state = State::Open(0);
                workspace.change(|open| Ok(take_seat(open.current_mut(), is_seated)))?;
                posts.extend(
                    latest.into_iter().enumerate().filter_map(|(seat, it)| Some((seat, it?))),
                );
            }
            RelayEvent::Post { seat, text } => posts.push((seat, text)),
        }
        let mut response = Ok(Outcome::default());
        for (seat, text) in posts {
            let Ok(link) = link::read_shared(&text) else { continue };
            for link in link.previous().into_iter().chain([link]) {
                match self.deliver(workspace, seat, link) {
                    Ok(Outcome { change: Change::Nothing, remark: None, .. }) => {}
                    news => response = news,
                }
            }
        }
        response
    }

    /// Takes one message that `seat` has posted.
    fn deliver(&mut self, workspace: &mut Workspace, seat: usize, link: Link) -> Response {
        let now = workspace.now;
        let (Some(message), Some(open)) = (link.message, workspace.shown_mut()) else {
            return Ok(Outcome::default());
        };
        let Some(friend) = &mut open.current_mut().friend else { return Ok(Outcome::default()) };
        if message.secret != friend.room.secret || message.is_from_host != (seat == 0) {
            return Ok(Outcome::default());
        }
        if seat == friend.room.seat() && !friend.is_watching {
            if let State::Open(posted) = &mut self.state {
                *posted = message.serial.max(*posted);
            }
            // An invitation reaches nobody through the relay.
            if message.serial >= friend.serial && friend.heard > 0 && !friend.is_sent {
                friend.is_sent = true;
                open.note(Change::Noted);
            }
        } else if link.lineage == open.identity.lineage {
            return reading::read(open, &message, &link.game, now);
        } else if link.lineage == arrival::next_lineage(open.identity.lineage) {
            arrival::hear_of_rematch(workspace, message, link.game);
        }
        Ok(Outcome::default())
    }
}

/// A device that finds its seat taken gives up the move that it has not yet sent.
fn take_seat(current: &mut Match, is_seated: bool) -> Outcome {
    let Some(friend) = current.friend.as_mut().filter(|it| it.is_watching == is_seated) else {
        return Outcome::default();
    };
    (friend.is_watching, friend.offered) = (!is_seated, None);
    friend.asked.clear();
    if !is_seated && !std::mem::replace(&mut friend.is_sent, true) {
        let game = current.session.game();
        let (me, mut line) = (own_side(game.players()), game.plies());
        line.pop_if(|ply| matches!(*ply, Ply::Move(side, _) | Ply::Resign(side) if side == me));
        game.along(&line).into_iter().for_each(|game| current.advance(game));
    }
    Outcome::of(Change::Noted)
}
