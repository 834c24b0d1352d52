//! The eight ways to turn and flip a board.

use super::prediction::Prediction;
use crate::bot::go::board::Layout;

pub const SYMMETRIES: usize = 8;

/// A board as seen in one symmetry.
pub struct Symmetry {
    pub view: Layout,
    /// Where each point appears in the view.
    places: Vec<u16>,
}

impl Symmetry {
    pub fn new(layout: Layout, number: usize) -> Self {
        let [flip_columns, flip_rows, transpose] = [1, 2, 4].map(|bit| number & bit != 0);
        let Layout { columns, rows } = layout;
        let place = |point| {
            let (column, row) = (point % columns, point / columns);
            let column = if flip_columns { columns - 1 - column } else { column };
            let row = if flip_rows { rows - 1 - row } else { row };
            if transpose { column * rows + row } else { row * columns + column }
        };
        Self {
            view: if transpose { Layout { columns: rows, rows: columns } } else { layout },
            places: (0..columns * rows).map(place).collect(),
        }
    }

    /// Where the point with this place in reading order appears in the view.
    pub fn place(&self, point: u16) -> usize {
        self.places[usize::from(point)].into()
    }

    /// Puts a value for each point of the board into the order of the view.
    pub fn apply<T: Copy>(&self, values: &[T]) -> Vec<T> {
        let mut seen = values.to_vec();
        for (&value, &place) in values.iter().zip(&self.places) {
            seen[usize::from(place)] = value;
        }
        seen
    }

    /// Turns a prediction for the view into one for the board.
    pub fn undo(&self, seen: Prediction) -> Prediction {
        let back = |values: &[f32]| self.places.iter().map(|&at| values[usize::from(at)]).collect();
        Prediction { policy: back(&seen.policy), ownership: back(&seen.ownership), ..seen }
    }
}
