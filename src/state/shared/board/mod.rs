//! A board as it is drawn. It knows no rules: it says what stands on each point.

mod geometry;
mod picture;
mod words;

use std::ops::Range;

pub use geometry::{Geometry, outline};
pub use picture::picture;
pub use words::candidate_label;

use crate::engine::mnk::{self, Line, Mark};
use crate::engine::{
    Annotations, Game, GameRef, Kind, Markup, PerSide, Point, PointSet, Segment, Shape, Side, Size,
};

/// So many lines are shown beyond the stones of a problem.
const ELBOW_ROOM: usize = 2;
/// A board of more lines is too fine for one tap.
const MOST_LINES_TO_TAP: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub kind: Kind,
    pub size: Size,
    /// The part that is shown.
    pub window: Window,
    /// The whole board, in reading order.
    points: Vec<PointView>,
    pub marks: PerSide<Option<Mark>>,
    pub strikes: Vec<(Side, Line)>,
    pub segments: Vec<Segment>,
    /// Whose stone a click would place.
    pub ghost: Option<Side>,
    /// The point previewed by a first tap.
    pub aim: Option<Point>,
    /// A click is for stones, not for empty points.
    pub picks_stones: bool,
}

/// A rectangle of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PointView {
    pub stone: Option<Side>,
    pub captured: Option<Trace>,
    pub claim: Option<Claim>,
    pub figure: Option<Figure>,
    pub liberties: Option<usize>,
    /// Moves are numbered, so that the liberties must not look like a number.
    pub among_numbers: bool,
    pub dimmed: bool,
    pub selected: bool,
    pub last: bool,
    pub winning: bool,
    pub dead: bool,
    pub atari: bool,
    pub ko: bool,
    /// To Black, in renju.
    pub forbidden: bool,
    pub hint: bool,
    /// A wrong move was made here.
    pub mistake: bool,
}

/// What is left of a stone that the last move took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    Fading(Side),
    /// Its capture ended the game.
    Decisive(Side),
}

/// Whose a point is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Territory(Side),
    Likely(Side),
    Neutral,
}

/// Something drawn over a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    Shape(Shape),
    Label(String),
    MoveNumber(usize),
    /// One of several next moves in the record, counted from 1.
    Branch(usize),
    /// A point that a lesson asked for.
    Found,
    /// A move that the computer suggests, with the tenths of a point that it loses.
    Candidate(u16),
}

impl BoardView {
    /// The whole board, with only its stones.
    pub fn new(kind: Kind, size: Size, stone: impl Fn(Point) -> Option<Side>) -> Self {
        Self {
            kind,
            size,
            window: Window { columns: 0..size.columns(), rows: 0..size.rows() },
            points: size
                .points()
                .map(|at| PointView { stone: stone(at), ..PointView::default() })
                .collect(),
            marks: PerSide::default(),
            strikes: Vec::new(),
            segments: Vec::new(),
            ghost: None,
            aim: None,
            picks_stones: false,
        }
    }

    /// The stones at the end of the played line.
    pub fn of(game: GameRef) -> Self {
        Self::new(game.kind(), game.size(), |point| match game {
            Game::Mnk(series) => series.position().colour_at(point),
            Game::Go(game) => game.position().board().at(point),
        })
    }

    pub fn at(&self, point: Point) -> Option<&PointView> {
        self.points.get(self.size.index(point)).filter(|_| self.size.contains(point))
    }

    /// The own mark of whoever holds `point`.
    pub fn mark_on(&self, point: &PointView) -> Option<&Mark> {
        self.marks[point.stone?].as_ref()
    }

    /// The shown points of one row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = (Point, &PointView)> {
        let points =
            self.window.columns.clone().filter_map(move |column| self.size.point(column, row));
        points.filter_map(|point| Some((point, self.at(point)?)))
    }

    /// The shown points, in reading order.
    pub fn shown(&self) -> impl Iterator<Item = (Point, &PointView)> {
        self.window.rows.clone().flat_map(|row| self.row(row))
    }

    pub fn stones(&self, side: Side) -> impl Iterator<Item = Point> {
        self.shown().filter(move |(_, view)| view.stone == Some(side)).map(|(point, _)| point)
    }

    pub fn occupied(&self) -> PointSet {
        self.size
            .points()
            .zip(&self.points)
            .filter(|(_, it)| it.stone.is_some())
            .map(|(at, _)| at)
            .collect()
    }

    /// Draws a node's markup.
    pub fn annotate(&mut self, said: &Annotations) {
        for &(kind, points) in &said.markup {
            match kind {
                Markup::Shape(shape) => {
                    self.paint(points, |it| it.figure = Some(Figure::Shape(shape)))
                }
                Markup::Selected => self.paint(points, |it| it.selected = true),
                Markup::Territory(_) => {}
            }
        }
        for (at, text) in &said.labels {
            self.paint((*at).into(), |point| point.figure = Some(Figure::Label(text.clone())));
        }
        self.segments.extend(&said.segments);
    }

    /// Shows the smallest rectangle that holds `points`, or the whole board if there are none.
    pub fn show_part(&mut self, points: PointSet) {
        let span = |line: fn(Point) -> usize, lines| {
            let used = || points.iter().map(line);
            used().min().unwrap_or(0)..used().max().map_or(lines, |last| last + 1)
        };
        let (columns, rows) = (self.size.columns(), self.size.rows());
        self.window =
            Window { columns: span(Point::column, columns), rows: span(Point::row, rows) };
    }

    /// On a board too fine for one tap, shows only `points`, some room, and any edge that is near.
    pub fn show_around(&mut self, points: PointSet) {
        if self.size.columns().max(self.size.rows()) <= MOST_LINES_TO_TAP {
            return;
        }
        self.show_part(points);
        let widen = |Range { start, end }: Range<usize>, lines| {
            let first = if start > 2 * ELBOW_ROOM { start - ELBOW_ROOM } else { 0 };
            first..if end + 2 * ELBOW_ROOM < lines { end + ELBOW_ROOM } else { lines }
        };
        let Window { columns, rows } = self.window.clone();
        self.window = Window {
            columns: widen(columns, self.size.columns()),
            rows: widen(rows, self.size.rows()),
        };
    }

    /// Marks the stones or the area that a sentence speaks of.
    pub fn point_out(&mut self, points: PointSet) {
        self.paint(points, |point| point.figure = Some(Figure::Shape(Shape::Triangle)));
    }

    /// Draws the rows for which `point` is forbidden, if it is.
    pub fn show_foul(&mut self, position: &mnk::Position, point: Point) {
        let rows = position.foul(point).into_iter().flat_map(|(_, rows)| rows);
        self.segments.extend(rows.map(|Line { from, to }| Segment { from, to, is_arrow: false }));
    }

    pub fn paint(&mut self, points: PointSet, change: impl Fn(&mut PointView)) {
        for point in (points & PointSet::all(self.size)).iter() {
            change(&mut self.points[self.size.index(point)]);
        }
    }
}

impl Window {
    pub fn contains(&self, point: Point) -> bool {
        self.columns.contains(&point.column()) && self.rows.contains(&point.row())
    }
}
