//! Web storage, which may be blocked or full.

use std::sync::atomic::{AtomicBool, Ordering};

use js_sys::Reflect;
use web_sys::{Storage, window};

use super::page;
use crate::state::Store;

#[derive(Clone, Copy)]
pub enum Area {
    /// `localStorage`: lasting, and shared by all tabs.
    Site,
    /// `sessionStorage`: this tab's own, kept over a reload.
    Tab,
}

impl Area {
    fn open(self) -> Option<Storage> {
        let window = window()?;
        match self {
            Self::Site => window.local_storage().ok()?,
            Self::Tab => window.session_storage().ok()?,
        }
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

/// Asks the browser not to erase our storage when it is short of space or the site lies unused.
/// It is asked only once.
pub fn persist() -> Option<()> {
    static HAS_ASKED: AtomicBool = AtomicBool::new(false);
    if HAS_ASKED.swap(true, Ordering::Relaxed) {
        return None;
    }
    let navigator = window()?.navigator();
    let is_there = |object: &_, name: &str| {
        Reflect::get(object, &name.into()).ok().filter(|it| it.is_truthy())
    };
    is_there(&is_there(&navigator, "storage")?, "persist")?;
    navigator.storage().persist().ok().map(page::ignore)
}
