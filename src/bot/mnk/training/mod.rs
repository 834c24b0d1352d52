//! Learns the weights from self-play, and writes them over `weights.rs`.
//!
//! `cargo test --release --lib refit_the_weights -- --ignored --nocapture`

mod fit;
mod games;

use std::fmt::Write;

use super::ratings::{Ratings, Weights, pair};
use super::shape::Shape;
use super::weights::WEIGHTS;

const GENERATIONS: u64 = 2;
const POSITIONS_PER_GENERATION: usize = 30_000;
/// A longer line of the written table would be hard to read.
const PAIRS_PER_LINE: usize = 3;

#[test]
#[ignore = "takes minutes and rewrites a source file"]
fn refit_the_weights() {
    let mut weights = WEIGHTS;
    let mut samples = Vec::new();
    for generation in 0..GENERATIONS {
        let mut random = fastrand::Rng::with_seed(generation);
        // The generation before still teaches; older ones played too differently.
        samples.drain(..samples.len().saturating_sub(POSITIONS_PER_GENERATION));
        samples.extend(games::samples(
            &Ratings::new(&weights),
            POSITIONS_PER_GENERATION,
            &mut random,
        ));
        weights = fit::fit(&mut samples, &mut random);
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bot/mnk/weights.rs");
    std::fs::write(path, source(&weights).unwrap()).unwrap();
}

fn source(weights: &Weights) -> Result<String, std::fmt::Error> {
    let mut text = String::from(
        "//! The weights of the evaluation, written by `training`.\n\n\
         use super::ratings::Weights;\n\n\
         /// Each shape, paired with every shape from `Dead` up to itself.\n\
         #[rustfmt::skip]\n\
         pub(super) const WEIGHTS: Weights = [\n",
    );
    for shape in Shape::ALL {
        writeln!(text, "    // {shape:?}")?;
        for line in weights[pair(shape, Shape::Dead)..=pair(shape, shape)].chunks(PAIRS_PER_LINE) {
            let entries: Vec<_> = line.iter().map(|entry| format!("{entry:?},")).collect();
            writeln!(text, "    {}", entries.join(" "))?;
        }
    }
    Ok(text + "];\n")
}
