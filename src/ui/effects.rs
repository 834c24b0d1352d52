//! Keeps the state and the browser in step: the address, the document, other tabs and history keys.

use std::mem;

use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::Ui;
use super::tag::watch;
use crate::browser::{address, page, storage};
use crate::state::view::Screen;
use crate::state::{Action, Intent, Press, Route};
use crate::text::Label;

pub fn connect(ui: Ui) {
    forget_link(ui);
    window_event_listener(ev::hashchange, move |_| {
        ui.dispatch(Intent::Visit(address::fragment()));
        forget_link(ui);
    });
    window_event_listener(ev::storage, move |_| ui.dispatch(Intent::StorageChanged));
    // A page restored from the back-forward cache has missed the storage events.
    window_event_listener(ev::pageshow, move |_| ui.dispatch(Intent::StorageChanged));
    window_event_listener(ev::keydown, move |event| {
        let is_playing = matches!(ui.app.read_untracked().screen(), Screen::Game(_));
        let is_elsewhere =
            page::find("dialog[open], select:focus, input:focus:not([type=range], [type=file])")
                .is_some();
        if let Some(travel) =
            press(&event, &event.key()).travel().filter(|_| is_playing && !is_elsewhere)
        {
            event.prevent_default();
            ui.dispatch(Intent::Act(Action::Travel(travel)));
        }
    });

    let (mut shown, mut has_asked) = (ui.app.read_untracked().route(), false);
    watch(move || {
        let app = ui.app.read();
        let route = app.route();
        // Only when the route has changed: otherwise the address may be a step ahead of it.
        if mem::replace(&mut shown, route) != route && Route::parse(&address::fragment()) != route {
            address::set_fragment(route.fragment(), false);
        }
        page::describe(
            ui.language().tag(),
            &format!("{} · Laukums", ui.label(route.kind().map_or(Label::MY_GAMES, Label::game))),
        );

        // Some browsers put the question to the player, so it waits until there is something to keep.
        if app.has_finished_game() && !mem::replace(&mut has_asked, true) {
            storage::persist();
        }
    });
}

/// A link that has been opened must leave the address, or a reload would open it again.
fn forget_link(ui: Ui) {
    if Route::is_link(&address::fragment()) {
        address::set_fragment(ui.app.read_untracked().route().fragment(), true);
    }
}

pub fn press<'a>(event: &KeyboardEvent, key: &'a str) -> Press<'a> {
    Press {
        key,
        command: event.ctrl_key() || event.meta_key() || event.alt_key(),
        shift: event.shift_key(),
    }
}
