//! What a stone on a free cell would make: along one line, and over all four.
//!
//! The names are gomoku's, whatever the win length: a four lacks one stone, a three two, and so on.

/// Rows, columns and the two diagonals.
pub const DIRECTIONS: usize = 4;

/// What a stone would make along one line, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// The cell is taken, or no line through it can be completed.
    Dead,
    Distant,
    OpenDistant,
    One,
    OpenOne,
    WideOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Win,
}

use Shape::*;

impl Shape {
    pub const BITS: usize = 4;
    pub const MASK: u16 = (1 << Self::BITS) - 1;
    pub const ALL: [Self; 1 << Self::BITS] = [
        Dead,
        Distant,
        OpenDistant,
        One,
        OpenOne,
        WideOne,
        Two,
        OpenTwo,
        WideTwo,
        WidestTwo,
        Three,
        OpenThree,
        WideThree,
        Four,
        OpenFour,
        Win,
    ];

    /// The shape that would lack `lacking` stones, with `room` free cells to put them on.
    pub fn new(lacking: u32, room: u32) -> Self {
        let by_spare_room: &[Self] = match lacking {
            0 => &[Win],
            1 => &[Four, OpenFour],
            2 => &[Three, OpenThree, WideThree],
            3 => &[Two, OpenTwo, WideTwo, WidestTwo],
            4 => &[One, OpenOne, OpenOne, WideOne],
            _ => &[Distant, Distant, OpenDistant],
        };
        by_spare_room[((room - lacking) as usize).min(by_spare_room.len() - 1)]
    }
}

/// A cell's shapes in all four directions, packed.
pub type Cross = u16;

/// The shapes of a cross, strongest first.
pub fn shapes(cross: Cross) -> [Shape; DIRECTIONS] {
    let shape =
        |direction| Shape::ALL[usize::from(cross >> (direction * Shape::BITS) & Shape::MASK)];
    let mut shapes: [Shape; DIRECTIONS] = std::array::from_fn(shape);
    for (high, low) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        if shapes[high] < shapes[low] {
            shapes.swap(high, low);
        }
    }
    shapes
}

/// How forcing a stone on a cell would be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Threat {
    /// The stone would be of no use to its owner.
    #[default]
    Useless,
    Quiet,
    /// Threatens to win on one cell.
    Four,
    /// A four that also prepares another.
    LinkedFour,
    /// Threatens to win on two cells.
    Fork,
    Win,
}

impl Threat {
    pub const COUNT: usize = Self::Win as usize + 1;

    pub fn of(cross: Cross) -> Self {
        match shapes(cross) {
            [Win, ..] => Self::Win,
            [OpenFour, ..] | [Four, Four, ..] => Self::Fork,
            [Four, second, ..] if second >= Three => Self::LinkedFour,
            [Four, ..] => Self::Four,
            [Dead, ..] => Self::Useless,
            _ => Self::Quiet,
        }
    }
}
