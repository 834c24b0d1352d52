//! Other tabs, storage that is full, and storage that the browser might erase.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page::{self, Flag};
use crate::browser::storage::Area;
use crate::state::{Intent, Store};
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
