//! Measures the Go opponent, and prepares its training. `docs/figures.md` shows each command in use.

mod agreement;
mod client;
mod dead_stones;
mod duel;
mod encode;
mod entrant;
mod game;
mod gnugo;
mod katago;
mod novice;
mod reviews;
mod self_play;
mod set;
mod shapes;

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;

/// Measures the Go opponent, and prepares its training
#[derive(Parser)]
enum Command {
    /// Play a match
    Match(duel::Options),
    /// Compare our running of KataGo's network with KataGo's own, in its answers and its speed
    Agreement(agreement::Options),
    /// Check the suggested dead stones against a JSON file of finished games
    DeadStones(dead_stones::Options),
    /// Have KataGo, started by this command line, give the lead after each move of a set of games
    Label { set: PathBuf, katago: String },
    /// Score the review on such a set
    Reviews(reviews::Options),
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
        Command::Agreement(options) => agreement::run(&options)?,
        Command::DeadStones(options) => dead_stones::run(&options)?,
        Command::Label { set, katago } => set::Set::label(&set, &katago)?,
        Command::Reviews(options) => reviews::run(&options)?,
        Command::SelfPlay(options) => self_play::run(&options)?,
        Command::FitShapes => shapes::run()?,
        Command::Encode => encode::run()?,
    }
    Ok(())
}
