//! An estimate of how a position will be counted.

use super::board::Board;
use super::cell::Cell;
use super::goal::{Goal, Tally};
use super::ownership::Ownership;
use super::playout::Player;
use crate::bot::Budget;
use crate::engine::go::{Phase, Position, Rules, Score};
use crate::engine::{PerSide, PointSet, Side};

/// A point is shown as a side's when that side gets it in about seven playouts out of ten.
const LIKELY_HOLD: f32 = 0.4;
/// More playouts than this no longer change the picture.
const ENOUGH_PLAYOUTS: u64 = 10_000;

/// Who is likely to get what.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// The points, with or without a stone, that are likely to end as each side's.
    pub owned: PerSide<PointSet>,
    /// The chains that are likely to be captured.
    pub dead: PointSet,
    /// Black's expected lead under the position's rules, in half points. Once play has stopped,
    /// and always in Capture Go, it is the count with these stones dead.
    pub lead_halves: i32,
}

impl Survey {
    pub(super) fn new(position: &Position, player: &mut Player, budget: &Budget) -> Self {
        let goal = Goal::new(position.setup());
        let stopped = position.phase() != Phase::Playing;
        let (mut start, mut end) = (Board::from(position), Board::default());
        let (mut ownership, mut tally, mut moves) =
            (Ownership::default(), Tally::default(), Vec::new());
        while tally.games == 0 || tally.games < ENOUGH_PLAYOUTS && budget.used(tally.games) < 1.0 {
            if stopped {
                // It is nobody's turn, so the sides take turns to begin.
                start.play(Cell::PASS);
            }
            end.copy_from(&start);
            moves.clear();
            player.finish(&mut end, None, &mut moves);
            ownership.add(&end);
            tally.add(goal.judge(&start, &end));
        }
        let dead = ownership.dead(position);
        let lead_halves = if stopped || matches!(goal.rules, Rules::Capture(_)) {
            let score = Score::new(position, dead);
            score.total(Side::First).0 - score.total(Side::Second).0
        } else {
            (2.0 * tally.lead()).round() as i32
        };
        Self { owned: ownership.owned(position, LIKELY_HOLD), dead, lead_halves }
    }
}
