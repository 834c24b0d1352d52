//! A game between two devices: what each stores, and what it writes to the other.

use serde::{Deserialize, Serialize};

use crate::analysis::Place;
use crate::engine::TimeControl;

/// 128 random bits, which are stored as hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Key(pub u128);

/// What a seat's token is known by to others. It is stored as a key is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "Key", into = "Key")]
pub(crate) struct Holder(pub u64);

/// What a device is in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Participation {
    /// Its seat is free as far as it knows, and it takes that by acting.
    Invited,
    Seated,
    /// It came by a player's link, but somebody else has the seat.
    Outsider,
    /// It has asked the other player for the seat.
    Asking,
    /// It came by a link for watching.
    Spectator,
}

/// What a message is sent for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum News {
    #[default]
    Move,
    /// The next round, or the next game.
    Round,
    Request,
    Count,
    Answer,
    Result,
}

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
    /// Rises with each message of the writer's seat, and goes on through rematches.
    pub serial: u32,
    /// The serial of the last message that the writer has read.
    pub heard: u32,
    /// The offers that have been accepted in this game.
    pub agreements: u32,
    pub offer: Option<Offer>,
    pub time: Option<TimeReport>,
    /// See [`Correspondence::previous`].
    pub previous: Option<String>,
    /// `None` in a game from before seats had holders, whose other player may not read them.
    pub seats: Option<Seats>,
    /// Makes it a link for somebody else than the opponent.
    pub pass: Option<Pass>,
}

/// Who the writer is, and whom they take for their opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seats {
    pub writer: Holder,
    /// This and the next two are as in [`Holders`].
    pub reader: Option<Holder>,
    pub admissions: u32,
    pub refused: Option<Holder>,
    /// The writer does not hold the seat, and asks for it.
    pub is_asking: bool,
    pub is_called_off: bool,
    /// The reader's time, in milliseconds, for a browser of theirs that has missed some moves.
    pub reader_left: u32,
    pub writer_seals: Seals,
    /// As in [`Holders`].
    pub reader_seals: Seals,
}

/// A player's word for the beginning of a line. Only their token can give it, or check it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Seal {
    pub plies: usize,
    pub digest: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Seals {
    pub line: Option<Seal>,
    /// On what the line becomes if the player's offer is accepted.
    pub offer: Option<Seal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Watch,
    Seat(SeatPass),
}

/// What another browser needs beside the message to go on in the writer's place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeatPass {
    pub token: Key,
    pub standing: Participation,
    pub own_admissions: Option<u32>,
    pub offered: Option<Offer>,
    pub unsent: Option<News>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeReport {
    pub control: TimeControl,
    /// The writer's own, in milliseconds.
    pub left: u32,
    pub is_paused: bool,
}

/// What one device keeps beside the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Correspondence {
    pub secret: Key,
    /// Holds the seat. It is in no link but the player's own.
    pub token: Key,
    /// This device sent the invitation.
    pub is_host: bool,
    /// Stands in for `standing` in saves from before seats had holders.
    #[serde(default)]
    pub is_watching: bool,
    pub standing: Option<Participation>,
    /// `None` in a game from before seats had holders.
    pub holders: Option<Holders>,
    /// The relay has been reached for this game.
    #[serde(default)]
    pub was_live: bool,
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
    #[serde(default)]
    pub news: News,
    /// The friend's message from the next round, until the player has gone on from this one.
    pub waiting: Option<String>,
    /// The last message of the game before, until the friend is heard in this one.
    pub previous: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Holders {
    pub opponent: Option<Holder>,
    /// How often we have given their seat to somebody else.
    pub admissions: u32,
    /// The last one whom we have refused it.
    pub refused: Option<Holder>,
    /// How often the opponent has done that with ours, once they have named anybody for it.
    pub own_admissions: Option<u32>,
    pub is_called_off: bool,
    /// The opponent's latest.
    pub seals: Seals,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Asked {
    pub offer: Offer,
    /// The length of the played line at the time.
    pub plies: usize,
    /// Of the first message that held it.
    pub serial: u32,
}

impl From<Key> for Holder {
    fn from(Key(bits): Key) -> Self {
        Self(bits as u64)
    }
}

impl From<Holder> for Key {
    fn from(Holder(bits): Holder) -> Self {
        Self(bits.into())
    }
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
