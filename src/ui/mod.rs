//! The Leptos components. Each draws a view from `state` and dispatches intents; none knows a rule.
//!
//! Most are plain functions of their view, redrawn in place when it changes. Only the board is
//! finer: a move redraws just the cells that it touches.

mod board;
mod button;
mod cell;
mod effects;
mod field;
mod files;
mod focus;
mod form;
mod games;
mod grid_cell;
mod header;
mod icon;
mod messages;
mod notes;
mod opponent;
mod panel;
mod picture;
mod review;
mod rules;
mod shell;
mod tag;

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use leptos::prelude::*;
use leptos::reactive::graph::Source;

use crate::browser::storage::Area;
use crate::browser::{address, page, unicode};
use crate::state::{App, Host, Intent, Language, Store};
use crate::text::{Phrase, Say};

/// What every component is handed: the state to read, and a way to dispatch.
///
/// The root owns the signal, so timers and callbacks may use it at any time.
#[derive(Clone, Copy)]
struct Ui {
    app: RwSignal<App>,
}

impl Ui {
    fn new(app: App) -> Self {
        Self { app: RwSignal::new(app) }
    }

    fn dispatch(self, intent: Intent) {
        focus::guard();
        self.app.update(|app| app.dispatch(intent));
        // Leptos never forgets a reader that is gone. All have just been woken, and those that
        // still exist will read again.
        self.app.clear_subscribers();
    }

    fn language(self) -> Language {
        self.app.read().language()
    }

    fn label(self, phrase: Phrase) -> &'static str {
        phrase.get(self.language())
    }

    fn say(self, what: &dyn Say) -> String {
        what.say(self.language())
    }
}

impl Store for Area {
    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        drop(self.open().map(|storage| storage.remove_item(key)));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

/// Mounts the app on the document's body.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        page::announce("laukums:panic");
    }));
    leptos::mount::mount_to_body(|| {
        let host = Host {
            store: Box::new(Area::Site),
            tab: Box::new(Area::Tab),
            clock: page::now,
            seed: page::random_seed(),
            characters: unicode::characters,
        };
        let ui = Ui::new(App::new(host, address::fragment()));
        effects::connect(ui);
        files::accept_drops_and_pastes(ui);
        opponent::connect(ui);
        shell::shell(ui)
    });
    if let Some(splash) = page::find("#boot") {
        splash.remove();
    }
}
