//! The whole application without a browser: intents go in, views come out.

mod app;
mod exchange;
mod form;
mod history;
mod host;
mod intent;
mod keyboard;
mod library;
mod opponent;
mod route;
mod saving;
mod settings;
mod table;
pub mod view;

pub use app::App;
pub use form::{FieldError, Form, MAX_NAME, Preset};
pub use history::Travel;
pub use host::{Host, Store};
pub use intent::{Action, Intent, Refusal, Remark};
pub use keyboard::{Cursor, Press};
pub use opponent::{Hint, Job};
pub use route::Route;
pub use settings::{Aid, Field, Language, Settings};

#[cfg(test)]
pub mod tests;
