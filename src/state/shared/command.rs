//! What the application asks of the browser. Whatever comes of it returns as an intent.

use super::store::{Request, Stamp, Ticket};
use super::{Cue, FeatureId, Job, Leave, Stage};
use crate::format::friend::{Holder, Key};
use crate::format::worker;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Answered by `Intent::Loaded`.
    Load(FeatureId),
    /// Reads or writes saves, in the order asked. Answered by `Intent::DatabaseReplied`.
    Database(Ticket, Request),
    /// Writes to web storage. A failure at the site is answered by `Intent::ValueRefused`.
    SetValue(Area, String, String),
    /// Removes a key from the site's web storage. With a stamp, only if it still holds that text.
    RemoveValue(String, Option<Stamp>),
    /// Asks the browser not to erase what is stored when it is short of room.
    Persist,
    /// Puts a fragment in the address, as a new entry of the history or in place of the current one.
    Navigate {
        fragment: String,
        stage: Option<Stage>,
        replaces: bool,
    },
    /// Sets a worker to a job. Answered by `Intent::Answer`.
    Think(Job, worker::Request),
    /// The job is no longer wanted, whether or not it has been done.
    Cancel(Job),
    /// Gets the strong network for the workers. Answered by `Intent::Network`.
    FetchNetwork(Leave),
    /// In place of any other; in milliseconds since 1970. Answered by `Intent::Alarm`.
    SetAlarm(Option<u64>),
    Sound(Cue),
    /// Copies a link, and offers it to other apps. Answered by `Intent::Report`.
    Share(String),
    /// Puts a list of moves on the clipboard. Answered by `Intent::Report`.
    CopyMoves(String),
    Download(Download),
    /// Fetches a file of lessons or problems. The feature that asks gets it as its own intent.
    Fetch(FeatureId, String),
    /// Answered by `Intent::Report`.
    Png(Picture),
    /// Opens the browser's dialogue for printing, once the page has been drawn.
    Print,
    /// Works out the encoding of an SGF file. Answered by `Errand::Open`.
    Decode {
        file: String,
        bytes: Vec<u8>,
    },
    /// Answered by `OnlineIntent::Heard`.
    Relay(RelayCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Lasting, and shared by all tabs.
    Site,
    /// This tab's own, kept over a reload.
    Tab,
}

/// A file to hand to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

/// A drawing to hand over as PNG.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub svg: String,
    /// That of the file to save. Without one, it goes to the clipboard.
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayCommand {
    /// Stays connected to this room, in place of any other.
    Join(Option<Visit>),
    Post(String),
    /// Sends a message to those who have a seat, from somebody who has none.
    Knock(String),
    /// Gives the other seat to this holder.
    Admit(Holder),
}

/// Where the two meet, and as whom this device comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub secret: Key,
    pub token: Key,
    /// The inviter's is 0.
    pub seat: usize,
    pub is_watcher: bool,
}

impl Command {
    /// The feature whose part of the page runs it, if it is not one that every page can.
    pub fn feature(&self) -> Option<FeatureId> {
        match self {
            Self::Fetch(feature, _) => Some(*feature),
            Self::Print => Some(FeatureId::Homework),
            Self::Decode { .. } | Self::Png(_) | Self::CopyMoves(_) => Some(FeatureId::Exchange),
            Self::Relay(_) => Some(FeatureId::Online),
            _ => None,
        }
    }
}
