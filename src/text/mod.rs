//! Every word that the page shows, but for those in the lessons' files. Each text stands beside its
//! translation, so none can be missing.

/// Formats the Latvian or the English text.
macro_rules! say {
    ($language:expr, $latvian:literal, $english:literal) => {
        match $language {
            $crate::state::Language::Latvian => format!($latvian),
            $crate::state::Language::English => format!($english),
        }
    };
}

mod board;
pub mod clock;
mod detail;
pub mod editor;
pub mod files;
pub mod form;
pub mod friend;
pub mod games;
mod headline;
mod isolate;
mod label;
pub mod learn;
mod number;
pub mod panel;
mod player;
mod refusal;
mod remark;
pub mod review;
pub mod rules;

pub use board::{point_label, point_reading, reading};
pub use detail::{answered, detail};
pub use headline::headline;
pub use isolate::{Run, plain, runs};
pub use label::Label;

use crate::state::Language;

/// Something that can be put into words.
pub trait Say {
    fn say(&self, language: Language) -> String;
}

/// One fixed text in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static str, &'static str);

impl Phrase {
    pub fn get(self, language: Language) -> &'static str {
        match language {
            Language::Latvian => self.0,
            Language::English => self.1,
        }
    }
}

impl Say for Phrase {
    fn say(&self, language: Language) -> String {
        self.get(language).to_owned()
    }
}
