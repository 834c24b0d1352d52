//! Every way to fill one line of the board, analysed once for a win length.
//!
//! A window is a stretch of the win length. It is live for a player if the other has no stone in it.

use super::bitboard::{MAX_SIDE, places};
use super::shape::Shape;

/// A line as one player sees it: a base 3 number with a digit for each cell.
pub type Filling = u16;

const BASE: Filling = 3;
pub const OWN: Filling = 1;
/// The other player's stone, or a place beyond the end of a short line.
pub const BLOCKED: Filling = 2;

/// The value of a digit at `place`.
pub fn digit(place: u8) -> Filling {
    BASE.pow(place.into())
}

/// What one filling offers its player.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    /// The shape of each cell, packed.
    pub shapes: u64,
    /// Where the live windows start.
    pub starts: u16,
    /// The free cells in the live windows.
    pub wanted: u16,
    /// The cells that complete a window.
    pub wins: u16,
}

impl Pattern {
    /// The patterns of all fillings of lines up to `length` long, indexed by filling.
    pub fn table(length: u8, win_length: u8) -> Vec<Self> {
        let analyse = |mut filling: Filling| {
            let mut masks = [0; BASE as usize];
            for place in 0..length {
                masks[usize::from(filling % BASE)] |= 1 << place;
                filling /= BASE;
            }
            let [free, own, _] = masks;
            Self::new(free, own, win_length)
        };
        (0..digit(length)).map(analyse).collect()
    }

    fn new(free: u16, own: u16, win_length: u8) -> Self {
        let lacks = |start: u8| free & (((1 << win_length) - 1) << start);
        let live = (0..win_length).fold(u16::MAX, |live, offset| live & ((free | own) >> offset));

        // A window that lacks all that another lacks can never be completed first.
        let mut pattern = Self::default();
        for start in places(live) {
            let beats = |other| {
                lacks(other) & !lacks(start) == 0 && (lacks(other), other) < (lacks(start), start)
            };
            if !places(live).any(beats) {
                pattern.starts |= 1 << start;
                pattern.wanted |= lacks(start);
            }
        }

        // For each cell: the fewest stones that a window through it lacks, and where they can go.
        let mut nearest = [(u32::MAX, 0); MAX_SIDE];
        for lacking in places(pattern.starts).map(lacks) {
            for place in places(lacking) {
                let (fewest, room) = &mut nearest[usize::from(place)];
                if lacking.count_ones() < *fewest {
                    (*fewest, *room) = (lacking.count_ones(), lacking);
                } else if lacking.count_ones() == *fewest {
                    *room |= lacking;
                }
            }
        }
        for place in places(pattern.wanted) {
            let (fewest, room) = nearest[usize::from(place)];
            let shape = Shape::new(fewest - 1, room.count_ones() - 1);
            pattern.shapes |= (shape as u64) << (usize::from(place) * Shape::BITS);
            pattern.wins |= u16::from(shape == Shape::Win) << place;
        }
        pattern
    }

    /// Equal for fillings whose live windows lack the same cells, whatever stones led there.
    pub fn identity(&self) -> u64 {
        u64::from(self.starts) << MAX_SIDE | u64::from(self.wanted)
    }
}
