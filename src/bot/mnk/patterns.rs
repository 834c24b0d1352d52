//! The lines that the search has met, each analysed once.
//!
//! A line of twenty can be filled in billions of ways, but a search meets only some thousands.

use std::cell::Cell;

use wide::{CmpEq, i8x16};

use super::bitboard::{MAX_SIDE, places};
use super::shape::Shape;
use super::windows::Windows;
use crate::engine::mnk::Setup;
use crate::engine::{PerSide, Side};

/// The stones on a line: a base 3 number with a digit for each cell.
pub type Filling = u32;

const BASE: Filling = 3;
/// They take 8 MB.
const MOST_SLOTS: usize = 1 << 17;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

/// What a stone of `colour` on `place` adds to a filling.
pub fn digit(colour: Side, place: usize) -> Filling {
    (1 + colour as Filling) * BASE.pow(place as u32)
}

/// What one filling offers both players.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Pattern {
    /// The filling and the line's length. Zero in an unused slot.
    tag: u64,
    /// Equal for fillings whose live windows lack the same cells, whatever stones led there.
    pub identity: u64,
    /// Of each cell: Black's shape in the low bits, and White's in the high ones.
    pub shapes: [u8; MAX_SIDE],
    /// Where the live windows start.
    pub starts: PerSide<u32>,
    /// The cells that complete a window.
    pub wins: PerSide<u32>,
}

impl Pattern {
    fn new(setup: Setup, tag: u64) -> Self {
        let (mut filling, length) = (tag as Filling, tag >> Filling::BITS);
        let mut masks = [0; BASE as usize];
        for place in 0..length {
            masks[(filling % BASE) as usize] |= 1 << place;
            filling /= BASE;
        }
        let mut pattern = Self { tag, ..Self::default() };
        for colour in Side::BOTH {
            let Windows { starts, wanted, shapes } =
                Windows::new(setup, colour, masks[1 + colour as usize], masks[0]);
            for place in places(masks[0]) {
                pattern.shapes[place] |= (shapes[place] as u8) << (colour as usize * Shape::BITS);
                pattern.wins[colour] |= u32::from(shapes[place] == Shape::Win) << place;
            }
            pattern.starts[colour] = starts;
            // Stones outside every live window can still make a move forbidden.
            let facts = match setup.rules().restricts(colour) {
                true => tag,
                false => u64::from(starts) << MAX_SIDE | u64::from(wanted),
            };
            pattern.identity = fastrand::Rng::with_seed(pattern.identity ^ facts).u64(..);
        }
        pattern
    }

    /// The places at which the shapes of the two differ.
    #[inline]
    pub fn changes(&self, other: &Self) -> u32 {
        const LANES: usize = 16;
        let alike = |from: usize| {
            let [own, others]: [i8x16; 2] = [self, other]
                .map(|it| bytemuck::pod_read_unaligned(&it.shapes[from..from + LANES]));
            (own.cmp_eq(others).move_mask() as u32) << from
        };
        !(alike(0) | alike(MAX_SIDE - LANES)) & ((1 << MAX_SIDE) - 1)
    }
}

pub struct Patterns {
    setup: Setup,
    /// In pairs, the more recent first.
    slots: Box<[[Cell<Pattern>; 2]]>,
}

impl Patterns {
    pub fn new(setup: Setup) -> Self {
        let longest = setup.size().columns().max(setup.size().rows());
        let fillings = (BASE as usize).saturating_pow(longest as u32).min(MOST_SLOTS / 2);
        Self { setup, slots: vec![Default::default(); fillings.next_power_of_two()].into() }
    }

    #[inline(always)]
    pub fn get(&self, filling: Filling, length: u8) -> Pattern {
        let tag = u64::from(length) << Filling::BITS | u64::from(filling);
        let index = (tag.wrapping_mul(SCRAMBLE) >> u32::BITS) as usize & (self.slots.len() - 1);
        let pair = &self.slots[index];
        if pair[0].get().tag != tag {
            self.bring_forward(pair, tag);
        }
        pair[0].get()
    }

    #[cold]
    fn bring_forward(&self, [recent, older]: &[Cell<Pattern>; 2], tag: u64) {
        if older.get().tag != tag {
            older.set(Pattern::new(self.setup, tag));
        }
        recent.swap(older);
    }
}
