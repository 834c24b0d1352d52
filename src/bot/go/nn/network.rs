//! The residual network, as `tools/network/model.py` defines it.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};
use wide::{f32x8, i16x8, i32x8};

use super::conv::{Activations, CHANNELS, Floats, Image, Tiles, UNIT, activate};
use super::features::Features;
use super::weights::Weights;

/// The head's outputs for each point.
const POLICY: usize = 0;
const PASS: usize = 1;
const OWNERSHIP: usize = 2;
const POINTS: usize = 3;
const TEMPO: usize = 4;
const VARIANCE: usize = 5;

/// In every other block, the vectors of channels that take their chain's maximum, and the one that
/// takes the board's mean.
const CHAIN_VECTORS: usize = 2;
const BOARD_VECTOR: usize = 2;

/// The network's opinion, for the side to move and with the points in reading order. It is not
/// told the komi, so one opinion serves for every komi.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prediction {
    /// The logit of a move on each point.
    pub policy: Vec<f32>,
    pub pass: f32,
    /// From 1, sure to be the mover's, to -1.
    pub ownership: Vec<f32>,
    /// In area, without komi.
    pub lead: f32,
    /// How unsure the lead is: the win rate is the logistic function of lead ÷ spread.
    pub spread: f32,
}

pub struct Network {
    weights: Weights,
    trunk: Vec<Floats>,
    inner: Vec<Floats>,
    activations: Vec<Activations>,
    image: Image,
    tiles: Tiles,
}

impl Network {
    pub fn new(weights: Weights) -> Self {
        let (trunk, inner, activations, image, tiles) = Default::default();
        Self { weights, trunk, inner, activations, image, tiles }
    }

    pub fn predict(&mut self, features: &Features) -> Prediction {
        let Self { weights, trunk, inner, activations, image, tiles } = self;
        let layout = features.layout;
        let clear = |points: &mut Vec<Floats>| {
            points.clear();
            points.resize(layout.area(), Floats::default());
        };
        clear(trunk);
        image.fill(layout, features.planes.iter().copied().map(unpack));
        weights.stem.add_to(trunk, image, tiles);
        for (block, [first, second]) in weights.blocks.iter().enumerate() {
            clear(inner);
            image.fill(layout, trunk.iter().map(activate));
            first.add_to(inner, image, tiles);
            activations.clear();
            activations.extend(inner.iter().map(activate));
            if block % 2 == 1 {
                pool(activations, &features.chains);
            }
            image.fill(layout, activations.iter().copied());
            second.add_to(trunk, image, tiles);
        }
        summarise(&trunk.iter().map(|point| head(weights, point)).collect::<Vec<_>>())
    }
}

/// Makes a channel of each bit.
fn unpack(planes: u32) -> Activations {
    let bits = i16x8::new(from_fn(|bit| 1 << bit));
    from_fn(|vector| {
        let byte = i16x8::splat(planes.to_le_bytes().get(vector).map_or(0, |&byte| byte.into()));
        (byte & bits).min(i16x8::splat(1)) * UNIT
    })
}

/// Lets the stones of a chain share what they know, and the whole board likewise.
fn pool(points: &mut [Activations], chains: &[u16]) {
    let mut total = i32x8::ZERO;
    for (point, &chain) in chains.iter().enumerate() {
        total += i32x8::from_i16x8(points[point][BOARD_VECTOR]);
        let (own, shared) = (points[point], &mut points[usize::from(chain)]);
        (0..CHAIN_VECTORS).for_each(|at| shared[at] = shared[at].max(own[at]));
    }
    let mean = i16x8::from_i32x8_saturate((total.round_float() / points.len() as f32).round_int());
    for (point, &chain) in chains.iter().enumerate() {
        let shared = points[usize::from(chain)];
        points[point][..CHAIN_VECTORS].copy_from_slice(&shared[..CHAIN_VECTORS]);
        points[point][BOARD_VECTOR] = mean;
    }
}

fn head(weights: &Weights, point: &Floats) -> [f32; 8] {
    let active = activate(point).map(|vector| i32x8::from_i16x8(vector).round_float());
    let terms = cast_ref::<_, [f32; CHANNELS]>(&active).iter().zip(&weights.head);
    let sum = terms.fold(f32x8::ZERO, |sum, (&value, &weights)| sum + weights * value);
    cast(sum / f32::from(UNIT) + weights.head_bias)
}

fn summarise(outputs: &[[f32; 8]]) -> Prediction {
    let column = |output: usize| outputs.iter().map(move |point| point[output]);
    let mean = |output| column(output).sum::<f32>() / outputs.len() as f32;
    let softplus = |x: f32| x.max(0.0) + (1.0 + (-x.abs()).exp()).ln();
    let tanh = |x: f32| 1.0 - 2.0 / (1.0 + (2.0 * x).exp());
    let ownership: Vec<f32> = column(OWNERSHIP).map(tanh).collect();
    Prediction {
        policy: column(POLICY).collect(),
        pass: mean(PASS),
        lead: ownership.iter().sum::<f32>() + column(POINTS).sum::<f32>() / 8.0 + 4.0 * mean(TEMPO),
        spread: (column(VARIANCE).map(softplus).sum::<f32>() / 8.0 + 0.1).sqrt(),
        ownership,
    }
}
