//! Games with a clock, on one device.

use super::*;
use crate::engine::{Clock, TimeControl};
use crate::state::shared::draft::CLOCKS;

/// A minute, and two seconds a move.
pub const FISCHER: TimeControl = CLOCKS[0];
/// A minute, and three periods of twenty seconds.
const BYO_YOMI: TimeControl = CLOCKS[4];

pub fn timed(fragment: &str, control: TimeControl, opponent: Opponent) -> (Tab, Memory) {
    let memory = Memory::default();
    memory.wait(0);
    let mut app = memory.open(fragment);
    app.edit_mnk(|draft| draft.players.clock = Some(control)).edit_go(|draft| {
        draft.players.clock = Some(control);
        draft.players.choose_opponent(opponent);
    });
    app.begin();
    (app, memory)
}

impl Tab {
    fn clock(&self) -> Option<Clock> {
        self.play().clock
    }

    pub fn seconds(&self) -> [u64; 2] {
        let now = self.site.contents().now.unwrap();
        Side::BOTH.map(|side| self.clock().unwrap().face(side, now).seconds())
    }
}

#[test]
fn a_game_has_no_clock_unless_one_is_chosen() {
    assert_eq!(tic_tac_toe(&Memory::default()).clock(), None);
}

#[test]
fn time_runs_for_the_side_to_move_through_a_reload() {
    let (mut app, memory) = timed("#/go", FISCHER, Opponent::Person);
    memory.wait(10);
    app.run("E5 undo redo undo redo");
    memory.wait(25);
    app.send(Intent::Hidden(true));
    memory.wait(1);
    let app = memory.open_in(&app.own, "#/go");
    memory.wait(5);
    assert_eq!(app.seconds(), [52, 30]);
}

#[test]
fn a_move_that_replaces_an_undone_one_earns_no_second_increment() {
    let (mut app, memory) = timed("#/go", FISCHER, Opponent::Person);
    memory.wait(10);
    assert_eq!(app.run("E5 undo E5 undo D4 undo C3").seconds(), [52, 60]);
    assert_eq!(app.run("D4 E5").seconds(), [54, 62]);
}

#[test]
fn a_tab_that_is_closed_asleep_or_killed_loses_no_time() {
    for says_so in [true, false] {
        let (mut app, memory) = timed("#/go", FISCHER, Opponent::Person);
        app.run("E5");
        says_so.then(|| app.send(Intent::Hidden(true)));
        memory.wait(3600);
        let mut app = memory.open("#/go");
        assert_eq!((app.headline(), app.seconds()), (t!(paused), [62, 60]), "{says_so}");
        assert_eq!(app.send(Action::Pause(false)).run("D4").refusal(), None);
    }
}

#[test]
fn the_clock_can_be_paused_while_looking_back() {
    let (mut app, memory) = timed("#/go", FISCHER, Opponent::Person);
    app.run("E5 D4 first").send(Action::Pause(true));
    memory.wait(600);
    assert_eq!(app.run("return").seconds(), [62, 62]);
}

#[test]
fn running_out_loses_and_the_list_and_the_file_say_so() {
    let (mut app, memory) = timed("#/go", BYO_YOMI, Opponent::Person);
    memory.wait(5);
    app.run("E5");
    memory.wait(85);
    app.run("C3 D4");
    memory.wait(60);
    assert_eq!(app.send(Intent::Alarm).run("undo last").result().unwrap(), "B+T");
    assert_eq!(app.listed_state(), "Black won: White ran out of time");
    let file = app.download().unwrap().text.replace('\n', "");
    for part in ["RE[B+T]", "TM[60]OT[3x20 byo-yomi]", ";B[ee]BL[55];W[cg]", "OW[2]", "WL[20]"] {
        assert!(file.contains(part), "{part} in {file}");
    }
    assert_eq!(app.send(PlayIntent::Rematch).seconds(), [60, 60]);
}

#[test]
fn a_move_that_comes_too_late_is_not_made_and_the_next_round_has_the_whole_time() {
    let (mut app, memory) = timed("#/", FISCHER, Opponent::Person);
    app.run("B2");
    memory.wait(60);
    assert_eq!(app.run("A1 A1 undo").drawn(), "... .X. ...");
    assert_eq!(memory.open("#/").result().unwrap(), "x");
    assert_eq!(app.run("next-round").seconds(), [60, 60]);
    let elsewhere = Memory::default().open(&app.run("A1").share());
    assert_eq!(elsewhere.listed_state(), "1 : 0 · Unfinished");
}

#[test]
fn a_warning_is_sounded_and_said_ten_seconds_before_the_end() {
    let (mut app, memory) = timed("#/", FISCHER, Opponent::Person);
    assert_eq!(app.alarm, Some(50_000));
    memory.wait(50);
    assert_eq!(app.cue(Intent::Alarm), Some(Cue::Alarm));
    assert_eq!(app.remark(), Some(t!(time_left, seconds = 10_u8)));
    assert_eq!(app.alarm, Some(60_000));
}

#[test]
fn the_clock_stops_for_a_pause_for_another_screen_and_for_the_count() {
    let (mut app, memory) = timed("#/go", FISCHER, Opponent::Person);
    assert_eq!(app.send(Action::Pause(true)).run("E5").refusal(), Some(t!(start_clock_first)));
    memory.wait(600);
    app.send(Action::Pause(false)).go_to("#/go/noteikumi");
    memory.wait(600);
    assert_eq!((app.go_to("#/go").headline(), app.seconds()), (t!(paused), [60, 60]));

    app.send(Stage::Form)
        .edit_go(|draft| draft.rules = RuleChoice::Japanese)
        .begin()
        .run("pass pass");
    memory.wait(600);
    assert_eq!(app.suggest(&[]).phase(), Phase::Counting);
    assert_eq!(app.run("resume").clock().unwrap().running(), Some(Side::First));
}

#[test]
fn the_computer_does_not_lose_on_time_to_a_sleeping_tab_and_waits_in_a_pause() {
    let (mut app, memory) = timed("#/go", FISCHER, Opponent::Computer);
    app.run("E5");
    memory.wait(3600);
    assert_eq!(app.reply(Answer::Move(None)).seconds(), [62, 52]);
    assert_eq!(app.run("C3").send(Action::Pause(true)).job(), None);
}

#[test]
fn a_position_added_after_a_timed_game_has_no_clock() {
    let (mut app, _) = timed("#/go", FISCHER, Opponent::Person);
    app.run("E5 resign").send(Stage::Edit).send(EditIntent::AddPosition);
    assert!(matches!(app.screen(), Screen::Editor(_)));
    assert_eq!((app.clock(), app.entries().len()), (None, 2));
}

#[test]
fn a_pause_or_an_undo_charges_the_computer_no_more_than_a_move_would() {
    for action in [Action::Pause(true), Action::Undo] {
        let (mut app, memory) = timed("#/go", FISCHER, Opponent::Computer);
        app.run("E5");
        memory.wait(3600);
        assert_eq!(app.send(action).seconds(), [62, 50], "{action:?}");
    }
}
