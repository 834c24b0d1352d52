//! The built-in lessons and problems, for whoever solves them or sets them as homework.

mod entry;
mod shelf;
mod step;

pub use entry::{Entry, parts};
pub use shelf::Shelf;
pub use step::{marks, position, problem};

use crate::engine::Kind;
use crate::format::course;
use crate::text::Text;

pub fn kind(subject: course::Subject) -> Kind {
    match subject {
        course::Subject::Go => Kind::Go,
        course::Subject::Mnk => Kind::Mnk,
    }
}

/// The words of a lesson's file. Any other language gets the English.
pub fn words([latvian, english]: &course::Text) -> Text {
    if latvian.is_empty() && english.is_empty() {
        return Text::default();
    }
    Text::translated(vec![("lv", latvian.clone()), ("en", english.clone())])
}
