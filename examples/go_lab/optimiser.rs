//! Turns gradients into steps: Muon (orthogonalised momentum) for kernels, Adam for the rest.

use std::array::from_fn;

use laukums::bot::go::lab::{CHANNELS, UNIT};

use crate::convolution::Kernel;
use crate::pupil::Weights;

const KERNEL_RATE: f32 = 0.02;
const VECTOR_RATE: f32 = 0.004;
const MOMENTUM: f32 = 0.92;
const VARIANCE_MEMORY: f32 = 0.99;
const DECAY: f32 = 0.015;
/// Weights must fit a signed byte.
const LIMIT: f32 = i8::MAX as f32 / UNIT as f32;

type Square = [[f32; CHANNELS]; CHANNELS];

pub struct Optimiser {
    momentum: Weights,
    variance: Weights,
}

impl Optimiser {
    pub fn new() -> Self {
        Self { momentum: Weights::zero(), variance: Weights::zero() }
    }

    /// `pace` scales the learning rates.
    pub fn step(&mut self, weights: &mut Weights, gradient: &Weights, pace: f32) {
        for (layer, kernel) in weights.kernels.iter_mut().enumerate() {
            let mut direction = gradient.kernels[layer];
            let momenta = self.momentum.kernels[layer].as_flattened_mut();
            for (slope, momentum) in direction.as_flattened_mut().iter_mut().zip(momenta) {
                *momentum = MOMENTUM * *momentum + *slope;
                *slope += MOMENTUM * *momentum;
            }
            orthogonalise(&mut direction);
            for (weight, slope) in
                kernel.as_flattened_mut().iter_mut().zip(direction.as_flattened())
            {
                *weight =
                    (*weight - pace * KERNEL_RATE * (slope + DECAY * *weight)).clamp(-LIMIT, LIMIT);
            }
        }
        let moments = self
            .momentum
            .vectors
            .iter_mut()
            .flatten()
            .zip(self.variance.vectors.iter_mut().flatten());
        let slopes = weights.vectors.iter_mut().flatten().zip(gradient.vectors.iter().flatten());
        for ((weight, slope), (mean, variance)) in slopes.zip(moments) {
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *variance += (1.0 - VARIANCE_MEMORY) * (slope * slope - *variance);
            let step = pace * VECTOR_RATE * *mean / (variance.sqrt() + f32::EPSILON);
            *weight = (*weight - step).clamp(-LIMIT, LIMIT);
        }
    }
}

/// Brings every singular value near 1 with Keller Jordan's Newton–Schulz iteration.
fn orthogonalise(matrix: &mut Kernel) {
    const ITERATIONS: usize = 5;
    const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
    let norm = matrix.as_flattened().iter().map(|value| value * value).sum::<f32>().sqrt();
    matrix.as_flattened_mut().iter_mut().for_each(|value| *value /= norm + f32::EPSILON);
    for _ in 0..ITERATIONS {
        let gram: Square = from_fn(|column| combine(matrix.iter().map(|row| row[column]), matrix));
        let polynomial: Square = from_fn(|row| {
            let squared = combine(gram[row].into_iter(), &gram);
            let [constant, linear, quadratic] = COEFFICIENTS;
            from_fn(|column| {
                constant * f32::from(row == column)
                    + linear * gram[row][column]
                    + quadratic * squared[column]
            })
        });
        for row in matrix.iter_mut() {
            *row = combine((*row).into_iter(), &polynomial);
        }
    }
}

/// The sum of the rows, each times its factor.
fn combine(factors: impl Iterator<Item = f32>, rows: &[[f32; CHANNELS]]) -> [f32; CHANNELS] {
    factors.zip(rows).fold([0.0; CHANNELS], |sum, (factor, row)| {
        from_fn(|column| factor.mul_add(row[column], sum[column]))
    })
}
