//! What could be lost, and what the player is told of it.

use super::Workspace;
use crate::state::shared::store::Pending;
use crate::state::shared::{BackupAdvice, Command};
use crate::text::{Text, t};

/// What storage has refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Unsaved {
    pub text: Text,
    /// It is more than settings, and so worth exporting before the page is left.
    pub is_work: bool,
}

impl Workspace {
    /// Web storage has refused the value under `key`.
    pub fn note_refused(&mut self, key: &str) {
        self.settings_store.note_refused(key);
        self.progress_store.note_refused(key);
        self.outbox.note_refused(key);
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        // A conflict is left standing if the feature that resolves it does not arrive.
        let is_stuck = |it: &Pending| it.is_refused || it.is_in_conflict() && !self.is_busy();
        let is_lost = |it: &&Pending| is_stuck(it) && it.write.stored.listing.deleted.is_none();
        let mut names: Vec<_> =
            self.outbox.iter().filter(is_lost).flat_map(|it| &it.name).collect();
        let games = match (names.pop().cloned(), names.len()) {
            (None, _) => Text::default(),
            (Some(name), 0) => t!(unsaved_game, name = name),
            (Some(name), others) => t!(unsaved_games, name = name, others = others),
        };
        let progress = if self.is_progress_kept() { Text::default() } else { t!(unsaved_progress) };
        let work = Text::join(" ", [games, progress]);
        let is_work = !work.is_empty();
        let what = if is_work { work } else { t!(unsaved_settings) };
        let text = Text::join(" ", [what, t!(storage_refuses)]);
        (is_work || self.settings_store.is_refused).then_some(Unsaved { text, is_work })
    }

    pub fn is_progress_kept(&self) -> bool {
        !self.progress_store.is_refused
    }

    /// False for the moment that the database takes over a change which the journal could not hold.
    /// The page waits for it, so that whatever is drawn outlasts the tab.
    pub fn is_safe_to_draw(&self) -> bool {
        !self.outbox.iter().any(Pending::is_at_risk)
    }

    /// Something worth keeping is being stored. Some browsers put the question of keeping it to the
    /// player, which is why it waits for this.
    pub fn note_keepsake(&mut self) {
        if std::mem::replace(&mut self.has_keepsake, true) {
            return;
        }
        self.command(Command::Persist);
        if self.host.erases_idle_sites {
            self.settings.backup = self.settings.backup.max(BackupAdvice::Due);
        }
    }

    /// The advice does not push a board away from under a finger.
    pub fn advises_backup(&self, has_board: bool) -> bool {
        let is_due = self.host.erases_idle_sites && self.settings.backup == BackupAdvice::Due;
        is_due && (self.began_with_advice || !has_board)
    }
}
