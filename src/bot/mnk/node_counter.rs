//! Counts the moves that a search makes, and tells each stage when its share of the budget is gone.

use super::bitboard::Cell;
use super::board::PatternBoard;
use crate::bot::Budget;

/// Nodes between two looks at the clock: well under a millisecond.
const NODES_PER_LOOK: u64 = 128;
const LOOKS_PER_CAP: u64 = 16;

pub struct NodeCounter<'a> {
    budget: Budget<'a>,
    nodes: u64,
    /// The decision ends at so many nodes, whatever is left of the budget.
    most_nodes: u64,
    next_look: u64,
    /// The share of the budget that the whole decision may take.
    allowance: f32,
    /// The share of the allowance at which the current stage ends.
    stage_end: f32,
    stopped: bool,
}

impl<'a> NodeCounter<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self::capped(budget, u64::MAX)
    }

    pub fn capped(budget: Budget<'a>, most_nodes: u64) -> Self {
        Self {
            budget,
            nodes: 0,
            most_nodes,
            next_look: 0,
            allowance: 1.0,
            stage_end: 1.0,
            stopped: false,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Makes every stage shorter, for a decision that does not deserve the whole budget.
    pub fn hurry(&mut self, allowance: f32) {
        self.allowance = allowance;
    }

    pub fn used(&self) -> f32 {
        let of_cap = self.nodes as f32 / self.most_nodes as f32;
        self.budget.used(self.nodes).max(of_cap) / self.allowance
    }

    /// Starts a stage that may take `share` of the budget, or what is left if that is less.
    pub fn grant(&mut self, share: f32) {
        self.stage_end = (self.used() + share).min(1.0);
        self.next_look = self.nodes;
        self.stopped = false;
    }

    /// Whether the stage is over. Once true, it stays so until the next grant.
    pub fn stopped(&mut self) -> bool {
        if self.nodes >= self.next_look && !self.stopped {
            self.next_look = self.nodes + NODES_PER_LOOK.min(self.most_nodes / LOOKS_PER_CAP);
            self.stopped = self.used() >= self.stage_end;
        }
        self.stopped
    }

    pub fn play<const W: usize>(&mut self, board: &mut PatternBoard<W>, cell: Cell) {
        self.nodes += 1;
        board.play(cell);
    }

    #[inline]
    pub fn after<'b, const W: usize>(
        &mut self,
        board: &PatternBoard<'b, W>,
        cell: Cell,
    ) -> PatternBoard<'b, W> {
        self.nodes += 1;
        board.after(cell)
    }
}
