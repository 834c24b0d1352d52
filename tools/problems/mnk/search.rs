//! Decides exactly whether a side can force a line within so many moves, on up to 64 cells.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter;

use laukums::engine::{Point, Size};

/// A set of cells, one bit each in reading order. A single cell is a set of one.
pub type Cells = u64;

pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

/// In each method `own` are the marks of the side that tries to win, and `other` its opponent's.
pub struct Search {
    pub size: Size,
    length: usize,
    lines: Vec<Cells>,
    known: HashMap<(Cells, Cells, usize), bool>,
}

impl Search {
    pub fn new(size: Size, length: usize) -> Self {
        let mut search = Self { size, length, lines: Vec::new(), known: HashMap::new() };
        for start in size.points() {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let line = (0..length).map(|step| {
                    let column = start.column().checked_add_signed(right * step as isize)?;
                    Some(search.cell(size.point(column, start.row() + down * step)?))
                });
                let line: Option<Cells> = line.sum();
                search.lines.extend(line);
            }
        }
        search
    }

    pub fn cell(&self, point: Point) -> Cells {
        1 << (point.row() * self.size.columns() + point.column())
    }

    pub fn point(&self, cell: Cells) -> Point {
        let (index, columns) = (cell.trailing_zeros() as usize, self.size.columns());
        self.size.point(index % columns, index / columns).expect("the cell is on the board")
    }

    pub fn empty(&self, taken: Cells) -> Cells {
        Cells::MAX >> (64 - self.size.columns() * self.size.rows()) & !taken
    }

    /// The empty cells of each line that `own` could fill in `moves`.
    fn gaps(&self, own: Cells, other: Cells, moves: usize) -> impl Iterator<Item = Cells> {
        let open = self.lines.iter().filter(move |&line| line & other == 0);
        open.map(move |line| line & !own).filter(move |gap| gap.count_ones() as usize <= moves)
    }

    /// The cells where `own` would complete a line.
    pub fn threats(&self, own: Cells, other: Cells) -> Cells {
        self.gaps(own, other, 1).fold(0, |all, gap| all | gap)
    }

    /// The empty cells, first those on the most and the fullest lines that `own` could fill in `moves`.
    pub fn ranked(&self, own: Cells, other: Cells, moves: usize) -> Vec<Cells> {
        let mut weights = [0; 64];
        for gap in self.gaps(own, other, moves) {
            for cell in each(gap) {
                weights[cell.trailing_zeros() as usize] += 1 << (2 * (8 - gap.count_ones()));
            }
        }
        let mut cells: Vec<_> = each(self.empty(own | other)).collect();
        cells.sort_by_key(|cell| Reverse::<u32>(weights[cell.trailing_zeros() as usize]));
        cells
    }

    /// The sum of 2^-gap over those lines, in 256ths. By Erdős and Selfridge, the opponent can block
    /// them all if it is under 1 on the opponent's turn, or under 1/2 on one's own.
    fn potential(&self, own: Cells, other: Cells, moves: usize) -> u32 {
        self.gaps(own, other, moves).map(|gap| 256 >> gap.count_ones()).sum()
    }

    /// Whether `own`, to move, wins within `moves`.
    pub fn wins(&mut self, own: Cells, other: Cells, moves: usize) -> bool {
        if moves == 0 || self.threats(own, other) != 0 {
            return moves > 0;
        }
        if moves == 1 || self.potential(own, other, moves) < 128 {
            return false;
        }
        if let Some(&known) = self.known.get(&(own, other, moves)) {
            return known;
        }
        let cells = match self.threats(other, own) {
            // With two moves left, the first must make a threat.
            0 if moves == 2 => each(self.gaps(own, other, 2).fold(0, |all, it| all | it)).collect(),
            0 => self.ranked(own, other, moves),
            threats => each(threats).collect(),
        };
        let wins = cells.into_iter().any(|at| self.wins_after_reply(own | at, other, moves - 1));
        self.known.insert((own, other, moves), wins);
        wins
    }

    /// Whether `own` wins within `moves`, whatever `other` plays first.
    pub fn wins_after_reply(&mut self, own: Cells, other: Cells, moves: usize) -> bool {
        if self.potential(own, other, moves) < 256 || self.threats(other, own) != 0 {
            return false;
        }
        let replies = match self.threats(own, other) {
            0 => self.ranked(own, other, moves),
            threats => each(threats).collect(),
        };
        replies.into_iter().all(|at| self.wins(own, other | at, moves))
    }

    /// The fewest moves, up to `limit`, in which `own`, to move, wins.
    pub fn distance(&mut self, own: Cells, other: Cells, limit: usize) -> Option<usize> {
        (1..=limit).find(|&moves| self.wins(own, other, moves))
    }

    /// How many have been searched so far.
    pub fn positions(&self) -> usize {
        self.known.len()
    }

    pub fn length(&self) -> usize {
        self.length
    }
}
