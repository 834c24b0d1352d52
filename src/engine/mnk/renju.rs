//! Black's forbidden moves, by the rules of the Renju International Federation.
//!
//! A *four* is a row that one more stone makes exactly five. It is *straight* if that stone can go
//! on either end. A *three* is a row that one more stone makes a straight four, provided that this
//! stone is itself allowed and makes no five.

use super::lines::{DIRECTIONS, Direction, Run};
use super::{Line, Setup};
use crate::engine::{PerSide, Point, PointSet, Side, Size};

/// Why Black may not play on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It makes six or more in a row.
    Overline,
    /// It makes two fours, which may lie on one line.
    DoubleFour,
    /// It makes two threes.
    DoubleThree,
}

/// The foul that a black stone on this free point would be, with the rows that make it one.
pub(super) fn foul(
    size: Size,
    stones: PerSide<PointSet>,
    point: Point,
) -> Option<(Foul, Vec<Line>)> {
    let board = Board { size, black: stones[Side::First], white: stones[Side::Second] };
    match board.with(point).judge(point) {
        Verdict::Forbidden(foul, rows) => Some((foul, rows)),
        Verdict::Five | Verdict::Allowed => None,
    }
}

#[derive(PartialEq)]
enum Verdict {
    Five,
    Forbidden(Foul, Vec<Line>),
    Allowed,
}

#[derive(Clone, Copy)]
struct Board {
    size: Size,
    black: PointSet,
    white: PointSet,
}

/// In each method, a black stone stands on `point`.
impl Board {
    fn judge(&self, point: Point) -> Verdict {
        let runs = DIRECTIONS.map(|direction| self.run(point, direction));
        if runs.iter().any(|run| run.length == Setup::FIVE) {
            return Verdict::Five;
        }
        if let Some(run) = runs.iter().find(|run| run.length > Setup::FIVE) {
            return Verdict::Forbidden(Foul::Overline, vec![run.line]);
        }
        let (mut fours, mut threes) = (Vec::new(), Vec::new());
        for (direction, run) in DIRECTIONS.into_iter().zip(runs) {
            // The two fives of a straight four are those of one and the same four.
            let distinct = if run.length == Setup::FIVE - 1 { 1 } else { 2 };
            fours.extend(self.fives(point, direction).take(distinct));
            threes.extend(self.straight_fours(point, direction).next().map(|_| direction));
        }
        if fours.len() > 1 {
            return Verdict::Forbidden(Foul::DoubleFour, fours);
        }
        if threes.len() < 2 {
            return Verdict::Allowed;
        }
        let real = |direction| {
            let is_allowed = |end| self.with(end).judge(end) == Verdict::Allowed;
            self.straight_fours(point, direction).find(|&(end, _)| is_allowed(end))
        };
        let threes: Vec<_> = threes.into_iter().filter_map(real).map(|(_, row)| row).collect();
        match threes.len() {
            0 | 1 => Verdict::Allowed,
            _ => Verdict::Forbidden(Foul::DoubleThree, threes),
        }
    }

    /// The fives that one more stone would make through `point`.
    fn fives(&self, point: Point, direction: Direction) -> impl Iterator<Item = Line> {
        let runs = self.ends(point, direction).map(move |end| self.with(end).run(point, direction));
        runs.filter(|run| run.length == Setup::FIVE).map(|run| run.line)
    }

    /// The points on which one more stone would make a straight four through `point`, and its row.
    fn straight_fours(
        &self,
        point: Point,
        direction: Direction,
    ) -> impl Iterator<Item = (Point, Line)> {
        self.ends(point, direction).filter_map(move |end| {
            let next = self.with(end);
            let Run { line, length } = next.run(point, direction);
            let is_straight =
                length == Setup::FIVE - 1 && next.fives(point, direction).count() == 2;
            is_straight.then_some((end, line))
        })
    }

    /// The free points just beyond the unbroken run through `point`.
    fn ends(&self, point: Point, direction: Direction) -> impl Iterator<Item = Point> {
        let (Line { from, to }, (right, down)) = (self.run(point, direction).line, direction);
        let ends = [self.size.offset(from, (-right, -down)), self.size.offset(to, direction)];
        ends.into_iter().flatten().filter(|&end| !self.white.contains(end))
    }

    fn run(&self, point: Point, direction: Direction) -> Run {
        Run::through(self.size, &self.black, point, direction)
    }

    fn with(mut self, point: Point) -> Self {
        self.black.insert(point);
        self
    }
}
