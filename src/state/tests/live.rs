//! Games with a friend, through a stand-in for the relay.

use super::clocks::FISCHER;
use super::friends::host;
use super::table::Table;
use super::*;
use crate::state::online::Question;

pub const BLACK: usize = 0;
pub const WHITE: usize = 1;

/// Both are connected and have made these moves. The invitation is given too.
pub fn table(host: Tab, moves: &str) -> (Table, String) {
    let mut table = Table::default();
    table.seat(host);
    let invitation = table.at(BLACK, Tab::message);
    table.open(&invitation);
    for (word, mover) in moves.split_whitespace().zip([BLACK, WHITE].into_iter().cycle()) {
        table.run(mover, word);
    }
    (table, invitation)
}

pub fn go_table(moves: &str) -> (Table, String) {
    table(host(&Memory::default()), moves)
}

/// The inviter to tic-tac-toe with a minute each.
pub fn timed_host() -> Tab {
    let memory = Memory::default();
    memory.wait(1_800_000_000);
    let mut host = memory.open("#/");
    host.edit_mnk(|draft| {
        draft.players.choose_opponent(Opponent::Friend);
        draft.players.clock = Some(FISCHER);
    });
    host.begin();
    host
}

#[test]
fn only_a_friends_game_on_the_screen_has_a_room() {
    assert_eq!(tic_tac_toe(&Memory::default()).room, None);
    let mut app = host(&Memory::default());
    assert!(app.room.is_some() && app.go_to("#/speles").room.is_none());
}

#[test]
fn moves_appear_by_themselves_and_no_link_is_asked_for_while_the_friend_is_here() {
    let (mut table, _) = go_table("A1");
    assert_eq!(table[WHITE].drawn(), "..... ..... X....");
    assert_eq!(table[BLACK].friend().unwrap().sending, None);
    assert_eq!(table.sleep(WHITE)[BLACK].friend().unwrap().explanation, t!(contact_away));
}

#[test]
fn a_move_made_while_the_relay_is_down_goes_by_link_or_when_it_is_back_even_emptied() {
    let (mut table, _) = go_table("A1 B1");
    table.sleep(BLACK).sleep(WHITE).run(BLACK, "C1").erase();
    assert_eq!(table[BLACK].friend().unwrap().sending, Some(Sending::Due));
    assert_eq!(table.wake(BLACK).wake(WHITE)[WHITE].drawn(), "..... ..... XOX..");
}

#[test]
fn a_relay_that_has_been_there_is_down_and_not_absent() {
    let (mut table, _) = go_table("A1 B1");
    table.tell(BLACK, RelayEvent::Absent);
    assert_eq!(table[BLACK].friend().unwrap().explanation, t!(contact_relay_down));
}

#[test]
fn a_friend_who_was_away_gets_the_end_of_one_game_and_the_start_of_the_next() {
    let (mut table, _) = go_table("A1 B1");
    table.sleep(WHITE).run(BLACK, "resign").send(BLACK, PlayIntent::Rematch).wake(WHITE);
    assert_eq!(table[WHITE].result().unwrap(), "W+R");
    assert_eq!(table[WHITE].remark(), Some(t!(rematch_begun)));
    table.send(WHITE, PlayIntent::Rematch).run(WHITE, "C2");
    assert_eq!(table[BLACK].drawn(), "..... ..X.. .....");
    assert_eq!(table[WHITE].entries().len(), 2);
}

#[test]
fn the_loser_sees_the_result_of_a_round_however_quickly_the_winner_goes_on() {
    let (mut table, _) = table(timed_host(), "A1 A2 B1 B2");
    table.sleep(WHITE).run(BLACK, "C1 next-round").wake(WHITE).wait(300);
    assert_eq!(
        (table[WHITE].result().unwrap(), table[WHITE].drawn()),
        ("x".into(), "... OO. XXX".into())
    );
    table.run(WHITE, "next-round B2");
    assert_eq!((table[BLACK].drawn().as_str(), table[WHITE].seconds()), ("... .O. ...", [60, 62]));
}

#[test]
fn a_move_and_an_offer_are_told_to_a_player_who_is_looking_back() {
    let (mut table, _) = go_table("A1 B1 C1");
    table.run(BLACK, "first").run(WHITE, "D1");
    assert_eq!(table[BLACK].detail(), t!(your_move_meanwhile));
    table.run(WHITE, "undo");
    assert_eq!(table[BLACK].detail(), t!(friend_asks_undo));
    assert_eq!(table[BLACK].friend().unwrap().question, Some(Question::Undo));
    assert_eq!(table.run(BLACK, "agree")[WHITE].plies().len(), 3);
}

#[test]
fn a_count_that_the_friend_has_changed_is_shown_and_cannot_be_accepted_at_once() {
    let memory = Memory::default();
    memory.wait(1_800_000_000);
    let (mut table, _) = table(host(&memory), TO_COUNTING);
    table[BLACK].suggest(&["A1"]);
    table[WHITE].suggest(&[]);
    table.run(WHITE, "confirm").run(BLACK, "confirm");
    assert_eq!(table[BLACK].refusal(), Some(t!(count_just_changed)));
    table.wait(2).run(BLACK, "return");
    let said = table[BLACK].detail().say(english());
    assert!(said.contains("changed the marks") && said.contains("You had "), "{said}");
    assert!(!table[BLACK].is_over());
    assert!(table.run(BLACK, "confirm")[WHITE].is_over());
}

#[test]
fn both_pages_show_the_same_times_after_an_absence() {
    let (mut table, _) = table(timed_host(), "A1 A2");
    table.sleep(WHITE).wait(3).run(BLACK, "B1").wait(90).wake(WHITE).wait(4);
    assert_eq!(table[BLACK].seconds(), table[WHITE].seconds());
    table.sleep(BLACK).wait(5).run(WHITE, "B2").wait(30).wake(BLACK).wait(1);
    assert_eq!(table[BLACK].seconds(), table[WHITE].seconds());
}

#[test]
fn a_win_can_be_claimed_only_from_a_friend_who_has_been_gone_for_the_grace() {
    let (mut table, _) = table(timed_host(), "A1 A2 B1");
    table.sleep(WHITE).wait(119).send(BLACK, OnlineIntent::ClaimWin);
    assert_eq!((table[BLACK].result(), table[BLACK].friend().unwrap().question), (None, None));
    assert_eq!(table.wait(1)[BLACK].friend().unwrap().question, Some(Question::Absence));
    table.send(BLACK, OnlineIntent::ClaimWin).wake(WHITE);
    assert_eq!([BLACK, WHITE].map(|it| table[it].result().unwrap()), ["x", "x"]);
}

#[test]
fn a_game_that_is_called_off_has_no_winner_and_takes_no_move() {
    let (mut table, _) = table(timed_host(), "A1 A2 B1");
    table.sleep(WHITE).wait(120).send(BLACK, OnlineIntent::CallOff).wake(WHITE).run(WHITE, "C1");
    for player in [BLACK, WHITE] {
        let tab = &table[player];
        assert_eq!((tab.headline(), tab.result(), tab.plies().len()), (t!(called_off), None, 3));
    }
}

#[test]
fn a_player_who_is_cut_off_themselves_can_claim_nothing() {
    let (mut table, _) = table(timed_host(), "A1 A2 B1");
    table.sleep(BLACK).wait(30);
    table[BLACK].site.wait(600);
    assert_eq!(table.send(BLACK, OnlineIntent::ClaimWin)[BLACK].result(), None);
}

#[test]
fn a_post_that_is_no_message_of_this_game_changes_nothing() {
    let (mut table, _) = go_table("A1 B1");
    let stranger = go_table("A1 B1 C1 D1").0[WHITE].message();
    let own = table.at(BLACK, Tab::message);
    let before = table[BLACK].export();
    for text in [String::new(), "2AAAA x".into(), stranger, own].map(|it| it.replace("#/s/", "")) {
        table.tell(BLACK, RelayEvent::Post { seat: 1, text });
        assert_eq!(table[BLACK].export(), before);
    }
}
