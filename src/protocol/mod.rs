//! The text protocols that the native engine speaks, and its review of a file.

pub mod gomocup;
pub mod gtp;
mod input;
pub mod network;
mod record;
pub mod review;

use std::hash::{BuildHasher, RandomState};

use crate::engine::Level;

/// A level as the command line names it.
fn parse_level(name: &str) -> Result<Level, &'static str> {
    match name.to_ascii_lowercase().as_str() {
        "easy" => Ok(Level::Easy),
        "medium" => Ok(Level::Medium),
        "hard" => Ok(Level::Hard),
        _ => Err("the levels are easy, medium and hard"),
    }
}

/// A seed that differs from run to run.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
