//! Who may play for whom, as friends change browsers and pass links around.

use fastrand::Rng;

use super::friends::{after, host};
use super::live::{BLACK, WHITE, go_table, table, timed_host};
use super::*;
use crate::engine::Ply;
use crate::state::online::Question;

impl Tab {
    /// What the address bar holds.
    fn address(&self) -> String {
        let shown = |command: &Command| match command {
            Command::Navigate { fragment, .. } => Some(fragment.clone()),
            _ => None,
        };
        self.unanswered.iter().rev().find_map(shown).unwrap()
    }

    fn question(&self) -> Option<Question> {
        self.friend().unwrap().question
    }
}

fn elsewhere(fragment: &str) -> Tab {
    Memory::default().open(fragment)
}

#[test]
fn opening_an_invitation_takes_nothing_and_the_first_to_move_has_the_seat() {
    let (mut table, invitation) = go_table("A1");
    let safari = table.open(&invitation);
    table.run(safari, "B1").run(WHITE, "E3");
    assert_eq!(table[WHITE].refusal(), Some(t!(watching)));
    table.run(BLACK, "C1");
    for tab in [BLACK, WHITE, safari] {
        assert_eq!(table[tab].drawn(), "..... ..... XOX..");
    }
}

#[test]
fn a_move_tried_for_a_seat_that_is_taken_is_given_up() {
    let (mut table, _) = go_table("A1");
    let link = table.at(BLACK, Tab::message);
    let mut third = elsewhere(&link);
    third.run("E3");
    table.run(WHITE, "B1");
    let third = table.seat(third);
    assert_eq!(table.run(BLACK, "C1")[third].drawn(), "..... ..... XOX..");
    assert_eq!((table[BLACK].question(), table[BLACK].plies().len()), (None, 3));
}

#[test]
fn a_player_alternates_between_two_browsers_by_the_address_bar() {
    let (mut table, _) = go_table("A1 B1");
    let second = table.open(&table[WHITE].address());
    table.run(BLACK, "C1").run(second, "D1").run(BLACK, "E1").run(WHITE, "A3");
    table
        .sleep(WHITE)
        .run(BLACK, "B3")
        .run(second, "C3")
        .run(BLACK, "D3")
        .wake(WHITE)
        .run(WHITE, "E3");
    for tab in [BLACK, WHITE, second] {
        assert_eq!(table[tab].drawn(), "OXOXO ..... XOXOX");
    }
}

#[test]
fn a_player_alternates_between_two_browsers_by_links() {
    let [mut black, mut white] = after("A1 B1");
    let mut second = elsewhere(&white.link_from(OnlineIntent::GoOnElsewhere));
    assert_eq!(second.remark().unwrap().say(english()), "The game goes on here. You play White.");
    black.run("C1");
    let reply = second.go_to(&black.message()).run("D1").message();
    let reply = white.go_to(&black.go_to(&reply).run("E1").message()).run("A3").message();
    assert_eq!(black.go_to(&reply).drawn(), "O.... ..... XOXOX");
}

#[test]
fn the_address_of_an_invitation_that_was_only_opened_goes_on_in_another_browser() {
    let [mut black, messenger] = after("A1");
    let reply = elsewhere(&messenger.address()).run("B1").message();
    assert_eq!(black.go_to(&reply).drawn(), "..... ..... XO...");
}

#[test]
fn a_reload_at_the_games_own_address_changes_nothing() {
    let [mut black, _] = after("A1 B1");
    black.run("C1 back");
    let again = black.site.open_in(&black.own, &black.address());
    assert_eq!((again.drawn(), again.remark()), (black.drawn(), None));
    assert_eq!((again.entries().len(), again.listed_state()), (1, black.listed_state()));
}

#[test]
fn the_old_invitation_gets_the_seat_back_only_if_the_opponent_agrees() {
    for admits in [false, true] {
        let (mut table, invitation) = go_table("A1 B1 C1");
        let new = table.sleep(WHITE).open(&invitation);
        assert_eq!(table.run(new, "D1")[new].refusal(), Some(t!(watching)));
        table.send(new, OnlineIntent::AskForSeat(Side::Second));
        assert_eq!(table[BLACK].question(), Some(Question::Seat));
        table.send(BLACK, OnlineIntent::Admit(admits)).run(new, "D1").wake(WHITE).run(WHITE, "E3");
        let expected = if admits { "..... ..... XOXO." } else { "....O ..... XOX.." };
        for tab in [BLACK, WHITE, new] {
            assert_eq!(table[tab].drawn(), expected, "{admits} {tab}");
        }
        assert_eq!(table[BLACK].question(), None);
    }
}

#[test]
fn the_inviter_too_gets_their_seat_back_by_the_invitation() {
    let (mut table, invitation) = go_table("A1 B1");
    let new = table.sleep(BLACK).open(&invitation);
    table.send(new, OnlineIntent::AskForSeat(Side::First)).send(WHITE, OnlineIntent::Admit(true));
    assert_eq!(table.run(new, "C1")[WHITE].drawn(), "..... ..... XOX..");
}

#[test]
fn by_links_a_strangers_move_counts_only_if_the_opponent_agrees() {
    for admits in [false, true] {
        let mut black = host(&Memory::default());
        let invitation = black.run("A1").message();
        black.go_to(&elsewhere(&invitation).run("B1").message()).run("C1");
        let mut stranger = elsewhere(&black.message());
        assert_eq!(stranger.run("D1").refusal(), Some(t!(watching)));
        black.go_to(&stranger.send(OnlineIntent::AskForSeat(Side::Second)).message());
        stranger.go_to(&black.send(OnlineIntent::Admit(admits)).message()).run("D1");
        assert_eq!(black.go_to(&stranger.message()).plies().len(), 3 + usize::from(admits));
    }
}

#[test]
fn a_shared_link_only_watches() {
    let (mut table, _) = go_table("A1");
    let link = table.at(BLACK, Tab::share);
    assert_eq!(table[BLACK].go_to(&link).entries().len(), 1);
    let watcher = table.open(&link);
    assert_eq!(table.run(watcher, "E3")[watcher].refusal(), Some(t!(watching)));
    table.run(WHITE, "B1").run(BLACK, "C1");
    assert_eq!(
        (table[watcher].drawn().as_str(), table[watcher].friend().unwrap().seats),
        ("..... ..... XOX..", vec![])
    );
}

#[test]
fn a_deleted_game_keeps_its_seat() {
    let (mut table, invitation) = go_table("A1 B1 C1");
    table.at(WHITE, |tab| _ = tab.delete_latest().go_to(&invitation));
    assert_eq!(table.run(WHITE, "D1")[BLACK].drawn(), "..... ..... XOXO.");
}

#[test]
fn a_watcher_who_comes_after_a_rematch_sees_it_and_is_nobody_in_it() {
    let (mut table, invitation) = go_table("A1 resign");
    table
        .send(BLACK, PlayIntent::Rematch)
        .send(WHITE, PlayIntent::Rematch)
        .run(WHITE, "C2")
        .run(BLACK, "D2");
    let mut late = elsewhere(&invitation);
    late.is_slow = true;
    let watcher = table.seat(late);
    while table.at(watcher, Tab::hear_database) {}
    assert_eq!(table[watcher].drawn(), "..... ..XO. .....");
    assert_eq!(table.run(WHITE, "A1")[watcher].drawn(), "..... ..XO. X....");
    let tags = &table[watcher].app.workspace().friend_status().unwrap().tags;
    assert_eq!(Side::BOTH.map(|side| tags[side].clone()), [None, None]);
}

/// Two players, one of them in two browsers, act at random, sleep, reload and pass their own links on.
/// Then everybody wakes. Returns the plies of the game that they agree on.
fn three_devices(host: Tab, words: &str, seed: u64) -> Vec<Ply> {
    let (mut rng, words) = (Rng::with_seed(seed), words.split(' ').collect::<Vec<_>>());
    let (mut table, _) = table(host, "A1 A2");
    let double = rng.usize(..2);
    let third = table.open(&table[double].address());
    for _ in 0..50 {
        let one = rng.usize(..3);
        table.wait(rng.u64(1..4));
        match rng.u8(..12) {
            0 | 1 if table.is_awake(one) => _ = table.sleep(one),
            0..=3 => {
                assert_ne!(table.wake(one)[one].refusal(), Some(t!(friends_step)), "seed {seed}")
            }
            4 => {
                let (from, to) = if rng.bool() { (double, third) } else { (third, double) };
                let link = table[from].address();
                table.at(to, |tab| assert_eq!(tab.go_to(&link).refusal(), None, "seed {seed}"));
            }
            5 => {
                let was_awake = table.is_awake(one);
                table.sleep(one).at(one, |tab| *tab = tab.site.open_in(&tab.own, &tab.address()));
                was_awake.then(|| table.wake(one));
            }
            _ => table.at(one, |tab| {
                tab.job().is_some().then(|| tab.suggest(&[]));
                tab.run(rng.choice(&words).unwrap()).run("return");
            }),
        }
    }
    for one in 0..3 {
        table.wake(one);
    }
    for one in 0..3 {
        table[one].is_invited_to_go_on().then(|| table.run(one, "next-round"));
    }
    for one in 0..3 {
        assert_eq!(table[one].plies(), table[0].plies(), "seed {seed}, device {one}");
        assert_eq!(
            (table[one].entries().len(), table[one].question() == Some(Question::Seat)),
            (1, false),
            "seed {seed}"
        );
    }
    table[0].plies()
}

#[test]
fn three_devices_that_change_browsers_sleep_and_return_come_to_the_same_game() {
    let go = || {
        let memory = Memory::default();
        memory.wait(1_800_000_000);
        host(&memory)
    };
    let games: [(fn() -> Tab, _); 2] = [
        (go, "B1 C2 D3 E2 C1 B3 pass pass pass undo agree agree decline confirm confirm resume"),
        (timed_host, "A3 B1 B2 B3 C1 C2 C3 A1 A2 undo agree agree decline next-round next-round"),
    ];
    for (host, words) in games {
        let plies: usize = (0..300).map(|seed| three_devices(host(), words, seed).len()).sum();
        assert!(plies > 300 * 4, "{plies}");
    }
}
