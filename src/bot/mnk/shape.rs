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
    /// For Black in renju: an overline, or two fours on this one line.
    Foul,
    Win,
}

use Shape::*;

impl Shape {
    pub const BITS: usize = 4;
    pub const MASK: Cross = (1 << Self::BITS) - 1;
    pub const ALL: [Self; 1 << Self::BITS] = [
        Dead, Distant, One, OpenOne, WideOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree,
        WideThree, Four, OpenFour, Foul, Win,
    ];

    /// The shape that would lack `lacking` stones, with so much room to spare for them.
    pub fn new(lacking: u32, spare: u32) -> Self {
        let by_spare_room: &[Self] = match lacking {
            0 => &[Win],
            1 => &[Four, OpenFour],
            2 => &[Three, OpenThree, WideThree],
            3 => &[Two, OpenTwo, WideTwo, WidestTwo],
            4 => &[One, OpenOne, OpenOne, WideOne],
            _ => &[Distant],
        };
        by_spare_room[(spare as usize).min(by_spare_room.len() - 1)]
    }

    pub fn of(cross: Cross, direction: usize) -> Self {
        Self::ALL[usize::from(cross >> (direction * Self::BITS) & Self::MASK)]
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, OpenThree | WideThree)
    }
}

/// A cell's shapes in all four directions, packed.
pub type Cross = u16;

/// A value for every cross.
pub type ByCross<T> = Box<[T; 1 << Cross::BITS]>;

pub fn by_cross<T: Copy + Default>(mut value: impl FnMut(Cross) -> T) -> ByCross<T> {
    let mut table = Box::new([T::default(); 1 << Cross::BITS]);
    (0..=Cross::MAX).for_each(|cross| table[usize::from(cross)] = value(cross));
    table
}

/// The shapes of a cross, strongest first.
pub fn shapes(cross: Cross) -> [Shape; DIRECTIONS] {
    let mut shapes = std::array::from_fn(|direction| Shape::of(cross, direction));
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
    /// It would share no window with another of theirs.
    Remote,
    Quiet,
    /// Threatens to win on one cell.
    Four,
    /// A four that also prepares another.
    LinkedFour,
    /// Threatens to win on two cells.
    Fork,
    Win,
    /// Forbidden, unless it is a double three with a false three in it.
    Suspect,
}

impl Threat {
    pub const COUNT: usize = Self::Suspect as usize + 1;

    /// A four with two open threes counts as a four, though it may be forbidden too.
    pub fn of(cross: Cross, is_restricted: bool) -> Self {
        match shapes(cross) {
            [Win, ..] => Self::Win,
            [Foul, ..] | [_, Four | OpenFour, ..] if is_restricted => Self::Suspect,
            [OpenFour, ..] | [Four, Four, ..] => Self::Fork,
            [Four, second, ..] if second >= Three => Self::LinkedFour,
            [Four, ..] => Self::Four,
            [_, second, ..] if is_restricted && second.is_open_three() => Self::Suspect,
            [Dead, ..] => Self::Useless,
            [first, ..] if first < Two => Self::Remote,
            _ => Self::Quiet,
        }
    }
}
