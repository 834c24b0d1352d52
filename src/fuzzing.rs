//! What the fuzz targets cannot reach from outside: a whole page, without a browser, fed their input.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::format::link;
use crate::format::relay::Frame;
use crate::state::{
    Action, App, Host, Incoming, Intent, RelayEvent, Route, Stage, Start, Store, Travel,
};

#[derive(Default)]
struct Memory(Mutex<BTreeMap<String, String>>);

impl Memory {
    fn values(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.values().insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.values().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.values().keys().cloned().collect()
    }
}

/// Opens a link with all its sections, and uses its game.
pub fn open_link(payload: &str) {
    if link::read_shared(payload).is_ok() {
        use_game(&mut new_tab(&Route::link(payload)));
    }
}

/// Imports a save or an export file, and uses each of its games.
pub fn import(text: &str) {
    let mut app = new_tab("#/");
    send(&mut app, Intent::Open(Incoming::Export(text.to_owned())));
    for entry in app.entries() {
        send(&mut app, Intent::Open(Incoming::Saved(entry.key)));
        use_game(&mut app);
    }
}

/// Accepts an invitation, and hears the relay's frames. `decipher` stands in for the cipher.
pub fn hear_relay<'a>(
    invitation: &str,
    frames: impl Iterator<Item = &'a str>,
    decipher: impl Fn(&str) -> String,
) {
    let mut app = new_tab(&Route::link(invitation));
    for frame in frames.filter_map(Frame::read) {
        let Some(room) = app.room() else { return };
        let event = match frame {
            Frame::Welcome { is_seated, posts } => {
                RelayEvent::Welcome { is_seated, posts: posts.map(|it| Some(decipher(&it?))) }
            }
            Frame::Presence(present) => RelayEvent::Presence(present),
            Frame::Post { seat, data } => RelayEvent::Post { seat, text: decipher(&data) },
            Frame::Refused => RelayEvent::Down,
        };
        send(&mut app, Intent::Relay(room, event));
        send(&mut app, Intent::AnswerFriend(true));
        play(&mut app);
    }
    use_game(&mut app);
}

fn new_tab(fragment: &str) -> App {
    let (store, tab) = (Arc::new(Memory::default()), Box::new(Memory::default()));
    let clock = Box::new(|| 1_800_000_000_000);
    App::new(Host { store, tab, clock, seed: 1, entropy: || 1 }, fragment)
}

/// Whatever a player then does, the game can be shared and every save opens again.
fn use_game(app: &mut App) {
    for stage in [Stage::Review, Stage::Edit, Stage::Solve, Stage::Game] {
        send(app, Intent::Show(stage));
        for travel in [Travel::First, Travel::Forward, Travel::Last, Travel::Head] {
            send(app, Intent::Act(Action::Look(travel)));
        }
    }
    play(app);
    for intent in [Intent::Alarm, Intent::Act(Action::Undo), Intent::TurnTo(1)] {
        send(app, intent);
    }
    if let Some(payload) = app.link() {
        assert!(link::read_shared(&payload).is_ok());
    }
    app.sgf(|_| String::new(), |_| String::new());
    send(app, Intent::Start(Start::Rematch));
    for entry in app.entries() {
        assert_eq!(app.summary(&entry).err(), None);
    }
}

/// Taps the first empty point.
fn play(app: &mut App) {
    let Some(board) = app.game().map(|game| game.board) else { return };
    let is_empty = |&point: &_| board.at(point).is_some_and(|it| it.stone.is_none());
    if let Some(point) = board.size.points().find(is_empty) {
        send(app, Intent::Act(Action::Pick(point)));
    }
}

/// Dispatches, and asks for every view as the page would.
fn send(app: &mut App, intent: Intent) {
    app.dispatch(intent);
    std::hint::black_box((
        (app.screen(), app.game(), app.review(), app.editor(), app.puzzle(), app.tree()),
        (app.friend(), app.post(), app.clock(), app.alarm(), app.members(), app.request(1)),
    ));
}
