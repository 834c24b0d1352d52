//! A learner's progress in storage, shared with the other tabs.

use super::{Area, Command, Values};
use crate::format::progress::Progress;

const KEY: &str = "laukums:progress";

pub struct ProgressStore {
    pub progress: Progress,
    key: String,
    /// As it was last read or written.
    stored: Progress,
}

impl Default for ProgressStore {
    fn default() -> Self {
        Self { progress: Progress::default(), key: KEY.to_owned(), stored: Progress::default() }
    }
}

impl ProgressStore {
    /// Adds what is stored. What cannot be read stays where it is, and ours moves to the next key.
    pub fn load(&mut self, values: &Values) {
        while let Some(text) = values.get(&self.key) {
            if let Some(stored) = Progress::read(text) {
                let ours = std::mem::replace(&mut self.progress, stored.clone());
                self.progress.merge(&ours);
                self.stored = stored;
                return;
            }
            self.key.push('+');
        }
        self.stored = Progress::default();
    }

    /// Writes what storage lacks. If that is refused, the next [`ProgressStore::load`] finds out.
    pub fn save(&mut self) -> Option<Command> {
        if self.progress == self.stored {
            return None;
        }
        self.stored.clone_from(&self.progress);
        Some(Command::Keep(Area::Site, self.key.clone(), self.progress.write()))
    }
}
