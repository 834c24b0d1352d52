//! Tic-tac-toe on any board and Go: the rules, the opponents and the page.
//!
//! ```
//! use laukums::engine::{Size, go};
//!
//! let size = Size::new(9, 9)?;
//! let mut position = go::Position::new(go::Setup::even(size, go::Rules::Japanese));
//! let centre = size.parse("E5").ok_or("no such point")?;
//! position.play(go::Move::Place(centre))?;
//! assert_eq!(position.check(centre), Err(go::Illegal::Occupied));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of the crate has the page as its only caller; the build with the page checks for dead code.
#![cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]

pub mod bot;
pub mod engine;
pub mod format;
#[cfg(not(target_arch = "wasm32"))]
pub mod protocol;
