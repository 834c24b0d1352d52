//! The page without a browser, for tests and fuzzing: it runs the commands over stores in memory.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::shared::friend::Room;
use super::shared::store::{PREFIX, Reply, Request, Saves};
use super::shared::{Area, Command, Feature, FeatureId, Host, Job, RelayCommand, Values};
use super::{
    App, Intent, edit, exchange, learn, library, online, play, review, rules, setup, teach,
};
use crate::format::worker;

#[derive(Default)]
pub struct Contents {
    pub values: Values,
    pub is_full: bool,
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
    /// What the worker, the alarm and the relay were last told.
    pub work: Option<(Job, worker::Request)>,
    pub alarm: Option<u64>,
    pub room: Option<Room>,
    /// The commands that were left for the caller to look at or to answer.
    pub unanswered: Vec<Command>,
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

    /// All but the saves.
    pub fn small_values(&self) -> Values {
        self.filtered(|key| !key.starts_with(PREFIX))
    }

    pub fn filtered(&self, is_wanted: impl Fn(&str) -> bool) -> Values {
        let values = &self.contents().values;
        values
            .iter()
            .filter(|(key, _)| is_wanted(key))
            .map(|(a, b)| (a.clone(), b.clone()))
            .collect()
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
        let host = Host {
            address: "https://example.org/".to_owned(),
            clock: Box::new(move || device.contents().now.unwrap_or_else(tick)),
            date: |_| String::new(),
            seed: self.contents().values.len() as u64,
            entropy: || tick().into(),
        };
        let app = App::new(host, &self.small_values(), &own.small_values());
        let (site, own, (work, alarm, room, unanswered, missing)) =
            (self.clone(), own.clone(), Default::default());
        Tab { app, site, own, work, alarm, room, unanswered, missing }
    }

    fn answer(&self, request: Request) -> Reply {
        match request {
            Request::Read(prefixes) => Reply::Found(Saves(
                self.filtered(|key| prefixes.iter().any(|it| key.starts_with(it))),
            )),
            Request::Write(writes) => {
                let set = |key: &str, text: &str| self.set(key, text);
                Reply::Written(writes.iter().map(|it| it.apply(self.get(&it.key), set)).collect())
            }
            Request::Remove(key) => {
                self.contents().values.remove(&key);
                Reply::Written(Vec::new())
            }
        }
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

    fn perform(&mut self, command: Command) -> Option<Intent> {
        match command {
            Command::Load(id) => {
                return Some(Intent::Loaded(id, (!self.missing.contains(&id)).then(|| maker(id))));
            }
            Command::Store(ticket, request) => {
                return Some(Intent::Stored(ticket, self.site.answer(request)));
            }
            Command::Keep(Area::Site, key, value) => {
                return (!self.site.set(&key, &value)).then_some(Intent::NotKept(key));
            }
            Command::Keep(Area::Tab, key, value) => _ = self.own.set(&key, &value),
            Command::Think(work) => self.work = work,
            Command::SetAlarm(alarm) => {
                self.alarm = alarm;
                return alarm.filter(|&due| due <= self.app.workspace().now).map(|_| Intent::Alarm);
            }
            Command::Relay(RelayCommand::Join(room)) => self.room = room,
            other => self.unanswered.push(other),
        }
        None
    }
}

fn maker(id: FeatureId) -> fn() -> Box<dyn Feature> {
    match id {
        FeatureId::Setup => || Box::new(setup::Setup),
        FeatureId::Play => || Box::new(play::Play),
        FeatureId::Review => || Box::<review::Review>::default(),
        FeatureId::Edit => || Box::<edit::Edit>::default(),
        FeatureId::Teach => || Box::<teach::Teach>::default(),
        FeatureId::Learn => || Box::<learn::Learn>::default(),
        FeatureId::Library => || Box::<library::Library>::default(),
        FeatureId::Exchange => || Box::new(exchange::Exchange),
        FeatureId::Online => || Box::<online::Online>::default(),
        FeatureId::Rules => || Box::new(rules::Rules),
    }
}
