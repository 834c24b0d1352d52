//! The screens. Each reads its views from the application, and hands them to its parts as props.

mod game;
mod games;
mod review;
mod rules;
mod setup;
mod table;

pub use game::GameScreen;
pub use games::GamesScreen;
pub use review::ReviewScreen;
pub use rules::RulesScreen;
pub use setup::{GoForm, MnkForm, StarterScreen};
