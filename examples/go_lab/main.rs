//! Trains and measures the Go opponent. `docs/go-opponent.md` shows each command in use.

mod client;
mod convolution;
mod dead_stones;
mod duel;
mod entrant;
mod gnugo;
mod lessons;
mod optimiser;
mod pupil;
mod teacher;
mod train;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;

/// Trains and measures the Go opponent
#[derive(Parser)]
enum Command {
    /// Play a match
    Match(duel::Options),
    /// Check the suggested dead stones against a JSON file of finished games
    DeadStones {
        file: PathBuf,
        /// CPU time for each position
        #[arg(long, default_value_t = 400)]
        millis: u32,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Print lessons: games of a KataGo network against itself, with its opinions
    Teach {
        katago: PathBuf,
        model: PathBuf,
        #[arg(long, default_value_t = 768)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Fit the network to lessons
    TrainNetwork {
        lessons: PathBuf,
        output: PathBuf,
        #[arg(long, default_value_t = 9000)]
        steps: usize,
    },
    /// Fit the playouts' shapes to lessons
    TrainShapes { lessons: PathBuf, output: PathBuf },
    /// Compare the built-in network and playouts with the lessons kept out of training
    Examine {
        lessons: PathBuf,
        #[arg(long, default_value_t = 100)]
        playouts: u32,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Match(options) => duel::run(&options)?,
        Command::DeadStones { file, millis, seed } => dead_stones::run(&file, millis, seed)?,
        Command::Teach { katago, model, games, seed } => {
            teacher::run(&katago, &model, games, seed)?
        }
        Command::TrainNetwork { lessons, output, steps } => {
            fs::write(output, train::network(&lessons, steps)?)?
        }
        Command::TrainShapes { lessons, output } => fs::write(output, train::shapes(&lessons)?)?,
        Command::Examine { lessons, playouts } => train::examine(&lessons, playouts)?,
    }
    Ok(())
}
