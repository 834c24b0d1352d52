//! The file that rates every problem, from which the page chooses without fetching any.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::Result;

const FILE: &str = "ratings.json";

/// By id.
pub type Ratings = BTreeMap<String, u32>;

/// For a problem whose proof takes so many `positions`, and which a guesser solves with `chance`.
pub fn of(positions: usize, chance: f32) -> u32 {
    let rating = 300.0 + 55.0 * (positions.max(1) as f32).log2() - 75.0 * chance.log2();
    (rating / 10.0).round() as u32 * 10
}

#[cfg(test)]
pub fn read(directory: &Path) -> Result<Ratings> {
    Ok(serde_json::from_str(&fs::read_to_string(directory.join(FILE))?)?)
}

pub fn write(directory: &Path, ratings: &Ratings) -> Result<()> {
    Ok(fs::write(directory.join(FILE), serde_json::to_string_pretty(ratings)? + "\n")?)
}
