//! Games with a clock, on one device.

use super::*;
use crate::engine::{Face, TimeControl};
use crate::state::draft::{CLOCKS, Opponent};
use crate::state::view::{Buttons, Headline, Screen};
use crate::state::{Cue, Stage};

/// A minute, and two seconds a move.
pub const FISCHER: TimeControl = CLOCKS[0];
/// A minute, and three periods of twenty seconds.
const BYO_YOMI: TimeControl = CLOCKS[4];

pub fn timed(fragment: &str, control: TimeControl, opponent: Opponent) -> (App, Memory) {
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

impl App {
    pub fn seconds(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.clock().unwrap().face(side, self.desk.library.now()).seconds())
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
    app.run("E5");
    app.run("undo redo undo redo");
    memory.wait(25);
    assert_eq!((app.seconds(), memory.open("#/go").seconds()), ([52, 35], [52, 35]));
}

#[test]
fn running_out_loses_even_asleep_and_the_file_says_so() {
    let (mut app, memory) = timed("#/go", BYO_YOMI, Opponent::Person);
    memory.wait(5);
    app.run("E5");
    memory.wait(85);
    app.run("C3 D4");
    memory.wait(3600);
    let mut app = memory.open("#/go");
    assert_eq!(app.run("undo last").result().unwrap(), "B+T");
    let file = app.download().unwrap().text.replace('\n', "");
    for part in ["RE[B+T]", "TM[60]OT[3x20 byo-yomi]", ";B[ee]BL[55];W[cg]", "OW[2]", "WL[20]"] {
        assert!(file.contains(part), "{part} in {file}");
    }
    assert_eq!(app.send(Intent::Start(Start::Rematch)).seconds(), [60, 60]);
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
    assert_eq!(elsewhere.listed()[0].0.tally.unwrap().wins[Side::First], 1);
}

#[test]
fn a_warning_is_sounded_and_said_ten_seconds_before_the_end() {
    let (mut app, memory) = timed("#/", FISCHER, Opponent::Person);
    assert_eq!(app.alarm(), Some(50_000));
    memory.wait(50);
    assert_eq!(app.dispatch(Intent::Alarm), Some(Cue::Alarm));
    assert_eq!(app.remark(), Some(&Remark::TimeLeft(Face { millis: 10_000, periods: None })));
    assert_eq!(app.alarm(), Some(60_000));
}

#[test]
fn the_clock_stops_for_a_pause_for_another_screen_and_for_the_count() {
    let (mut app, memory) = timed("#/go", FISCHER, Opponent::Person);
    assert_eq!(app.send(Intent::Pause(true)).run("E5").refusal(), Some(&Refusal::Paused));
    memory.wait(600);
    app.send(Intent::Pause(false)).go_to("#/go/noteikumi");
    memory.wait(600);
    assert_eq!(
        (app.go_to("#/go").view().status.headline, app.seconds()),
        (Headline::Paused, [60, 60])
    );

    app.stage(Stage::Form)
        .edit_go(|draft| draft.rules = RuleChoice::Japanese)
        .begin()
        .run("pass pass");
    memory.wait(600);
    assert!(matches!(app.suggest(&[]).view().controls.buttons, Buttons::Count { .. }));
    assert_eq!(app.run("resume").clock().unwrap().running(), Some(Side::First));
}

#[test]
fn the_computer_does_not_lose_on_time_to_a_sleeping_tab_and_waits_in_a_pause() {
    let (mut app, memory) = timed("#/go", FISCHER, Opponent::Computer);
    app.run("E5");
    memory.wait(3600);
    assert_eq!(app.reply(Answer::Move(None)).seconds(), [62, 52]);
    assert_eq!(app.run("C3").send(Intent::Pause(true)).job(), None);
}

#[test]
fn a_position_added_after_a_timed_game_has_no_clock() {
    let (mut app, _) = timed("#/go", FISCHER, Opponent::Person);
    app.run("E5 resign").stage(Stage::Edit).send(Intent::AddPosition);
    assert!(matches!(app.screen(), Screen::Editor(_)));
    assert_eq!((app.clock(), app.entries().len()), (None, 2));
}

#[test]
fn a_pause_or_an_undo_charges_the_computer_no_more_than_a_move_would() {
    for intent in [Intent::Pause(true), Intent::Act(Action::Undo)] {
        let (mut app, memory) = timed("#/go", FISCHER, Opponent::Computer);
        app.run("E5");
        memory.wait(3600);
        assert_eq!(app.send(intent.clone()).seconds(), [62, 50], "{intent:?}");
    }
}
