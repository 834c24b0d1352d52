//! Records of Go and five in a row in the Smart Game Format: read as people really have them, written as FF\[4\].
//!
//! ```
//! use laukums::format::sgf;
//!
//! let bytes = b"(;SZ[9]KM[6,5];B[ee];W[cc])";
//! let text = sgf::plain(bytes)?.unwrap_or_else(|| sgf::detect(bytes));
//! let opened = sgf::open(&text, 0)?;
//! assert_eq!(opened.game.position().moves().count(), 2);
//! assert!(matches!(opened.notices[..], [sgf::Notice::KomiGuessed(_)]));
//! assert!(sgf::write(&opened.game, "2026-01-31").contains("KM[6.5]"));
//! # Ok::<(), sgf::Error>(())
//! ```

mod annotations;
mod audit;
mod clock;
mod detect;
mod file_name;
mod five;
mod foreign;
mod info;
mod komi;
mod notes;
mod notice;
mod read;
mod rule_set;
mod syntax;
mod text;
mod tree;
mod value;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use clock::{note_time_control, note_time_left, recorded_clock, recorded_time};
pub use detect::detect;
pub(crate) use file_name::{file_name, plain_name};
pub use five::Breach;
pub(crate) use five::{named_rules, rules_name, write_five};
pub use foreign::Foreign;
pub use info::Summary;
pub(crate) use notes::{is_note, notes, set_notes, shown_notes};
pub use notice::{Error, Notice};
pub use read::{Opened, open};
pub(crate) use read::{fingerprint, open_first, split};
pub use text::{Text, plain};
pub(crate) use value::spell as spell_point;
pub use write::write;

/// The largest file that is read: 5 MB.
pub const MAX_BYTES: usize = 5 << 20;
/// The most nodes in one game.
pub(crate) const MAX_NODES: usize = 100_000;
/// The most games in one file.
pub(crate) const MAX_GAMES: usize = 10_000;

/// How our own files name their writer.
const APPLICATION: &str = "Laukums";
