//! Black's forbidden moves, written straight from the rules and sharing no code with the engine.
//!
//! A row is known by the set of its stones, so two rows are two whenever those differ.

use std::collections::BTreeSet;

use laukums::engine::Side;
use laukums::engine::mnk::{Foul, Position};

type Spot = (i32, i32);
type Row = BTreeSet<Spot>;

const DIRECTIONS: [Spot; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct Board([[char; 15]; 15]);

impl Board {
    pub fn of(position: &Position) -> Self {
        let mut rows = [['.'; 15]; 15];
        for (colour, sign) in [(Side::First, 'X'), (Side::Second, 'O')] {
            position.stones_by_colour()[colour]
                .iter()
                .for_each(|it| rows[it.row()][it.column()] = sign);
        }
        Self(rows)
    }

    pub fn foul(&self, spot: Spot) -> Option<Foul> {
        let board = self.with(spot);
        let count = |rows: fn(&Self, Spot, Spot) -> BTreeSet<Row>| -> usize {
            DIRECTIONS.iter().map(|&direction| rows(&board, spot, direction).len()).sum()
        };
        if board.has_row(spot, |length| length == 5) {
            None
        } else if board.has_row(spot, |length| length > 5) {
            Some(Foul::Overline)
        } else if count(Self::fours) > 1 {
            Some(Foul::DoubleFour)
        } else if count(Self::apparent_threes) > 1 && count(Self::threes) > 1 {
            Some(Foul::DoubleThree)
        } else {
            None
        }
    }

    fn at(&self, (x, y): Spot) -> Option<char> {
        self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    fn with(&self, (x, y): Spot) -> Self {
        let mut board = self.clone();
        board.0[y as usize][x as usize] = 'X';
        board
    }

    fn unbroken(&self, (x, y): Spot, (dx, dy): Spot) -> impl Iterator<Item = Spot> {
        let ray = move |sign: i32| {
            let spots = (1..).map(move |steps| (x + sign * steps * dx, y + sign * steps * dy));
            spots.take_while(|&spot| self.at(spot) == Some('X'))
        };
        ray(-1).chain([(x, y)]).chain(ray(1))
    }

    fn has_row(&self, spot: Spot, length: impl Fn(usize) -> bool) -> bool {
        DIRECTIONS.iter().any(|&direction| length(self.unbroken(spot, direction).count()))
    }

    /// Each free spot near `spot` on its line that makes an unbroken row of `length` with it, and
    /// the other stones of that row.
    fn growths(&self, spot: Spot, direction: Spot, length: usize) -> Vec<(Spot, Row)> {
        let near =
            (-4..=4).map(|steps| (spot.0 + steps * direction.0, spot.1 + steps * direction.1));
        let grown = |added| {
            let board = self.with(added);
            let row = || board.unbroken(spot, direction);
            let is_grown = row().count() == length && row().any(|it| it == added);
            is_grown.then(|| (added, row().filter(|&it| it != added).collect()))
        };
        near.filter(|&it| self.at(it) == Some('.')).filter_map(grown).collect()
    }

    /// A four is four stones that one more makes five.
    fn fours(&self, spot: Spot, direction: Spot) -> BTreeSet<Row> {
        self.growths(spot, direction, 5).into_iter().map(|(_, row)| row).collect()
    }

    /// A straight four is an unbroken four that becomes five in two ways.
    fn straight_fours(&self, spot: Spot, direction: Spot) -> impl Iterator<Item = (Spot, Row)> {
        let is_straight = move |added| self.with(added).growths(spot, direction, 5).len() == 2;
        self.growths(spot, direction, 4).into_iter().filter(move |&(added, _)| is_straight(added))
    }

    fn apparent_threes(&self, spot: Spot, direction: Spot) -> BTreeSet<Row> {
        self.straight_fours(spot, direction).map(|(_, row)| row).collect()
    }

    /// The stone that makes the straight four must make no five, and must not be forbidden.
    fn threes(&self, spot: Spot, direction: Spot) -> BTreeSet<Row> {
        let counts =
            |added| !self.with(added).has_row(added, |it| it == 5) && self.foul(added).is_none();
        self.straight_fours(spot, direction).filter(|it| counts(it.0)).map(|(_, row)| row).collect()
    }
}
