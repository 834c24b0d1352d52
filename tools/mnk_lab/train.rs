//! Fits the network to games of self-play, by AdamW.

use std::fs;
use std::path::PathBuf;

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use fastrand::Rng;
use laukums::bot::mnk::lab::Classes;
use laukums::bot::mnk::lab::weights::{self, Role, Weights};

use crate::Result;
use crate::entrant::read_weights;
use crate::model::{Batch, Losses, add};
use crate::record::Record;
use crate::sample::{self, Sample};

const BATCH: usize = 1024;
/// One game in so many is kept out of the training, to measure the losses on.
const HELD_OUT: usize = 25;
/// How quickly Adam forgets earlier slopes, and their squares.
const FORGETTING: [f32; 2] = [0.1, 0.01];
const DECAY: f32 = 0.01;
/// Pulls each role towards what the three have in common, which has seen the most games.
const ROLE_DECAY: f32 = 0.3;
const RANDOM_WEIGHT: f32 = 0.12;

#[derive(clap::Args)]
pub struct Options {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    /// Weights to go on from [default: random]
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 12)]
    epochs: usize,
    /// The first step size, which falls to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let (classes, rng) = (Classes::new(), &mut Rng::with_seed(0));
    let mut records = Record::read_all(&options.games)?;
    rng.shuffle(&mut records);
    let (held_out, records) = records.split_at(records.len() / HELD_OUT);
    let (held_out, mut samples) = (sample::all(held_out, &classes), sample::all(records, &classes));
    eprintln!("{} positions", samples.len());

    let start = options.from.as_deref().map(|file| read_weights(Some(file))).transpose()?;
    let mut learner = Learner::new(&start.unwrap_or_else(|| random(rng)));
    let (mut step, steps) = (0, options.epochs * samples.len().div_ceil(BATCH));
    for epoch in 1..=options.epochs {
        rng.shuffle(&mut samples);
        for samples in samples.chunks(BATCH) {
            let slopes = batch(&learner.weights(), &classes, samples).slopes();
            learner.descend(&slopes, options.rate * (1.0 - step as f32 / steps as f32));
            step += 1;
        }
        let Losses { value, policy } = batch(&learner.weights(), &classes, &held_out).losses;
        let [value, policy] = [value, policy].map(|loss| loss / held_out.len() as f32);
        eprintln!("epoch {epoch}: held-out losses of value {value:.5}, of policy {policy:.4}");
    }
    Ok(fs::write(&options.out, weights::write(&learner.weights()))?)
}

fn batch<'a>(weights: &'a Weights, classes: &'a Classes, samples: &[Sample]) -> Batch<'a> {
    let mut batch = Batch::new(weights, classes);
    samples.iter().for_each(|sample| batch.learn(sample));
    batch
}

fn random(rng: &mut Rng) -> Box<Weights> {
    let mut role = [Role::zeroed()];
    cast_slice_mut(&mut role).fill_with(|| (2.0 * rng.f32() - 1.0) * RANDOM_WEIGHT);
    role[0].pairs[0] = Default::default();
    Box::new([role[0]; 3])
}

/// Each role's weights are those that all share, plus its own.
struct Learner {
    shared: Adam,
    own: [Adam; 3],
}

impl Learner {
    fn new(weights: &Weights) -> Self {
        let own = weights.each_ref().map(|role| {
            let mut own = numbers(role).to_vec();
            add(&mut own, numbers(&weights[0]), -1.0);
            Adam::new(own, ROLE_DECAY)
        });
        Self { shared: Adam::new(numbers(&weights[0]).to_vec(), DECAY), own }
    }

    fn weights(&self) -> Box<Weights> {
        let mut weights = Box::new(Weights::zeroed());
        for (role, own) in weights.iter_mut().zip(&self.own) {
            let role = cast_slice_mut(std::slice::from_mut(role));
            [&self.shared, own].iter().for_each(|part| add(role, &part.values, 1.0));
        }
        weights
    }

    fn descend(&mut self, slopes: &Weights, rate: f32) {
        let mut total = vec![0.0; self.shared.values.len()];
        for (own, slopes) in self.own.iter_mut().zip(slopes) {
            own.descend(numbers(slopes), rate / 2.0);
            add(&mut total, numbers(slopes), 1.0);
        }
        self.shared.descend(&total, rate);
    }
}

fn numbers(role: &Role) -> &[f32] {
    cast_slice(std::slice::from_ref(role))
}

struct Adam {
    values: Vec<f32>,
    /// The running means of each slope and of its square.
    moments: Vec<[f32; 2]>,
    decay: f32,
}

impl Adam {
    fn new(values: Vec<f32>, decay: f32) -> Self {
        // Squares that begin at 1 keep the first steps small.
        Self { moments: vec![[0.0, 1.0]; values.len()], values, decay }
    }

    fn descend(&mut self, slopes: &[f32], rate: f32) {
        const FLOOR: f32 = 1e-4;
        for ((value, [mean, square]), slope) in
            self.values.iter_mut().zip(&mut self.moments).zip(slopes)
        {
            *mean += FORGETTING[0] * (slope - *mean);
            *square += FORGETTING[1] * (slope * slope - *square);
            *value -= rate * (*mean / (*square + FLOOR).sqrt() + self.decay * *value);
        }
    }
}
