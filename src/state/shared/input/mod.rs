//! What keys and taps mean, apart from the browser that reports them.

mod keyboard;
mod taps;

pub use keyboard::{Caret, KeyRequest, Press};
pub use taps::{Pointer, Tap, Target, is_echo};
