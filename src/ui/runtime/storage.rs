//! Web storage: running its commands, following what other tabs store, and guarding what is unsaved.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page::{self, Flag};
use crate::browser::storage::WebStorage;
use crate::state::Intent;
use crate::state::shared::store::{self, Listing, Stamp};
use crate::state::shared::{Area, Unsaved, Values};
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

pub fn values(area: Area) -> Values {
    storage(area).entries()
}

pub fn keep(dispatch: Dispatch, area: Area, key: String, value: &str) {
    match (storage(area).set(&key, value), area) {
        (true, _) => {}
        (false, Area::Site) => dispatch.send(Intent::ValueRefused(key)),
        // After a reload, the place where the site was left is better than one from long ago.
        (false, Area::Tab) => storage(area).remove(&key),
    }
}

pub fn forget(key: &str, stamp: Option<Stamp>) {
    let site = WebStorage::Local;
    if stamp.is_none() || site.get(key).as_deref().map(Listing::stamp_of) == stamp {
        site.remove(key);
    }
}

fn check(dispatch: Dispatch) {
    dispatch.send(Intent::ValuesChanged(values(Area::Site)));
}

pub fn connect(dispatch: Dispatch) {
    window_event_listener(ev::storage, move |event| {
        if !event.key().is_some_and(|key| store::is_journal_key(&key)) {
            check(dispatch);
        }
    });
    // A page that was frozen, or in the back-forward cache, has missed what the others said.
    window_event_listener_untyped("visibilitychange", move |_| {
        if !document().hidden() {
            check(dispatch);
            dispatch.send(Intent::SavesChanged(String::new()));
        }
    });
}

/// While anything is unsaved it keeps trying. If that is the player's work, it also asks before the
/// page is left, and holds back updates.
pub fn guard_unsaved(unsaved: Memo<Option<Unsaved>>) {
    let dispatch = use_dispatch();
    effect(move || {
        let is_work = unsaved.read().as_ref().map(|unsaved| unsaved.is_work);
        page::set_flag(Flag::Unsaved, is_work == Some(true));
        if is_work.is_some() {
            timer::every(RETRY, move || check(dispatch));
        }
        if is_work == Some(true) {
            let asking = window_event_listener(ev::beforeunload, |event| event.prevent_default());
            on_cleanup(move || asking.remove());
        }
    });
}
