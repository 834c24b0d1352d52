//! Trains and measures the opponent of the line games. `docs/opponents.md` shows each command in use.

mod board;
mod duel;
mod entrant;
mod forbidden;
mod fours;
mod model;
mod record;
mod sample;
mod script;
mod self_play;
mod train;

use clap::Parser;

type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// Trains and measures the opponent of the line games
#[derive(Parser)]
enum Command {
    /// Play a match
    Match(duel::Options),
    /// Print games of the search against itself
    SelfPlay(self_play::Options),
    /// Learn the network's weights from such games
    Train(train::Options),
    /// Time the opponent on the wins by continuous fours in such games
    Fours(fours::Options),
    /// Print crowded positions of renju with their forbidden points, for a referee to check
    Forbidden(forbidden::Options),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Match(options) => duel::run(&options),
        Command::SelfPlay(options) => self_play::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Fours(options) => fours::run(&options),
        Command::Forbidden(options) => forbidden::run(&options),
    }
}
