//! The panels that several screens have.

mod history;
mod open_file;
mod playfield;
mod puzzle;
mod source;
mod tree;

pub use history::{Comment, HistoryBar, SeekInput, StepButton, Variations};
pub use open_file::OpenFile;
pub use playfield::Playfield;
pub use puzzle::{Prompt, PuzzleButtons};
pub use source::{FileButtons, MoreTools, ShareButton, SourceNotes};
pub use tree::VariationTree;
