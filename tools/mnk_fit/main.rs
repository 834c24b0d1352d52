//! Learns the tic-tac-toe weights from self-play, and prints them as `src/bot/mnk/weights.rs`.

mod fit;
mod games;

use std::error::Error;
use std::fmt::Write;

use laukums::bot::mnk::lab::{EvalTable, Shape, WEIGHTS, Weights, pair};

const GENERATIONS: u64 = 2;
const POSITIONS_PER_GENERATION: usize = 30_000;
/// A longer line of the written table would be hard to read.
const PAIRS_PER_LINE: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let mut weights = WEIGHTS;
    let mut samples = Vec::new();
    for generation in 0..GENERATIONS {
        let mut rng = fastrand::Rng::with_seed(generation);
        // The generation before still teaches; older ones played too differently.
        samples.drain(..samples.len().saturating_sub(POSITIONS_PER_GENERATION));
        samples.extend(games::samples(
            &EvalTable::new(&weights),
            POSITIONS_PER_GENERATION,
            &mut rng,
        ));
        weights = fit::fit(&mut samples, &mut rng);
    }
    print!("{}", source(&weights)?);
    Ok(())
}

fn source(weights: &Weights) -> Result<String, std::fmt::Error> {
    let mut text = String::from(
        "//! The weights of the evaluation, written by `tools/mnk_fit`.\n\n\
         use super::eval::Weights;\n\n\
         /// Each shape, paired with every shape from `Dead` up to itself.\n\
         #[rustfmt::skip]\n\
         pub const WEIGHTS: Weights = [\n",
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
