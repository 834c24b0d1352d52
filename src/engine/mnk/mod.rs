//! Tic-tac-toe on `m` columns and `n` rows, won by `k` in a row.

mod advice;
mod editing;
mod lines;
mod mark;
mod position;
mod series;
mod setup;

pub use advice::{Advice, Proof, Reason};
pub use lines::Line;
pub(crate) use mark::{Mark, MarkError};
pub use position::{Illegal, Position, Status};
pub use series::Series;
pub use setup::{Setup, SetupError};
