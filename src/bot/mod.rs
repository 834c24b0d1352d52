//! The opponents: pure search, with the seed and the stop condition given by the caller.

mod budget;

pub use budget::Budget;
