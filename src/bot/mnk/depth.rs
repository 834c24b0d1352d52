//! How deep the search goes: depth is spent in fractions of a ply, most of all on unlikely moves.
//!
//! The numbers come from self-play matches on 10×10 with five.

use super::score::Score;

pub type Depth = i32;

const PLY: Depth = 16;
/// Never spent, so that only the distance to a win bounds the search.
pub const ENDLESS: Depth = i16::MAX as Depth;
/// A threatened fork is answered even this far past the horizon.
pub const OVERDRAFT: Depth = -40;
/// A move that its reduction takes below this is not searched at all.
pub const HOPELESS: Depth = -26;

const MOVE_COST: Depth = 6;
/// Added to a move's cost each time that the choice of moves grows fourfold.
const CHOICE_COST: Depth = 3;
/// Taken off a move's depth each time that its place in the order doubles.
const RANK_COST: Depth = 7;
/// A move's depth falls by one for this much merit less than the likeliest move has.
const MERIT_PER_DEPTH: i32 = 13;
/// How far an estimate may be wrong at the horizon. The margin grows with the depth.
const MARGIN: Score = 15;

/// The depths of successive searches, up to enough for a game on `cells` cells, reductions and all.
pub fn iterations(cells: u32) -> impl Iterator<Item = Depth> {
    (0..=2 * cells as Depth).map(|plies| plies * PLY)
}

/// The depth below the likeliest of `choices` moves.
pub fn below(depth: Depth, choices: u32) -> Depth {
    if depth == ENDLESS { depth } else { depth - MOVE_COST - times_log2(CHOICE_COST, choices) / 2 }
}

/// How much less deep to look at the move with `rank` moves before it, and `shortfall` less merit.
pub fn reduction(depth: Depth, rank: u32, shortfall: i32) -> Depth {
    if depth == ENDLESS { 0 } else { times_log2(RANK_COST, rank + 1) + shortfall / MERIT_PER_DEPTH }
}

/// How much a search of this depth is taken to change an estimate at most.
pub fn margin(depth: Depth) -> Score {
    MARGIN + depth * 3 / 2
}

/// `factor` times the binary logarithm of `number`, to an eighth of a bit or so.
fn times_log2(factor: i32, number: u32) -> i32 {
    let whole = (number | 1).ilog2();
    factor * (8 * whole + ((8 * number) >> whole) % 8) as i32 / 8
}
