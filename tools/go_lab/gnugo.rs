//! Finds GNU Go and tells it moves.

use std::io;
use std::process::Command;

use laukums::engine::go::Move;
use laukums::engine::{Side, Size};

use crate::client::Client;

/// GNU Go on an empty board. Debian puts it in `/usr/games`, which is often not on the path.
pub fn start(size: Size, flags: &[&str]) -> io::Result<Client> {
    let start = |program| Client::start(Command::new(program).args(["--mode", "gtp"]).args(flags));
    let mut gnugo = start("gnugo").or_else(|_| start("/usr/games/gnugo"))?;
    gnugo.ask(&format!("boardsize {}", size.columns()))?;
    Ok(gnugo)
}

pub fn colour(side: Side) -> &'static str {
    match side {
        Side::First => "black",
        Side::Second => "white",
    }
}

pub fn vertex(size: Size, play: Move) -> String {
    match play {
        Move::Place(point) => size.name(point),
        Move::Pass => "pass".to_owned(),
    }
}
