//! Games with a friend, through a stand-in for the relay.

use super::friends::host;
use super::*;
use crate::format::friend::Key;

#[derive(Default)]
struct Relay {
    tokens: [Option<Key>; 2],
    posts: [Option<String>; 2],
}

impl Relay {
    fn join(&mut self, app: &mut Tab) {
        let room = app.room.unwrap();
        let is_seated = *self.tokens[room.seat()].get_or_insert(room.token) == room.token;
        tell(app, RelayEvent::Welcome { is_seated, posts: self.posts.clone() });
    }

    /// Takes what is due from those who are connected, and hands it to them all.
    fn carry(&mut self, connected: &mut [&mut Tab]) {
        while let Some((seat, text)) =
            connected.iter_mut().find_map(|app| Some((app.room?.seat(), app.post()?)))
        {
            self.posts[seat] = Some(text.clone());
            connected
                .iter_mut()
                .for_each(|app| tell(app, RelayEvent::Post { seat, text: text.clone() }));
        }
    }
}

impl Tab {
    /// Takes the first post that it has sent.
    fn post(&mut self) -> Option<String> {
        let mut posts = self.unanswered.extract_if(.., |it| matches!(it, Command::Relay(_)));
        let Command::Relay(RelayCommand::Post(text)) = posts.next()? else { return None };
        Some(text)
    }
}

fn tell(app: &mut Tab, event: RelayEvent) {
    if let Some(room) = app.room {
        app.send(OnlineIntent::Heard(room, event));
    }
}

/// Both are connected, and the invitation is given too.
fn table() -> (Relay, Tab, Tab, String) {
    let (mut relay, mut black) = (Relay::default(), host(&Memory::default()));
    let invitation = black.message();
    let mut white = Memory::default().open(&invitation);
    relay.join(&mut black);
    relay.join(&mut white);
    relay.carry(&mut [&mut black, &mut white]);
    (relay, black, white, invitation)
}

#[test]
fn only_a_friends_game_on_the_screen_has_a_room() {
    assert_eq!(tic_tac_toe(&Memory::default()).room, None);
    let mut app = host(&Memory::default());
    assert!(app.room.is_some() && app.go_to("#/speles").room.is_none());
}

#[test]
fn moves_appear_by_themselves_and_no_link_is_asked_for_while_the_friend_is_here() {
    let (mut relay, mut black, mut white, _) = table();
    tell(&mut black, RelayEvent::Presence([true, true]));
    relay.carry(&mut [black.run("A1"), &mut white]);
    assert_eq!(
        (white.drawn().as_str(), black.friend().unwrap().sending),
        ("..... ..... X....", None)
    );
    tell(&mut black, RelayEvent::Presence([true, false]));
    assert_eq!(black.friend().unwrap().explanation, t!(contact_away));
}

#[test]
fn a_move_made_while_the_relay_is_down_goes_by_link_or_when_it_is_back_even_emptied() {
    let (_, mut black, mut white, _) = table();
    tell(&mut black, RelayEvent::Down);
    assert_eq!(
        (black.run("A1").post(), black.friend().unwrap().sending),
        (None, Some(Sending::Due))
    );
    let mut relay = Relay::default();
    relay.join(&mut black);
    relay.carry(&mut [&mut black]);
    relay.join(&mut white);
    assert_eq!(white.plies(), black.plies());
}

#[test]
fn a_third_device_watches_and_loses_the_move_that_it_tried() {
    let (mut relay, mut black, mut white, invitation) = table();
    let link = black.run("A1").message();
    let mut third = Memory::default().open(&invitation);
    relay.join(third.go_to(&link).run("E3"));
    assert_eq!(third.run("D3").refusal(), Some(t!(watching)));
    relay.carry(&mut [&mut black, &mut white, &mut third]);
    relay.carry(&mut [&mut black, white.run("B1"), &mut third]);
    relay.carry(&mut [black.run("C1"), &mut white, &mut third]);
    assert_eq!((third.drawn().as_str(), third.post()), ("..... ..... XOX..", None));
}

#[test]
fn a_friend_who_was_away_gets_the_end_of_one_game_and_the_start_of_the_next() {
    let (mut relay, mut black, mut white, _) = table();
    relay.carry(&mut [black.run("resign").send(PlayIntent::Rematch)]);
    relay.join(&mut white);
    assert_eq!(
        (white.result().unwrap().as_str(), white.remark()),
        ("W+R", Some(t!(rematch_begun)))
    );
    relay.join(white.send(PlayIntent::Rematch));
    relay.carry(&mut [&mut black, white.run("C2")]);
    assert_eq!((black.drawn().as_str(), white.entries().len()), ("..... ..X.. .....", 2));
}

#[test]
fn a_post_that_is_no_message_of_this_game_changes_nothing() {
    let (_, mut black, mut white, _) = table();
    let stranger =
        Memory::default().open(&host(&Memory::default()).run("A1").message()).run("B1").share();
    let own = black.run("A1").share();
    white.go_to(&black.message());
    let before = black.export();
    for text in [String::new(), "2AAAA x".into(), stranger, own].map(|it| it.replace("#/s/", "")) {
        tell(&mut black, RelayEvent::Post { seat: 1, text });
        assert_eq!(black.export(), before);
    }
}
