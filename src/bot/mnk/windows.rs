//! What one line of the board offers one player, worked out from its windows.
//!
//! A window is a stretch of the win length. It is live for a player if the other has no stone in it
//! and, where only the exact length wins, the player has none just outside it.

use super::bitboard::{MAX_SIDE, places};
use super::shape::Shape;
use crate::engine::Side;
use crate::engine::mnk::Setup;

/// Masks have a bit for each place along the line.
pub struct Windows {
    /// Where the live windows start.
    pub starts: u32,
    /// The free cells in them.
    pub wanted: u32,
    /// What a stone would make on each cell.
    pub shapes: [Shape; MAX_SIDE],
}

/// The windows through one cell that lack the fewest stones.
#[derive(Clone, Copy, Default)]
struct Nearest {
    /// How many each of them lacks, that cell included.
    lacking: u32,
    /// The cells that any of them lacks.
    room: u32,
    /// The cells that two of them lack, so that a stone there advances both.
    shared: u32,
    last_start: usize,
}

impl Windows {
    pub fn new(setup: Setup, colour: Side, own: u32, free: u32) -> Self {
        let (length, rules) = (setup.win_length(), setup.rules());
        let lacks = |start: usize| free & (((1 << length) - 1) << start);
        let mut live = (0..length).fold(u32::MAX, |live, offset| live & ((free | own) >> offset));
        if rules.is_exact_for(colour) {
            live &= !(own << 1 | own >> length);
        }

        // A window that lacks all that another lacks can never be completed first.
        let is_needed = |&start: &usize| {
            let beats = |other| {
                lacks(other) & !lacks(start) == 0 && (lacks(other), other) < (lacks(start), start)
            };
            !places(live).any(beats)
        };
        let (mut starts, mut wanted) = (0, 0);
        let mut nearest = [Nearest { lacking: u32::MAX, ..Nearest::default() }; MAX_SIDE];
        for start in places(live).filter(is_needed) {
            let cells = lacks(start);
            starts |= 1 << start;
            wanted |= cells;
            for place in places(cells) {
                nearest[place].add(start, cells, rules.restricts(colour));
            }
        }

        let mut shapes = [Shape::Dead; MAX_SIDE];
        places(wanted).for_each(|place| shapes[place] = nearest[place].shape());
        for place in places(free).filter(|_| rules.restricts(colour)) {
            let is_split = shapes[place] == Shape::OpenFour && nearest[place].shared == 0;
            if is_split || run(own, place) > length {
                shapes[place] = Shape::Foul;
            }
        }
        Self { starts, wanted, shapes }
    }
}

impl Nearest {
    /// For Black in renju two windows work together only as neighbours. Further apart they are two
    /// fours, and not one straight four.
    fn add(&mut self, start: usize, cells: u32, is_restricted: bool) {
        let lacking = cells.count_ones();
        if lacking < self.lacking {
            *self = Self { lacking, room: cells, shared: 0, last_start: start };
        } else if lacking == self.lacking {
            if !is_restricted || start == self.last_start + 1 {
                self.shared |= self.room & cells;
            }
            (self.room, self.last_start) = (self.room | cells, start);
        }
    }

    fn shape(self) -> Shape {
        let spare = match self.lacking {
            // A three is as open as it has ways to become an open four.
            3 => self.shared.count_ones().saturating_sub(1),
            _ => self.room.count_ones() - self.lacking,
        };
        Shape::new(self.lacking - 1, spare)
    }
}

/// The length of the unbroken run that a stone on `place` would be part of.
fn run(own: u32, place: usize) -> usize {
    let (after, before) = (own >> place >> 1, own.reverse_bits() >> (31 - place) >> 1);
    (before.trailing_ones() + 1 + after.trailing_ones()) as usize
}
