//! The conditions of a game of tic-tac-toe.

use std::ops::RangeInclusive;

use crate::engine::Size;

/// A board of up to 10×10, a win length that fits it, and whether hopeless rounds end early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    size: Size,
    win_length: u8,
    early_draw: bool,
}

/// Why there is no such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A side is longer than 10.
    #[error("the board has 2 to 10 columns and rows")]
    Size,
    /// The win length is under 2 or over the shorter side.
    #[error("the win length is from 2 up to the shorter side")]
    WinLength,
}

impl Setup {
    pub(crate) const SIDES: RangeInclusive<usize> = 2..=10;

    /// Checks the size and the win length.
    pub fn new(size: Size, win_length: usize, early_draw: bool) -> Result<Self, SetupError> {
        if !Self::SIDES.contains(&size.columns().max(size.rows())) {
            return Err(SetupError::Size);
        }
        if !Self::win_lengths(size.columns().min(size.rows())).contains(&win_length) {
            return Err(SetupError::WinLength);
        }
        Ok(Self { size, win_length: win_length as u8, early_draw })
    }

    pub(crate) fn win_lengths(shorter_side: usize) -> RangeInclusive<usize> {
        2..=shorter_side
    }

    /// The board.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many in a row win.
    pub fn win_length(self) -> usize {
        self.win_length.into()
    }

    /// Whether a round ends as soon as nobody can complete a line.
    pub(crate) fn early_draw(self) -> bool {
        self.early_draw
    }
}
