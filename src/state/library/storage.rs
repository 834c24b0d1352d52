//! Storage that never loses a game: what cannot be written is held in memory and tried again.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::state::Store;

const PREFIX: &str = "laukums:game:";

struct Unsaved {
    key: String,
    text: String,
    /// What the store held under the key when the first write failed.
    replaces: Option<String>,
}

pub struct Storage {
    store: Arc<dyn Store>,
    unsaved: Vec<Unsaved>,
    /// Rises whenever any game may have changed.
    revision: u32,
}

impl Storage {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new(), revision: 0 }
    }

    /// The first key of a game's copies. Each further one has a `+` more.
    pub fn stem(lineage: u64) -> String {
        format!("{PREFIX}{lineage:012x}")
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The texts that only this tab's memory holds.
    pub fn unsaved(&self) -> impl Iterator<Item = &str> {
        self.unsaved.iter().map(|entry| entry.text.as_str())
    }

    pub fn keys(&self) -> BTreeSet<String> {
        let held = self.unsaved.iter().map(|entry| entry.key.clone());
        self.store.keys().into_iter().filter(|key| key.starts_with(PREFIX)).chain(held).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let held = self.unsaved.iter().find(|entry| entry.key == key);
        held.map(|entry| entry.text.clone()).or_else(|| self.store.get(key))
    }

    /// `key`, lengthened until nothing is stored under it.
    pub fn unused(&self, mut key: String) -> String {
        while self.get(&key).is_some() {
            key.push('+');
        }
        key
    }

    /// Writes `text`, or else holds it.
    pub fn set(&mut self, key: &str, text: String) {
        if let Some(entry) = self.unsaved.iter_mut().find(|entry| entry.key == key) {
            entry.text = text;
        } else if !self.store.set(key, &text) {
            let replaces = self.store.get(key);
            self.unsaved.push(Unsaved { key: key.to_owned(), text, replaces });
        }
        self.flush();
    }

    /// Writes `text`, or else changes nothing and returns false.
    pub fn try_set(&mut self, key: &str, text: &str) -> bool {
        let is_stored = self.store.set(key, text);
        self.unsaved.retain(|entry| !is_stored || entry.key != key);
        self.revision += 1;
        is_stored
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|entry| entry.key != key);
        self.store.remove(key);
        self.flush();
    }

    /// If another tab has written under `key` since our text for it was held, gives that text a key
    /// of its own, so that both are kept.
    pub fn step_aside(&mut self, key: &str) -> Option<String> {
        let index = self.unsaved.iter().position(|entry| entry.key == key)?;
        self.store.get(key).filter(|text| Some(text) != self.unsaved[index].replaces.as_ref())?;
        let free = self.unused(key.to_owned());
        let entry = &mut self.unsaved[index];
        (entry.key, entry.replaces) = (free.clone(), None);
        Some(free)
    }

    /// Tries again to write what is held.
    pub fn flush(&mut self) {
        self.revision += 1;
        let keys: Vec<_> = self.unsaved.iter().map(|entry| entry.key.clone()).collect();
        for key in keys {
            self.step_aside(&key);
        }
        self.unsaved.retain(|entry| !self.store.set(&entry.key, &entry.text));
    }
}
