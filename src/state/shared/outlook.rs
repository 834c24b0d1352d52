//! What a position promises and what a move is about, for hints, reviews and training alike.

use super::{BoardView, Who};
use crate::analysis::{Cost, Merit, Reading};
use crate::engine::{PerSide, PointSet, Side};
use crate::text::{Text, t};

/// Fewer empty points than this are no territory to speak of.
const LEAST_TERRITORY: usize = 3;

/// The most of what changes hands with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// So many of the mover's stones.
    Own(usize),
    Enemy(usize),
    Territory,
}

impl Stake {
    pub fn of(points: PointSet, board: &BoardView, mover: Side) -> Option<Self> {
        let stones = |side| board.stones(side).filter(|&point| points.contains(point)).count();
        match (stones(mover), stones(mover.other())) {
            (0, 0) => (points.len() >= LEAST_TERRITORY).then_some(Self::Territory),
            (own, enemy) if own >= enemy => Some(Self::Own(own)),
            (_, enemy) => Some(Self::Enemy(enemy)),
        }
    }
}

/// A clause that claims no more than the reading shows.
pub fn outlook(reading: Reading, players: &PerSide<Who>) -> Text {
    match reading {
        Reading::Unknown => t!(outlook_unknown),
        Reading::Draw => t!(outlook_draw),
        Reading::Wins(side, 0) => t!(outlook_won, who = players[side].briefly()),
        Reading::Wins(side, moves) => {
            t!(outlook_wins, who = players[side].briefly(), moves = moves)
        }
        Reading::Lead(tenths) => match whole_points(tenths.into()) {
            0 => t!(outlook_even),
            margin => {
                let leader = if tenths > 0 { Side::First } else { Side::Second };
                t!(outlook_lead, who = players[leader].briefly(), margin = margin)
            }
        },
    }
}

/// What another move is worth, in place of a mistake with this `cost`.
pub fn worth(attempt: Merit, cost: Cost) -> Text {
    match (attempt, cost) {
        (Merit::Good, Cost::Points(_)) => t!(try_as_good),
        (Merit::Good, Cost::MissedWin { .. }) => t!(try_wins),
        (Merit::Good, Cost::Lost { could_draw: true, .. }) => t!(try_holds),
        (Merit::Good, Cost::Lost { .. }) => t!(try_may_hold),
        (Merit::Good, Cost::Hastened { .. }) => t!(try_resists),
        (Merit::Slow, _) => t!(try_slow),
        (Merit::Worse(tenths), _) => t!(try_worse, points = whole_points(tenths)),
        (Merit::Slack, _) => t!(try_slack),
        (Merit::Loses, _) => t!(try_loses),
        (Merit::Unproved, _) => t!(try_unproved),
    }
}

/// Tenths of a point, as a decimal number of points.
pub fn tenths(tenths: u16) -> Text {
    t!(decimal, whole = usize::from(tenths / 10), tenth = usize::from(tenths % 10))
}

pub fn whole_points(tenths: i32) -> usize {
    (tenths.unsigned_abs() as usize + 5) / 10
}
