//! A game between two devices: what each stores, and what it writes to the other.

use serde::{Deserialize, Serialize};

use crate::analysis::Place;
use crate::engine::TimeControl;

/// 128 random bits, which are stored as hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Key(pub u128);

/// What needs both players.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Offer {
    /// To take back the asker's last move.
    Undo,
    Resume,
    /// To count with these stones dead.
    Count(Vec<Place>),
}

/// What a link says beside the whole played line. Each replaces all before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub secret: Key,
    pub is_from_host: bool,
    /// Counts the writer's messages from 1, and goes on through rematches.
    pub serial: u32,
    /// The serial of the last message that the writer has read.
    pub heard: u32,
    /// The offers that have been accepted in this game.
    pub agreements: u32,
    pub offer: Option<Offer>,
    pub time: Option<TimeReport>,
    /// See [`StoredFriend::previous`].
    pub previous: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeReport {
    pub control: TimeControl,
    /// The writer's own, in milliseconds.
    pub left: u32,
    pub is_paused: bool,
}

/// What one device keeps beside the game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct StoredFriend {
    pub secret: Key,
    /// Holds this device's seat at the relay. It is in no link.
    pub token: Key,
    /// This device sent the invitation.
    pub is_host: bool,
    /// Another device holds the seat.
    pub is_watching: bool,
    /// The serials of the last message written here, and of the last one read.
    pub serial: u32,
    pub heard: u32,
    pub agreements: u32,
    /// Our offers that the friend may yet accept, the latest last.
    pub asked: Vec<Asked>,
    /// The payload of a link to the game before we last accepted an offer.
    pub before_agreement: Option<String>,
    /// The friend's offer about the line as it stands.
    pub offered: Option<Offer>,
    /// The payload of the last message. `None` while a new one is due.
    #[serde(rename = "letter")]
    pub message: Option<String>,
    /// Nothing in that message is waiting to be sent.
    pub is_sent: bool,
    /// The last message of the game before, until the friend is heard in this one.
    pub previous: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Asked {
    pub offer: Offer,
    /// The length of the played line at the time.
    pub plies: usize,
    /// Of the first message that held it.
    pub serial: u32,
}

impl From<Key> for String {
    fn from(Key(bits): Key) -> Self {
        format!("{bits:032x}")
    }
}

impl TryFrom<String> for Key {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&digits, 16).map(Self)
    }
}
