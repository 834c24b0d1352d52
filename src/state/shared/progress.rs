//! The learners' progress in storage, shared with the other tabs. It stays text until it is asked
//! for, so a first visit needs no code to read it.

use super::{Area, Command, Values};
use crate::format::progress::Progress;

/// An earlier release's keys begin so too. They are read, and left for its tabs to write to.
const PREFIX: &str = "laukums:progress";
const KEY: &str = "laukums:progress:2";

#[derive(Default)]
pub struct ProgressStore {
    stored: Values,
    /// The key and the text that this tab wrote last.
    own: Option<(String, String)>,
    /// Rises whenever any of the texts changes.
    pub revision: u32,
    /// Storage did not take the last write.
    pub is_refused: bool,
}

impl ProgressStore {
    /// True if storage lacks what this tab has written, which is then to be added again.
    pub fn load(&mut self, values: &Values) -> bool {
        let mut stored = values.clone();
        stored.retain(|key, _| key.starts_with(PREFIX));
        self.revision += u32::from(stored != self.stored);
        self.stored = stored;
        self.own.as_ref().is_some_and(|(key, text)| self.stored.get(key) != Some(text))
    }

    pub fn note_refused(&mut self, key: &str) {
        self.is_refused |= key.starts_with(PREFIX);
    }

    pub fn texts(&self) -> Vec<&str> {
        let own = self.own.iter().filter(|(key, text)| self.stored.get(key) != Some(text));
        self.stored.values().chain(own.map(|(_, text)| text)).map(String::as_str).collect()
    }

    pub fn read(&self) -> Progress {
        let mut progress = Progress::default();
        self.texts().into_iter().filter_map(Progress::read).for_each(|it| progress.merge(it));
        progress
    }

    /// What cannot be read stays where it is, and ours moves to the next key.
    pub fn write(&mut self, progress: &Progress) -> Option<Command> {
        let (mut key, text) = (KEY.to_owned(), progress.write());
        while self.stored.get(&key).is_some_and(|text| Progress::read(text).is_none()) {
            key.push('+');
        }
        self.own = Some((key.clone(), text.clone()));
        let was_stored = self.stored.insert(key.clone(), text.clone()).as_ref() == Some(&text);
        if was_stored && !self.is_refused {
            return None;
        }
        (self.revision, self.is_refused) = (self.revision + 1, false);
        Some(Command::SetValue(Area::Site, key, text))
    }
}
