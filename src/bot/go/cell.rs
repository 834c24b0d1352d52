//! Cells of the search's board, a flat array with a rim, and what they hold.

use std::ops::{Index, IndexMut};

/// A power of two above the cells of the largest board, so that a mask replaces bounds checks.
const CAPACITY: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(pub u16);

impl Cell {
    /// A cell of the rim stands for the move that places nothing.
    pub const PASS: Self = Self(0);

    pub fn index(self) -> usize {
        usize::from(self.0) % CAPACITY
    }
}

/// A value for every cell.
#[derive(Clone)]
pub struct Grid<T>([T; CAPACITY]);

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        Self([T::default(); CAPACITY])
    }
}

impl<T: Copy> Grid<T> {
    /// Copies only the cells that the layout uses.
    pub fn copy_from(&mut self, other: &Self, layout: Layout) {
        let used = layout.extent();
        self.0[..used].copy_from_slice(&other.0[..used]);
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// Where a board's points lie among the cells. One rim cell separates each row from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// The number of cells, the rim included.
    pub fn extent(self) -> usize {
        usize::from((self.rows + 2) * self.stride() + 1)
    }

    pub fn cell(self, column: u16, row: u16) -> Cell {
        Cell((row + 1) * self.stride() + column + 1)
    }

    /// The column and row of a cell that is on the board.
    pub fn coordinates(self, cell: Cell) -> (u16, u16) {
        (cell.0 % self.stride() - 1, cell.0 / self.stride() - 1)
    }

    /// The board's points in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| self.cell(column, row)))
    }

    /// North, east, south, west.
    pub fn neighbours(self, Cell(at): Cell) -> [Cell; 4] {
        let stride = self.stride();
        [Cell(at - stride), Cell(at + 1), Cell(at + stride), Cell(at - 1)]
    }

    /// North-east, south-east, south-west, north-west.
    pub fn diagonals(self, Cell(at): Cell) -> [Cell; 4] {
        let (above, below) = (at - self.stride(), at + self.stride());
        [Cell(above + 1), Cell(below + 1), Cell(below - 1), Cell(above - 1)]
    }
}

/// A set of at most `N` cells that ignores further ones.
#[derive(Clone, Copy)]
pub struct Few<const N: usize> {
    cells: [Cell; N],
    len: usize,
}

impl<const N: usize> Few<N> {
    pub const NONE: Self = Self { cells: [Cell::PASS; N], len: 0 };

    pub fn insert(&mut self, cell: Cell) {
        if self.len < N && self.cells.iter().fold(true, |new, &held| new & (held != cell)) {
            self.cells[self.len] = cell;
            self.len += 1;
        }
    }

    pub fn is_full(&self) -> bool {
        self.len == N
    }
}

impl<const N: usize> std::ops::Deref for Few<N> {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.len]
    }
}
