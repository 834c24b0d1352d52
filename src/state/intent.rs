//! Everything that can be asked of the application, and what it says back.

use super::{Field, Job, Preset, Travel};
use crate::engine::{Kind, Point, Side, go, mnk};
use crate::format::worker::Reply;
use crate::format::{link, save, sgf};

#[derive(Clone, Debug)]
pub enum Intent {
    /// The address has this fragment now.
    Visit(String),
    Set(Field, String),
    Preset(Preset),
    ResetForm(Kind),
    SubmitForm(Kind),
    /// Chooses who starts, and with that begins tic-tac-toe.
    Begin(Side),
    ShowForm,
    /// Returns from the form to the game that it hides.
    ShowGame,
    Act(Action),
    /// The next round, or a rematch.
    Continue,
    ReadPosition,
    /// The worker's reply to a job, or `None` if it failed.
    Answer(Job, Option<Reply>),
    /// Another tab wrote to storage.
    StorageChanged,
    OpenSaved(String),
    Delete(String),
    Undelete,
    /// The text of an exported file.
    Import(String),
    OpenSgf(sgf::Text),
    /// Opens another game of the collection opened last.
    PickGame(usize),
    /// Text from the clipboard: a link, an export or SGF.
    Paste(String),
    /// The browser did, or failed to do, something that the player should hear of.
    Report(Result<Remark, Refusal>),
    Dismiss,
}

/// Something done at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Plays at a point or, while counting, marks its chain.
    Pick(Point),
    /// A finger on a small point: previews the move, and plays it the second time.
    Aim(Point),
    Pass,
    Resign,
    ConfirmCount,
    ResumePlay,
    Travel(Travel),
    AskHint,
    /// Lets a paused computer move.
    Unpause,
    DismissNotices,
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
    Suggested {
        stones: usize,
    },
    /// The position is to be read out.
    Position,
    /// An SGF file was opened, and the notes under the buttons say more.
    OpenedWithNotices,
    LinkCopied,
    /// The clipboard is closed to us, so the link is shown.
    LinkShown(String),
    LinkContinued,
    LinkOpened,
    Deleted,
    Undeleted,
    Imported {
        added: usize,
        known: usize,
    },
}

/// Why nothing changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Mnk(mnk::Illegal),
    Go(go::Illegal),
    NoSuchPoint(String),
    NoStoneToMark,
    CannotPass,
    ComputersTurn,
    WorkerFailed,
    SurveyFailed,
    ChangedInAnotherTab,
    Save(save::Error),
    Settings(save::Error),
    Import(save::Error),
    /// The other games of the file were imported.
    ImportedInPart {
        added: usize,
        unreadable: usize,
    },
    Link(link::Error),
    Sgf(sgf::Error),
    FileUnreadable,
    DecoderFailed,
}

/// What an intent leads to.
pub type Response = Result<Option<Remark>, Refusal>;
