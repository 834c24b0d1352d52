//! A small network that judges a position and its moves by the shapes on each cell.
//!
//! Each cell gets a few channels from both players' shapes there, once as each player sees it. The
//! channels are summed over the board, and a move changes only some dozens of the terms. One layer
//! turns the sums into the value, and into the weights by which a cell's channels rank its move.

use std::array;

use bytemuck::cast;
use wide::f32x8;

use super::bitboard::Cell;
use super::board::PatternBoard;
use super::score::{PER_LOGIT, Score};
use super::shape::{ByCross, Cross, Shape, by_cross, shapes};
use super::weights::{self, CHANNELS, HIDDEN, RELATIONS, Role, SUM_SCALE, Weights};
use crate::engine::mnk::Rules;
use crate::engine::{PerSide, Point, Side};

/// A move with this much more merit is e times as likely to be the best.
pub const MERIT_PER_LOGIT: f32 = 64.0;

const LANES: usize = 8;

type Channels = [f32x8; CHANNELS / LANES];
type Hidden = [f32x8; HIDDEN / LANES];

/// The crosses that have the same shapes, in whichever directions, numbered.
pub struct Classes {
    of: ByCross<u16>,
    /// A cross of each class.
    pub examples: Vec<Cross>,
}

impl Classes {
    pub fn new() -> Self {
        let pack = |cross: Cross, shape| cross << Shape::BITS | shape as Cross;
        let sorted = |cross| shapes(cross).into_iter().fold(0, pack);
        let examples: Vec<_> = (0..=Cross::MAX).filter(|&cross| sorted(cross) == cross).collect();
        let mut numbers = by_cross(|_| 0);
        examples.iter().zip(0..).for_each(|(&cross, class)| numbers[usize::from(cross)] = class);
        Self { of: by_cross(|cross| numbers[usize::from(sorted(cross))]), examples }
    }

    pub fn of(&self, cross: Cross) -> u16 {
        self.of[usize::from(cross)]
    }
}

pub struct Network {
    classes: Classes,
    roles: PerSide<Role>,
    /// What each class of a colour's crosses adds to a cell, as Black sees it and as White does.
    terms: Vec<PerSide<PerSide<Channels>>>,
}

/// The channels summed over one board, as each colour sees them.
#[derive(Clone, Copy)]
pub struct Sums<'a, const W: usize> {
    board: &'a PatternBoard<'a, W>,
    channels: PerSide<Channels>,
}

/// What the network makes of a whole board.
pub struct Judgement<'a, const W: usize> {
    network: &'a Network,
    board: &'a PatternBoard<'a, W>,
    hidden: Hidden,
}

/// Ranks the moves on one board.
pub struct Policy<'a, const W: usize> {
    network: &'a Network,
    board: &'a PatternBoard<'a, W>,
    weights: Channels,
    last_moves: [Option<Point>; 2],
}

impl Network {
    pub fn new(weights: &Weights, rules: Rules) -> Self {
        let classes = Classes::new();
        let roles = PerSide::from_fn(|colour| weights[weights::role(rules, colour)]);
        let term = |cross, owner: Side, viewer: Side| {
            let pairs = weights::pairs(cross).map(|pair| &roles[owner].pairs[pair]);
            let rows = pairs.map(|pair| cast(pair[usize::from(viewer != owner)]));
            rows.into_iter().fold(Channels::default(), add)
        };
        let terms = |&cross: &Cross| {
            PerSide::from_fn(|owner| PerSide::from_fn(|viewer| term(cross, owner, viewer)))
        };
        Self { terms: classes.examples.iter().map(terms).collect(), classes, roles }
    }

    pub fn sums<'a, const W: usize>(&self, board: &'a PatternBoard<W>) -> Sums<'a, W> {
        let mut channels = PerSide::default();
        for cell in board.live() {
            channels = PerSide::from_fn(|it| add(channels[it], self.channels(board, cell, it)));
        }
        Sums { board, channels }
    }

    /// The same from those of another board, at the cost of the cells that differ.
    #[inline]
    pub fn sums_after<'a, const W: usize>(
        &self,
        before: &Sums<W>,
        board: &'a PatternBoard<W>,
    ) -> Sums<'a, W> {
        let mut channels = before.channels;
        for cell in board.changes(before.board) {
            for viewer in Side::BOTH {
                let old = self.channels(before.board, cell, viewer);
                let new = self.channels(board, cell, viewer);
                channels[viewer] = array::from_fn(|at| channels[viewer][at] + (new[at] - old[at]));
            }
        }
        Sums { board, channels }
    }

    #[inline]
    pub fn judge<'a, const W: usize>(&'a self, sums: &Sums<'a, W>) -> Judgement<'a, W> {
        let (board, role) = (sums.board, &self.roles[sums.board.mover()]);
        // A sum for each viewer, so that neither waits for the other.
        let [own, other] = [(board.mover(), 0), (board.waiter(), 1)]
            .map(|(viewer, at)| product(&cast(sums.channels[viewer]), &role.hidden[at]));
        let hidden = add(add(own, other).map(|sum| sum * SUM_SCALE), cast(role.hidden_bias));
        Judgement { network: self, board, hidden: rectified(hidden) }
    }

    #[inline(always)]
    fn channels<const W: usize>(
        &self,
        board: &PatternBoard<W>,
        cell: Cell,
        viewer: Side,
    ) -> Channels {
        let term = |it| self.terms[usize::from(self.classes.of(board.cross(it, cell)))][it][viewer];
        rectified(add(term(Side::First), term(Side::Second)))
    }
}

impl<'a, const W: usize> Judgement<'a, W> {
    /// How well the mover stands.
    pub fn value(&self) -> Score {
        let role = &self.network.roles[self.board.mover()];
        ((dot(self.hidden, cast(role.value)) + role.value_bias) * PER_LOGIT as f32) as Score
    }

    pub fn policy(&self) -> Policy<'a, W> {
        let Self { network, board, hidden } = *self;
        let role = &network.roles[board.mover()];
        let weights = add(product(&cast(hidden), &role.policy), cast(role.policy_bias));
        let last = |colour| board.last_move(colour).map(|cell| board.geometry.point(cell));
        Policy { network, board, weights, last_moves: [board.mover(), board.waiter()].map(last) }
    }
}

impl<const W: usize> Policy<'_, W> {
    #[inline]
    pub fn merit(&self, cell: Cell) -> i32 {
        let Self { network, board, weights, last_moves: [own, other] } = *self;
        let (point, [to_own, to_other]) =
            (board.geometry.point(cell), &network.roles[board.mover()].relations);
        let logit = dot(network.channels(board, cell, board.mover()), weights)
            + to_own[relation(point, own)]
            + to_other[relation(point, other)];
        (logit * MERIT_PER_LOGIT) as i32
    }
}

/// How `point` lies to an earlier move: how far from it, and whether on a line with it.
#[inline]
pub fn relation(point: Point, earlier: Option<Point>) -> usize {
    const FAR: usize = RELATIONS / 2;
    let Some(earlier) = earlier else { return 0 };
    let (across, down) =
        (point.column().abs_diff(earlier.column()), point.row().abs_diff(earlier.row()));
    let is_in_line = (across == 0) | (down == 0) | (across == down);
    // No cell lies next to another without being in line, which leaves 0 free for no move at all.
    2 * across.max(down).clamp(1, FAR) - 2 + usize::from(is_in_line)
}

#[inline(always)]
fn add<const N: usize>(one: [f32x8; N], other: [f32x8; N]) -> [f32x8; N] {
    array::from_fn(|at| one[at] + other[at])
}

#[inline(always)]
fn rectified<const N: usize>(vector: [f32x8; N]) -> [f32x8; N] {
    vector.map(|lanes| lanes.fast_max(f32x8::ZERO))
}

#[inline(always)]
fn dot<const N: usize>(one: [f32x8; N], other: [f32x8; N]) -> f32 {
    (0..N).fold(f32x8::ZERO, |sum, at| one[at].mul_add(other[at], sum)).reduce_add()
}

/// The sum of the rows, each times its input.
#[inline(always)]
fn product<const INPUTS: usize, const COLUMNS: usize, const N: usize>(
    inputs: &[f32; INPUTS],
    rows: &[[f32; COLUMNS]; INPUTS],
) -> [f32x8; N] {
    inputs.iter().zip(rows).fold([f32x8::ZERO; N], |sum, (&input, &row)| {
        let row: [f32x8; N] = cast(row);
        array::from_fn(|at| row[at].mul_add(input.into(), sum[at]))
    })
}
