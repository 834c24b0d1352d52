//! How deep the search goes: depth is spent in fractions of a ply, most of all on unlikely moves.
//!
//! The numbers were tuned together, by self-play matches on 15×15.

use super::score::{Plies, Score};

pub type Depth = i32;

/// Never spent, so that only the distance to a win bounds the search.
pub const ENDLESS: Depth = i16::MAX as Depth;
/// No line is searched further, which bounds the stack.
pub const DEEPEST_PLY: Plies = 56;
/// A threatened fork is answered even this far past the horizon.
pub const OVERDRAFT: Depth = -44;
/// A move that its reduction takes below this is not searched at all.
const HOPELESS: Depth = -30;

/// How much deeper each search goes than the one before.
const ITERATION: Depth = 19;
const MOVE_COST: Depth = 10;
/// Added to a move's cost each time that the choice of moves grows fourfold.
const CHOICE_COST: Depth = 3;
/// Taken off a move's depth each time that its place in the order doubles.
const RANK_COST: Depth = 8;
/// A move's depth falls by one for this much merit less than the likeliest move has.
const MERIT_PER_DEPTH: i32 = 4;

/// The depths of successive searches, up to enough for a game on `cells` cells, reductions and all.
pub fn iterations(cells: u32) -> impl Iterator<Item = Depth> {
    (0..=2 * cells as Depth).map(|count| count * ITERATION)
}

/// The depth below the likeliest of `choices` moves.
pub fn below(depth: Depth, choices: u32) -> Depth {
    match depth {
        ENDLESS => ENDLESS,
        _ => depth - MOVE_COST - times_log2(CHOICE_COST, choices) / 2,
    }
}

/// How much less deep to look at the move with `rank` moves before it, and `shortfall` less merit.
pub fn reduction(depth: Depth, rank: u32, shortfall: i32) -> Depth {
    match depth {
        ENDLESS => 0,
        _ => times_log2(RANK_COST, rank + 1) + shortfall / MERIT_PER_DEPTH,
    }
}

/// Whether a move with this reduction is not worth a look.
pub fn is_hopeless(depth: Depth, reduction: Option<Depth>) -> bool {
    reduction.is_some_and(|reduction| depth - reduction < HOPELESS)
}

/// How much a search of this depth is taken to lower the mover's estimate at most.
pub fn greatest_fall(depth: Depth) -> Score {
    68 + 2 * depth
}

/// How much it is taken to raise it at most. That is far more, since the mover may find an attack.
pub fn greatest_rise(depth: Depth) -> Score {
    295 + depth.max(0) * 17 / 2
}

/// `factor` times the binary logarithm of `number`, to an eighth of a bit or so.
fn times_log2(factor: i32, number: u32) -> i32 {
    let whole = (number | 1).ilog2();
    factor * (8 * whole + ((8 * number) >> whole) % 8) as i32 / 8
}
