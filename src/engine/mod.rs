//! The rules of the games. Nothing here knows a browser, the time of day, chance or words.

mod annotations;
mod clock;
mod game;
pub mod go;
mod grid;
pub mod mnk;
mod nodes;
mod player;
mod ply;
mod point_set;
mod problem;
mod record;
mod side;
mod symmetry;

pub(crate) use annotations::{Annotations, Flag, Markup, Property, Seconds, Segment, Shape};
pub(crate) use clock::{Clock, Face, TimeControl, WARNING_SECONDS};
pub use game::{Game, GameRef};
pub(crate) use game::{Kind, Location};
pub use grid::{Point, Size, SizeError};
pub use player::{Grade, Level};
pub(crate) use player::{Player, Seat};
pub(crate) use ply::Ply;
pub use point_set::PointSet;
pub(crate) use record::{Cursor, Layout, Lead, NodeId, Record, Relation, Replay, Tree, Vantage};
pub use side::{PerSide, Side};
pub(crate) use symmetry::Symmetry;

#[cfg(test)]
pub(crate) mod diagram;
