//! What can be done at a board.

use crate::engine::mnk::Choice;
use crate::engine::{NodeId, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Plays at a point or, while counting, marks its chain.
    Pick(Point),
    /// A finger on a small point: previews the move, and plays it the second time.
    Aim(Point),
    Pass,
    /// Answers the stones of a Swap2 opening.
    Choose(Choice),
    /// At the head, back to before a person's last move. Elsewhere, only a step back.
    Undo,
    Redo,
    Look(Travel),
    /// Looks at the end of the round with this index.
    ShowRound(usize),
    /// Makes the line to the cursor the played line.
    PlayFromHere,
    DeleteVariation,
    /// Brings back the variation deleted last.
    RestoreVariation,
    AskHint,
    WakeComputer,
    NextRound,
    Resign,
    ConfirmCount,
    ResumePlay,
    /// Stops the clock, or lets it run again.
    Pause(bool),
    /// Accepts or declines the friend's offer.
    AnswerFriend(bool),
    Solve(SolveAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveAction {
    /// Shows the reply that is due.
    Reply,
    Retry,
    ShowAnswer,
    /// Goes on to another problem or step.
    Next,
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

impl Action {
    /// `None` is a pass.
    pub fn play(point: Option<Point>) -> Self {
        point.map_or(Self::Pass, Self::Pick)
    }
}
