//! Everything that can be asked of the application.

use super::draft::{GoDraft, MnkDraft};
use super::view::{Field, Showing, Tool};
use super::{Job, Preferences, Refusal, RelayEvent, Remark, Room, Stage, Start};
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
    Start(Start),
    Act(Action),
    Edit(Editing),
    /// Opens the game with this index in the collection on the screen.
    TurnTo(usize),
    /// Adds an empty board to the record on the screen, which makes it a collection.
    AddPosition,
    /// A file of lessons or problems by its name, or `None` if it could not be fetched.
    Fetched(String, Option<String>),
    FetchAgain,
    /// Accepts or declines the friend's offer.
    AnswerFriend(bool),
    Relay(Room, RelayEvent),
    /// Stops the clock, or lets it run again.
    Pause(bool),
    /// The clock's next alarm has come.
    Alarm,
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
    /// Text that should hold a link.
    Link(String),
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
    Solve(SolveAction),
}

/// Something done in the editor, away from the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Editing {
    Choose(Tool),
    Write(Field, String),
    GiveTurn(Side),
    /// Marks the line through the cursor as a right answer, or takes the mark off.
    MarkRight(bool),
    /// Makes that line the main one.
    Promote,
    /// Deletes the cursor's node, with all after it.
    Cut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveAction {
    /// Shows the reply that is due.
    Reply,
    Retry,
    ShowAnswer,
    /// Serves another problem.
    Next,
    /// Opens the step with this index in the same chapter.
    ShowStep(usize),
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
    To(NodeId),
    /// Back to the game.
    Head,
}

impl Intent {
    /// Whether it comes from the browser, and not from something that the player has just done.
    pub(super) fn is_unasked(&self) -> bool {
        matches!(
            self,
            Self::CheckStorage
                | Self::Alarm
                | Self::Answer(..)
                | Self::Shared(_)
                | Self::Fetched(..)
                | Self::Relay(..)
        )
    }
}

impl Action {
    /// `None` is a pass.
    pub(super) fn play(point: Option<Point>) -> Self {
        point.map_or(Self::Go(GoAction::Pass), Self::Pick)
    }

    /// Whether it makes or previews a move, while a side is to move.
    pub(super) fn is_move(self) -> bool {
        matches!(self, Self::Pick(_) | Self::Aim(_) | Self::Go(GoAction::Pass))
    }

    pub(super) fn only_looks(self) -> bool {
        matches!(self, Self::Look(_) | Self::Review(_) | Self::Mnk(MnkAction::ShowRound(_)))
    }
}
