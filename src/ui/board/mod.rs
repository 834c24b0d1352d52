//! The board: a view goes in and events come out. It knows no rules.
//!
//! [`Board`] is played on, [`Diagram`] is only looked at, and both can show a part of a board.

mod cell;
mod frame;
mod grid;
mod overlay;
mod piece;
mod rows;
mod still;

pub use cell::ShapeOutline;
pub use grid::{Board, BoardEvent};
pub use piece::{Piece, Token};
pub use still::{Diagram, Thumbnail};
