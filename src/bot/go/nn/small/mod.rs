//! Our own small network, which is built in. `tools/network/model.py` defines it.

mod features;
mod weights;

use bytemuck::{cast, cast_ref};
pub use features::Features;
use weights::{CHANNELS, Layer, VECTORS, Weights};
use wide::f32x8;

use super::conv::{Channels, Image};
use super::prediction::{Prediction, softplus, tanh};
use super::symmetry::Symmetry;

/// The head's outputs for each point.
const POLICY: usize = 0;
const PASS: usize = 1;
const OWNERSHIP: usize = 2;
const POINTS: usize = 3;
const TEMPO: usize = 4;
const VARIANCE: usize = 5;

/// The largest activation.
const CEILING: f32 = 16.0;
/// In every other block, the vectors of channels that take their chain's maximum, and the one that
/// takes the board's mean.
const CHAIN_VECTORS: usize = 2;
const BOARD_VECTOR: usize = 2;

type Point = Channels<VECTORS>;

/// It is not told the komi, so one opinion serves for every komi.
pub struct SmallNetwork {
    weights: Weights,
    trunk: Vec<Point>,
    inner: Vec<Point>,
    image: Image<VECTORS>,
}

impl SmallNetwork {
    pub fn new() -> Self {
        let (trunk, inner, image) = Default::default();
        Self { weights: Weights::shipped(), trunk, inner, image }
    }

    /// Looks at the board in the symmetry with this number.
    pub fn predict(&mut self, features: &Features, symmetry: usize) -> Prediction {
        let Self { weights, trunk, inner, image } = self;
        let symmetry = Symmetry::new(features.layout, symmetry);
        let chains: Vec<_> = symmetry
            .apply(&features.chains)
            .into_iter()
            .map(|first| symmetry.place(first))
            .collect();
        let layout = symmetry.view;
        let begin = |points: &mut Vec<Point>, layer: &Layer, image: &mut Image<VECTORS>| {
            points.clear();
            points.resize(layout.area(), layer.bias);
            layer.conv.add_to(points, image);
        };
        image.fill(layout, symmetry.apply(&features.planes).into_iter().map(unpack));
        begin(trunk, &weights.stem, image);
        for (block, [first, second]) in weights.blocks.iter().enumerate() {
            image.fill(layout, trunk.iter().map(activate));
            begin(inner, first, image);
            inner.iter_mut().for_each(|point| *point = activate(point));
            if block % 2 == 1 {
                pool(inner, &chains);
            }
            image.fill(layout, inner.iter().copied());
            second.conv.add_to(trunk, image);
            for point in trunk.iter_mut() {
                point.iter_mut().zip(second.bias).for_each(|(value, bias)| *value += bias);
            }
        }
        symmetry
            .undo(summarise(&trunk.iter().map(|point| head(weights, point)).collect::<Vec<_>>()))
    }
}

/// A clipped ReLU.
fn activate(point: &Point) -> Point {
    std::array::from_fn(|at| point[at].fast_max(f32x8::ZERO).fast_min(CEILING.into()))
}

/// Makes a channel of each bit.
fn unpack(planes: u32) -> Point {
    cast(std::array::from_fn::<_, CHANNELS, _>(|bit| f32::from(u64::from(planes) >> bit & 1 == 1)))
}

/// Lets the stones of a chain share what they know, and the whole board likewise.
fn pool(points: &mut [Point], chains: &[usize]) {
    let mut total = f32x8::ZERO;
    for (point, &chain) in chains.iter().enumerate() {
        total += points[point][BOARD_VECTOR];
        let (own, shared) = (points[point], &mut points[chain]);
        (0..CHAIN_VECTORS).for_each(|at| shared[at] = shared[at].fast_max(own[at]));
    }
    let mean = total / points.len() as f32;
    for (point, &chain) in chains.iter().enumerate() {
        let shared = points[chain];
        points[point][..CHAIN_VECTORS].copy_from_slice(&shared[..CHAIN_VECTORS]);
        points[point][BOARD_VECTOR] = mean;
    }
}

fn head(weights: &Weights, point: &Point) -> [f32; 8] {
    let active = activate(point);
    let terms = cast_ref::<_, [f32; CHANNELS]>(&active).iter().zip(&weights.head);
    cast(terms.fold(weights.head_bias, |sum, (&value, &weights)| sum + weights * value))
}

fn summarise(outputs: &[[f32; 8]]) -> Prediction {
    let column = |output: usize| outputs.iter().map(move |point| point[output]);
    let mean = |output| column(output).sum::<f32>() / outputs.len() as f32;
    let ownership: Vec<f32> = column(OWNERSHIP).map(tanh).collect();
    Prediction {
        policy: column(POLICY).collect(),
        pass: mean(PASS),
        lead: ownership.iter().sum::<f32>() + column(POINTS).sum::<f32>() / 8.0 + 4.0 * mean(TEMPO),
        spread: (column(VARIANCE).map(softplus).sum::<f32>() / 8.0 + 0.1).sqrt(),
        edge: 0.0,
        ownership,
    }
}
