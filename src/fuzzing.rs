//! What the fuzz targets cannot reach from outside: a whole page, without a browser, fed their input.

use std::hint::black_box;

use crate::format::relay::Frame;
use crate::format::{link, save};
use crate::state::Intent;
use crate::state::edit::Edit;
use crate::state::headless::{Memory, Tab};
use crate::state::homework::Sets;
use crate::state::learn::Learn;
use crate::state::library::{Library, LibraryIntent};
use crate::state::online::{Online, OnlineIntent, RelayEvent};
use crate::state::play::{Play, PlayIntent};
use crate::state::review::Review;
use crate::state::shared::{Action, Command, Errand, Incoming, Route, Stage, Travel};
use crate::state::teach::Teach;

/// Opens a link with all its sections, or a pupil's results, and uses its game.
pub fn open_link(payload: &str) {
    if link::read_shared(payload).is_ok() || link::report::read(payload).is_ok() {
        use_game(&mut new_tab(&Route::link(payload)));
    }
}

/// Opens a save, an export file or a record, and uses each of its games.
pub fn import(text: &str) {
    let mut tab = new_tab("#/");
    send(&mut tab, Errand::Open(Incoming::Pasted(text.to_owned())));
    send(&mut tab, Route::Learn(None));
    for key in tab.site.saves().into_keys() {
        send(&mut tab, Route::Games);
        send(&mut tab, LibraryIntent::Open(key));
        use_game(&mut tab);
    }
}

/// Accepts an invitation, and hears the relay's frames. `decipher` stands in for the cipher.
pub fn hear_relay<'a>(
    invitation: &str,
    frames: impl Iterator<Item = &'a str>,
    decipher: impl Fn(&str) -> String,
) {
    let mut tab = new_tab(&Route::link(invitation));
    for frame in frames.filter_map(Frame::read) {
        let Some(room) = tab.room else { return };
        let event = match frame {
            Frame::Welcome { is_seated, posts } => {
                RelayEvent::Welcome { is_seated, posts: posts.map(|it| Some(decipher(&it?))) }
            }
            Frame::Presence(present) => RelayEvent::Presence(present),
            Frame::Post { seat, data } => RelayEvent::Post { seat, text: decipher(&data) },
            Frame::Knock(data) => RelayEvent::Knock(decipher(&data)),
            Frame::Refused => RelayEvent::Down,
        };
        send(&mut tab, OnlineIntent::Heard(room, event));
        send(&mut tab, Action::AnswerFriend(true));
        send(&mut tab, OnlineIntent::Admit(true));
        play(&mut tab);
    }
    use_game(&mut tab);
}

fn new_tab(fragment: &str) -> Tab {
    let memory = Memory::default();
    memory.contents().now = Some(1_800_000_000_000);
    memory.open(fragment)
}

/// Whatever a player then does, the game can be shared and every save opens again.
fn use_game(tab: &mut Tab) {
    for stage in
        [Stage::Review, Stage::Edit, Stage::Solve, Stage::Set, Stage::Projector, Stage::Game]
    {
        send(tab, stage);
        for travel in [Travel::First, Travel::Forward, Travel::Last, Travel::Head] {
            send(tab, Action::Look(travel));
        }
    }
    play(tab);
    for intent in [
        Intent::Alarm,
        Action::Undo.into(),
        Errand::TurnTo(1).into(),
        Intent::Share,
        Errand::SaveSgf.into(),
        Errand::SavePsq.into(),
        Errand::EditCopy.into(),
        PlayIntent::Rematch.into(),
    ] {
        send(tab, intent);
    }
    for command in tab.unanswered.drain(..) {
        if let Command::Share(address) = command {
            assert!(link::read_shared(&Route::payload(&address).unwrap_or_default()).is_ok());
        }
    }
    for text in tab.site.saves().values() {
        assert_eq!(save::read(text).err(), None);
    }
}

/// Taps the first empty point.
fn play(tab: &mut Tab) {
    let Some(board) = tab.app.scene().map(|scene| scene.board) else { return };
    let is_empty = |&point: &_| board.at(point).is_some_and(|it| it.stone.is_none());
    if let Some(point) = board.size.points().find(is_empty) {
        send(tab, Action::Pick(point));
    }
}

/// Sends an intent, and asks for every view as the page would.
fn send(tab: &mut Tab, intent: impl Into<Intent>) {
    let app = &tab.send(intent).app;
    black_box((app.scene(), app.view(Play::view), app.view(Review::view), app.view(Edit::view)));
    black_box((app.view(Teach::view), app.view(Online::view), app.view(Library::view)));
    black_box((app.view(Sets::view), app.view(Learn::learners)));
}
