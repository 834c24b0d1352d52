//! Measures the Go opponent, and prepares its training. `docs/go-opponent.md` shows each command in use.

mod client;
mod dead_stones;
mod duel;
mod encode;
mod entrant;
mod game;
mod gnugo;
mod novice;
mod self_play;
mod shapes;
mod teacher_input;

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;

/// Measures the Go opponent, and prepares its training
#[derive(Parser)]
enum Command {
    /// Play a match
    Match(duel::Options),
    /// Check the suggested dead stones against a JSON file of finished games
    DeadStones { file: PathBuf },
    /// Turn training games into network inputs, for the programs in tools/network
    Encode,
    /// Read games from self-play, and print the playouts' shapes fitted to them
    FitShapes,
    /// Print games of our network for the teacher to label
    SelfPlay(self_play::Options),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Match(options) => duel::run(&options)?,
        Command::DeadStones { file } => dead_stones::run(&file)?,
        Command::SelfPlay(options) => self_play::run(&options)?,
        Command::FitShapes => shapes::run()?,
        Command::Encode => encode::run()?,
    }
    Ok(())
}
