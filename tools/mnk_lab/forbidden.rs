//! Crowded positions of renju with the points that our rules forbid, for `referee.py`.

use laukums::engine::Side;

use crate::Result;
use crate::board::Board;

#[path = "../../tests/renju/crowded.rs"]
mod crowded;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100_000)]
    positions: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A line for each: its points in reading order, as `X`, `O`, `.`, or `!` where Black may not play.
pub fn run(options: &Options) -> Result<()> {
    let (Board(setup), rng) = ("renju15".parse()?, &mut fastrand::Rng::with_seed(options.seed));
    for _ in 0..options.positions {
        let position = crowded::position(setup, rng);
        let forbidden = position.forbidden();
        let sign = |point| match position.colour_at(point) {
            Some(Side::First) => 'X',
            Some(Side::Second) => 'O',
            None if forbidden.contains(point) => '!',
            None => '.',
        };
        println!("{}", setup.size().points().map(sign).collect::<String>());
    }
    Ok(())
}
