//! How readily a playout plays in each 3×3 shape.
//!
//! `shapes.bin` holds a byte for each class of shapes that differ only by symmetry.

use crate::bot::go::board::{Colour, FIRST_DIAGONAL, Pattern3x3};

const WEIGHTS: &[u8] = include_bytes!("shapes.bin");
const PATTERNS: usize = 1 << u16::BITS;

/// Where the opponent's last stone lies in the pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    /// Not in it. The weight is the chance, out of 255, that a point drawn at random is played.
    None,
    /// To the north. The weight is the chance, out of 255, that this point is the reply.
    Beside,
    /// To the north-east. Weighted likewise.
    Diagonal,
}

/// A pattern seen with the mover black, turned so that the last stone lies as the contact says.
#[derive(Clone, Copy)]
pub struct Shape(pub Contact, pub Pattern3x3);

impl Shape {
    /// The shape of a point that lies in this direction from the last stone.
    pub fn of_reply(
        contact: Contact,
        direction: usize,
        pattern: Pattern3x3,
        mover: Colour,
    ) -> Self {
        Self(contact, pattern.seen_by(mover).turned((6 - direction) % 4))
    }

    pub fn index(self) -> usize {
        self.0 as usize * PATTERNS + usize::from(self.1.0)
    }

    fn is_possible(self) -> bool {
        let Self(contact, pattern) = self;
        let has_last_stone = match contact {
            Contact::None => true,
            Contact::Beside => pattern.holds(0, Colour::White),
            Contact::Diagonal => pattern.holds(FIRST_DIAGONAL, Colour::White),
        };
        has_last_stone && pattern.is_possible()
    }

    /// The first of the shapes in this one's class.
    fn canonical(self) -> Self {
        let Self(contact, pattern) = self;
        let first = match contact {
            Contact::None => (0..4).fold(pattern, |first, quarters| {
                first.min(pattern.turned(quarters)).min(pattern.mirrored().turned(quarters))
            }),
            Contact::Beside => pattern.min(pattern.mirrored()),
            Contact::Diagonal => pattern.min(pattern.mirrored().turned(1)),
        };
        Self(contact, first)
    }
}

/// Gives each class of shapes the next of the values, and returns them by [`Shape::index`].
pub fn tabulate<T: Copy + Default>(mut values: impl Iterator<Item = T>) -> Vec<T> {
    let mut table = vec![T::default(); 3 * PATTERNS];
    for contact in [Contact::None, Contact::Beside, Contact::Diagonal] {
        let shapes = (0..=u16::MAX).map(|pattern| Shape(contact, Pattern3x3(pattern)));
        for shape in shapes.filter(|shape| shape.is_possible()) {
            let first = shape.canonical().index();
            table[shape.index()] = if first == shape.index() {
                values.next().unwrap_or_default()
            } else {
                table[first]
            };
        }
    }
    table
}

pub struct Shapes(Vec<u8>);

impl Shapes {
    pub const CERTAIN: usize = 255;

    pub fn new() -> Self {
        Self(tabulate(WEIGHTS.iter().copied()))
    }

    pub fn weight(&self, shape: Shape) -> usize {
        self.0[shape.index()].into()
    }
}
