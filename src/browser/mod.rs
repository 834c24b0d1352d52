//! Thin wrappers over the browser. None of them throws or panics when the browser refuses.

pub mod address;
pub mod cipher;
pub mod database;
pub mod files;
pub mod page;
pub mod picture;
pub mod share;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod wake_lock;
pub mod worker;
