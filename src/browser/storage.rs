//! `localStorage`, which may be blocked or full.

use js_sys::Reflect;
use web_sys::{Storage, window};

use super::page;

fn storage() -> Option<Storage> {
    window()?.local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub fn set(key: &str, value: &str) -> Option<()> {
    storage()?.set_item(key, value).ok()
}

pub fn remove(key: &str) -> Option<()> {
    storage()?.remove_item(key).ok()
}

pub fn keys() -> Option<Vec<String>> {
    let storage = storage()?;
    Some((0..storage.length().ok()?).filter_map(|index| storage.key(index).ok()?).collect())
}

/// Asks the browser not to erase our storage when it is short of space or the site lies unused.
pub fn persist() -> Option<()> {
    let navigator = window()?.navigator();
    Reflect::has(&navigator, &"storage".into()).ok().filter(|&present| present)?;
    navigator.storage().persist().ok().map(page::ignore)
}
