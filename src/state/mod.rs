//! The whole application without a browser: an [`Intent`] goes in, and commands and views come out.
//!
//! [`App`] only routes. Each folder beside `shared` is a feature, with its own state, intents and
//! view. A feature uses `shared`, and never another feature.

mod app;
mod intent;
mod screen;
pub mod shared;

pub mod edit;
pub mod exchange;
pub mod hint;
pub mod homework;
pub mod learn;
pub mod library;
pub mod online;
pub mod play;
pub mod projector;
pub mod resume;
pub mod review;
pub mod rules;
pub mod setup;
pub mod suggest;
pub mod teach;

#[cfg(any(test, feature = "fuzzing"))]
pub mod headless;
#[cfg(test)]
pub mod tests;

pub use app::App;
pub use intent::Intent;
pub use screen::Screen;
