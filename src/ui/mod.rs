//! The Leptos components. Each draws a view from `state` and dispatches intents; none knows a rule.
//!
//! `runtime` runs the application's commands in the browser. `board`, `widgets` and `panels` are the
//! shared parts, and every other folder is the feature of that name in `state`.

mod board;
mod context;
mod effect;
mod features;
mod header;
mod messages;
mod panels;
mod runtime;
mod shell;
mod timer;
mod views;
mod widgets;

mod edit;
mod exchange;
mod hint;
mod homework;
mod learn;
mod library;
mod online;
mod play;
mod projector;
mod resume;
mod review;
mod rules;
mod setup;
mod suggest;
mod teach;

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use leptos::prelude::*;

use self::shell::Shell;
use crate::browser::{address, page};

/// Mounts the app on the document's body.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        page::announce("laukums:panic");
    }));
    leptos::mount::mount_to_body(|| {
        let views = runtime::start(address::fragment());
        runtime::listen(views);
        view! { <Shell views /> }
    });
}
