//! Storage that never loses a value: what cannot be written is held in memory and tried again.

use super::Store;

const GAME_PREFIX: &str = "laukums:game:";

struct Unsaved {
    key: String,
    value: String,
    /// What the store held under the key when the first write failed.
    replaces: Option<String>,
}

pub struct Library {
    store: Box<dyn Store>,
    unsaved: Vec<Unsaved>,
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new() }
    }

    pub fn is_saving(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let held = self.unsaved.iter().find(|entry| entry.key == key);
        held.map(|entry| entry.value.clone()).or_else(|| self.store.get(key))
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.hold(key, value);
        self.flush();
    }

    /// Like [`Library::set`], but leaves the writing to a later [`Library::flush`].
    pub fn hold(&mut self, key: &str, value: String) {
        match self.unsaved.iter_mut().find(|entry| entry.key == key) {
            Some(entry) => entry.value = value,
            None => self.unsaved.push(Unsaved {
                key: key.to_owned(),
                value,
                replaces: self.store.get(key),
            }),
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|entry| entry.key != key);
        self.store.remove(key);
        self.flush();
    }

    pub fn game_keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| self.unsaved.iter().all(|entry| entry.key != *key));
        keys.extend(self.unsaved.iter().map(|entry| entry.key.clone()));
        keys.retain(|key| key.starts_with(GAME_PREFIX));
        keys
    }

    /// The texts of all games, readable or not.
    pub fn games(&self) -> Vec<String> {
        self.game_keys().iter().filter_map(|key| self.get(key)).collect()
    }

    /// The keys of all copies of one game.
    pub fn keys_of(&self, lineage: u64) -> Vec<String> {
        let stem = Self::stem(lineage);
        let mut keys = self.game_keys();
        keys.retain(|key| key.starts_with(&stem));
        keys
    }

    /// An unused key for a copy of a game.
    pub fn key_for(&self, lineage: u64) -> String {
        self.unused(Self::stem(lineage))
    }

    /// `key`, lengthened until nothing is stored under it.
    pub fn unused(&self, mut key: String) -> String {
        while self.get(&key).is_some() {
            key.push('+');
        }
        key
    }

    fn stem(lineage: u64) -> String {
        format!("{GAME_PREFIX}{lineage:012x}")
    }

    pub fn flush(&mut self) {
        for mut entry in std::mem::take(&mut self.unsaved) {
            // Another tab has played on in the meantime: keep both games.
            if entry.key.starts_with(GAME_PREFIX) && self.store.get(&entry.key) != entry.replaces {
                entry = Unsaved { key: self.unused(entry.key), replaces: None, ..entry };
            }
            if !self.store.set(&entry.key, &entry.value) {
                self.unsaved.push(entry);
            }
        }
    }
}
