//! The colours of the eight vertices around a point, in one word.

use super::vertex::Colour;

/// Two bits a vertex: the neighbours in the low byte and the diagonals in the high one, each in the
/// clockwise order of [`Layout`](super::vertex::Layout).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern3x3(pub u16);

const LOW_BITS: u16 = 0x5555;
const NEIGHBOURS: u16 = 0x00ff;
pub const FIRST_DIAGONAL: usize = 4;

impl Pattern3x3 {
    /// Puts a colour into an empty slot, or takes it out again.
    pub fn toggle(&mut self, slot: usize, colour: Colour) {
        self.0 ^= (colour as u16) << (2 * slot);
    }

    pub fn holds(self, slot: usize, colour: Colour) -> bool {
        self.slots_of(colour) >> (2 * slot) & 1 == 1
    }

    fn slots_of(self, colour: Colour) -> u16 {
        let difference = self.0 ^ (colour as u16 * LOW_BITS);
        !(difference | difference >> 1) & LOW_BITS
    }

    /// Whether any of the eight holds this colour.
    pub fn contains(self, colour: Colour) -> bool {
        self.slots_of(colour) != 0
    }

    pub fn touches(self, colour: Colour) -> bool {
        self.slots_of(colour) & NEIGHBOURS != 0
    }

    pub fn empty_neighbours(self) -> usize {
        let empty = self.slots_of(Colour::Empty);
        let pairs = (empty & 0x11) + (empty >> 2 & 0x11);
        usize::from((pairs + (pairs >> 4)) & 0x7)
    }

    /// Whether every neighbour is a stone of this colour or the rim.
    pub fn is_enclosed_by(self, colour: Colour) -> bool {
        // The rim has both bits set, and each colour one of them.
        let wanted = (colour as u16 * LOW_BITS) & NEIGHBOURS;
        self.0 & wanted == wanted
    }

    /// An enclosed point is a false eye with two enemy diagonals, or with one at the edge.
    pub fn is_eye_of(self, colour: Colour) -> bool {
        self.is_enclosed_by(colour) && {
            let enemies = self.slots_of(colour.opponent());
            let flaws = enemies | u16::from(self.touches(Colour::Rim));
            flaws & flaws.wrapping_sub(1) == 0
        }
    }

    /// The pattern with the mover's stones black.
    pub fn seen_by(self, mover: Colour) -> Self {
        match mover {
            Colour::White => Self((self.0 & LOW_BITS) << 1 | (self.0 >> 1) & LOW_BITS),
            _ => self,
        }
    }

    /// Turned clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        let bytes = self.0.to_le_bytes();
        Self(u16::from_le_bytes(bytes.map(|byte| byte.rotate_left(2 * quarters as u32))))
    }

    /// With east and west exchanged.
    pub fn mirrored(self) -> Self {
        const SOURCES: [usize; 8] = [0, 3, 2, 1, 7, 6, 5, 4];
        let slots = SOURCES.iter().enumerate();
        Self(slots.fold(0, |pattern, (slot, source)| {
            pattern | (self.0 >> (2 * source) & 3) << (2 * slot)
        }))
    }

    /// Whether the rim lies as it can on a board: along no side, one side or a corner.
    pub fn is_possible(self) -> bool {
        const RIMS: [u16; 3] = [0x0000, 0x4101, 0x4505];
        (0..4).any(|quarters| RIMS.contains(&self.turned(quarters).slots_of(Colour::Rim)))
    }
}
