//! What each cross of shapes is worth, spread out from the weights for quick look-up.

use super::shape::{Cross, DIRECTIONS, Shape, Threat, shapes};

/// A weight for each unordered pair of shapes.
pub const PAIRS: usize = pair(Shape::Win, Shape::Win) + 1;

/// For each pair of shapes: `[worth, urgency]`, each for `[the mover's, the other's]` shapes.
pub type Weights = [[[i16; 2]; 2]; PAIRS];

/// Worth is kept finer than scores, as a board adds up hundreds of small weights.
pub const WORTH_PER_POINT: i32 = 16;

const CROSSES: usize = 1 << Cross::BITS;

pub const fn pair(stronger: Shape, weaker: Shape) -> usize {
    stronger as usize * (stronger as usize + 1) / 2 + weaker as usize
}

/// Where in the weights the six pairs of a cross are.
pub fn pairs(cross: Cross) -> [usize; DIRECTIONS * (DIRECTIONS - 1) / 2] {
    let [a, b, c, d] = shapes(cross);
    [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
}

/// The verdict on one player's cross. Arrays are indexed by whether the other player is to move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Eval {
    /// What the cross adds to its owner's standing.
    pub worth: [i16; 2],
    /// How much it draws the mover to its cell.
    pub urgency: [i16; 2],
    pub threat: Threat,
}

pub struct EvalTable(Box<[Eval]>);

impl EvalTable {
    pub fn new(weights: &Weights) -> Self {
        let rate = |cross: Cross| {
            let pairs = pairs(cross);
            let [worth, urgency] = [0, 1].map(|kind| {
                [0, 1].map(|turn| pairs.iter().map(|&pair| weights[pair][kind][turn]).sum())
            });
            Eval { worth, urgency, threat: Threat::of(cross) }
        };
        Self((0..CROSSES).map(|cross| rate(cross as Cross)).collect())
    }

    pub fn of(&self, cross: Cross) -> &Eval {
        &self.0[usize::from(cross)]
    }
}
