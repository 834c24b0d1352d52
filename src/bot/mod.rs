//! The opponents: pure search, with the seed and the stop condition given by the caller.
#![allow(missing_docs, clippy::new_without_default, reason = "the `lab` modules expose internals")]

mod budget;
pub mod go;
pub mod mnk;
pub(crate) mod review;

pub use budget::Budget;
