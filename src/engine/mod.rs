//! The rules of both games. Nothing here knows a browser, a clock, chance or words.

mod game;
pub mod go;
mod grid;
pub mod mnk;
mod player;
mod point_set;
mod record;

mod side;

pub use game::Game;
pub(crate) use game::Kind;
pub use grid::{Point, Size, SizeError};
pub(crate) use player::Player;
pub use player::{Grade, Level};
pub use point_set::PointSet;
pub(crate) use record::{NodeId, Property, Record, Replay};
pub use side::{PerSide, Side};

#[cfg(test)]
pub(crate) mod diagram;
