//! Go: the prover, and the problems and lesson answers made with it.

mod bits;
mod board;
mod chases;
mod fight;
pub mod generate;
mod gnugo;
pub mod goal;
mod hunt;
pub mod problem;
mod prover;
mod sieges;
mod solution;
mod theme;
mod traps;

pub use board::Board;
pub use gnugo::GnuGo;
pub use theme::Theme;
#[cfg(test)]
pub use {
    bits::Bits,
    fight::{Fight, Kind},
};
