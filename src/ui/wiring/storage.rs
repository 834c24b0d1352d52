//! Follows what other tabs store, and guards games that could not be stored.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page::{self, Flag};
use crate::state::Intent;
use crate::ui::context::{Dispatch, use_dispatch};
use crate::ui::timer;

/// Room can be made without any event telling of it.
const RETRY: Duration = Duration::from_secs(2);

pub fn connect(dispatch: Dispatch) {
    window_event_listener(ev::storage, move |_| dispatch.send(Intent::CheckStorage));
    // A page restored from the back-forward cache has missed the storage events.
    window_event_listener(ev::pageshow, move |event| {
        if event.persisted() {
            dispatch.send(Intent::CheckStorage);
        }
    });
}

/// While any game is unsaved: keeps trying, asks before the page is left, and holds back updates.
pub fn guard_unsaved(has_unsaved: Memo<bool>) {
    let dispatch = use_dispatch();
    Effect::new(move || {
        page::set_flag(Flag::Unsaved, has_unsaved.get());
        if has_unsaved.get() {
            let asking = window_event_listener(ev::beforeunload, |event| event.prevent_default());
            on_cleanup(move || asking.remove());
            timer::every(RETRY, move || dispatch.send(Intent::CheckStorage));
        }
    });
}
