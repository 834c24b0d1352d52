//! A board's paper or wood, its lines, and the whole board as a still picture.
//!
//! Drawings are in hundredths of a cell, with the origin at the first cell's top left corner.

use std::fmt::Write;

use leptos::prelude::*;

use super::cell;
use super::tag::DIV;
use crate::engine::{Kind, Point, Size, go};
use crate::state::view::{BoardView, Cell};

const CELL: i32 = 100;
const HALF: i32 = CELL / 2;

/// A board's measures.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub kind: Kind,
    pub size: Size,
    pub coordinates: bool,
}

fn centre(point: Point) -> (i32, i32) {
    (point.column() as i32 * CELL + HALF, point.row() as i32 * CELL + HALF)
}

impl Frame {
    fn width(self) -> i32 {
        self.size.columns() as i32 * CELL
    }

    fn height(self) -> i32 {
        self.size.rows() as i32 * CELL
    }

    /// The same share of the board at every size, so that the coordinates stay legible.
    fn margin(self) -> i32 {
        let percent = match (self.kind, self.coordinates) {
            (Kind::Mnk, _) => 5,
            (Kind::Go, true) => 4,
            (Kind::Go, false) => 3,
        };
        self.width().max(self.height()) * percent / 100
    }

    fn view_box(self) -> String {
        let margin = self.margin();
        format!("-{margin} -{margin} {} {}", self.width() + 2 * margin, self.height() + 2 * margin)
    }

    /// The board around `content`, with its measures as variables for the stylesheet.
    pub fn around(self, mut content: Vec<AnyView>) -> AnyView {
        content.insert(0, self.layer(self.surface()));
        view! {
            <div
                class=if self.kind == Kind::Go { "board wood" } else { "board paper" }
                style=("--columns", self.size.columns().to_string())
                style=("--rows", self.size.rows().to_string())
                style=("--margin", self.margin().to_string())
            >
                {content}
            </div>
        }
        .into_any()
    }

    fn layer(self, parts: Vec<AnyView>) -> AnyView {
        drawing("layer", self.view_box(), parts)
    }

    /// Lines `step` apart in both directions, from `inset` in from the cells' edge and `overhang` beyond.
    fn ruling(self, step: usize, inset: i32, overhang: i32) -> String {
        let (right, bottom, mut path) =
            (self.width() - inset, self.height() - inset, String::new());
        let start = inset - overhang;
        for x in (inset..=right).step_by(step) {
            let _ = write!(path, "M{x} {start}V{}", bottom + overhang);
        }
        for y in (inset..=bottom).step_by(step) {
            let _ = write!(path, "M{start} {y}H{}", right + overhang);
        }
        path
    }

    fn surface(self) -> Vec<AnyView> {
        let mut parts = match self.kind {
            Kind::Go => {
                let stars = go::star_points(self.size)
                    .iter()
                    .map(centre)
                    .fold(String::new(), |all, (x, y)| format!("{all}M{x} {y}h0"));
                let edge = format!(
                    "M{HALF} {HALF}H{}V{}H{HALF}z",
                    self.width() - HALF,
                    self.height() - HALF
                );
                vec![
                    path("lines", self.ruling(CELL as usize, HALF, 0)),
                    path("edge", edge),
                    path("stars", stars),
                ]
            }
            Kind::Mnk => {
                // The exercise book's own squares stay about one size, however large the cells.
                let square = [20, 25, 50]
                    .into_iter()
                    .find(|square| self.width().max(self.height()) / square <= 20)
                    .unwrap_or(50);
                let beyond = (self.margin() / square + 1) * square;
                vec![
                    path("squares", self.ruling(square as usize, -beyond, 0)),
                    path("lines", self.ruling(CELL as usize, 0, 0)),
                ]
            }
        };
        if self.coordinates {
            let out =
                self.margin() / 2 - if self.kind == Kind::Go { self.margin() / 10 } else { 0 };
            let letters = self.size.column_letters().zip(0..).map(|(letter, column)| {
                (letter.to_string(), column * CELL + HALF, self.height() + out)
            });
            let numbers = (1..=self.size.rows() as i32)
                .map(|number| (number.to_string(), -out, self.height() - number * CELL + HALF));
            parts.extend(letters.chain(numbers).map(|(name, x, y)| {
                view! { <text x=x.to_string() y=y.to_string()>{name}</text> }.into_any()
            }));
        }
        parts
    }

    /// What lies over the cells: the strokes through winning lines, and the guides of a previewed move.
    pub fn overlay(self, board: &BoardView) -> AnyView {
        let strikes = board.strikes.iter().map(|&(side, line)| {
            let ((x1, y1), (x2, y2)) = (centre(line.from), centre(line.to));
            let (right, down) =
                ((x2 - x1).signum() * HALF * 3 / 4, (y2 - y1).signum() * HALF * 3 / 4);
            path(
                ["strike first", "strike second"][side as usize],
                format!("M{} {}L{} {}", x1 - right, y1 - down, x2 + right, y2 + down),
            )
        });
        let guides = board.aim.map(centre).map(|(x, y)| {
            path("guides", format!("M{x} 0V{}M0 {y}H{}", self.height(), self.width()))
        });
        self.layer(strikes.chain(guides).collect())
    }
}

pub fn drawing(class: &'static str, view_box: String, parts: Vec<AnyView>) -> AnyView {
    view! { <svg class=class viewBox=view_box aria-hidden="true">{parts}</svg> }.into_any()
}

/// Its length counts as 1, so that one animation can draw any stroke.
pub fn path(class: &'static str, outline: String) -> AnyView {
    view! { <path class=class d=outline pathLength="1" /> }.into_any()
}

/// `content`, laid over the cell at `point` for the eye alone.
pub fn placed(class: String, point: Point, content: Vec<AnyView>) -> AnyView {
    let area = ("grid-area", format!("{} / {}", point.row() + 1, point.column() + 1));
    view! { <div class=class style=area aria-hidden="true">{content}</div> }.into_any()
}

/// A board that is only looked at. Its neighbours say in words what it shows.
pub fn picture(board: &BoardView) -> AnyView {
    let frame = Frame { kind: board.kind, size: board.size, coordinates: false };
    let drawn = board.size.points().zip(&board.cells).filter(|(_, cell)| **cell != Cell::default());
    let cells = drawn.map(|(point, it)| {
        placed(cell::class(it), point, cell::content(board.kind, it, board.mark_on(it)))
    });
    let content = vec![DIV.around("cells", cells.collect()), frame.overlay(board)];
    DIV.around("picture", vec![frame.around(content)])
}
