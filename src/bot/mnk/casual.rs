//! The grades that do not search: they play by eye, and overlook what people overlook.

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::move_order::MoveOrder;
use super::shape::{Shape, Threat, shapes};
use super::threats;
use crate::engine::Side;

/// How a player of some strength sees the board. Chances are in percent.
#[derive(Clone, Copy)]
pub struct CasualPlayer {
    /// The chance of noticing that the other player is about to win.
    pub sees_danger: u8,
    /// The chance of noticing a fork of one's own.
    pub sees_fork: u8,
    /// The chance of noticing that the other player is about to fork.
    pub sees_coming_fork: u8,
    /// How much the other player's shapes count beside one's own, in percent.
    pub caution: i32,
    /// The most that noise adds to a cell's appeal.
    pub noise: i32,
}

impl CasualPlayer {
    /// `None` only if there is no move.
    pub fn choose<const W: usize>(
        &self,
        board: &PatternBoard<W>,
        rng: &mut fastrand::Rng,
    ) -> Option<Cell> {
        let cells = self.considered(board, rng);
        let merit = |cell| {
            let [own, other] = appeals(board, cell);
            own + other * self.caution / 100 + rng.i32(0..self.noise)
        };
        MoveOrder::new(cells, merit).next().map(|(cell, _)| cell)
    }

    fn considered<const W: usize>(
        &self,
        board: &PatternBoard<W>,
        rng: &mut fastrand::Rng,
    ) -> Bitboard<W> {
        let mut notices = |chance: u8, cells: Bitboard<W>| {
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
        let mut allowed = by_priority.into_iter().map(|cells| board.allowed(board.mover(), cells));
        allowed.find(|cells| !cells.is_empty()).unwrap_or_default()
    }
}

/// How much `cell` catches the eye of the mover, and of the other player.
pub fn appeals<const W: usize>(board: &PatternBoard<W>, cell: Cell) -> [i32; 2] {
    let sum = |colour: Side| shapes(board.cross(colour, cell)).map(appeal).iter().sum();
    [board.mover(), board.waiter()].map(sum)
}

/// How much a shape catches the eye.
fn appeal(shape: Shape) -> i32 {
    match shape {
        Shape::Dead | Shape::Foul => 0,
        Shape::Distant | Shape::One => 30,
        Shape::OpenOne => 50,
        Shape::WideOne => 70,
        Shape::Two => 90,
        Shape::OpenTwo => 160,
        Shape::WideTwo | Shape::WidestTwo => 220,
        Shape::Three => 230,
        Shape::Four => 300,
        Shape::OpenThree | Shape::WideThree => 400,
        Shape::OpenFour | Shape::Win => 500,
    }
}
