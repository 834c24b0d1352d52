//! A learner's progress in storage, shared with the other tabs.

use super::{Area, Command, Values};
use crate::format::progress::Progress;

const KEY: &str = "laukums:progress";

pub struct ProgressStore {
    pub progress: Progress,
    key: String,
    /// As it was last read or written.
    stored: Progress,
    /// Storage did not take the last write.
    pub is_refused: bool,
}

impl Default for ProgressStore {
    fn default() -> Self {
        let (progress, stored) = Default::default();
        Self { progress, key: KEY.to_owned(), stored, is_refused: false }
    }
}

impl ProgressStore {
    /// Adds what is stored. What cannot be read stays where it is, and ours moves to the next key.
    pub fn load(&mut self, values: &Values) {
        self.is_refused = false;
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

    pub fn note_refused(&mut self, key: &str) {
        self.is_refused |= key == self.key;
    }

    /// Writes what storage lacks. If that is refused, it is tried again after the next `load`.
    pub fn save(&mut self) -> Option<Command> {
        if self.progress == self.stored {
            return None;
        }
        (self.stored, self.is_refused) = (self.progress.clone(), false);
        Some(Command::SetValue(Area::Site, self.key.clone(), self.progress.write()))
    }
}
