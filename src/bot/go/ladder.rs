//! Reads ladders: chases in which every move of the hunter is an atari.

use super::board::Board;
use super::cell::{Cell, Few};

/// A board for the escape and one for each fork that is followed.
const BOARDS: usize = 4;
/// Ataris read for one question; a ladder across the largest board takes about 50.
const PATIENCE: u32 = 120;

pub struct Ladders(Vec<Board>);

impl Ladders {
    pub fn new() -> Self {
        Self(vec![Board::default(); BOARDS])
    }

    /// Whether the hunter, moving first, catches a chain with two liberties by taking `atari`.
    pub fn catches(&mut self, board: &Board, prey: Cell, atari: Cell, exit: Cell) -> bool {
        is_promising(board, prey, atari, exit)
            && chase(board, prey, atari, &mut self.0, &mut { PATIENCE })
    }

    /// Whether the mover's chain in atari gets away by playing on its last liberty.
    pub fn escapes(&mut self, board: &Board, exit: Cell) -> bool {
        match board.liberties_after::<3>(exit, board.turn.mover).len() {
            0 | 1 => false,
            2 => {
                let Some((after, spare)) = self.0.split_first_mut() else {
                    return true;
                };
                after.copy_from(board);
                after.play(exit);
                let ataris = ataris(after, exit);
                !ataris.iter().any(|&atari| chase(after, exit, atari, spare, &mut { PATIENCE }))
            }
            _ => true,
        }
    }
}

/// Whether running to `exit` leaves the prey at most two liberties once `atari` is taken.
pub fn is_promising(board: &Board, prey: Cell, atari: Cell, exit: Cell) -> bool {
    let liberties = board.liberties_after::<4>(exit, board.colour(prey));
    liberties.iter().filter(|&&liberty| liberty != atari).count() <= 2
}

fn ataris(board: &Board, prey: Cell) -> Few<2> {
    let mut found = Few::NONE;
    if let [one, other] = *board.liberties::<3>(prey) {
        for (atari, exit) in [(one, other), (other, one)] {
            if is_promising(board, prey, atari, exit) {
                found.insert(atari);
            }
        }
    }
    found
}

fn chase(
    start: &Board,
    prey: Cell,
    mut atari: Cell,
    boards: &mut [Board],
    patience: &mut u32,
) -> bool {
    let Some((board, spare)) = boards.split_first_mut() else {
        return false;
    };
    board.copy_from(start);
    board.turn.mover = start.colour(prey).opponent();
    while *patience > 0 && board.is_legal(atari) {
        *patience -= 1;
        board.play(atari);
        let Some(exit) = board.atari_point(prey).filter(|_| board.counter_capture(prey).is_none())
        else {
            return false;
        };
        if board.is_self_atari(exit) || !board.is_legal(exit) {
            return true;
        }
        board.play(exit);
        atari = match *ataris(board, prey) {
            [only] => only,
            [first, _] if chase(board, prey, first, spare, patience) => return true,
            [_, second] => second,
            _ => return false,
        };
    }
    false
}
