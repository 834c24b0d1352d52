//! The moves that have led to a loss, so that the same sequence does not win twice.

use std::collections::VecDeque;

use super::bitboard::Cell;
use super::board::PatternBoard;
use crate::engine::mnk::Proof;

/// So many moves before a loss is proved share the blame. The first of them is then met first.
const BLAMED: usize = 4;
const REMEMBERED: usize = 4096;

/// A move goes by the key of the position after it.
#[derive(Default)]
pub struct Regrets {
    /// The latest moves that were played with nothing proved, each with its twins.
    recent: VecDeque<Vec<u64>>,
    blamed: VecDeque<u64>,
}

impl Regrets {
    pub fn has<const W: usize>(&self, board: &PatternBoard<W>, cell: Cell) -> bool {
        self.blamed.contains(&board.key_after(cell))
    }

    /// Notes a move that is about to be played on `board`.
    pub fn note<const W: usize>(
        &mut self,
        board: &PatternBoard<W>,
        cell: Cell,
        proof: Option<Proof>,
    ) {
        match proof {
            None => {
                let twins = board.twins(cell).into_iter();
                self.recent.push_back(twins.map(|twin| board.key_after(twin)).collect());
            }
            Some(Proof::Loss { .. }) => self.blamed.extend(self.recent.drain(..).flatten()),
            Some(Proof::Win { .. } | Proof::Draw) => self.recent.clear(),
        }
        self.recent.drain(..self.recent.len().saturating_sub(BLAMED));
        self.blamed.drain(..self.blamed.len().saturating_sub(REMEMBERED));
    }
}
