//! Fits worth to the samples' results by logistic regression, and urgency to their moves by softmax.

use laukums::bot::mnk::lab::{
    Cross, PAIRS, PER_LOGIT, Shape, WORTH_PER_POINT, Weights, pair, pairs,
};

use crate::games::{Sample, logistic};

/// A move with this much more urgency is e times as likely to be the best.
const URGENCY_PER_LOGIT: i32 = 64;
const EPOCHS: usize = 12;
/// What each epoch leaves of the step size.
const COOLING: f32 = 0.7;
const BATCH: usize = 128;
/// Worth adds up over a whole board, so its steps are smaller.
const WORTH_RATE: f32 = 0.0005;
const URGENCY_RATE: f32 = 0.004;
/// Pulls each pair towards the sum of its two shapes, which is all that is known of a rare pair.
const SHRINKAGE: f32 = 0.1;
/// How quickly a parameter's step size forgets earlier slopes.
const FORGETTING: f32 = 0.01;
/// Keeps the six pairs of a cross within an `i16`.
const LARGEST_WEIGHT: f32 = (i16::MAX / 6) as f32;

/// A number for each pair of shapes, as the mover's and as the other player's.
type ByPair = [[f32; 2]; PAIRS];

/// A parameter under RMSProp.
#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    squares: f32,
}

impl Parameter {
    fn descend(&mut self, slope: f32, rate: f32) {
        self.squares += FORGETTING * (slope * slope - self.squares);
        self.value -= rate * slope / (self.squares + f32::EPSILON).sqrt();
    }
}

/// A pair's weight is that of each of its shapes, plus a term of its own.
struct Model {
    singles: [[Parameter; 2]; Shape::ALL.len()],
    pairs: [[Parameter; 2]; PAIRS],
    rate: f32,
}

/// Every pair but that of two dead shapes, which must weigh nothing.
fn learned_pairs() -> impl Iterator<Item = (Shape, Shape)> {
    let up_to = |stronger| Shape::ALL.into_iter().filter(move |&weaker| weaker <= stronger);
    Shape::ALL
        .into_iter()
        .skip(1)
        .flat_map(move |stronger| up_to(stronger).map(move |weaker| (stronger, weaker)))
}

impl Model {
    fn new(rate: f32) -> Self {
        Self { singles: Default::default(), pairs: [Default::default(); PAIRS], rate }
    }

    fn weights(&self) -> ByPair {
        let mut weights = [[0.0; 2]; PAIRS];
        for (a, b) in learned_pairs() {
            let terms =
                [self.singles[a as usize], self.singles[b as usize], self.pairs[pair(a, b)]];
            weights[pair(a, b)] =
                [0, 1].map(|turn| terms.iter().map(|term| term[turn].value).sum());
        }
        weights
    }

    /// Takes one step on `batch`, and returns its loss.
    fn learn(&mut self, batch: &[Sample], loss: fn(&Sample, &ByPair, &mut ByPair) -> f32) -> f32 {
        let (weights, mut slopes) = (self.weights(), [[0.0; 2]; PAIRS]);
        let total = batch.iter().map(|sample| loss(sample, &weights, &mut slopes)).sum();
        for turn in 0..2 {
            let mut single_slopes = [0.0; Shape::ALL.len()];
            for (a, b) in learned_pairs() {
                let (slope, own) = (slopes[pair(a, b)][turn], &mut self.pairs[pair(a, b)][turn]);
                own.descend(slope + SHRINKAGE * own.value, self.rate);
                single_slopes[a as usize] += slope;
                single_slopes[b as usize] += slope;
            }
            for (single, slope) in self.singles.iter_mut().zip(single_slopes).skip(1) {
                single[turn].descend(slope, self.rate);
            }
        }
        total
    }
}

fn weigh(crosses: [Cross; 2], weights: &ByPair) -> [f32; 2] {
    [0, 1].map(|turn| pairs(crosses[turn]).iter().map(|&pair| weights[pair][turn]).sum())
}

fn blame(crosses: [Cross; 2], errors: [f32; 2], slopes: &mut ByPair) {
    for turn in 0..2 {
        pairs(crosses[turn]).iter().for_each(|&pair| slopes[pair][turn] += errors[turn]);
    }
}

fn worth_loss(sample: &Sample, weights: &ByPair, slopes: &mut ByPair) -> f32 {
    let logit = sample
        .live
        .iter()
        .map(|&crosses| weigh(crosses, weights))
        .map(|[own, other]| own - other)
        .sum();
    let error = logistic(logit) - sample.target;
    sample.live.iter().for_each(|&crosses| blame(crosses, [error, -error], slopes));
    error * error
}

fn urgency_loss(sample: &Sample, weights: &ByPair, slopes: &mut ByPair) -> f32 {
    let odds = |&crosses| weigh(crosses, weights).iter().sum::<f32>().exp();
    let odds: Vec<f32> = sample.moves.iter().map(odds).collect();
    let total: f32 = odds.iter().sum();
    for (rank, (&crosses, odds)) in sample.moves.iter().zip(&odds).enumerate() {
        blame(crosses, [odds / total - f32::from(rank == 0); 2], slopes);
    }
    odds.first().map_or(0.0, |chosen| (total / chosen).ln())
}

pub fn fit(samples: &mut [Sample], rng: &mut fastrand::Rng) -> Weights {
    let (mut worth, mut urgency) = (Model::new(WORTH_RATE), Model::new(URGENCY_RATE));
    for epoch in 1..=EPOCHS {
        rng.shuffle(samples);
        let mean = |model: &mut Model, loss| {
            samples.chunks(BATCH).map(|batch| model.learn(batch, loss)).sum::<f32>()
                / samples.len() as f32
        };
        let losses = [mean(&mut worth, worth_loss), mean(&mut urgency, urgency_loss)];
        eprintln!("epoch {epoch}: worth and urgency losses {losses:.5?}");
        worth.rate *= COOLING;
        urgency.rate *= COOLING;
    }
    let scaled =
        [(worth.weights(), PER_LOGIT * WORTH_PER_POINT), (urgency.weights(), URGENCY_PER_LOGIT)];
    let round = |weight: f32| weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT).round() as i16;
    std::array::from_fn(|pair| {
        scaled
            .each_ref()
            .map(|(weights, scale)| weights[pair].map(|weight| round(weight * *scale as f32)))
    })
}
