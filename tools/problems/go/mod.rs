//! Go: the provers, and the problems and lesson answers made with them.

mod bits;
mod board;
mod chases;
mod contest;
mod difficulty;
mod endgames;
mod fight;
mod games;
pub mod generate;
mod gnugo;
pub mod goal;
mod hunt;
mod intuition;
mod problem;
mod prover;
mod races;
mod reader;
pub mod record;
mod siege;
mod sieges;
mod solution;
#[cfg(test)]
mod tests;
mod theme;
mod traps;

pub use board::Board;
pub use difficulty::Difficulty;
pub use gnugo::GnuGo;
pub use intuition::Intuition;
pub use theme::Theme;
