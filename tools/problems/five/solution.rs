//! Builds the tree of a problem of five in a row.

use std::cmp::Reverse;

use laukums::bot::mnk::lab::{Cell, Threat};
use laukums::engine::go::Move;

use super::prover::{Board, Prover, passed, replies};
use crate::tree::{Right, Turn, Wrong};

/// The moves that win within `moves`.
pub fn winning(prover: &mut Prover, board: &Board, moves: usize) -> Vec<Cell> {
    board.free().into_iter().filter(|&cell| prover.wins_by(board, cell, moves)).collect()
}

/// Every way to win within `moves`, against the replies that hold out longest.
pub fn win(prover: &mut Prover, board: &Board, moves: usize) -> Turn {
    let (point, right) = (|cell| board.geometry.point(cell), winning(prover, board, moves));
    let line = |prover: &mut Prover, cell: Cell| {
        let next = Some(board.after(cell)).filter(|_| !completes(board, cell))?;
        let lasts = |&reply: &Cell| Reverse(prover.distance(&next.after(reply), moves - 1));
        let reply = replies(&next).into_iter().min_by_key(lasts)?;
        Some((point(reply), win(prover, &next.after(reply), moves - 1)))
    };
    let lines =
        right.iter().map(|&it| Right { play: Move::Place(point(it)), then: line(prover, it) });
    let mut turn = Turn::new(lines.collect());
    // The points that were missed say the most.
    let order = [right.clone(), replies(&passed(board))].concat();
    for cell in
        board.allowed(board.mover(), board.free()).into_iter().filter(|it| !right.contains(it))
    {
        let reply = defence(prover, &board.after(cell), moves - 1, &order);
        turn.wrong.push(Wrong::new(Move::Place(point(cell)), reply.map(point)));
    }
    turn
}

/// Every move after which the opponent has no win within `moves`.
pub fn hold(prover: &mut Prover, board: &Board, moves: usize) -> Turn {
    let (point, mut turn) = (|cell| board.geometry.point(cell), Turn::new(Vec::new()));
    for cell in board.allowed(board.mover(), board.free()) {
        let (play, next) = (Move::Place(point(cell)), board.after(cell));
        match prover.distance(&next, moves).filter(|_| !completes(board, cell)) {
            None => turn.right.push(Right { play, then: None }),
            Some(distance) => {
                let reply = next.free().into_iter().find(|&it| prover.wins_by(&next, it, distance));
                turn.wrong.push(Wrong::new(play, reply.map(point)));
            }
        }
    }
    turn
}

fn completes(board: &Board, cell: Cell) -> bool {
    board.cells(board.mover(), Threat::Win).contains(cell)
}

/// The mover's own five, or else the first of `order` that leaves the other no win within `moves`.
fn defence(prover: &mut Prover, board: &Board, moves: usize, order: &[Cell]) -> Option<Cell> {
    let urgent = [board.mover(), board.waiter()].map(|colour| board.cells(colour, Threat::Win));
    let legal = board.allowed(board.mover(), board.free());
    let mut cells = urgent.into_iter().flatten().chain(order.iter().copied());
    cells.find(|&it| {
        legal.contains(it) && (completes(board, it) || !prover.wins(&board.after(it), moves))
    })
}
