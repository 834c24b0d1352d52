//! The stored games: opening, saving and deleting them, in step with the other tabs.

pub mod collections;
pub mod import;
pub mod links;
pub mod records;
mod storage;

use std::collections::BTreeSet;
use std::sync::Arc;

use storage::Storage;

use super::host::Clock;
use super::navigation::Look;
use super::open_game::OpenGame;
use super::session::Change;
use super::view::{Entry, Summary};
use super::{Refusal, Store, friend};
use crate::engine::{Game, Relation};
use crate::format::friend::Key;
use crate::format::link;
use crate::format::progress::Progress;
use crate::format::save::{self, Details, Saved};

pub struct Library {
    storage: Storage,
    clock: Clock,
    random: fastrand::Rng,
    entropy: fn() -> u128,
    /// Keys and texts of the games deleted since the page loaded, the latest last.
    deleted: Vec<(String, String)>,
}

/// A stored copy of a game that has come in, and how the newcomer stands to it.
struct StoredCopy {
    key: String,
    saved: Saved,
    relation: Relation,
}

impl Library {
    pub fn new(store: Arc<dyn Store>, clock: Clock, seed: u64, entropy: fn() -> u128) -> Self {
        let random = fastrand::Rng::with_seed(seed);
        Self { storage: Storage::new(store), clock, random, entropy, deleted: Vec::new() }
    }

    /// In milliseconds since 1970.
    pub fn now(&self) -> u64 {
        (self.clock)()
    }

    /// Stores a new game.
    pub fn create(&mut self, details: Details, game: Game) -> OpenGame {
        let lineage = self.random.u64(..1 << link::LINEAGE_BITS);
        self.add(Details { lineage, ..details }, game)
    }

    pub fn random_key(&self) -> Key {
        Key((self.entropy)())
    }

    pub fn has_lineage(&self, lineage: u64) -> bool {
        self.storage.get(&Storage::stem(lineage)).is_some()
    }

    pub fn friends_game(&self, lineage: u64, secret: Key) -> Option<OpenGame> {
        let is_it =
            |(_, it): &(_, Saved)| it.details.friend.as_ref().is_some_and(|it| it.secret == secret);
        let (key, _) = self.copies(&self.storage.keys(), lineage).into_iter().find(is_it)?;
        self.open(&key, Look::Head).ok()?
    }

    /// `None` if nothing is stored under `key`.
    pub fn open(&self, key: &str, look: Look) -> Result<Option<OpenGame>, Refusal> {
        let Some(text) = self.storage.get(key) else { return Ok(None) };
        let saved = save::read(&text).map_err(Refusal::Save)?;
        Ok(Some(OpenGame::new(key.to_owned(), text, saved, look)))
    }

    /// The game under `key`, if its clock is running.
    pub fn open_timed(&self, key: &str) -> Option<OpenGame> {
        save::peek(&self.storage.get(key)?).ok()?.details.timer?.clock.running()?;
        self.open(key, Look::Head).ok()?
    }

    /// Only [`Change::Played`] changes a game's date, and so its place in the list.
    pub fn save(&mut self, open: &mut OpenGame, change: Change) {
        match change {
            Change::Nothing => return,
            Change::Aside => {}
            Change::Played => open.details.updated = self.now(),
        }
        open.stored =
            save::write(&Saved { details: open.details.clone(), game: open.session.game() });
        if let Some(key) = self.storage.step_aside(&open.key) {
            open.key = key;
        }
        self.storage.set(&open.key, open.stored.clone());
    }

    /// Takes over what has been stored under the game's key since it was last read or written.
    /// True if that changed its played line, or deleted what was being looked at.
    pub fn refresh(&self, open: &mut OpenGame) -> bool {
        let Some(text) = self.storage.get(&open.key).filter(|text| *text != open.stored) else {
            return false;
        };
        let mine = open.session.game();
        let is_ours = |it: &Saved| {
            (it.details.lineage, it.game.kind()) == (open.details.lineage, mine.kind())
        };
        match save::read(&text).ok().filter(is_ours) {
            Some(saved) => {
                let is_same = mine.relation(&saved.game) == Some(Relation::Same);
                !open.replace(text, saved) || !is_same
            }
            // What we cannot read we must not overwrite, so our game moves to a key of its own.
            None => {
                open.key = self.storage.unused(Storage::stem(open.details.lineage));
                false
            }
        }
    }

    /// False if there is no such game.
    pub fn delete(&mut self, key: &str) -> bool {
        let Some(text) = self.storage.get(key) else { return false };
        self.storage.remove(key);
        self.deleted.push((key.to_owned(), text));
        true
    }

    /// Restores the game deleted last. False if there is none.
    pub fn undelete(&mut self) -> bool {
        let Some((key, text)) = self.deleted.pop() else { return false };
        self.storage.set(&self.storage.unused(key), text);
        true
    }

    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Tries again to write what could not be, and notes that other tabs may have written.
    pub fn check_storage(&mut self) {
        self.storage.flush();
    }

    /// Differs whenever the list of games may.
    pub fn revision(&self) -> u32 {
        self.storage.revision()
    }

    /// The games that only this tab's memory holds.
    pub fn unsaved(&self) -> Vec<Entry> {
        self.storage.unsaved().map(|text| Entry::new(String::new(), text)).collect()
    }

    /// Every stored game, the latest first, and the unreadable ones last. No move is replayed.
    pub fn entries(&self) -> Vec<Entry> {
        let read = |key: String| self.storage.get(&key).map(|text| Entry::new(key, &text));
        let mut entries: Vec<_> = self.storage.keys().into_iter().filter_map(read).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.updated()));
        entries
    }

    pub fn summary(&self, key: &str) -> Result<Summary, save::Error> {
        let saved = save::read(&self.storage.get(key).unwrap_or_default())?;
        let awaited = saved.details.friend.and_then(|it| friend::awaited(&saved.game, &it));
        Ok(Summary { awaited, ..super::session::summary(&saved.game) })
    }

    /// Every stored game in one file, those that we cannot read included.
    pub fn export(&self, progress: Option<&Progress>) -> String {
        let texts = self.storage.keys().into_iter().filter_map(|key| self.storage.get(&key));
        save::write_export(texts.collect(), progress)
    }

    /// Stores a game whose lineage is given.
    pub fn add(&mut self, details: Details, game: Game) -> OpenGame {
        let now = self.now();
        let key = self.storage.unused(Storage::stem(details.lineage));
        let saved = Saved { details: Details { created: now, updated: now, ..details }, game };
        self.put(key, saved, Look::Opening)
    }

    /// Stores `saved` under `key`, unless it is there already, and opens it.
    fn put(&mut self, key: String, saved: Saved, look: Look) -> OpenGame {
        let text = save::write(&saved);
        if self.storage.get(&key).as_ref() != Some(&text) {
            self.storage.set(&key, text.clone());
        }
        OpenGame::new(key, text, saved, look)
    }

    /// The readable saves of this lineage under these `keys`.
    fn copies(&self, keys: &BTreeSet<String>, lineage: u64) -> Vec<(String, Saved)> {
        let stem = Storage::stem(lineage);
        let keys = keys.range(stem.clone()..).take_while(|key| key.starts_with(&stem));
        keys.filter_map(|key| Some((key.clone(), save::read(&self.storage.get(key)?).ok()?)))
            .collect()
    }

    /// Of the copies of `game` under these `keys`, the one that it is closest to.
    fn closest_copy(
        &self,
        keys: &BTreeSet<String>,
        lineage: u64,
        game: &Game,
    ) -> Option<StoredCopy> {
        let copies = self.copies(keys, lineage).into_iter().filter_map(|(key, saved)| {
            Some(StoredCopy { key, relation: saved.game.relation(game)?, saved })
        });
        copies.max_by_key(|copy| {
            let closeness = match copy.relation {
                Relation::Same => 3,
                Relation::Ahead => 2,
                Relation::Behind => 1,
                Relation::Diverged => 0,
            };
            (closeness, copy.saved.details.updated)
        })
    }
}
