//! The screen of a review, beside its board.

use super::{BoardView, Graph, Who};
use crate::analysis::{Attempt, Branch, Cost, Mistake, Reading};
use crate::engine::{PerSide, PointSet, Side, Size};

/// Fewer empty points than this are no territory to speak of.
const LEAST_TERRITORY: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub players: PerSide<Who>,
    pub graph: Graph,
    pub progress: Progress,
    pub percent: u8,
    pub mistakes: Vec<Finding>,
    pub focused: Option<Focused>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Running,
    Stopped,
    Complete { mistakes: usize },
}

/// The mistake that is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focused {
    pub index: usize,
    pub showing: Showing,
    pub trial: Trial,
    pub can_play_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// The position before the mistake, with both moves marked.
    Choice,
    /// The line after one of them.
    Played,
    Better,
    /// The position with no answer on it.
    Retry,
}

/// How far a second try has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    Open,
    Judging,
    Judged(Attempt),
}

/// All that it takes to describe a mistake. A move is a point's name, or `None` for a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub number: usize,
    pub side: Side,
    pub played: Option<String>,
    pub better: Option<String>,
    pub cost: Cost,
    pub stake: Option<Stake>,
}

/// The most of what changes hands with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// So many of the mover's stones.
    Own(usize),
    Enemy(usize),
    Territory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewHeadline {
    Overview(Progress),
    /// The move's number, and whose it was.
    Mistake(usize, Side),
    Line {
        is_better: bool,
    },
    Retry(Trial),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewDetail {
    /// After so many moves.
    Standing(usize, Reading),
    Mistake(Finding),
    /// Its moves, and the reading after the first.
    Line(Vec<Option<String>>, Reading),
    Retry(Finding, Trial),
}

/// A comment that a review leaves in a record.
pub enum Note {
    Mistake(Finding),
    Line { is_better: bool },
    Caveat { is_proved: bool },
}

impl Finding {
    pub(in crate::state) fn new(mistake: &Mistake, size: Size, stake: Option<Stake>) -> Self {
        let name = |branch: &Branch| Some(size.name(branch.first?.on(size)?));
        Self {
            number: mistake.number,
            side: mistake.side,
            played: name(&mistake.played),
            better: name(&mistake.better),
            cost: mistake.cost(),
            stake,
        }
    }
}

impl Stake {
    pub(in crate::state) fn of(points: PointSet, board: &BoardView, mover: Side) -> Option<Self> {
        let stones = |side| board.stones(side).filter(|&point| points.contains(point)).count();
        match (stones(mover), stones(mover.other())) {
            (0, 0) => (points.len() >= LEAST_TERRITORY).then_some(Self::Territory),
            (own, enemy) if own >= enemy => Some(Self::Own(own)),
            (_, enemy) => Some(Self::Enemy(enemy)),
        }
    }
}
