//! The small parts that screens are made of. They take props and callbacks, and know no screen.

mod button;
mod choice;
mod confirm;
mod field;
mod icon;
mod qr_code;
mod when;
mod words;

pub use button::{Button, Link};
pub use choice::{Checkbox, Chip, Radios, Select};
pub use confirm::Confirm;
pub use field::{Field, TextArea};
pub use icon::{Glyph, Icon};
pub use qr_code::QrCode;
pub use when::When;
pub use words::{Sentence, Title, sentence};

/// An id that no other element has, for a label or a description to point at.
fn unique_id() -> String {
    use std::sync::atomic::{AtomicU32, Ordering};

    static MADE: AtomicU32 = AtomicU32::new(0);
    format!("part-{}", MADE.fetch_add(1, Ordering::Relaxed))
}
