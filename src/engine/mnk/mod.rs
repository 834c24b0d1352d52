//! The line games: `m` columns and `n` rows, won by `k` in a row. Tic-tac-toe is any such game on a
//! small board. Five in a row has a large one, and rules of its own.

mod advice;
mod editing;
mod lines;
mod mark;
mod position;
mod renju;
mod series;
mod setup;
mod swap2;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Proof, Reason};
pub use lines::Line;
pub(crate) use mark::{Mark, MarkError};
pub use position::{Illegal, Position, Status, Step};
pub use renju::Foul;
pub use series::Series;
pub use setup::{Rules, Setup, SetupError};
pub use swap2::{Choice, Opening};
