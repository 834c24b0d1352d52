//! Keeping the tables, the settings and storage in step, in this tab and with the others.

use super::app::{STAGES, Stage};
use super::intent::Response;
use super::table::{Moment, Table};
use super::{App, Field, Refusal, Remark, Route, Settings};
use crate::engine::{Game, Kind};
use crate::format::save::{self, Saved};
use crate::format::{link, settings};

impl App {
    pub(super) fn start(&mut self, game: Game) {
        let lineage = self.random.u64(..1 << link::LINEAGE_BITS);
        self.start_copy(lineage, game);
    }

    pub(super) fn start_copy(&mut self, lineage: u64, game: Game) {
        let now = (self.clock)();
        let saved = Saved { lineage, created: now, updated: now, game };
        self.seat(Table::new(self.library.key_for(lineage), String::new(), saved, 0));
        self.save();
    }

    /// Puts `table` on the screen. The game that it displaces stays in the library.
    pub(super) fn seat(&mut self, table: Table) {
        let kind = table.game().kind();
        self.room_mut(kind).table = Some(table);
        self.show(kind, Stage::Game);
    }

    pub(super) fn commit(&mut self, remark: Option<Remark>) -> Response {
        self.save();
        Ok(remark)
    }

    /// Writes the game on the screen, which has changed.
    fn save(&mut self) {
        let (now, revision) = ((self.clock)(), self.next_revision());
        let Some(table) = self.table_mut() else { return };
        table.revision = revision;
        table.moment = Moment::default();
        table.saved.updated = now;
        table.stored = save::write(&table.saved);
        let (kind, key, text) = (table.game().kind(), table.key.clone(), table.stored.clone());
        self.library.set(&key, text);
        self.show(kind, Stage::Game);
    }

    /// Shows `stage` now and after a reload.
    pub(super) fn show(&mut self, kind: Kind, stage: Stage) {
        self.route = Route::Play(kind);
        self.room_mut(kind).stage = stage;
        let key = self.room(kind).table.as_ref().map(|table| table.key.clone()).unwrap_or_default();
        let place =
            [(Field::Game(kind), key.as_str()), (Field::Stage(kind), STAGES[stage as usize].0)];
        for (field, value) in place {
            self.tab.set(&field.key(), value);
        }
        self.change_settings(|settings| {
            place.into_iter().for_each(|(field, value)| settings.set(field, value))
        });
    }

    fn next_revision(&mut self) -> u32 {
        self.revisions += 1;
        self.revisions
    }

    pub(super) fn load(&mut self, key: &str) -> Result<Option<Table>, Refusal> {
        let Some(text) = self.library.get(key) else { return Ok(None) };
        let saved = save::read(&text).map_err(Refusal::Save)?;
        Ok(Some(Table::new(key.to_owned(), text, saved, self.next_revision())))
    }

    /// Takes over what other tabs have made of the games at the tables.
    pub(super) fn adopt_changes(&mut self) {
        for kind in [Kind::Mnk, Kind::Go] {
            let Some(mut table) = self.room_mut(kind).table.take() else { continue };
            if self.library.get(&table.key).is_some_and(|text| text != table.stored) {
                match self.load(&table.key) {
                    // The computer plays in the tab where the last move was made.
                    Ok(Some(newer)) if newer.game().kind() == kind => {
                        table = Table { paused: true, source: table.source, ..newer }
                    }
                    // What we cannot read we must not overwrite, so our game moves to a key of its own.
                    _ => table.key = self.library.key_for(table.saved.lineage),
                }
            }
            self.room_mut(kind).table = Some(table);
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.library.set(&self.settings_key, settings::write(&self.settings.0));
        }
    }

    /// Unreadable settings stay where they are, and ours move to the next key.
    pub(super) fn load_settings(&mut self) -> Response {
        let mut response = Ok(None);
        while let Some(text) = self.library.get(&self.settings_key) {
            match settings::read(&text) {
                Ok(values) => {
                    self.settings = Settings(values);
                    return Ok(None);
                }
                Err(error) => response = Err(Refusal::Settings(error)),
            }
            self.settings_key.push('+');
        }
        response
    }
}
