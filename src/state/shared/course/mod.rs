//! The built-in lessons and problems, for whoever solves them or sets them as homework.

mod entry;
mod shelf;
mod step;

pub use entry::{Entry, set_of};
pub use shelf::{File, Shelf};
pub use step::{marks, position, problem};

use crate::engine::Kind;
use crate::format::course;
use crate::text::Text;

pub const LEVELS: usize = 6;
/// The ratings at which the second level and each later one begin.
const LEVEL_RATINGS: [u32; LEVELS - 1] = [600, 800, 1000, 1200, 1450];

/// From 1.
pub fn level(rating: u32) -> usize {
    1 + LEVEL_RATINGS.partition_point(|&least| least <= rating)
}

pub fn kind(subject: course::Subject) -> Kind {
    match subject {
        course::Subject::Go => Kind::Go,
        course::Subject::Mnk => Kind::Mnk,
        course::Subject::Five => Kind::Five,
    }
}

/// The words of a lesson's file. Any other language gets the English.
pub fn words([latvian, english]: &course::Text) -> Text {
    if latvian.is_empty() && english.is_empty() {
        return Text::default();
    }
    Text::translated(vec![("lv", latvian.clone()), ("en", english.clone())])
}
