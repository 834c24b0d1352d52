//! The opponents: pure search, with the seed and the stop condition given by the caller.

mod budget;
pub mod go;
pub mod mnk;

pub use budget::Budget;
