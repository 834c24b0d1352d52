//! An estimate of how a position will be counted.

use super::board::Board;
use super::cell::Cell;
use super::goal::Goal;
use super::ownership::Ownership;
use super::search::Search;
use crate::bot::Budget;
use crate::engine::go::{Phase, Position, Rules, Score};
use crate::engine::{PerSide, PointSet, Side};

/// A point is shown as a side's when that side gets it in about seven playouts out of ten.
const LIKELY_HOLD: f32 = 0.4;
/// A chain that is held less than this is lost beyond doubt.
const SURELY_LOST: f32 = -0.7;
/// A seki does not share a region of this many points.
const OPEN_REGION: usize = 6;
/// More playouts than this no longer change the picture.
const ENOUGH_PLAYOUTS: f32 = 20_000.0;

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
    pub(super) fn new(position: &Position, search: &mut Search, budget: &Budget) -> Self {
        let setup = position.setup();
        let hunting = matches!(setup.rules(), Rules::Capture(_));
        let stopped = position.phase() != Phase::Playing;
        let goal = if stopped || hunting { Goal::default() } else { Goal::new(setup) };
        let mut board = Board::from(position);
        let (mut ownership, mut lead, mut done) = (Ownership::default(), 0.0, 0);
        // Once play has stopped it is nobody's turn, so each side gets to begin.
        let rounds: u8 = if stopped { 2 } else { 1 };
        for round in 0..rounds {
            if stopped {
                board.play(Cell::PASS);
                board.turn.passes = 0;
            }
            let progress = |playouts| {
                let used = budget.used(done + playouts) * f32::from(rounds) - f32::from(round);
                used.max(playouts as f32 / ENOUGH_PLAYOUTS)
            };
            lead = search.assess(&board, goal, &progress);
            ownership.merge(&search.ownership, board.layout());
            done += search.tally.games;
        }
        let mut dead = ownership.dead(position);
        if stopped {
            dead |= abandoned(position, &ownership);
        }
        dead -= undecided(position, &ownership);
        let lead_halves = if stopped || hunting {
            let score = Score::new(position, dead);
            score.total(Side::First).0 - score.total(Side::Second).0
        } else {
            (2.0 * lead).round() as i32
        };
        Self { owned: ownership.owned(position, LIKELY_HOLD), dead, lead_halves }
    }
}

/// The stones of this side's chains that it holds less than `limit`.
fn held_below(position: &Position, ownership: &Ownership, side: Side, limit: f32) -> PointSet {
    let chains = position.board().stones(side).parts();
    let weak = chains.filter(|&chain| ownership.hold(position, chain, side) < limit);
    weak.fold(PointSet::default(), |all, chain| all | chain)
}

/// Losing chains that share open space with the enemy. Players who took them for alive would not
/// have passed with that border open.
fn abandoned(position: &Position, ownership: &Ownership) -> PointSet {
    let board = position.board();
    let mut abandoned = PointSet::default();
    for border in board
        .empty()
        .parts()
        .filter(|region| region.len() >= OPEN_REGION)
        .map(|region| region.grown())
    {
        for side in Side::BOTH.into_iter().filter(|side| border.meets(board.stones(side.other()))) {
            let losing = held_below(position, ownership, side, 0.0);
            let group = (border & losing).flood(losing | (losing.grown() & board.empty()));
            abandoned |= group & losing;
        }
    }
    abandoned
}

/// Chains in doubt that touch an enemy chain which is also losing. Neither can be said to have
/// killed the other, so both stay on the board.
fn undecided(position: &Position, ownership: &Ownership) -> PointSet {
    let [black, white] = Side::BOTH.map(|side| {
        let in_doubt =
            position.board().stones(side) - held_below(position, ownership, side, SURELY_LOST);
        (held_below(position, ownership, side.other(), 0.0).grown() & in_doubt).flood(in_doubt)
    });
    black | white
}
