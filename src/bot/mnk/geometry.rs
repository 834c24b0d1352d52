//! Everything about a board that no move changes: its lines, patterns and hash keys.

use super::bitboard::{Bitboard, Cell, PerCell, places};
use super::patterns::{self, Filling, Patterns};
use super::shape::{ByCross, DIRECTIONS, Threat, by_cross};
use crate::engine::mnk::Setup;
use crate::engine::{PerSide, Point, Side};

/// Steps in columns and rows. Each leads to a later cell.
const STEPS: [(isize, isize); DIRECTIONS] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A row, column or diagonal, from edge to edge.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// What its pattern is multiplied by in a position's key.
    pub salt: u64,
    first: Cell,
    step: u8,
    pub length: u8,
    pub index: u8,
    pub direction: u8,
}

impl Line {
    pub fn cell(&self, place: usize) -> Cell {
        self.first + Cell::from(self.step) * place as Cell
    }

    pub fn cells<const W: usize>(&self, mask: u32) -> Bitboard<W> {
        places(mask).map(|place| self.cell(place)).collect()
    }
}

/// A line through a cell, and what a stone on that cell adds to its filling.
#[derive(Clone, Copy, Default)]
pub struct Crossing {
    pub line: Line,
    pub digits: PerSide<Filling>,
}

pub struct Geometry<const W: usize> {
    pub setup: Setup,
    pub cells: Bitboard<W>,
    points: PerCell<Point, W>,
    /// Each with the window that starts at each of its places.
    pub lines: Vec<(Line, Vec<Bitboard<W>>)>,
    pub crossings: Box<PerCell<[Crossing; DIRECTIONS], W>>,
    /// The cells that share a window with each cell.
    pub reach: Box<PerCell<Bitboard<W>, W>>,
    pub patterns: Patterns,
    pub threats: PerSide<ByCross<Threat>>,
}

impl<const W: usize> Geometry<W> {
    pub fn new(setup: Setup) -> Self {
        let (size, rules) = (setup.size(), setup.rules());
        let mut geometry = Self {
            setup,
            cells: (0..size.area() as Cell).collect(),
            points: PerCell::all(Point::default()),
            lines: Vec::new(),
            crossings: Box::new(PerCell::all(Default::default())),
            reach: Box::new(PerCell::all(Bitboard::NONE)),
            patterns: Patterns::new(setup),
            threats: PerSide::from_fn(|it| {
                by_cross(|cross| Threat::of(cross, rules.restricts(it)))
            }),
        };
        size.points().zip(0..).for_each(|(point, cell)| geometry.points[cell] = point);
        let mut salts = fastrand::Rng::with_seed(0);
        for (direction, (right, down)) in (0..).zip(STEPS) {
            for first in size.points().filter(|&it| size.offset(it, (-right, -down)).is_none()) {
                let along =
                    std::iter::successors(Some(first), |&it| size.offset(it, (right, down)));
                geometry.add(Line {
                    salt: salts.u64(..) | 1,
                    first: geometry.cell(first),
                    step: (right + down * size.columns() as isize) as u8,
                    length: along.count() as u8,
                    index: geometry.lines.len() as u8,
                    direction,
                });
            }
        }
        geometry
    }

    fn add(&mut self, line: Line) {
        let (length, win_length) = (usize::from(line.length), self.setup.win_length());
        for place in 0..length {
            let digits = PerSide::from_fn(|colour| patterns::digit(colour, place));
            self.crossings[line.cell(place)][usize::from(line.direction)] =
                Crossing { line, digits };
        }
        let starts = 0..(length + 1).saturating_sub(win_length);
        let windows: Vec<_> = starts.map(|it| line.cells(((1 << win_length) - 1) << it)).collect();
        for &window in &windows {
            window.into_iter().for_each(|cell| self.reach[cell] |= window);
        }
        self.lines.push((line, windows));
    }

    pub fn cell(&self, point: Point) -> Cell {
        self.setup.size().index(point) as Cell
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.points[cell]
    }

    /// Whether `colour` has forbidden moves.
    pub fn restricts(&self, colour: Side) -> bool {
        self.setup.rules().restricts(colour)
    }

    /// The reflections and rotations of the board, but for the identity.
    pub fn symmetries(&self) -> impl Iterator<Item = impl Fn(Cell) -> Cell> {
        let (columns, rows) = (self.setup.size().columns(), self.setup.size().rows());
        let count: u8 = if columns == rows { 8 } else { 4 };
        (1..count).map(move |symmetry| {
            let [mirror, flip, transpose] = [1, 2, 4].map(|bit| symmetry & bit != 0);
            move |cell: Cell| {
                let point = self.point(cell);
                let column = if mirror { columns - 1 - point.column() } else { point.column() };
                let row = if flip { rows - 1 - point.row() } else { point.row() };
                (if transpose { column * columns + row } else { row * columns + column }) as Cell
            }
        })
    }
}
