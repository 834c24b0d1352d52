//! Untrusted text and bytes to games and back, within limits. `docs/formats.md` specifies them.

pub mod link;
#[cfg(any(test, feature = "fuzzing"))]
pub mod round_trip;
pub mod save;
pub mod sgf;

pub(crate) mod ancestry;
pub(crate) mod course;
pub(crate) mod friend;
pub(crate) mod homework;
pub(crate) mod move_list;
pub(crate) mod problem;
pub(crate) mod progress;
#[cfg(test)]
pub(crate) mod random;
#[cfg_attr(not(feature = "ui"), allow(dead_code))]
pub(crate) mod relay;
pub(crate) mod settings;
pub(crate) mod unread;
pub(crate) mod worker;
