//! A game of Go from a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::engine::go::Game;
use crate::format::sgf;

/// The first game of the SGF file at `path`.
pub fn read(path: &Path) -> io::Result<Game> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the reader to refuse.
    File::open(path)?.take(sgf::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let text = sgf::plain(&bytes).map_err(io::Error::other)?;
    let opened = sgf::open(&text.unwrap_or_else(|| sgf::detect(&bytes)), 0);
    Ok(opened.map_err(io::Error::other)?.game)
}
