//! Runs one of KataGo's g170 networks, by David J. Wu. Its weights are a dependency, which the
//! scripts fetch.

#[cfg(not(target_arch = "wasm32"))]
mod import;
mod inputs;
mod ladders;
mod matrix;
mod weights;

use std::array::from_fn;
use std::sync::Arc;

use bytemuck::cast_slice;
#[cfg(not(target_arch = "wasm32"))]
pub use import::Quantised;
pub use inputs::Inputs;
use inputs::{PLANES, POINTS};
pub use ladders::Ladders;
pub use matrix::BadNetwork;
pub use weights::Weights;
use weights::{Block, NARROW, STEM, TRUNK, aligned};
use wide::f32x8;

use super::conv::{Channels, Image};
use super::prediction::{Prediction, softplus, tanh};
use super::symmetry::Symmetry;
use crate::bot::go::board::Layout;

/// The standard deviation of a logistic distribution over its scale: π/√3.
const LOGISTIC_DEVIATION: f32 = 1.814;

pub struct KataGo {
    weights: Arc<Weights>,
    trunk: Vec<Channels<TRUNK>>,
    inner: Vec<Channels<TRUNK>>,
    image: Image<TRUNK>,
}

impl KataGo {
    pub fn new(weights: Arc<Weights>) -> Self {
        let (trunk, inner, image) = Default::default();
        Self { weights, trunk, inner, image }
    }

    /// Looks at the board in the symmetry with this number.
    pub fn predict(&mut self, inputs: &Inputs, symmetry: usize) -> Prediction {
        let (weights, symmetry) =
            (Arc::clone(&self.weights), Symmetry::new(inputs.layout, symmetry));
        self.trunk.clear();
        self.trunk.resize(inputs.layout.area(), aligned(&weights.globals.times(&inputs.globals())));
        self.add_stem(symmetry.view, &symmetry.apply(&inputs.planes));
        weights.blocks.iter().for_each(|block| self.add_block(symmetry.view, block));
        self.trunk.iter_mut().for_each(|point| *point = weights.norm.activate(point));
        let (policy, pass) = self.policy();
        symmetry.undo(Prediction { policy, pass, ..self.value(inputs.komi()) })
    }

    /// Few of the planes are set, so each adds its own weights to the points around it.
    fn add_stem(&mut self, layout: Layout, planes: &[u32]) {
        let (columns, rows) = (usize::from(layout.columns), usize::from(layout.rows));
        for (point, output) in self.trunk.iter_mut().enumerate() {
            let mut sum = *output;
            for (tap, weights) in self.weights.stem.chunks_exact(PLANES).enumerate() {
                let column = (point % columns + tap % STEM).wrapping_sub(STEM / 2);
                let row = (point / columns + tap / STEM).wrapping_sub(STEM / 2);
                let mut bits =
                    if column < columns && row < rows { planes[row * columns + column] } else { 0 };
                while bits != 0 {
                    add(&mut sum, &weights[bits.trailing_zeros() as usize]);
                    bits &= bits - 1;
                }
            }
            *output = sum;
        }
    }

    fn add_block(&mut self, layout: Layout, Block { norms, convs, mix }: &Block) {
        let Self { trunk, inner, image, .. } = self;
        image.fill(layout, trunk.iter().map(|point| norms[0].activate(point)));
        inner.clear();
        inner.resize(layout.area(), Default::default());
        convs[0].add_to(inner, image);
        if let Some(mix) = mix {
            let last = |point: Channels<TRUNK>| from_fn(|at| point[TRUNK - NARROW + at]);
            let pooled = Pool::of(inner.iter().map(|point| last(norms[1].activate(point))));
            let bias: Channels<{ TRUNK - NARROW }> = aligned(&mix.times(&pooled.for_moves()));
            inner.iter_mut().for_each(|point| add(point, &bias));
        }
        image.fill(layout, inner.iter().map(|point| norms[1].activate(point)));
        convs[1].add_to(trunk, image);
    }

    /// The logits of the points, and that of a pass.
    fn policy(&self) -> (Vec<f32>, f32) {
        let head = &self.weights.policy;
        let pooled =
            Pool::of(self.narrowed(&head.pool).map(|it| head.pool_norm.activate(&it))).for_moves();
        let bias: Channels<NARROW> = aligned(&head.mix.times(&pooled));
        let logits = self.narrowed(&head.moves).map(|mut point| {
            add(&mut point, &bias);
            dot(&head.norm.activate(&point), &head.logit)
        });
        (logits.collect(), head.pass.times(&pooled)[0])
    }

    /// All of a prediction but the policy. `komi` is the mover's.
    fn value(&self, komi: f32) -> Prediction {
        let head = &self.weights.value;
        let points: Vec<_> = self.narrowed(&head.conv).map(|it| head.norm.activate(&it)).collect();
        let biased = |inputs: Vec<f32>| [inputs, vec![1.0]].concat();
        let hidden = head.hidden.times(&biased(Pool::of(points.iter().copied()).for_value()));
        let hidden = biased(hidden.into_iter().map(|it| it.max(0.0)).collect());
        let (result, score) = (head.result.times(&hidden), head.score.times(&hidden));
        let (win_logit, lead) = (result[0] - result[1], score[2] * POINTS);
        let spread = (softplus(score[1]) * POINTS / LOGISTIC_DEVIATION).max(0.1);
        Prediction {
            ownership: points.iter().map(|point| tanh(dot(point, &head.ownership))).collect(),
            lead: lead - komi,
            spread,
            edge: win_logit * spread - lead,
            ..Prediction::default()
        }
    }

    /// A 1×1 convolution of the trunk.
    fn narrowed(&self, weights: &[Channels<NARROW>]) -> impl Iterator<Item = Channels<NARROW>> {
        self.trunk.iter().map(|point| {
            let mut sums = [f32x8::ZERO; NARROW];
            for (&input, weights) in cast_slice::<_, f32>(point).iter().zip(weights.iter()) {
                sums.iter_mut().zip(weights).for_each(|(sum, &weights)| *sum += weights * input);
            }
            sums
        })
    }
}

/// Some channels over the whole board.
struct Pool {
    mean: Channels<NARROW>,
    largest: Channels<NARROW>,
    /// The board's width, as the network knows it.
    size: f32,
}

impl Pool {
    fn of(points: impl Iterator<Item = Channels<NARROW>>) -> Self {
        let (mut total, mut largest, mut count) =
            ([f32x8::ZERO; NARROW], [f32x8::ZERO; NARROW], 0.0_f32);
        for point in points {
            add(&mut total, &point);
            largest = from_fn(|at| largest[at].fast_max(point[at]));
            count += 1.0;
        }
        Self { mean: total.map(|it| it / count), largest, size: (count.sqrt() - 14.0) / 10.0 }
    }

    fn for_moves(&self) -> Vec<f32> {
        self.followed_by(self.largest)
    }

    fn for_value(&self) -> Vec<f32> {
        self.followed_by(self.mean.map(|it| it * (self.size * self.size - 0.1)))
    }

    fn followed_by(&self, third: Channels<NARROW>) -> Vec<f32> {
        cast_slice(&[self.mean, self.mean.map(|it| it * self.size), third]).to_vec()
    }
}

fn add(sums: &mut [f32x8], terms: &[f32x8]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term);
}

/// Summed in one order on every machine, which `reduce_add` is not.
fn dot(one: &Channels<NARROW>, other: &Channels<NARROW>) -> f32 {
    let products = one.iter().zip(other).fold(f32x8::ZERO, |sum, (&one, &other)| sum + one * other);
    products.to_array().into_iter().sum()
}
