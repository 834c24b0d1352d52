//! What the application says back. All of it is data; only `text` words it.

use crate::engine::{Face, Kind, Point, Side, go, mnk};
use crate::format::{link, save, sgf};

/// What an intent leads to.
pub type Response = Result<Option<Remark>, Refusal>;

/// The latest response.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub response: Response,
    /// Counts responses, so that the same one twice is heard twice.
    pub number: u32,
}

impl Default for Feedback {
    fn default() -> Self {
        Self { response: Ok(None), number: 0 }
    }
}

impl Feedback {
    pub fn remark(&self) -> Option<&Remark> {
        self.response.as_ref().ok()?.as_ref()
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.response.as_ref().err()
    }

    pub(super) fn replace(&mut self, response: Response) {
        if response != Ok(None) || self.response != Ok(None) {
            *self = Self { response, number: self.number.wrapping_add(1) };
        }
    }
}

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Capture,
    Win,
    /// Time is short.
    Alarm,
}

/// Something that happened and that the board does not show by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Undone,
    Redone,
    Marked {
        point: String,
        stones: usize,
        dead: bool,
    },
    /// The position is to be read out.
    Position,
    PlayingFromHere,
    VariationDeleted,
    MovesDeleted,
    /// The editor changed this point, which a screen reader is told.
    Edited(Point),
    EditUndone,
    EditRedone,
    /// Stones that were set up in a played game went into a variation.
    SetUpAside,
    Promoted {
        has_result: bool,
    },
    /// An SGF file was opened, and the notes under the buttons say more.
    OpenedWithNotices,
    FileKnown,
    LinkCopied,
    /// The clipboard is closed to us, so the link is shown.
    LinkShown(String),
    /// The link is shown, and the file is offered in its place.
    LinkTooLong(String),
    LinkOpened,
    /// The link has the very moves that the game here has.
    LinkKnown,
    LinkContinued,
    /// The game here has later moves than the link.
    LinkOlder,
    /// The link has moves that have since been undone here.
    LinkUndone,
    /// The link went another way than the game here, whose moves are now a variation.
    LinkDiverged,
    /// The link is a letter that this device wrote.
    OwnLink,
    /// An invitation has seated the player on this side.
    Joined(Kind, Side),
    /// By the friend, as are the next two.
    Agreed,
    Declined,
    RematchBegun,
    TimeLeft(Face),
    Deleted,
    Undeleted,
    Imported(Imported),
}

/// What became of the games of an export file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Were here already, and got more from the file.
    pub merged: usize,
    pub known: usize,
    pub unreadable: usize,
    /// Storage had no room for them.
    pub refused: usize,
    /// The file also held a learner's progress.
    pub has_progress: bool,
}

/// Why something was not done.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Mnk(mnk::Illegal),
    Go(go::Illegal),
    NoSuchPoint(String),
    NoStoneToMark,
    /// An edit would leave the chain at this point with no liberty.
    Smothered(String),
    /// An edit would make a later move at this point illegal.
    Obstructs(String),
    PlayedMoves,
    /// A line cannot be unmarked while its own words call it right.
    MarkedByComment,
    ComputersTurn,
    FriendsTurn,
    /// A friend's letter has a step that the rules refuse, or that is not theirs to take.
    FriendsStep,
    Watching,
    NoHints,
    Paused,
    RetryFirst,
    WorkerFailed,
    ChangedInAnotherTab,
    Save(save::Error),
    Settings(save::Error),
    Import(save::Error),
    ImportedInPart(Imported),
    Link(link::Error),
    Sgf(sgf::Error),
    FileUnreadable,
    DecoderFailed,
}
