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
        save::write_archive(&self.library.games())
    }

    pub(super) fn import(&mut self, text: &str) -> Response {
        let (mut added, mut known, mut unreadable) = (0, 0, 0);
        let mut texts = self.library.games();
        for entry in save::read_archive(text).map_err(Refusal::Import)? {
            let Ok(saved) = entry else {
                unreadable += 1;
                continue;
            };
            let text = save::write(&saved);
            if texts.contains(&text) {
                known += 1;
            } else {
                self.library.hold(&self.library.key_for(saved.lineage), text.clone());
                texts.push(text);
                added += 1;
            }
        }
        self.library.flush();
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

    pub(super) fn open_sgf(&mut self, text: sgf::Text) -> Response {
        let opened = sgf::open(&text, 0).map_err(Refusal::Sgf)?;
        let keys = vec![None; opened.games.len()];
        self.start(opened.game.into());
        self.came_from(Source {
            text,
            games: opened.games.into(),
            keys,
            index: 0,
            notices: opened.notices,
        })
    }

    pub(super) fn pick_game(&mut self, index: usize) -> Response {
        let Some(source) = self.table().and_then(|table| table.source.clone()) else {
            return Ok(None);
        };
        let opened = sgf::open(&source.text, index).map_err(Refusal::Sgf)?;
        // Leafing back to a game returns to it, variations and all, in place of saving it twice.
        let key = source.keys.get(index).cloned().flatten().unwrap_or_default();
        match self.load(&key) {
            Ok(Some(table)) => self.seat(table),
            _ => self.start(opened.game.into()),
        }
        self.came_from(Source { index, notices: opened.notices, ..source })
    }

    /// Notes the file that the game on the screen is from.
    fn came_from(&mut self, mut source: Source) -> Response {
        let remark = (!source.notices.is_empty()).then_some(Remark::OpenedWithNotices);
        if let (Some(table), Some(key)) = (self.table_mut(), source.keys.get_mut(source.index)) {
            *key = Some(table.key.clone());
            table.source = Some(source);
        }
        Ok(remark)
    }

    pub(super) fn paste(&mut self, text: String) -> Response {
        if text.trim_start().starts_with('{') {
            return self.import(&text);
        }
        // A link may come inside a message, and also inside a record's comment.
        match text.split_whitespace().find_map(Route::payload).filter(|_| !text.contains("(;")) {
            Some(payload) => {
                self.open_link(payload.trim_end_matches(|end: char| !end.is_alphanumeric()))
            }
            None => self.open_sgf(sgf::Text::new(text, None)),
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
