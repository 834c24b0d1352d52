//! What keys and taps mean, apart from the browser that reports them.

mod keyboard;
mod taps;

pub use keyboard::{Caret, Command, Press};
pub use taps::{Pointer, Tap, Target, is_echo};
