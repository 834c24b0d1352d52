//! The opponent's network in floating point, with the gradient of its loss.

use fastrand::Rng;
use laukums::bot::go::lab::{CHANNELS, LAYERS, LEGAL, UNIT};

use crate::convolution::{
    CELLS, INPUTS, Kernel, MARGIN, Strip, add_gradient, blank, convolve, dot, reversed,
};

/// A position and the teacher's probabilities for it, which add up to 1.
pub struct Example {
    pub side: usize,
    pub features: Vec<u32>,
    pub policy: Vec<(usize, f32)>,
}

/// The network's weights, or a number that belongs to each of them.
#[derive(Clone)]
pub struct Weights {
    pub kernels: Vec<Kernel>,
    /// Each layer's biases, and last the weights of the sum that gives the logit.
    pub vectors: [[f32; CHANNELS]; LAYERS + 1],
}

impl Weights {
    pub fn zero() -> Self {
        Self {
            kernels: vec![[[0.0; CHANNELS]; INPUTS]; LAYERS],
            vectors: [[0.0; CHANNELS]; LAYERS + 1],
        }
    }

    pub fn random(rng: &mut Rng) -> Self {
        const SPREAD: f32 = 0.15;
        let mut weights = Self::zero();
        let kernels = weights.kernels.iter_mut().flatten().flatten();
        for weight in kernels.chain(&mut weights.vectors[LAYERS]) {
            *weight = (rng.f32() - 0.5) * SPREAD;
        }
        weights
    }

    /// The contents of `network.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        let layers = self.kernels.iter().zip(&self.vectors);
        let rows = layers.flat_map(|(kernel, biases)| kernel.iter().chain([biases]));
        let weights = rows.chain([&self.vectors[LAYERS]]).flatten();
        weights.map(|weight| (weight * UNIT as f32).round() as i8 as u8).collect()
    }
}

/// Room for one strip's way through the network and back.
pub struct Pupil {
    /// The rectified channels before each layer and after the last.
    signals: Vec<Box<Strip>>,
    trunk: Box<Strip>,
    change: Box<Strip>,
}

/// A rim follows each row, and each board but the last.
pub fn boards_per_strip(side: usize) -> usize {
    (CELLS + side + 1) / (side + 1).pow(2)
}

impl Pupil {
    pub fn new() -> Self {
        Self { signals: (0..=LAYERS).map(|_| blank()).collect(), trunk: blank(), change: blank() }
    }

    /// Adds the gradient of the cross-entropy on boards of one size, each in a random symmetry,
    /// and returns that cross-entropy.
    pub fn study(
        &mut self,
        weights: &Weights,
        boards: &[&Example],
        rng: &mut Rng,
        gradient: &mut Weights,
    ) -> f32 {
        let stride = boards[0].side + 1;
        let places: Vec<_> =
            (0..boards.len()).map(|slot| places(boards[0].side, slot, rng.u8(..8))).collect();
        let mut on_board = [0.0; MARGIN + CELLS + MARGIN];
        self.trunk.as_flattened_mut().fill(0.0);
        for (board, places) in boards.iter().zip(&places) {
            for (features, &at) in board.features.iter().zip(places) {
                on_board[at] = 1.0;
                for (bit, channel) in self.trunk.iter_mut().enumerate() {
                    channel[at] = (features >> bit & 1) as f32;
                }
            }
        }
        let logits = self.forward(weights, stride, &on_board);
        let mut errors = [0.0; MARGIN + CELLS + MARGIN];
        let losses = boards.iter().zip(&places);
        let loss =
            losses.map(|(board, places)| cross_entropy(board, places, &logits, &mut errors)).sum();
        self.backward(weights, stride, &errors, gradient);
        loss
    }

    fn forward(&mut self, weights: &Weights, stride: usize, on_board: &[f32]) -> Vec<f32> {
        *self.signals[0] = *self.trunk;
        for (layer, kernel) in weights.kernels.iter().enumerate() {
            convolve(kernel, &self.signals[layer], stride, &mut self.change);
            for (channel, bias) in weights.vectors[layer].iter().enumerate() {
                let cells =
                    self.trunk[channel].iter_mut().zip(&mut self.signals[layer + 1][channel]);
                for ((value, signal), (change, on_board)) in
                    cells.zip(self.change[channel].iter().zip(on_board))
                {
                    *value += (change + bias) * on_board;
                    *signal = value.max(0.0);
                }
            }
        }
        let mut logits = vec![0.0; on_board.len()];
        for (channel, weight) in self.signals[LAYERS].iter().zip(weights.vectors[LAYERS]) {
            for (logit, signal) in logits.iter_mut().zip(channel) {
                *logit += signal * weight;
            }
        }
        logits
    }

    /// The trunk now holds the gradient of the channels, from the last layer to the first.
    fn backward(
        &mut self,
        weights: &Weights,
        stride: usize,
        errors: &[f32],
        gradient: &mut Weights,
    ) {
        for (channel, signals) in self.signals[LAYERS].iter().enumerate() {
            gradient.vectors[LAYERS][channel] += dot(signals, errors);
            let weight = weights.vectors[LAYERS][channel];
            for ((value, &signal), error) in self.trunk[channel].iter_mut().zip(signals).zip(errors)
            {
                *value = if signal > 0.0 { error * weight } else { 0.0 };
            }
        }
        for (layer, kernel) in weights.kernels.iter().enumerate().rev() {
            add_gradient(&mut gradient.kernels[layer], &self.signals[layer], stride, &self.trunk);
            for (bias, channel) in gradient.vectors[layer].iter_mut().zip(self.trunk.iter()) {
                *bias += dot(channel, &[1.0; MARGIN + CELLS + MARGIN]);
            }
            if layer > 0 {
                convolve(&reversed(kernel), &self.trunk, stride, &mut self.change);
                let changes =
                    self.change.as_flattened().iter().zip(self.signals[layer].as_flattened());
                for (value, (&change, &signal)) in
                    self.trunk.as_flattened_mut().iter_mut().zip(changes)
                {
                    *value += if signal > 0.0 { change } else { 0.0 };
                }
            }
        }
    }
}

/// Where in the strip each point of a board lies.
fn places(side: usize, slot: usize, symmetry: u8) -> Vec<usize> {
    let flip = |line: usize, bit: u8| if symmetry & bit == 0 { line } else { side - 1 - line };
    let place = |point: usize| {
        let (column, row) = (flip(point % side, 1), flip(point / side, 2));
        let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
        MARGIN + (slot * (side + 1) + row) * (side + 1) + column
    };
    (0..side * side).map(place).collect()
}

/// The loss over a board's legal moves. Its gradient goes to `errors`.
fn cross_entropy(board: &Example, places: &[usize], logits: &[f32], errors: &mut [f32]) -> f32 {
    let legal = || {
        places
            .iter()
            .zip(&board.features)
            .filter(|(_, features)| *features & LEGAL != 0)
            .map(|(&at, _)| at)
    };
    let top = legal().map(|at| logits[at]).fold(f32::MIN, f32::max);
    legal().for_each(|at| errors[at] = (logits[at] - top).exp());
    let total: f32 = legal().map(|at| errors[at]).sum();
    legal().for_each(|at| errors[at] /= total);
    let mut loss = top + total.ln();
    for &(point, probability) in &board.policy {
        errors[places[point]] -= probability;
        loss -= probability * logits[places[point]];
    }
    loss
}
