//! Games coming and going: links, SGF, exported files, and deleting.

use super::intent::Response;
use super::table::Source;
use super::{App, Refusal, Remark, Route};
use crate::engine::{Game, Kind};
use crate::format::{link, save, sgf};

impl App {
    /// The fragment of a link to the game on the screen.
    pub fn link(&self) -> Option<String> {
        self.table().map(|table| Route::link(&link::write(table.saved.lineage, table.game())))
    }

    /// When the game on the screen began, in milliseconds since 1970.
    pub fn started(&self) -> Option<u64> {
        self.table().map(|table| table.saved.created)
    }

    /// The game of Go on the screen, as SGF. `date` is that of [`App::started`].
    pub fn sgf(&self, date: &str) -> Option<String> {
        match self.table()?.game() {
            Game::Go(game) => Some(sgf::write(game, date)),
            Game::Mnk(_) => None,
        }
    }

    /// Every stored game in one file, those that we cannot read included.
    pub fn export(&self) -> String {
        let texts: Vec<String> =
            self.library.game_keys().iter().filter_map(|key| self.library.get(key)).collect();
        save::write_archive(&texts)
    }

    pub(super) fn import(&mut self, text: &str) -> Response {
        let (mut added, mut known, mut unreadable) = (0, 0, 0);
        for entry in save::read_archive(text).map_err(Refusal::Import)? {
            let Ok(saved) = entry else {
                unreadable += 1;
                continue;
            };
            let text = save::write(&saved);
            if self
                .library
                .keys_of(saved.lineage)
                .iter()
                .any(|key| self.library.get(key).as_ref() == Some(&text))
            {
                known += 1;
            } else {
                self.library.set(&self.library.key_for(saved.lineage), text);
                added += 1;
            }
        }
        self.route = Route::Games;
        if unreadable > 0 {
            Err(Refusal::ImportedInPart { added, unreadable })
        } else {
            Ok(Some(Remark::Imported { added, known }))
        }
    }

    pub(super) fn open_link(&mut self, payload: &str) -> Response {
        let (lineage, game) = link::read(payload).map_err(Refusal::Link)?;
        let mut continued = Vec::new();
        for key in self.library.keys_of(lineage) {
            if let Ok(Some(mut table)) = self.load(&key)
                && table.saved.game.catch_up(&game)
            {
                continued.push(table);
            }
        }
        match continued.into_iter().max_by_key(|table| table.saved.updated) {
            Some(table) => {
                self.seat(table);
                self.commit(Some(Remark::LinkContinued))
            }
            None => {
                self.start_copy(lineage, game);
                Ok(Some(Remark::LinkOpened))
            }
        }
    }

    pub(super) fn open_sgf(&mut self, text: sgf::Text, index: usize) -> Response {
        let sgf::Opened { game, notices, games, .. } =
            sgf::open(&text, index).map_err(Refusal::Sgf)?;
        let remark = (!notices.is_empty()).then_some(Remark::OpenedWithNotices);
        self.start(game.into());
        if let Some(table) = self.table_mut() {
            table.source = Some(Source { text, games, index, notices });
        }
        Ok(remark)
    }

    pub(super) fn pick_game(&mut self, index: usize) -> Response {
        match self.table().and_then(|table| table.source.as_ref()) {
            Some(source) => self.open_sgf(source.text.clone(), index),
            None => Ok(None),
        }
    }

    pub(super) fn paste(&mut self, text: String) -> Response {
        let trimmed = text.trim();
        match Route::payload(trimmed) {
            Some(payload) if trimmed.starts_with("http") => self.open_link(payload),
            _ if trimmed.starts_with('{') => self.import(trimmed),
            _ => self.open_sgf(sgf::Text::new(text, None), 0),
        }
    }

    pub(super) fn delete(&mut self, key: String) -> Response {
        let Some(text) = self.library.get(&key) else { return Ok(None) };
        for kind in [Kind::Mnk, Kind::Go] {
            self.room_mut(kind).table.take_if(|table| table.key == key);
        }
        self.library.remove(&key);
        self.deleted.push((key, text));
        Ok(Some(Remark::Deleted))
    }

    pub(super) fn undelete(&mut self) -> Response {
        let Some((key, text)) = self.deleted.pop() else { return Ok(None) };
        self.library.set(&self.library.unused(key), text);
        Ok(Some(Remark::Undeleted))
    }
}
