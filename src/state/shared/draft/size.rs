//! The board's columns and rows.

use std::ops::RangeInclusive;

use super::{FieldError, number};
use crate::engine::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeDraft {
    pub columns: String,
    pub rows: String,
    sides: RangeInclusive<usize>,
}

impl SizeDraft {
    pub(super) fn new(side: usize, sides: RangeInclusive<usize>) -> Self {
        Self { columns: side.to_string(), rows: side.to_string(), sides }
    }

    /// The lengths that a side may have.
    pub fn sides(&self) -> RangeInclusive<usize> {
        self.sides.clone()
    }

    pub fn columns(&self) -> Result<usize, FieldError> {
        number(&self.columns, self.sides())
    }

    pub fn rows(&self) -> Result<usize, FieldError> {
        number(&self.rows, self.sides())
    }

    pub fn is_square(&self, side: usize) -> bool {
        self.columns() == Ok(side) && self.rows() == Ok(side)
    }

    pub fn make_square(&mut self, side: usize) {
        *self = Self::new(side, self.sides());
    }

    pub(super) fn size(&self) -> Option<Size> {
        Size::new(self.columns().ok()?, self.rows().ok()?).ok()
    }

    /// While a side is being retyped, the preview is square: by the other side if that is valid.
    pub fn previewed(&self, usual_side: usize) -> Option<Size> {
        let side = self.columns().or(self.rows()).unwrap_or(usual_side);
        self.size().or(Size::new(side, side).ok())
    }
}
