//! The eight ways to turn and flip a board.

use super::features::Features;
use super::network::Prediction;
use crate::bot::go::board::Layout;

pub const SYMMETRIES: usize = 8;

/// A board as seen in one symmetry.
pub struct Symmetry {
    view: Layout,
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

    pub fn apply(&self, features: &Features) -> Features {
        let mut seen = Features { layout: self.view, ..features.clone() };
        for (point, &place) in self.places.iter().enumerate() {
            seen.planes[usize::from(place)] = features.planes[point];
            seen.chains[usize::from(place)] = self.places[usize::from(features.chains[point])];
        }
        seen
    }

    /// Turns a prediction for the view into one for the board.
    pub fn undo(&self, seen: Prediction) -> Prediction {
        let back = |values: &[f32]| self.places.iter().map(|&at| values[usize::from(at)]).collect();
        Prediction { policy: back(&seen.policy), ownership: back(&seen.ownership), ..seen }
    }
}
