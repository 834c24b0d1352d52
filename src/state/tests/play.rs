//! Two people at one device.

use super::*;
use crate::state::play::Sequel;
use crate::state::shared::board::Trace;
use crate::state::shared::status::Style;

fn wins(app: &Tab) -> [String; 2] {
    Side::BOTH.map(|side| app.play().cards[side].standing.figure.say(english()))
}

#[test]
fn undoing_a_win_takes_its_point_back_on_the_board_and_in_the_list() {
    let mut app = tic_tac_toe(&Memory::default());
    assert_eq!(app.run("A1 A2 B1 B2 C1").result().unwrap(), "x");
    assert_eq!(wins(&app), ["1 win", "0 wins"]);
    assert!(app.play().cards[Side::First].standing.has_won);

    assert_eq!((app.run("undo").result(), wins(&app)), (None, ["0 wins"; 2].map(String::from)));
    assert_eq!(app.listed_state(), "0 : 0 · Unfinished");
    assert_eq!(app.run("redo").result().unwrap(), "x");
}

#[test]
fn undoing_the_end_of_a_game_of_go_takes_it_out_of_the_file_and_the_list() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    assert_eq!(app.run("A1 resign").sgf_moves(), "B+R ;B[ac]");
    assert_eq!(
        (app.run("undo").sgf_moves().as_str(), app.listed_state().as_str()),
        (";B[ac](;)(;)", "Unfinished")
    );

    let mut app = small_go(&Memory::default(), RuleChoice::Capture);
    assert_eq!(app.run("A2 A1 B1 undo").sgf_moves(), ";B[ab];W[ac](;)(;B[bc])");
}

#[test]
fn the_next_round_is_begun_by_whoever_went_second() {
    let mut app = tic_tac_toe(&Memory::default());
    assert_eq!(app.run("A1 A2 B1 B2 C1 next-round next-round B2").drawn(), "... .O. ...");
    assert_eq!(wins(&app)[0], "1 win");
}

#[test]
fn a_refused_move_keeps_the_turn() {
    let mut app = tic_tac_toe(&Memory::default());
    assert_eq!(app.run("B2 B2").refusal(), Some(t!(cell_taken)));
    assert_eq!((app.run("A1").drawn().as_str(), app.refusal()), ("... .X. O..", None));
}

#[test]
fn a_first_tap_previews_another_moves_the_preview_and_a_second_plays() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    let size = app.scene().board.size;
    let aim = |name| Intent::Act(Action::Aim(size.parse(name).unwrap()));
    for name in ["A1", "B2"] {
        assert_eq!(app.send(aim(name)).drawn(), "..... ..... .....");
        assert_eq!(app.scene().board.aim, size.parse(name));
    }
    assert_eq!(
        (app.send(aim("B2")).drawn().as_str(), app.scene().board.aim),
        ("..... .X... .....", None)
    );
}

#[test]
fn the_form_and_the_other_game_leave_a_game_as_it_was() {
    let mut app = tic_tac_toe(&Memory::default());
    app.run("B2").go_to("#/go").begin().run("E5").go_to("#/");
    assert_eq!(app.send(Stage::Form).screen(), Screen::Form(Kind::Mnk));
    assert_eq!(app.send(Intent::Visit("#/".into(), Some(Stage::Game))).drawn(), "... .X. ...");
}

#[test]
fn a_rematch_swaps_colours_only_in_an_even_game_and_says_so() {
    for (handicap, swaps) in [("0", true), ("2", false)] {
        let mut app = Memory::default().open("#/go");
        app.edit_go(|it| {
            (it.players.names[Side::First], it.handicap) = ("Teacher".into(), handicap.into())
        });
        assert_eq!(app.begin().run("resign").phase(), Phase::Over(Sequel::Rematch { swaps }));
        let black =
            &app.send(PlayIntent::Rematch).send(PlayIntent::Rematch).scene().players[Side::First];
        assert_eq!((black.name.is_none(), app.entries().len()), (swaps, 2));
    }
}

#[test]
fn a_rematch_of_a_record_has_its_handicap_stones_or_no_compensation_for_them() {
    for (moves, stones, handicap) in [
        (";AB[aa][cc];W[bb]", "X.. ... ..X", 2),
        (";B[aa];W[];B[cc];W[bb]", "X.. ... ..X", 2),
        (";W[bb];B[aa]", "... ... ...", 0),
    ] {
        let mut app = Memory::default().open("#/go");
        app.paste(&format!("(;SZ[3]RU[Chinese]HA[2]RE[W+R]{moves})")).send(PlayIntent::Rematch);
        let setup = app.setup();
        assert_eq!((app.drawn().as_str(), setup.handicap()), (stones, handicap), "{moves}");
    }
}

#[test]
fn a_stone_a_capture_and_a_win_each_have_a_sound_until_it_is_switched_off() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    let size = app.scene().board.size;
    let pick = |name| Intent::Act(Action::Pick(size.parse(name).unwrap()));
    let cues = ["A2", "A1", "B1", "B1"].map(|name| app.cue(pick(name)));
    assert_eq!(cues, [Some(Cue::Move), Some(Cue::Move), Some(Cue::Capture), None]);
    assert_eq!(app.cue(Action::Resign), Some(Cue::Win));

    assert_eq!(app.prefer(|it| it.sound = false).cue(pick("E3")), None);
}

#[test]
fn the_simple_count_warns_whoever_surrounds_empty_points_and_after_a_pass() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    assert_eq!(app.run("C1 D1").scene().detail.style, Style::Plain);
    assert!(
        app.run("C2 D2 C3 D3").detail().say(english()).ends_with("Fill yours before you pass.")
    );
    assert_eq!(
        app.run("pass").detail().say(english()),
        "Black passed. One more pass will end play. Empty points score nothing."
    );
    assert_eq!(app.run("pass").result().unwrap(), "0");
}

#[test]
fn capture_go_shows_atari_unasked_has_no_estimate_and_keeps_its_last_capture_in_sight() {
    let mut app = small_go(&Memory::default(), RuleChoice::Capture);
    app.switch_on(Aid::Estimate);
    assert!(app.run("A2 A1").at("A1").atari);
    assert_eq!((app.job(), app.play().summary), (None, t!(goal_capture, stones = 1_u8)));
    assert_eq!(app.run("B1").at("A1").captured, Some(Trace::Decisive(Side::Second)));
}

#[test]
fn aids_show_liberties_atari_and_move_numbers() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    app.switch_on(Aid::Liberties).switch_on(Aid::Atari).switch_on(Aid::Numbers);
    let point = app.run("A2 A1").at("A1");
    assert_eq!(
        (point.liberties, point.atari, point.figure),
        (Some(1), true, Some(Figure::MoveNumber(2)))
    );
}
