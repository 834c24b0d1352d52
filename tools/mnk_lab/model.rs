//! The network as it is trained: one batch forwards, and its slopes backwards.

use std::array;

use bytemuck::Zeroable;
use laukums::bot::mnk::lab::Classes;
use laukums::bot::mnk::lab::weights::{
    self, CHANNELS, Channels, HIDDEN, Hidden, SUM_SCALE, Weights,
};

use crate::sample::{Input, Sample};

/// How much the policy's loss counts beside the value's.
const POLICY_WEIGHT: f32 = 0.25;

/// What each class of a role's crosses adds to a cell, as its owner sees it and as the other does.
type Terms = [Vec<[Channels; 2]>; 3];

/// Summed over samples.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    /// The square of the error in the share of the point.
    pub value: f32,
    /// The cross-entropy of the move chosen.
    pub policy: f32,
}

pub struct Batch<'a> {
    weights: &'a Weights,
    classes: &'a Classes,
    terms: Terms,
    slopes: Box<Weights>,
    term_slopes: Terms,
    pub losses: Losses,
}

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl<'a> Batch<'a> {
    pub fn new(weights: &'a Weights, classes: &'a Classes) -> Self {
        let terms = weights.each_ref().map(|role| {
            let term = |&cross| {
                let mut term = [[0.0; CHANNELS]; 2];
                for pair in weights::pairs(cross) {
                    add(term.as_flattened_mut(), role.pairs[pair].as_flattened(), 1.0);
                }
                term
            };
            classes.examples.iter().map(term).collect()
        });
        let term_slopes = array::from_fn(|_| vec![Default::default(); classes.examples.len()]);
        let (slopes, losses) = (Box::new(Weights::zeroed()), Losses::default());
        Self { weights, classes, terms, slopes, term_slopes, losses }
    }

    pub fn learn(&mut self, sample: &Sample) {
        let (role, [mover, waiter]) = (&self.weights[sample.roles[0]], sample.roles);
        let channels = |&Input { classes: [own, other], .. }: &Input| -> [Channels; 2] {
            let (own, other) =
                (&self.terms[mover][own as usize], &self.terms[waiter][other as usize]);
            [0, 1].map(|view| array::from_fn(|at| (own[view][at] + other[1 - view][at]).max(0.0)))
        };
        let cells: Vec<_> = sample.cells.iter().map(channels).collect();
        let mut sums = [0.0; 2 * CHANNELS];
        cells.iter().for_each(|cell| add(&mut sums, cell.as_flattened(), SUM_SCALE));
        let hidden =
            layer(role.hidden_bias, &sums, role.hidden.as_flattened()).map(|it| it.max(0.0));

        let slopes = &mut self.slopes[mover];
        let error = logistic(dot(&hidden, &role.value) + role.value_bias) - sample.target;
        self.losses.value += error * error;
        slopes.value_bias += error;
        add(&mut slopes.value, &hidden, error);

        let policy = layer(role.policy_bias, &hidden, &role.policy);
        let logit = |(cell, input): (&[Channels; 2], &Input)| {
            let [own, other] = [0, 1].map(|at| role.relations[at][input.relations[at] as usize]);
            dot(&cell[0], &policy) + own + other
        };
        let logits = cells.iter().zip(&sample.cells).take(sample.moves).map(logit);
        let move_errors = softmax_errors(logits.collect(), &mut self.losses.policy);
        let mut policy_slope = [0.0; CHANNELS];
        for ((cell, input), &error) in cells.iter().zip(&sample.cells).zip(&move_errors) {
            add(&mut policy_slope, &cell[0], error);
            (0..2).for_each(|at| slopes.relations[at][input.relations[at] as usize] += error);
        }
        add(&mut slopes.policy_bias, &policy_slope, 1.0);

        let mut hidden_slope: Hidden = [0.0; HIDDEN];
        for at in (0..HIDDEN).filter(|&at| hidden[at] > 0.0) {
            add(&mut slopes.policy[at], &policy_slope, hidden[at]);
            hidden_slope[at] = error * role.value[at] + dot(&role.policy[at], &policy_slope);
        }
        add(&mut slopes.hidden_bias, &hidden_slope, 1.0);
        for (row, sum) in slopes.hidden.as_flattened_mut().iter_mut().zip(sums) {
            add(row, &hidden_slope, sum);
        }

        let sum_slopes = role.hidden.map(|rows| rows.map(|it| dot(&it, &hidden_slope) * SUM_SCALE));
        for (index, (cell, input)) in cells.iter().zip(&sample.cells).enumerate() {
            let mut slope = sum_slopes;
            add(&mut slope[0], &policy, move_errors.get(index).copied().unwrap_or_default());
            for view in 0..2 {
                let slope: Channels =
                    array::from_fn(|at| if cell[view][at] > 0.0 { slope[view][at] } else { 0.0 });
                let [own, other] = input.classes.map(usize::from);
                add(&mut self.term_slopes[mover][own][view], &slope, 1.0);
                add(&mut self.term_slopes[waiter][other][1 - view], &slope, 1.0);
            }
        }
    }

    /// Of the loss of all that was learnt, by each weight.
    pub fn slopes(mut self) -> Box<Weights> {
        for (role, terms) in self.slopes.iter_mut().zip(&self.term_slopes) {
            for (&cross, term) in self.classes.examples.iter().zip(terms) {
                // The pair of two dead shapes must weigh nothing, as a taken cell is made of it.
                for pair in weights::pairs(cross).into_iter().filter(|&pair| pair > 0) {
                    add(role.pairs[pair].as_flattened_mut(), term.as_flattened(), 1.0);
                }
            }
        }
        self.slopes
    }
}

/// The slope by each logit, where the first move is the right one. Adds the loss to `total`.
fn softmax_errors(mut logits: Vec<f32>, total: &mut f32) -> Vec<f32> {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - highest).exp());
    let sum: f32 = logits.iter().sum();
    *total += logits.first().map_or(0.0, |right| (sum / right.max(f32::MIN_POSITIVE)).ln());
    let error = |(rank, odds): (usize, f32)| POLICY_WEIGHT * (odds / sum - f32::from(rank == 0));
    logits.into_iter().enumerate().map(error).collect()
}

fn layer<const N: usize>(mut bias: [f32; N], inputs: &[f32], rows: &[[f32; N]]) -> [f32; N] {
    rows.iter().zip(inputs).for_each(|(row, &input)| add(&mut bias, row, input));
    bias
}

#[inline]
pub fn add(sum: &mut [f32], terms: &[f32], factor: f32) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

#[inline]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    const LANES: usize = 8;
    let mut lanes = [0.0; LANES];
    (0..N).for_each(|at| lanes[at % LANES] += one[at] * other[at]);
    lanes.iter().sum()
}
