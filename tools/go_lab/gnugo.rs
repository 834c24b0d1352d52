//! Starts GNU Go, and names colours and moves as GTP does.

use std::io;

use laukums::engine::go::Move;
use laukums::engine::{Side, Size};

use crate::client::Client;

/// GNU Go on an empty board.
pub fn start(size: Size, flags: &[&str]) -> io::Result<Client> {
    let mut gnugo = Client::gnugo(flags)?;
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
