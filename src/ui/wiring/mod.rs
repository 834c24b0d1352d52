//! Connects the application to the browser around it. All of this lasts as long as the page.

mod clock;
mod document;
pub mod files;
mod history;
pub mod keys;
mod lessons;
mod opponent;
mod relay;
mod storage;
mod taps;

use leptos::prelude::*;
pub use storage::guard_unsaved;

use super::context::use_dispatch;
use crate::state::App;

pub fn connect(app: ReadSignal<App>) {
    let dispatch = use_dispatch();
    taps::ignore_echoes();
    keys::connect(app, dispatch);
    history::connect(app, dispatch);
    document::connect(app);
    storage::connect(dispatch);
    files::accept_drops_and_pastes(dispatch);
    lessons::connect(app, dispatch);
    relay::connect(app, dispatch);
    clock::connect(app, dispatch);
    opponent::connect(app, dispatch);
}
