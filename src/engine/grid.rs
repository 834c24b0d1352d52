//! Board sizes, points and their names.

use std::ops::RangeInclusive;

/// Column letters. By Go's convention there is no I, which looks like 1 and J.
const LETTERS: &[u8; Size::MAX] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";
/// Players of five in a row use it.
const LETTERS_WITH_I: &[u8; Size::MAX] = b"ABCDEFGHIJKLMNOPQRSTUVWXY";

/// The columns and rows of a board, each 2 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
    has_i: bool,
}

/// A side of the board is too short or too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 2 to 25 columns and rows")]
pub struct SizeError;

/// A cell or intersection, counted from 0 at the top left. Points sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub(super) row: u8,
    pub(super) column: u8,
}

impl Point {
    /// The column, from 0 at the left.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }
}

impl Size {
    pub(crate) const MAX: usize = 25;
    pub(crate) const LARGEST: Self =
        Self { columns: Self::MAX as u8, rows: Self::MAX as u8, has_i: false };
    pub(crate) const SIDES: RangeInclusive<usize> = 2..=Self::MAX;

    /// Checks both sides.
    pub fn new(columns: usize, rows: usize) -> Result<Self, SizeError> {
        if Self::SIDES.contains(&columns) && Self::SIDES.contains(&rows) {
            Ok(Self { columns: columns as u8, rows: rows as u8, has_i: false })
        } else {
            Err(SizeError)
        }
    }

    /// The same board, with I for the letter of its ninth column.
    #[must_use]
    pub(crate) fn lettered_with_i(self) -> Self {
        Self { has_i: true, ..self }
    }

    /// The same board, lettered as in Go.
    #[must_use]
    pub(crate) fn lettered_without_i(self) -> Self {
        Self { has_i: false, ..self }
    }

    /// The same board, turned by a quarter.
    #[must_use]
    pub(crate) fn turned(self) -> Self {
        Self { columns: self.rows, rows: self.columns, ..self }
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub(crate) fn area(self) -> usize {
        self.columns() * self.rows()
    }

    /// The point at `column` and `row`, if the board has it.
    pub fn point(self, column: usize, row: usize) -> Option<Point> {
        (column < self.columns() && row < self.rows())
            .then_some(Point { column: column as u8, row: row as u8 })
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Point { row, column }))
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        point.column < self.columns && point.row < self.rows
    }

    /// The place of `point` in reading order.
    pub(crate) fn index(self, point: Point) -> usize {
        point.row() * self.columns() + point.column()
    }

    /// The inverse of [`Size::index`].
    pub(crate) fn point_at(self, index: usize) -> Option<Point> {
        self.point(index % self.columns(), index / self.columns())
    }

    /// The point so many columns to the right of `point` and rows below it.
    pub(crate) fn offset(self, point: Point, (right, down): (isize, isize)) -> Option<Point> {
        self.point(point.column().checked_add_signed(right)?, point.row().checked_add_signed(down)?)
    }

    /// The up to four points next to `point`.
    pub(crate) fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().filter_map(move |by| self.offset(point, by))
    }

    pub(crate) fn column_letters(self) -> impl Iterator<Item = char> {
        self.letters().iter().take(self.columns()).map(|&letter| letter.into())
    }

    fn letters(self) -> &'static [u8; Self::MAX] {
        if self.has_i { LETTERS_WITH_I } else { LETTERS }
    }

    /// A name like "C3": the column's letter, then the row counted from 1 at the bottom.
    pub fn name(self, point: Point) -> String {
        let letter = char::from(self.letters()[point.column()]);
        format!("{letter}{}", self.rows().saturating_sub(point.row()))
    }

    /// Such as "C3 pass D4", where `None` is a pass.
    pub(crate) fn name_line(self, line: &[Option<Point>]) -> String {
        let name = |play: &Option<Point>| play.map_or("pass".to_owned(), |point| self.name(point));
        line.iter().map(name).collect::<Vec<_>>().join(" ")
    }

    /// The inverse of [`Size::name_line`]. A word that names no point is a pass.
    pub(crate) fn parse_line(self, line: &str) -> Vec<Option<Point>> {
        line.split_whitespace().map(|name| self.parse(name)).collect()
    }

    /// The point that `name` names, in either case.
    pub fn parse(self, name: &str) -> Option<Point> {
        let mut characters = name.trim().chars();
        let letter = characters.next()?.to_ascii_uppercase();
        let column = self.column_letters().position(|known| known == letter)?;
        let digits = characters.as_str().trim_start();
        let number: usize = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        self.point(column, self.rows().checked_sub(number)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_skip_i_and_count_rows_from_the_bottom() {
        let size = Size::new(10, 4).unwrap();
        assert_eq!(size.name(size.point(0, 0).unwrap()), "A4");
        assert_eq!(size.name(size.point(8, 3).unwrap()), "J1");
    }

    #[test]
    fn every_name_parses_back_to_its_point() {
        let size = Size::new(25, 25).unwrap();
        for point in size.points() {
            assert_eq!(size.parse(&size.name(point).to_lowercase()), Some(point));
        }
    }

    #[test]
    fn names_off_the_board_are_no_points() {
        let size = Size::new(9, 9).unwrap();
        for name in ["", "A", "A0", "A10", "I1", "K1", "Ā1", "A+1", "A-1", "1A"] {
            assert_eq!(size.parse(name), None, "{name}");
        }
    }
}
