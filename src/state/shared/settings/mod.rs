//! What the page remembers beside the games, and its keeping in storage.

mod fields;
mod preferences;

use fields::Fields;
pub use preferences::{Aid, Aids, Preferences, ThinkingTime};

use super::draft::{FiveDraft, GoDraft, MnkDraft};
use super::tab_memory::LeftOff;
use super::{Area, Command, PerKind, Refusal, Values, settings_error};
use crate::engine::Grade;
use crate::format::settings;

const KEY: &str = "laukums:settings";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Preferences,
    pub mnk: MnkDraft,
    pub five: FiveDraft,
    pub go: GoDraft,
    /// The highest grade of Go that has been beaten fairly.
    pub beaten: Option<Grade>,
    /// Where a new tab begins.
    pub resume: PerKind<LeftOff>,
    pub backup: BackupAdvice,
    /// The name under which homework is sent back.
    pub pupil: String,
    /// An id of whoever is learning on this device.
    pub learner: Option<u32>,
    /// The chapter that they are in, unless a game has been opened since, and the last day on which
    /// they finished a training. With these, a form need not read any progress.
    pub lesson: String,
    pub trained: Option<u32>,
}

/// Whether to tell the player that this browser erases a site that lies unused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum BackupAdvice {
    #[default]
    NotDue,
    Due,
    Given,
}

pub struct SettingsStore {
    key: String,
    /// As last read or written, with any fields of a later release.
    fields: Fields,
    stored: Settings,
    /// Storage did not take the last write.
    pub is_refused: bool,
}

impl Default for SettingsStore {
    fn default() -> Self {
        let (fields, stored) = Default::default();
        Self { key: KEY.to_owned(), fields, stored, is_refused: false }
    }
}

impl SettingsStore {
    /// Takes over what is stored, if it has changed. Unreadable settings stay where they are, and
    /// ours move to the next key.
    pub fn load(&mut self, values: &Values, current: &mut Settings) -> Result<(), Refusal> {
        let (mut found, mut fault) = (None, Ok(()));
        while let Some(text) = values.get(&self.key).filter(|_| found.is_none()) {
            match settings::read(text) {
                Ok(fields) => (found, fault) = (Some(Fields(fields)), Ok(())),
                Err(error) => {
                    fault = Err(settings_error(error));
                    self.key.push('+');
                }
            }
        }
        if std::mem::take(&mut self.is_refused) {
            // Ours are the later ones, and are written again.
            self.stored = found.unwrap_or_default().read();
        } else if let Some(fields) = found.filter(|fields| *fields != self.fields) {
            (self.stored, self.fields) = (fields.read(), fields);
            current.clone_from(&self.stored);
        }
        fault
    }

    /// Writes them if they differ from what is stored.
    pub fn save(&mut self, current: &Settings) -> Option<Command> {
        if *current == self.stored {
            return None;
        }
        self.fields.write(current);
        (self.stored, self.is_refused) = (current.clone(), false);
        Some(Command::SetValue(Area::Site, self.key.clone(), settings::write(&self.fields.0)))
    }

    pub fn note_refused(&mut self, key: &str) {
        self.is_refused |= key == self.key;
    }
}
