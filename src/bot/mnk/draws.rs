//! Arguments from the live windows alone: that a player cannot win, and that a move is needless.
//!
//! They hold only in freestyle, where a stone never harms its owner.

use super::bitboard::{Bitboard, PerCell};
use super::board::PatternBoard;
use crate::engine::Side;
use crate::engine::mnk::Setup;

/// The weight of a complete window. Each stone that a window lacks halves it.
pub const COMPLETE: u32 = 1 << *Setup::SIDES.end();

/// A pairing is sought only with at most this many windows for every four cells in them.
const PAIRABLE_WINDOWS: usize = 3;

pub fn weight<const W: usize>(window: Bitboard<W>) -> u32 {
    COMPLETE >> window.len()
}

/// The mover's live windows, as sets of free cells. Kept between positions to spare the allocator.
#[derive(Default)]
pub struct LiveWindows<const W: usize>(Vec<Bitboard<W>>);

impl<const W: usize> LiveWindows<W> {
    /// Whether the mover provably never completes a line, even against a player who only blocks.
    pub fn mover_cannot_win(&mut self, board: &PatternBoard<W>) -> bool {
        self.0.clear();
        board.each_window(board.mover(), |window| self.0.push(window));
        self.drop_privately_paired();
        self.are_too_light() || self.can_be_paired()
    }

    /// Two cells that lie in one window and no other guard it at no cost elsewhere.
    fn drop_privately_paired(&mut self) {
        loop {
            let (mut seen, mut shared) = (Bitboard::NONE, Bitboard::NONE);
            for &window in &self.0 {
                shared |= seen & window;
                seen |= window;
            }
            let before = self.0.len();
            self.0.retain(|&window| (window - shared).len() < 2);
            if self.0.len() == before {
                return;
            }
        }
    }

    fn cell_sums(&self, value: impl Fn(Bitboard<W>) -> u32) -> PerCell<u32, W> {
        let mut sums = PerCell::all(0);
        for &window in &self.0 {
            for cell in window {
                sums[cell] += value(window);
            }
        }
        sums
    }

    /// Erdős and Selfridge: a blocker who always takes the heaviest cell keeps the total weight
    /// from rising above what the first stone makes it.
    fn are_too_light(&self) -> bool {
        let total: u32 = self.0.iter().copied().map(weight).sum();
        total < COMPLETE
            && self.cell_sums(weight).as_mut_slice().iter().all(|gain| total + gain < COMPLETE)
    }

    /// Greedily looks for disjoint pairs of cells with one pair in every window.
    /// The blocker then answers each stone with its partner.
    fn can_be_paired(&mut self) -> bool {
        let cells = self.0.iter().fold(Bitboard::NONE, |all, &window| all | window);
        if self.0.len() * 4 > cells.len() as usize * PAIRABLE_WINDOWS {
            return false;
        }
        let mut degrees = self.cell_sums(|_| 1);
        while let Some(tightest) = self.0.iter().copied().min_by_key(|window| window.len()) {
            let Some(pair) = self.cheapest_pair(tightest, &degrees) else {
                return false;
            };
            self.0.retain_mut(|window| {
                let guarded = *window & pair == pair;
                if guarded {
                    window.into_iter().for_each(|cell| degrees[cell] -= 1);
                }
                *window = *window - pair;
                !guarded
            });
        }
        true
    }

    /// The pair in `window` that guards the most windows and takes cells from the fewest others.
    fn cheapest_pair(&self, window: Bitboard<W>, degrees: &PerCell<u32, W>) -> Option<Bitboard<W>> {
        let mut cheapest = None;
        let mut least = i32::MAX;
        let mut later = window;
        for first in window {
            later.toggle(first);
            for second in later {
                let pair = Bitboard::only(first) | Bitboard::only(second);
                let guarded = self.0.iter().filter(|&&other| other & pair == pair).count() as i32;
                let touched = (degrees[first] + degrees[second]) as i32;
                // A guarded window was counted at both cells, and is worth as much again.
                let cost = touched - 4 * guarded;
                if cost < least {
                    (cheapest, least) = (Some(pair), cost);
                }
            }
        }
        cheapest
    }
}

/// `moves` less each one whose windows all pass through some other cell, which is then as good.
pub fn undominated<const W: usize>(board: &PatternBoard<W>, moves: Bitboard<W>) -> Bitboard<W> {
    let mut companions = PerCell::<_, W>::all(board.live());
    for player in Side::BOTH {
        board.each_window(player, |window| {
            for cell in window & moves {
                companions[cell] = companions[cell] & window;
            }
        });
    }
    // Dropping one at a time keeps the last of several cells that dominate each other.
    let mut rivals = board.live();
    for cell in moves {
        if (companions[cell] & rivals).len() > 1 {
            rivals.toggle(cell);
        }
    }
    moves & rivals
}
