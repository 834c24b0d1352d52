//! This device's side of a game with a friend. Each device holds the whole game, and writes the
//! other a message after all that it does. The feature `online` carries and reads them.

mod actions;
pub mod offers;
mod status;
mod stored;

pub use status::Awaited;

use super::GameClock;
use crate::engine::{GameRef, PerSide, Player, Seat, Side};
use crate::format::friend::{Asked, Key, Message, Offer, TimeReport};
use crate::format::link::{self, Link};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    pub room: Room,
    /// Another device holds the seat.
    pub is_watching: bool,
    pub contact: Contact,

    /// The serials of the last message written here, and of the last one read.
    pub serial: u32,
    pub heard: u32,
    /// The payload of the last message. `None` while a new one is due.
    pub message: Option<String>,
    /// Nothing in that message is waiting to be sent.
    pub is_sent: bool,
    /// The last message of the game before, until the friend is heard in this one.
    pub previous: Option<String>,

    /// How many offers have been accepted in this game.
    pub agreements: u32,
    /// Our offers that the friend may yet accept, the latest last.
    pub asked: Vec<Asked>,
    /// The friend's offer about the line as it stands.
    pub offered: Option<Offer>,
    /// The payload of a link to the game before we last accepted an offer.
    pub before_agreement: Option<String>,
}

/// Where the two meet, and as whom this device comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub secret: Key,
    /// Holds this device's seat at the relay. It is in no link.
    pub token: Key,
    /// This device sent the invitation.
    pub is_host: bool,
}

/// How the friend can be reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contact {
    #[default]
    Connecting,
    NoRelay,
    RelayDown,
    /// The relay keeps our move for them.
    Away,
    Present,
    /// The two have gone on to the next game.
    Finished,
}

impl Room {
    /// As the relay counts them.
    pub fn seat(self) -> usize {
        usize::from(!self.is_host)
    }
}

impl Friend {
    pub fn new(room: Room) -> Self {
        Self {
            room,
            is_watching: false,
            contact: Contact::default(),
            serial: 0,
            heard: 0,
            message: None,
            is_sent: false,
            previous: None,
            agreements: 0,
            asked: Vec::new(),
            offered: None,
            before_agreement: None,
        }
    }

    /// Our offer about a line of this length.
    pub fn open_offer(&self, plies: usize) -> Option<&Offer> {
        self.asked.last().filter(|asked| asked.plies == plies).map(|asked| &asked.offer)
    }

    /// Giving up withdraws every offer, even one whose acceptance is on its way.
    pub fn note_forfeit(&mut self) {
        self.asked.clear();
        self.note_news();
    }

    /// Notes that there is something new to tell.
    fn note_news(&mut self) {
        (self.message, self.is_sent, self.offered) = (None, false, None);
    }

    /// Writes the next message, if one is due. False if none was.
    pub fn compose(
        &mut self,
        lineage: u64,
        whole: GameRef,
        clock: Option<GameClock>,
        now: u64,
    ) -> bool {
        if self.message.is_some() {
            return false;
        }
        let (me, plies) = (own_side(whole.players()), whole.plies());
        let mut game = whole.unplayed().along(&plies).unwrap_or_else(|| whole.cloned());
        // A message seats its reader.
        game.players_mut()[me].seat = Seat::Remote;
        game.players_mut()[me.other()].seat = Seat::Local;
        self.serial = self.serial.saturating_add(1);
        let message = Message {
            secret: self.room.secret,
            is_from_host: self.room.is_host,
            serial: self.serial,
            heard: self.heard,
            agreements: self.agreements,
            offer: self.open_offer(plies.len()).cloned(),
            previous: self.previous.clone(),
            time: clock.map(|GameClock { clock, is_paused, .. }| TimeReport {
                control: clock.control(),
                left: clock.left(me, now).try_into().unwrap_or(u32::MAX),
                is_paused,
            }),
        };
        let link = Link { message: Some(message), ..Link::new(lineage, game) };
        self.message = Some(link::write_shared(&link));
        true
    }
}

/// The side that this device plays.
pub fn own_side(players: &PerSide<Player>) -> Side {
    if players[Side::First].seat == Seat::Remote { Side::Second } else { Side::First }
}
