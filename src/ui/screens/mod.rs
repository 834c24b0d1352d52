//! The screens. Each reads its views from the application, and hands them to its parts as props.

mod editor;
mod game;
mod games;
mod history;
mod learn;
mod puzzle;
mod review;
mod rules;
mod setup;
mod source;
mod table;
mod tree;

pub use editor::EditorScreen;
pub use game::GameScreen;
pub use games::GamesScreen;
pub use learn::LearnScreen;
pub use puzzle::PuzzleScreen;
pub use review::ReviewScreen;
pub use rules::RulesScreen;
pub use setup::{GoForm, MnkForm, StarterScreen};
