//! Problems as sites and teachers write them: which files are problems, and which moves are right.

pub mod marks;
mod recognise;
mod tokens;
mod verdict;

pub use recognise::{recognise, split_book};
