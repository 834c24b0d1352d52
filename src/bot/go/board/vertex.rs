//! Vertices of the search's board, a flat array with a rim, and what they hold.

use std::ops::{Index, IndexMut};

/// A power of two above the vertices of the largest board, so that a mask replaces bounds checks.
const CAPACITY: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Colour {
    Empty = 0,
    Black = 1,
    White = 2,
    #[default]
    Rim = 3,
}

impl Colour {
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
            other => other,
        }
    }

    pub fn is_stone(self) -> bool {
        matches!(self, Self::Black | Self::White)
    }

    /// Scores are Black's: 1 for Black, -1 for White, otherwise 0.
    pub fn sign(self) -> i32 {
        i32::from(self == Self::Black) - i32::from(self == Self::White)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Vertex(pub u16);

impl Vertex {
    /// A vertex of the rim stands for the move that places nothing.
    pub const PASS: Self = Self(0);

    pub fn index(self) -> usize {
        usize::from(self.0) % CAPACITY
    }
}

/// A value for every vertex.
#[derive(Clone)]
pub struct VertexMap<T>([T; CAPACITY]);

impl<T: Copy + Default> Default for VertexMap<T> {
    fn default() -> Self {
        Self([T::default(); CAPACITY])
    }
}

impl<T: Copy> VertexMap<T> {
    pub fn filled(value: T) -> Self {
        Self([value; CAPACITY])
    }

    /// Copies only the vertices that the layout uses.
    pub fn copy_from(&mut self, other: &Self, layout: Layout) {
        let used = layout.extent();
        self.0[..used].copy_from_slice(&other.0[..used]);
    }
}

impl<T> Index<Vertex> for VertexMap<T> {
    type Output = T;

    fn index(&self, vertex: Vertex) -> &T {
        &self.0[vertex.index()]
    }
}

impl<T> IndexMut<Vertex> for VertexMap<T> {
    fn index_mut(&mut self, vertex: Vertex) -> &mut T {
        &mut self.0[vertex.index()]
    }
}

/// Where a board's points lie among the vertices. One rim vertex separates each row from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    pub columns: u16,
    pub rows: u16,
}

impl Layout {
    pub fn stride(self) -> u16 {
        self.columns + 1
    }

    pub fn area(self) -> usize {
        usize::from(self.columns * self.rows)
    }

    /// The number of vertices, the rim included.
    pub fn extent(self) -> usize {
        usize::from((self.rows + 2) * self.stride() + 1)
    }

    pub fn vertex(self, column: u16, row: u16) -> Vertex {
        Vertex((row + 1) * self.stride() + column + 1)
    }

    /// The column and row of a vertex that is on the board.
    pub fn coordinates(self, vertex: Vertex) -> (u16, u16) {
        (vertex.0 % self.stride() - 1, vertex.0 / self.stride() - 1)
    }

    /// How many points lie between a vertex of the board and the nearest edge.
    pub fn line(self, vertex: Vertex) -> u16 {
        let (column, row) = self.coordinates(vertex);
        column.min(row).min(self.columns - 1 - column).min(self.rows - 1 - row)
    }

    /// The board's points in reading order.
    pub fn vertices(self) -> impl Iterator<Item = Vertex> + Clone {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| self.vertex(column, row)))
    }

    /// The place of a vertex of the board in reading order.
    pub fn point(self, vertex: Vertex) -> usize {
        let (column, row) = self.coordinates(vertex);
        usize::from(row * self.columns + column)
    }

    /// The vertex across the centre from one of the board's.
    pub fn opposite(self, vertex: Vertex) -> Vertex {
        let (column, row) = self.coordinates(vertex);
        self.vertex(self.columns - 1 - column, self.rows - 1 - row)
    }

    /// The steps along the lines between two vertices of the board.
    pub fn distance(self, one: Vertex, other: Vertex) -> u16 {
        let (one, other) = (self.coordinates(one), self.coordinates(other));
        one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
    }

    /// North, east, south, west.
    pub fn neighbours(self, Vertex(at): Vertex) -> [Vertex; 4] {
        let stride = self.stride();
        [Vertex(at - stride), Vertex(at + 1), Vertex(at + stride), Vertex(at - 1)]
    }

    /// North-east, south-east, south-west, north-west.
    pub fn diagonals(self, Vertex(at): Vertex) -> [Vertex; 4] {
        let (above, below) = (at - self.stride(), at + self.stride());
        [Vertex(above + 1), Vertex(below + 1), Vertex(below - 1), Vertex(above - 1)]
    }
}
