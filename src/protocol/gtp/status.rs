//! Positions in the protocol's words: vertices, the status of chains and the board as text.

use super::command::Error;
use crate::engine::go::{Board, Move};
use crate::engine::{Point, PointSet, Side, Size};

pub(super) fn vertex(size: Size, play: Move) -> String {
    match play {
        Move::Place(point) => size.name(point),
        Move::Pass => "pass".into(),
    }
}

pub(super) fn vertices(size: Size, points: PointSet) -> String {
    points.iter().map(|point| size.name(point)).collect::<Vec<_>>().join(" ")
}

/// The chains that are `alive`, `dead` or in `seki`, one on each line.
pub(super) fn list(board: &Board, dead: PointSet, status: &str) -> Result<String, Error> {
    let seki = seki(board, dead);
    let stones = match status.to_ascii_lowercase().as_str() {
        "alive" => board.occupied() - dead - seki,
        "dead" => dead,
        "seki" => seki,
        _ => return Err(Error::Syntax),
    };
    let chains = board.chains().filter(|chain| chain.meets(stones));
    Ok(chains.map(|chain| vertices(board.size(), chain)).collect::<Vec<_>>().join("\n"))
}

/// The living chains at a shared liberty that would put either side in atari.
fn seki(board: &Board, dead: PointSet) -> PointSet {
    let joined = |point: Point, side| {
        PointSet::from(point).flood((board.stones(side) - dead) | point.into())
    };
    let is_cramped = |chain: PointSet| {
        chain.len() > 1 && ((chain.grown() - chain) & (board.empty() | dead)).len() <= 1
    };
    let mut seki = PointSet::default();
    for point in board.empty().iter() {
        let [black, white] = Side::BOTH.map(|side| joined(point, side));
        if is_cramped(black) && is_cramped(white) {
            seki |= (black | white) & board.occupied();
        }
    }
    seki
}

pub(super) fn picture(board: &Board) -> String {
    let size = board.size();
    let mut text = String::from("\n  ");
    text.extend(size.column_letters().flat_map(|letter| [' ', letter]));
    for point in size.points() {
        if point.column() == 0 {
            text += &format!("\n{:2}", size.rows() - point.row());
        }
        text += match board.at(point) {
            Some(Side::First) => " X",
            Some(Side::Second) => " O",
            None => " .",
        };
    }
    text
}
