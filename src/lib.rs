//! Tic-tac-toe on any board, five in a row and Go: the rules, the opponents and the page.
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

mod analysis;
pub mod bot;
pub mod engine;
pub mod format;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(not(target_arch = "wasm32"))]
pub mod protocol;

#[cfg(feature = "ui")]
mod browser;
// These three are free of the web, so every build checks them, even one without their only caller.
#[cfg_attr(not(feature = "worker"), allow(dead_code))]
mod service;
#[cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]
mod state;
#[cfg_attr(not(feature = "ui"), allow(dead_code, unused_imports))]
mod text;
#[cfg(feature = "ui")]
mod ui;
#[cfg(feature = "worker")]
mod workers;

#[cfg(feature = "ui")]
pub use ui::start_page;
#[cfg(feature = "worker")]
pub use workers::{serve_decoder, serve_go, serve_line_games};
