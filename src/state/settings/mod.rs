//! What the page remembers beside the games, and its keeping in storage.

mod preferences;
mod values;

use std::sync::Arc;

pub use preferences::{Aid, Language, Preferences, ThinkingTime};
use values::Values;

use super::draft::{GoDraft, MnkDraft};
use super::navigation::Resume;
use super::per_kind::PerKind;
use super::{Refusal, Store};
use crate::engine::Grade;
use crate::format::settings;

const KEY: &str = "laukums:settings";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Preferences,
    pub mnk: MnkDraft,
    pub go: GoDraft,
    /// The highest grade of Go that has been beaten without a handicap.
    pub beaten: Option<Grade>,
    /// Where a new tab begins.
    pub resume: PerKind<Resume>,
}

pub struct SettingsStore {
    store: Arc<dyn Store>,
    key: String,
    /// As last read or written, with any keys of a later release.
    values: Values,
    stored: Settings,
}

impl SettingsStore {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, key: KEY.to_owned(), values: Values::default(), stored: Settings::default() }
    }

    /// Takes over what is stored, if it has changed. Unreadable settings stay where they are, and
    /// ours move to the next key.
    pub fn load(&mut self, current: &mut Settings) -> Result<(), Refusal> {
        let mut outcome = Ok(());
        while let Some(text) = self.store.get(&self.key) {
            match settings::read(&text).map(Values) {
                Ok(values) if values == self.values => return Ok(()),
                Ok(values) => {
                    (self.stored, self.values) = (values.read(), values);
                    current.clone_from(&self.stored);
                    return Ok(());
                }
                Err(error) => outcome = Err(Refusal::Settings(error)),
            }
            self.key.push('+');
        }
        outcome
    }

    /// Writes only what differs from storage. If that fails, the next call tries again.
    pub fn save(&mut self, current: &Settings) {
        if *current == self.stored {
            return;
        }
        let mut values = self.values.clone();
        values.write(current);
        if self.store.set(&self.key, &settings::write(&values.0)) {
            (self.values, self.stored) = (values, current.clone());
        }
    }
}
