//! The page without a browser, for tests and fuzzing: it runs the commands over stores in memory.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::shared::store::{
    Consequence, Listing, Operation, Reply, Request, Saves, Stored, Written,
};
use super::shared::{
    Area, Command, Feature, FeatureId, Host, Job, RelayCommand, Supply, Values, Visit,
};
use super::{
    App, Intent, edit, exchange, hint, homework, learn, library, online, play, projector, resume,
    review, rules, setup, suggest, teach,
};
use crate::format::worker;

/// That of Riga in winter.
pub const UTC_OFFSET: i64 = 2 * 60 * 60 * 1000;

#[derive(Clone, Default)]
pub struct Contents {
    /// Web storage, and the database.
    pub values: Values,
    pub saves: BTreeMap<String, Stored>,
    /// Neither takes a write.
    pub is_full: bool,
    /// The database can be neither read nor written.
    pub is_blocked: bool,
    pub erases_idle_sites: bool,
    /// Requests for the strong network are left to the caller.
    pub has_network: bool,
    /// Beside the first.
    pub spare_cores: usize,
    /// Holds the device's time still.
    pub now: Option<u64>,
}

/// A store in memory. Its clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

pub struct Tab {
    pub app: App,
    pub site: Memory,
    pub own: Memory,
    /// What the workers, the alarm and the relay were last told.
    pub work: Vec<(Job, worker::Request)>,
    pub alarm: Option<u64>,
    pub room: Option<Visit>,
    /// The commands that were left for the caller to look at or to answer.
    pub unanswered: Vec<Command>,
    /// The database is slow: its requests are left unanswered too.
    pub is_slow: bool,
    /// These fail to load.
    pub missing: Vec<FeatureId>,
}

/// Every reading is later than the last, on every device.
fn tick() -> u64 {
    static NOW: AtomicU64 = AtomicU64::new(1_800_000_000_000);
    NOW.fetch_add(1, Ordering::Relaxed)
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.contents().values.get(key).cloned()
    }

    /// False if it is full.
    pub fn set(&self, key: &str, value: &str) -> bool {
        let mut contents = self.contents();
        if !contents.is_full {
            contents.values.insert(key.to_owned(), value.to_owned());
        }
        !contents.is_full
    }

    pub fn values(&self) -> Values {
        self.contents().values.clone()
    }

    /// The texts of the games that are not deleted, by key.
    pub fn saves(&self) -> BTreeMap<String, String> {
        let contents = self.contents();
        let live = contents.saves.iter().filter(|(_, stored)| stored.listing.deleted.is_none());
        live.map(|(key, stored)| (key.clone(), stored.text.to_string())).collect()
    }

    /// A new tab at `fragment`.
    pub fn open(&self, fragment: &str) -> Tab {
        self.open_in(&Self::default(), fragment)
    }

    /// A reload of the tab whose own store is `own`.
    pub fn open_in(&self, own: &Self, fragment: &str) -> Tab {
        let mut tab = self.blank_tab(own);
        tab.send(Intent::Visit(fragment.to_owned(), None));
        tab
    }

    /// One that has not been told its address yet.
    pub fn blank_tab(&self, own: &Self) -> Tab {
        let device = self.clone();
        let workers = 1 + self.contents().spare_cores;
        let host = Host {
            address: "https://example.org/".to_owned(),
            clock: Box::new(move || device.contents().now.unwrap_or_else(tick)),
            date: |_| String::new(),
            utc_offset: |_| UTC_OFFSET,
            erases_idle_sites: self.contents().erases_idle_sites,
            workers,
            seed: tick(),
            entropy: || tick().into(),
        };
        let app = App::new(host, &self.values(), &own.values());
        let (site, own, (work, alarm, room, unanswered, is_slow, missing)) =
            (self.clone(), own.clone(), Default::default());
        Tab { app, site, own, work, alarm, room, unanswered, is_slow, missing }
    }

    pub fn answer(&self, request: Request) -> Reply {
        let mut contents = self.contents();
        match request {
            Request::Read(prefixes) => Reply::Found(contents.find(&prefixes)),
            Request::List => Reply::Found(contents.find(&[String::new()])),
            Request::Change(all) => {
                Reply::Changed(all.iter().map(|it| contents.apply(it)).collect())
            }
        }
    }
}

impl Contents {
    fn find(&self, prefixes: &[String]) -> Option<Saves> {
        let found =
            self.saves.iter().filter(|(key, _)| prefixes.iter().any(|it| key.starts_with(it)));
        let saves = Saves(found.map(|(_, stored)| stored.clone()).collect());
        (!self.is_blocked).then_some(saves)
    }

    fn apply(&mut self, operation: &Operation) -> Written {
        let (key, old) = (operation.key(), self.saves.get(operation.key()).cloned());
        let consequence =
            operation.consequence(old.as_ref().map(|old| Listing::read(&old.listing.write())));
        let outcome = consequence.outcome();
        match consequence {
            _ if self.is_blocked => return Written::Refused,
            Consequence::Put(..) if self.is_full => return Written::Refused,
            Consequence::Put(listing, text) => {
                let text = text.map(Into::into).or(old.map(|old| old.text)).unwrap_or_default();
                self.saves.insert(key.to_owned(), Stored { listing, text });
            }
            Consequence::Remove => drop(self.saves.remove(key)),
            Consequence::Nothing | Consequence::Conflict => {}
        }
        outcome
    }
}

impl Tab {
    /// Sends an intent, and then whatever comes of its commands.
    pub fn send(&mut self, intent: impl Into<Intent>) -> &mut Self {
        let mut intents = VecDeque::from([intent.into()]);
        while let Some(intent) = intents.pop_front() {
            for command in self.app.update(intent) {
                intents.extend(self.perform(command));
            }
        }
        self
    }

    /// Lets a slow database answer its oldest request. False if it has none.
    #[cfg(test)]
    pub fn hear_database(&mut self) -> bool {
        let waiting =
            self.unanswered.extract_if(.., |it| matches!(it, Command::Database(..))).next();
        let Some(Command::Database(ticket, request)) = waiting else { return false };
        self.send(Intent::DatabaseReplied(ticket, self.site.answer(request)));
        true
    }

    fn perform(&mut self, command: Command) -> Option<Intent> {
        match command {
            Command::Load(id) => {
                return Some(Intent::Loaded(id, (!self.missing.contains(&id)).then(|| maker(id))));
            }
            Command::Database(ticket, request) if !self.is_slow => {
                return Some(Intent::DatabaseReplied(ticket, self.site.answer(request)));
            }
            Command::SetValue(Area::Site, key, value) => {
                return (!self.site.set(&key, &value)).then_some(Intent::ValueRefused(key));
            }
            Command::SetValue(Area::Tab, key, value) => _ = self.own.set(&key, &value),
            Command::RemoveValue(key, stamp) => {
                if stamp.is_none() || self.site.get(&key).as_deref().map(Listing::stamp_of) == stamp
                {
                    self.site.contents().values.remove(&key);
                }
            }
            Command::Think(job, request) => self.work.push((job, request)),
            Command::Cancel(job) => self.work.retain(|(running, _)| *running != job),
            Command::FetchNetwork(_) if !self.site.contents().has_network => {
                return Some(Intent::Network(Supply::Lacking));
            }
            Command::SetAlarm(alarm) => {
                self.alarm = alarm;
                return alarm.filter(|&due| due <= self.app.workspace().now).map(|_| Intent::Alarm);
            }
            Command::Relay(RelayCommand::Join(room)) => {
                self.room = room;
                self.unanswered.push(command);
            }
            other => self.unanswered.push(other),
        }
        None
    }
}

fn maker(id: FeatureId) -> fn() -> Box<dyn Feature> {
    match id {
        FeatureId::Setup => || Box::new(setup::Setup),
        FeatureId::FiveSetup => || Box::new(setup::FiveSetup),
        FeatureId::Play => || Box::new(play::Play),
        FeatureId::Hint => || Box::new(hint::Hints),
        FeatureId::Resume => || Box::new(resume::Resume),
        FeatureId::Review => || Box::<review::Review>::default(),
        FeatureId::Edit => || Box::<edit::Edit>::default(),
        FeatureId::Teach => || Box::<teach::Teach>::default(),
        FeatureId::Suggest => || Box::<suggest::Suggest>::default(),
        FeatureId::Homework => || Box::<homework::Sets>::default(),
        FeatureId::Projector => || Box::<projector::Projector>::default(),
        FeatureId::Learn => || Box::<learn::Learn>::default(),
        FeatureId::Library => || Box::<library::Library>::default(),
        FeatureId::Exchange => || Box::new(exchange::Exchange),
        FeatureId::Online => || Box::<online::Online>::default(),
        FeatureId::Rules => || Box::new(rules::Rules),
    }
}
