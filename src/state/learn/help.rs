//! Help that comes a little at a time.

use crate::engine::{Point, PointSet};
use crate::state::shared::BoardView;
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    Reason,
    Place,
    Answer,
}

impl Help {
    /// A pass has no place.
    pub fn next(self, has_place: bool) -> Self {
        match self {
            Self::None => Self::Reason,
            Self::Reason if has_place => Self::Place,
            _ => Self::Answer,
        }
    }
}

/// A rectangle that holds the answer, and not always in its middle.
pub struct Region([Point; 2]);

impl Region {
    pub fn around(answer: PointSet, board: &BoardView) -> Option<Self> {
        let salt = board.occupied().len();
        let span = |along: fn(Point) -> usize, shown: &std::ops::Range<usize>, salt: usize| {
            let (least, most) = (answer.iter().map(along).min()?, answer.iter().map(along).max()?);
            let length =
                (most - least + 1).max(if shown.len() > 4 { 3 } else { 2 }).min(shown.len());
            let slack = (length + least).saturating_sub(most + 1);
            let start =
                least.saturating_sub(salt % (slack + 1)).min(shown.end - length).max(shown.start);
            Some([start, start + length - 1])
        };
        let [left, right] = span(Point::column, &board.window.columns, salt)?;
        let [top, bottom] = span(Point::row, &board.window.rows, salt / 3)?;
        Some(Self([board.size.point(left, bottom)?, board.size.point(right, top)?]))
    }

    pub fn paint(&self, board: &mut BoardView) {
        let [from, to] = self.0;
        let is_inside = |point: &Point| {
            (from.column()..=to.column()).contains(&point.column())
                && (to.row()..=from.row()).contains(&point.row())
        };
        board.paint(board.size.points().filter(is_inside).collect(), |point| point.selected = true);
    }

    pub fn words(&self, board: &BoardView) -> Text {
        let [from, to] = self.0.map(|point| board.size.name(point));
        t!(look_between, from = from, to = to)
    }
}
