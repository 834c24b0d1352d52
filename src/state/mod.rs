//! The whole application without a browser: intents go in, views come out.

mod app;
mod desk;
pub mod draft;
mod feedback;
mod friend;
mod host;
pub mod input;
mod intent;
mod ladder;
mod learn;
mod library;
mod mode;
mod navigation;
mod open_game;
mod per_kind;
mod route;
mod session;
mod settings;
mod start;
mod timing;
pub mod view;

pub use app::App;
pub use feedback::{Cue, Feedback, Imported, Refusal, Remark};
pub use friend::{RelayEvent, Room};
pub use host::{Host, Store};
pub use intent::{
    Action, Editing, GoAction, Incoming, Intent, MnkAction, ReviewAction, SolveAction, Travel,
};
pub use ladder::Rung;
pub use navigation::{Page, Stage};
pub use open_game::Job;
pub use route::{Route, Topic};
pub use settings::{Aid, Language, Preferences, ThinkingTime};
pub use start::Start;

#[cfg(test)]
pub mod tests;
