//! The whole application without a browser: intents go in, views come out.

mod app;
pub mod draft;
mod feedback;
mod host;
pub mod input;
mod intent;
mod ladder;
mod library;
mod mode;
mod navigation;
mod open_game;
mod per_kind;
mod route;
mod session;
mod settings;
pub mod view;

pub use app::App;
pub use feedback::{Cue, Feedback, Imported, Refusal, Remark};
pub use host::{Host, Store};
pub use intent::{Action, GoAction, Incoming, Intent, MnkAction, ReviewAction, Travel};
pub use ladder::Rung;
pub use navigation::{Page, Stage};
pub use open_game::Job;
pub use route::Route;
pub use settings::{Aid, Language, Preferences, ThinkingTime};

#[cfg(test)]
pub mod tests;
