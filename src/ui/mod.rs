//! The Leptos components. Each draws a view from `state` and dispatches intents; none knows a rule.
//!
//! `board` and `widgets` are the parts, `screens` puts them together, and `wiring` connects the
//! application to the browser around it.

mod board;
mod context;
mod header;
mod messages;
mod screens;
mod shell;
mod timer;
mod widgets;
mod wiring;

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use std::sync::Arc;

use leptos::prelude::*;

use self::shell::Shell;
use crate::browser::storage::Area;
use crate::browser::{address, cipher, page};
use crate::state::{App, Host};

/// Mounts the app on the document's body.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        page::announce("laukums:panic");
    }));
    let host = Host {
        store: Arc::new(Area::Site),
        tab: Box::new(Area::Tab),
        clock: Box::new(page::now),
        seed: page::random_seed(),
        entropy: cipher::random_bits,
    };
    let app = App::new(host, &address::fragment());
    leptos::mount::mount_to_body(|| {
        let app = context::provide(app);
        wiring::connect(app);
        view! { <Shell app /> }
    });
    if let Some(splash) = document().get_element_by_id("boot") {
        splash.remove();
    }
}
