//! Everything that can be asked of the application.

use super::draft::{GoDraft, MnkDraft};
use super::view::Showing;
use super::{Job, Preferences, Refusal, Remark, Stage};
use crate::engine::{NodeId, Point, Side};
use crate::format::sgf;
use crate::format::worker::Reply;

#[derive(Clone, Debug)]
pub enum Intent {
    /// The address has this fragment now. The browser's history also remembers the stage.
    Visit(String, Option<Stage>),
    Show(Stage),
    Prefer(Preferences),
    EditMnk(MnkDraft),
    EditGo(GoDraft),
    /// Begins tic-tac-toe with this side to move.
    StartMnk(Side),
    StartGo,
    Rematch,
    /// Begins the game that is suggested after one against the computer.
    Climb,
    /// Begins a game against the computer from the mistake that is being tried again.
    PlayComputer,
    Act(Action),
    /// Brings back the variation deleted last.
    RestoreVariation,
    DismissNotices,
    /// The worker's reply to a job, or `None` if it failed.
    Answer(Job, Option<Reply>),
    /// Another tab may have written to storage, or made room in it.
    CheckStorage,
    Open(Incoming),
    /// A link to the game on the screen, with this payload, is on its way to someone.
    Shared(String),
    Delete(String),
    Undelete,
    /// The browser did, or failed to do, something that the player should hear of.
    Report(Result<Remark, Refusal>),
    Dismiss,
}

/// Where games come from.
#[derive(Clone, Debug)]
pub enum Incoming {
    /// The save with this key.
    Saved(String),
    Sgf {
        text: sgf::Text,
        file: Option<String>,
    },
    /// Another game of the collection that the game on the screen is from.
    FromCollection(usize),
    /// The text of an exported file.
    Export(String),
    /// Text from the clipboard: a link, an export or SGF.
    Pasted(String),
}

/// Something done at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Plays at a point or, while counting, marks its chain.
    Pick(Point),
    /// A finger on a small point: previews the move, and plays it the second time.
    Aim(Point),
    /// At the head, back to before a person's last move. Elsewhere, only a step back.
    Undo,
    Redo,
    Look(Travel),
    /// Makes the line to the cursor the played line.
    PlayFromHere,
    DeleteVariation,
    AskHint,
    WakeComputer,
    Mnk(MnkAction),
    Go(GoAction),
    Review(ReviewAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Stop,
    Resume,
    /// Puts the mistake with this index on the board.
    Select(usize),
    /// The same for the next one; after the last, the first.
    Next,
    Show(Showing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MnkAction {
    NextRound,
    /// Looks at the end of the round with this index.
    ShowRound(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoAction {
    Pass,
    Resign,
    ConfirmCount,
    ResumePlay,
}

/// A way to move the cursor. None changes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    First,
    Back,
    Forward,
    Last,
    /// To the position after so many moves.
    Seek(usize),
    /// Into this child of the cursor.
    Branch(NodeId),
    /// Back to the game.
    Head,
}

impl Action {
    pub(super) fn only_looks(self) -> bool {
        matches!(self, Self::Look(_) | Self::Review(_) | Self::Mnk(MnkAction::ShowRound(_)))
    }
}
