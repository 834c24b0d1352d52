//! Web storage, which may be blocked or full.

use std::collections::BTreeMap;

use js_sys::Reflect;
use web_sys::{Storage, window};

use super::page;

#[derive(Clone, Copy)]
pub enum WebStorage {
    /// Lasting, and shared by all tabs.
    Local,
    /// This tab's own, kept over a reload.
    Session,
}

impl WebStorage {
    fn open(self) -> Option<Storage> {
        let window = window()?;
        match self {
            Self::Local => window.local_storage().ok()?,
            Self::Session => window.session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    /// False if the storage is blocked or full.
    pub fn set(self, key: &str, value: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    pub fn remove(self, key: &str) {
        drop(self.open().map(|storage| storage.remove_item(key)));
    }

    pub fn entries(self) -> BTreeMap<String, String> {
        let mut entries = BTreeMap::new();
        let Some(storage) = self.open() else { return entries };
        for key in (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?) {
            entries.extend(storage.get_item(&key).ok().flatten().map(|value| (key, value)));
        }
        entries
    }
}

/// Asks the browser not to erase our storage when it is short of space.
pub fn persist() -> Option<()> {
    let navigator = window()?.navigator();
    let is_there = |object: &_, name: &str| {
        Reflect::get(object, &name.into()).ok().filter(|it| it.is_truthy())
    };
    is_there(&is_there(&navigator, "storage")?, "persist")?;
    navigator.storage().persist().ok().map(page::ignore)
}
