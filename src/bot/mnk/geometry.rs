//! Everything about a board that no move changes: its lines, patterns and hash keys.

use super::bitboard::{Bitboard, Cell, MAX_CELLS, MAX_SIDE, places};
use super::patterns::{self, Filling, Pattern};
use super::shape::DIRECTIONS;
use crate::engine::mnk::Setup;

/// Rows, columns, and twice `2 * MAX_SIDE - 1` diagonals.
pub const MAX_LINES: usize = 6 * MAX_SIDE - 2;

/// Steps in columns and rows. Each leads to a later cell.
const STEPS: [(i8, i8); DIRECTIONS] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A row, column or diagonal, from edge to edge.
pub struct Line {
    first: Cell,
    step: u8,
    pub length: u8,
    pub direction: u8,
    /// What each player's pattern is multiplied by in a position's key.
    pub salts: [u64; 2],
    /// The window that starts at each place.
    pub windows: [Bitboard; MAX_SIDE],
}

impl Line {
    pub fn cell(&self, place: u8) -> Cell {
        self.first + self.step * place
    }

    pub fn cells(&self, mask: u16) -> Bitboard {
        places(mask).map(|place| self.cell(place)).collect()
    }
}

/// A line through a cell, and the value of that cell's digit in it.
#[derive(Clone, Copy, Default)]
pub struct Crossing {
    pub line: u8,
    pub digit: Filling,
}

pub struct Geometry {
    pub columns: u8,
    pub rows: u8,
    pub win_length: u8,
    pub lines: Vec<Line>,
    pub crossings: [[Crossing; DIRECTIONS]; MAX_CELLS],
    /// The cells that share a window with each cell.
    pub reach: [Bitboard; MAX_CELLS],
    pub patterns: Vec<Pattern>,
}

impl Geometry {
    pub fn new(setup: Setup) -> Self {
        let [columns, rows, win_length] =
            [setup.size().columns(), setup.size().rows(), setup.win_length()]
                .map(|number| number as u8);
        let mut geometry = Self {
            columns,
            rows,
            win_length,
            lines: Vec::new(),
            crossings: [Default::default(); MAX_CELLS],
            reach: [Bitboard::NONE; MAX_CELLS],
            patterns: Pattern::table(columns.max(rows), win_length),
        };
        let mut salts = fastrand::Rng::with_seed(0);
        for (direction, (right, down)) in (0..).zip(STEPS) {
            for first in geometry.cells() {
                let inside = |steps: &i8| {
                    let column = (first % columns) as i8 + right * steps;
                    let row = (first / columns) as i8 + down * steps;
                    (0..columns as i8).contains(&column) && (0..rows as i8).contains(&row)
                };
                if !inside(&-1) {
                    geometry.add(Line {
                        first,
                        step: (right + down * columns as i8) as u8,
                        length: (0..).take_while(inside).count() as u8,
                        direction,
                        salts: [salts.u64(..) | 1, salts.u64(..) | 1],
                        windows: [Bitboard::NONE; MAX_SIDE],
                    });
                }
            }
        }
        geometry
    }

    fn add(&mut self, mut line: Line) {
        for place in 0..line.length {
            self.crossings[usize::from(line.cell(place))][usize::from(line.direction)] =
                Crossing { line: self.lines.len() as u8, digit: patterns::digit(place) };
            if place + self.win_length <= line.length {
                let window = line.cells(((1 << self.win_length) - 1) << place);
                line.windows[usize::from(place)] = window;
                for cell in window {
                    self.reach[usize::from(cell)] |= window;
                }
            }
        }
        self.lines.push(line);
    }

    pub fn cells(&self) -> Bitboard {
        (0..self.columns * self.rows).collect()
    }

    /// The filling of a line with no stones on it.
    pub fn blank(&self, line: &Line) -> Filling {
        let beyond = line.length..self.columns.max(self.rows);
        beyond.map(|place| patterns::BLOCKED * patterns::digit(place)).sum()
    }

    /// The reflections and rotations of the board, but for the identity.
    pub fn symmetries(&self) -> impl Iterator<Item = impl Fn(Cell) -> Cell> {
        let (columns, rows) = (self.columns, self.rows);
        let count: u8 = if columns == rows { 8 } else { 4 };
        (1..count).map(move |symmetry| {
            let [mirror, flip, transpose] = [1, 2, 4].map(|bit| symmetry & bit != 0);
            move |cell: Cell| {
                let column = if mirror { columns - 1 - cell % columns } else { cell % columns };
                let row = if flip { rows - 1 - cell / columns } else { cell / columns };
                if transpose { column * columns + row } else { row * columns + column }
            }
        })
    }
}
