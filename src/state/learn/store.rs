//! A learner's progress in storage, shared with the other tabs.

use std::sync::Arc;

use crate::format::progress::Progress;
use crate::state::Store;

const KEY: &str = "laukums:progress";

pub struct ProgressStore {
    store: Arc<dyn Store>,
    key: String,
    progress: Progress,
}

impl ProgressStore {
    pub fn new(store: Arc<dyn Store>) -> Self {
        let mut new = Self { store, key: KEY.to_owned(), progress: Progress::default() };
        new.refresh();
        new
    }

    pub fn get(&self) -> &Progress {
        &self.progress
    }

    /// Adds what is stored. What cannot be read stays where it is, and ours moves to the next key.
    pub fn refresh(&mut self) {
        while let Some(text) = self.store.get(&self.key) {
            if let Some(mut stored) = Progress::read(&text) {
                stored.merge(&self.progress);
                self.progress = stored;
                return;
            }
            self.key.push('+');
        }
    }

    /// If storage refuses, the change holds in memory and is written with the next.
    pub fn change(&mut self, change: impl FnOnce(&mut Progress)) {
        self.refresh();
        change(&mut self.progress);
        self.store.set(&self.key, &self.progress.write());
    }
}
