//! A board's measures and outlines, in hundredths of a cell from the first shown cell's corner.

use std::fmt::Write;

use super::{BoardView, Window};
use crate::engine::mnk::Line;
use crate::engine::{Kind, Point, Segment, Shape, Size, go};

const CELL: i32 = 100;
const HALF: i32 = CELL / 2;

/// All of a board that moves do not change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub kind: Kind,
    pub size: Size,
    pub window: Window,
    pub has_coordinates: bool,
}

impl Geometry {
    pub fn of(board: &BoardView, has_coordinates: bool) -> Self {
        Self { kind: board.kind, size: board.size, window: board.window.clone(), has_coordinates }
    }

    /// The same share of the board at every size, so that the coordinates stay legible.
    pub fn margin(&self) -> i32 {
        let percent = match (self.kind, self.has_coordinates) {
            (Kind::Mnk, _) => 5,
            (_, true) => 4,
            (_, false) => 3,
        };
        self.width().max(self.height()) * percent / 100
    }

    pub fn view_box(&self) -> String {
        let margin = self.margin();
        format!("-{margin} -{margin} {} {}", self.width() + 2 * margin, self.height() + 2 * margin)
    }

    /// Where `point` lies in a CSS grid of the shown cells.
    pub fn grid_area(&self, point: Point) -> String {
        let (x, y) = self.centre(point);
        format!("{} / {}", y / CELL + 1, x / CELL + 1)
    }

    /// The lines between the cells of tic-tac-toe, or through the points of wood. Where the board
    /// goes on beyond what is shown, they run on for half a cell.
    pub fn lines(&self) -> String {
        match self.kind {
            Kind::Mnk => self.ruling(CELL, 0, [0; 4]),
            Kind::Five | Kind::Go => self.ruling(CELL, HALF, self.overhang()),
        }
    }

    /// The exercise book's own squares, which stay about one size however large the cells.
    pub fn squares(&self) -> String {
        let longest = self.width().max(self.height());
        let square = [20, 25].into_iter().find(|square| longest / square <= 20).unwrap_or(50);
        self.ruling(square, -(self.margin() / square + 1) * square, [0; 4])
    }

    /// The outermost lines of a wooden board, as far as they are shown.
    pub fn edge(&self) -> String {
        let [left, top, right, bottom] = self.overhang();
        let (last_x, last_y) = (self.width() - HALF, self.height() - HALF);
        let upright = |x| format!("M{x} {}V{}", HALF - top, last_y + bottom);
        let level = |y| format!("M{} {y}H{}", HALF - left, last_x + right);
        let sides = [
            (left, upright(HALF)),
            (top, level(HALF)),
            (right, upright(last_x)),
            (bottom, level(last_y)),
        ];
        sides.into_iter().filter(|&(overhang, _)| overhang == 0).map(|(_, side)| side).collect()
    }

    pub fn stars(&self) -> String {
        self.dots(go::star_points(self.size).iter().filter(|&star| self.window.contains(star)))
    }

    /// A stroke with round ends draws each as a disc.
    pub fn dots(&self, points: impl Iterator<Item = Point>) -> String {
        points.map(|point| self.centre(point)).fold(String::new(), |mut path, (x, y)| {
            let _ = write!(path, "M{x} {y}h0");
            path
        })
    }

    pub fn crosses(&self, points: impl Iterator<Item = Point>) -> String {
        let cross = |(x, y)| format!("M{} {}l54 54m0-54-54 54", x - 27, y - 27);
        points.map(|point| cross(self.centre(point))).collect()
    }

    pub fn rings(&self, points: impl Iterator<Item = Point>) -> String {
        let ring = |(x, y)| format!("M{x} {}a29 29 0 0 0 0 58 29 29 0 0 0 0-58", y - 29);
        points.map(|point| ring(self.centre(point))).collect()
    }

    /// A stroke through a winning line, a little past both ends.
    pub fn strike(&self, line: Line) -> String {
        let ((x1, y1), (x2, y2)) = (self.centre(line.from), self.centre(line.to));
        let (right, down) = ((x2 - x1).signum() * HALF * 3 / 4, (y2 - y1).signum() * HALF * 3 / 4);
        format!("M{} {}L{} {}", x1 - right, y1 - down, x2 + right, y2 + down)
    }

    /// A line, or an arrow with its two barbs.
    pub fn segment(&self, Segment { from, to, is_arrow }: Segment) -> String {
        let ((x1, y1), (x2, y2)) = (self.centre(from), self.centre(to));
        let length = (x2 - x1).pow(2) + (y2 - y1).pow(2);
        let [x, y] = [x1 - x2, y1 - y2].map(|along| along * HALF / length.isqrt().max(1));
        let barb = |turn| format!("M{x2} {y2}l{} {}", x + turn * y / 2, y - turn * x / 2);
        let barbs = if is_arrow { barb(1) + &barb(-1) } else { String::new() };
        format!("M{x1} {y1}L{x2} {y2}{barbs}")
    }

    /// Each column's letter and row's number, with its place.
    pub fn coordinates(&self) -> Vec<(String, i32, i32)> {
        let out = self.margin() / 2 - if self.kind.has_stones() { self.margin() / 10 } else { 0 };
        let Window { columns, rows } = &self.window;
        let letters = self.size.column_letters().take(columns.end).skip(columns.start).zip(0..);
        let letters =
            letters.map(|(it, column)| (it.to_string(), column * CELL + HALF, self.height() + out));
        let numbers = rows.clone().zip(0..);
        let numbers = numbers
            .map(|(row, place)| ((self.size.rows() - row).to_string(), -out, place * CELL + HALF));
        letters.chain(numbers).filter(|_| self.has_coordinates).collect()
    }

    pub fn width(&self) -> i32 {
        self.window.columns.len() as i32 * CELL
    }

    pub fn height(&self) -> i32 {
        self.window.rows.len() as i32 * CELL
    }

    pub fn centre(&self, point: Point) -> (i32, i32) {
        let along = |line: usize, first: usize| (line as i32 - first as i32) * CELL + HALF;
        (
            along(point.column(), self.window.columns.start),
            along(point.row(), self.window.rows.start),
        )
    }

    /// How far the lines run past the outermost shown points: left, top, right and bottom.
    fn overhang(&self) -> [i32; 4] {
        let Window { columns, rows } = &self.window;
        let is_cut = [
            columns.start > 0,
            rows.start > 0,
            columns.end < self.size.columns(),
            rows.end < self.size.rows(),
        ];
        is_cut.map(|is_cut| if is_cut { HALF } else { 0 })
    }

    /// Lines `step` apart in both directions, from `inset` in from the cells' edge.
    fn ruling(&self, step: i32, inset: i32, [left, top, right, bottom]: [i32; 4]) -> String {
        let (last_x, last_y) = (self.width() - inset, self.height() - inset);
        let at = |last| (inset..=last).step_by(step as usize);
        let upright = at(last_x).map(|x| format!("M{x} {}V{}", inset - top, last_y + bottom));
        let level = at(last_y).map(|y| format!("M{} {y}H{}", inset - left, last_x + right));
        upright.chain(level).collect()
    }
}

/// A shape that fills one cell.
pub fn outline(shape: Shape) -> &'static str {
    match shape {
        Shape::Triangle => "M50 22 75 66H25z",
        Shape::Square => "M30 30h40v40H30z",
        Shape::Circle => "M50 27a23 23 0 0 0 0 46 23 23 0 0 0 0-46",
        Shape::Cross => "m30 30 40 40m0-40L30 70",
    }
}
