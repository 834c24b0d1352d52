//! Decides exactly whether the mover can force five in a row within so many moves.

use std::cmp::Reverse;
use std::collections::HashMap;

use laukums::bot::mnk::lab::{self, Bitboard, Cell, Outlook, PatternBoard, Shape};
use laukums::engine::mnk::Rules;

/// Enough for a board of 15×15.
pub const WORDS: usize = 4;

pub type Board<'a> = PatternBoard<'a, WORDS>;

/// Which moves the attacker may make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Means {
    Any,
    Fours,
}

pub struct Prover {
    means: Means,
    known: HashMap<(u64, usize), bool>,
}

/// A number of moves is the attacker's, and includes the one that makes five.
impl Prover {
    pub fn new(means: Means) -> Self {
        Self { means, known: HashMap::new() }
    }

    /// How many have been searched so far.
    pub fn positions(&self) -> usize {
        self.known.len()
    }

    /// The fewest moves, up to `limit`, in which the mover wins.
    pub fn distance(&mut self, board: &Board, limit: usize) -> Option<usize> {
        (1..=limit).find(|&moves| self.wins(board, moves))
    }

    pub fn wins(&mut self, board: &Board, moves: usize) -> bool {
        let cells = match lab::outlook(board) {
            Outlook::Won { plies, .. } => return usize::from(plies.div_ceil(2)) <= moves,
            Outlook::Forced(block) if moves >= 2 => Bitboard::only(block),
            Outlook::Open if moves >= 3 => self.attacks(board, moves),
            _ => return false,
        };
        if let Some(&known) = self.known.get(&(board.key(), moves)) {
            return known;
        }
        let wins = cells.into_iter().any(|cell| self.wins_by(board, cell, moves));
        self.known.insert((board.key(), moves), wins);
        wins
    }

    fn attacks(&self, board: &Board, moves: usize) -> Bitboard<WORDS> {
        let is_three =
            |&cell: &Cell| lab::shapes(board.cross(board.mover(), cell))[0] >= Shape::Three;
        match (self.means, moves, board.geometry.setup.rules()) {
            (Means::Fours, ..) => board.fours(board.mover()),
            // There is no fork yet, and nothing less than a three prepares one.
            (_, 3, Rules::Freestyle) => {
                board.wanted(board.mover()).into_iter().filter(is_three).collect()
            }
            _ => board.live(),
        }
    }

    /// Whether the mover may play `cell`, and then wins whatever the answer.
    pub fn wins_by(&mut self, board: &Board, cell: Cell, moves: usize) -> bool {
        let mover = board.mover();
        if board.cells(mover, lab::Threat::Win).contains(cell) {
            return true;
        }
        let is_fit = self.means == Means::Any || board.fours(mover).contains(cell);
        moves > 1 && is_fit && !board.is_forbidden(mover, cell) && {
            self.loses(&board.after(cell), moves - 1)
        }
    }

    /// Whether the player who has just moved wins within so many more moves.
    fn loses(&mut self, board: &Board, moves: usize) -> bool {
        match lab::outlook(board) {
            Outlook::Lost { .. } => true,
            Outlook::Forced(block) => self.wins(&board.after(block), moves),
            Outlook::Won { .. } | Outlook::Drawn => false,
            // What does not beat a pass beats no move, which saves trying them all.
            Outlook::Open => {
                self.wins(&passed(board), moves)
                    && replies(board).into_iter().all(|it| self.wins(&board.after(it), moves))
            }
        }
    }
}

pub fn passed<'a>(board: &Board<'a>) -> Board<'a> {
    let mut board = board.clone();
    board.pass();
    board
}

/// The mover's legal moves, first those on which the other player would make the most.
pub fn replies(board: &Board) -> Vec<Cell> {
    let mut cells: Vec<_> = board.allowed(board.mover(), board.free()).into_iter().collect();
    cells.sort_by_cached_key(|&cell| Reverse(lab::shapes(board.cross(board.waiter(), cell))));
    cells
}
