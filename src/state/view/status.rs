//! The status line: where the game stands, and what happened last.

use super::{Progress, Proposal, ReviewDetail, ReviewHeadline, Solving, Stake, Tool, Trial};
use crate::analysis::Reading;
use crate::engine::go::{self, Outcome, Rules};
use crate::engine::mnk::{self, Mark, Reason};
use crate::engine::{Kind, PerSide, Player, Seat, Side};
use crate::state::session::Computer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub players: PerSide<Who>,
    pub headline: Headline,
    pub detail: Detail,
}

/// All that it takes to name a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Who {
    pub kind: Kind,
    pub side: Side,
    pub name: Option<String>,
    pub seat: Seat,
    pub mark: Option<Mark>,
}

impl Who {
    pub fn new(kind: Kind, side: Side, Player { name, seat }: &Player) -> Self {
        Self { kind, side, name: name.clone(), seat: *seat, mark: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Headline {
    Turn(Side),
    /// A person's turn against the computer or a friend.
    YourTurn,
    FriendsTurn,
    Thinking(Side),
    Paused,
    SeekingDeadStones,
    /// The result as the marks stand.
    Counting(Outcome),
    Over(Verdict),
    /// The cursor is on the played line, after so many moves.
    Earlier(usize),
    /// The cursor is at the end of the finished round with this number.
    EarlierRound(usize, Verdict),
    /// The cursor is in a variation, which may have an end of its own.
    Variation(Option<Verdict>),
    Review(ReviewHeadline),
    /// In the editor, with this side to move.
    Editing(Side),
    Solving(Solving),
}

/// How a game or a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Round(mnk::Status),
    /// This side won the round, since the other's time ran out.
    RoundOnTime(Side),
    Go(Outcome),
    /// A file's result, as it is written there.
    Recorded(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReport {
    pub side: Side,
    /// `None` for a pass.
    pub point: Option<String>,
    pub captured: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Nothing,
    /// `answered` is the person's move that the computer has replied to. A screen reader may not
    /// have finished reading it.
    Moved {
        last: MoveReport,
        answered: Option<MoveReport>,
    },
    /// Like `Moved`, while the side to move surrounds empty points that the simple count ignores.
    Unfilled {
        last: MoveReport,
        answered: Option<MoveReport>,
    },
    /// One more pass ends play.
    Passed {
        side: Side,
        rules: Rules,
    },
    BothPassed,
    Counting {
        marks: Marks,
        open_border: bool,
    },
    Counted(Rules),
    Resumed,
    /// The move at this point left no line that can be completed.
    Hopeless(String),
    Aiming(String),
    SeekingHint,
    /// `point` is `None` for a pass.
    Hint {
        point: Option<String>,
        reason: Option<Reason>,
        stake: Option<Stake>,
        reading: Reading,
    },
    Review(ReviewDetail),
    /// By the friend.
    Offered(Proposal),
    /// Of the friend.
    Asked(Proposal),
    /// How to use it.
    Tool(Tool),
    /// The reply that shows a move to be wrong.
    Refuted(MoveReport),
    /// The next move of a problem; `None` for a pass.
    Answer(Option<String>),
    /// In the words of a record or a lesson.
    Comment(String),
}

/// Where the marks of a count come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// The computer has just marked so many stones.
    Suggested(usize),
    Given,
    /// By the file.
    Recorded,
    /// The computer could not help.
    Unaided,
}

impl Headline {
    pub(in crate::state) fn to_move(
        side: Side,
        players: &PerSide<Player>,
        computer: Computer,
    ) -> Self {
        match (players[side].seat, players[side.other()].seat) {
            (Seat::Computer(_), _) if computer == Computer::Ready => Self::Thinking(side),
            (Seat::Local, Seat::Computer(_)) => Self::YourTurn,
            _ => Self::Turn(side),
        }
    }

    /// Whether it says that the computer is at work.
    pub fn is_busy(&self) -> bool {
        use ReviewHeadline::{Overview, Retry};
        matches!(
            self,
            Self::Thinking(_)
                | Self::SeekingDeadStones
                | Self::Review(Overview(Progress::Running) | Retry(Trial::Judging))
        )
    }

    /// Whether a problem was answered rightly, once that is known.
    pub fn verdict(&self) -> Option<bool> {
        match self {
            Self::Solving(solving) => solving.verdict(),
            _ => None,
        }
    }

    /// The result for programs: `x`, `o` or `draw`, and in Go as SGF writes it.
    pub fn result(&self) -> Option<String> {
        match self {
            Self::Counting(outcome) => Some(outcome.to_string()),
            Self::Over(verdict) => Some(verdict.notation()),
            _ => None,
        }
    }
}

impl Verdict {
    fn notation(&self) -> String {
        match self {
            Self::Round(mnk::Status::Won(Side::First)) | Self::RoundOnTime(Side::First) => {
                "x".to_owned()
            }
            Self::Round(mnk::Status::Won(Side::Second)) | Self::RoundOnTime(Side::Second) => {
                "o".to_owned()
            }
            Self::Round(_) => "draw".to_owned(),
            Self::Go(outcome) => outcome.to_string(),
            Self::Recorded(text) => match Outcome::parse(text) {
                None | Some(Outcome::Win(_, go::Victory::Unstated)) => text.clone(),
                Some(outcome) => outcome.to_string(),
            },
        }
    }
}
