//! The easy and medium levels. Neither searches: they play by eye, and overlook what people overlook.

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::move_order::MoveOrder;
use super::shape::Threat;
use super::threats;

/// How a player of some strength sees the board. Chances are in percent.
pub struct CasualPlayer {
    /// The chance of noticing that the other player is about to win.
    sees_danger: u8,
    /// The chance of noticing a fork of one's own.
    sees_fork: u8,
    /// The chance of noticing that the other player is about to fork.
    sees_coming_fork: u8,
    /// How much the other player's shapes count beside one's own, in percent.
    caution: i32,
    /// The most that noise adds to a cell's urgency.
    noise: i32,
}

/// A beginner: busy with their own line, and blind to most forks.
pub const EASY: CasualPlayer =
    CasualPlayer { sees_danger: 85, sees_fork: 30, sees_coming_fork: 25, caution: 30, noise: 300 };

/// A careful player who plans no further than a fork.
pub const MEDIUM: CasualPlayer = CasualPlayer {
    sees_danger: 100,
    sees_fork: 100,
    sees_coming_fork: 95,
    caution: 100,
    noise: 200,
};

impl CasualPlayer {
    /// `None` only on a full board.
    pub fn choose(&self, board: &PatternBoard, rng: &mut fastrand::Rng) -> Option<Cell> {
        let cells = self.considered(board, rng);
        let appeal = |cell| {
            let [own, other] = board.urgencies(cell);
            own + other * self.caution / 100 + rng.i32(0..self.noise)
        };
        MoveOrder::new(cells, appeal).next().map(|(cell, _)| cell)
    }

    fn considered(&self, board: &PatternBoard, rng: &mut fastrand::Rng) -> Bitboard {
        let mut notices = |chance: u8, cells: Bitboard| {
            if rng.u8(..100) < chance { cells } else { Bitboard::NONE }
        };
        let dangers = board.cells(board.waiter(), Threat::Win);
        let forks = board.cells(board.mover(), Threat::Fork);
        let coming_forks = board.cells(board.waiter(), Threat::Fork);
        let by_priority = [
            board.cells(board.mover(), Threat::Win),
            notices(self.sees_danger, dangers),
            notices(self.sees_fork, forks),
            notices(
                self.sees_coming_fork,
                if coming_forks.is_empty() { Bitboard::NONE } else { threats::parries(board) },
            ),
            board.live() - dangers,
            board.free(),
        ];
        by_priority.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
    }
}
