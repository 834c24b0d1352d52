//! What the network is told about each point: one bit for each of its input channels.

use super::board::Board;
use super::cell::{Cell, Colour, Grid};
use super::ladder::Ladders;

/// Four channels each: a stone whose chain has one, two, three or more liberties.
const OWN_STONE: usize = 0;
const ENEMY_STONE: usize = 4;
/// The mover may play here.
pub const LEGAL: usize = 8;
const LAST_MOVE: usize = 9;
const MOVE_BEFORE_LAST: usize = 10;
/// Two channels each: a stone played here would have at most one liberty, or two.
const OWN_MOVE_CRAMPED: usize = 11;
const ENEMY_MOVE_CRAMPED: usize = 13;
/// A stone that a ladder catches.
const IN_LADDER: usize = 15;
/// An atari that starts a working ladder, or a move that saves a chain in atari.
const WINS_CHASE: usize = 16;
/// Two channels: a stone in a chain of at least two, and of at least five.
const CHAIN_SIZE: usize = 17;
const CHAIN_SIZES: [usize; 2] = [2, 5];
/// Set on every point while a ko is being fought.
const KO_FIGHT: usize = 19;
/// Four channels: the first to the fourth line.
const LINE: usize = 20;
const LINES: u16 = 4;

pub fn describe(board: &Board, ladders: &mut Ladders) -> Grid<u32> {
    let (layout, turn) = (board.layout(), board.turn);
    let mut features = Grid::<u32>::default();
    for cell in board.cells() {
        let (column, row) = layout.coordinates(cell);
        let line = column.min(row).min(layout.columns - 1 - column).min(layout.rows - 1 - row);
        features[cell] |= flag(LINE + usize::from(line.min(LINES)), line < LINES)
            | flag(KO_FIGHT, turn.ko.is_some())
            | flag(LAST_MOVE, cell == turn.last)
            | flag(MOVE_BEFORE_LAST, cell == turn.before_last);
        if board.colour(cell) == Colour::Empty {
            features[cell] |= flag(LEGAL, board.is_legal(cell))
                | cramped(board, cell, turn.mover) << OWN_MOVE_CRAMPED
                | cramped(board, cell, turn.mover.opponent()) << ENEMY_MOVE_CRAMPED;
        } else if board.head(cell) == cell {
            describe_chain(board, cell, ladders, &mut features);
        }
    }
    features
}

fn flag(channel: usize, set: bool) -> u32 {
    u32::from(set) << channel
}

fn cramped(board: &Board, cell: Cell, colour: Colour) -> u32 {
    if board.ring(cell).empty_neighbours() >= 3 {
        return 0;
    }
    let liberties = board.liberties_after::<3>(cell, colour).len();
    flag(0, liberties <= 1) | flag(1, liberties == 2)
}

fn describe_chain(board: &Board, head: Cell, ladders: &mut Ladders, features: &mut Grid<u32>) {
    let own = board.colour(head) == board.turn.mover;
    let liberties = board.liberties::<4>(head);
    let mut caught = false;
    match *liberties {
        [exit] if own => {
            let run = ladders.escapes(board, exit).then_some(exit);
            caught = true;
            for rescue in [run, board.counter_capture(head)].into_iter().flatten() {
                features[rescue] |= 1 << WINS_CHASE;
                caught = false;
            }
        }
        [one, other] => {
            for (atari, exit) in [(one, other), (other, one)] {
                if ladders.catches(board, head, atari, exit) {
                    features[atari] |= flag(WINS_CHASE, !own);
                    caught = true;
                }
            }
        }
        _ => {}
    }
    let size = board.chain_size(head);
    let stone = if own { OWN_STONE } else { ENEMY_STONE };
    let description = 1 << (stone + liberties.len().saturating_sub(1))
        | flag(IN_LADDER, caught)
        | flag(CHAIN_SIZE, size >= CHAIN_SIZES[0])
        | flag(CHAIN_SIZE + 1, size >= CHAIN_SIZES[1]);
    for stone in board.chain(head) {
        features[stone] |= description;
    }
}
