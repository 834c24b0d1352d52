//! Thin wrappers over the browser. None of them throws or panics when the browser refuses.

pub mod address;
pub mod files;
pub mod page;
pub mod share;
pub mod sound;
pub mod storage;

pub mod worker;
