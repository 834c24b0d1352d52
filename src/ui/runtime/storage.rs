//! Storage: running its commands, following what other tabs store, and guarding what it refuses.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page::{self, Flag};
use crate::browser::storage::WebStorage;
use crate::state::Intent;
use crate::state::shared::store::{PREFIX, Reply, Request, Saves};
use crate::state::shared::{Area, Values};
use crate::ui::context::{Dispatch, use_dispatch};
use crate::ui::effect::effect;
use crate::ui::timer;

/// Room can be made without any event telling of it.
const RETRY: Duration = Duration::from_secs(2);

fn storage(area: Area) -> WebStorage {
    match area {
        Area::Site => WebStorage::Local,
        Area::Tab => WebStorage::Session,
    }
}

/// All but the saves.
pub fn small_values(area: Area) -> Values {
    storage(area).entries(&|key| !key.starts_with(PREFIX))
}

pub fn keep(dispatch: Dispatch, area: Area, key: String, value: &str) {
    if !storage(area).set(&key, value) && area == Area::Site {
        dispatch.send(Intent::NotKept(key));
    }
}

pub fn answer(request: Request) -> Reply {
    let site = WebStorage::Local;
    match request {
        Request::Read(prefixes) => Reply::Found(Saves(site.entries(&|key| {
            key.starts_with(PREFIX) && prefixes.iter().any(|prefix| key.starts_with(prefix))
        }))),
        Request::Write(writes) => {
            let set = |key: &str, text: &str| site.set(key, text);
            Reply::Written(writes.iter().map(|it| it.apply(site.get(&it.key), set)).collect())
        }
        Request::Remove(key) => {
            site.remove(&key);
            Reply::Written(Vec::new())
        }
    }
}

fn check(dispatch: Dispatch) {
    dispatch.send(Intent::StorageChanged(small_values(Area::Site)));
}

pub fn connect(dispatch: Dispatch) {
    window_event_listener(ev::storage, move |_| check(dispatch));
    // A page restored from the back-forward cache has missed the storage events.
    window_event_listener(ev::pageshow, move |event| {
        if event.persisted() {
            check(dispatch);
        }
    });
}

/// While any game is unsaved: keeps trying, asks before the page is left, and holds back updates.
pub fn guard_unsaved(has_unsaved: Memo<bool>) {
    let dispatch = use_dispatch();
    effect(move || {
        page::set_flag(Flag::Unsaved, has_unsaved.get());
        if has_unsaved.get() {
            let asking = window_event_listener(ev::beforeunload, |event| event.prevent_default());
            on_cleanup(move || asking.remove());
            timer::every(RETRY, move || check(dispatch));
        }
    });
}
