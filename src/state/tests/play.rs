//! Two people at one device.

use super::*;
use crate::engine::{go, mnk};
use crate::format::sgf;
use crate::state::view::{Detail, Figure, Headline, Screen, Standing};
use crate::state::{Aid, Refusal};

fn wins(app: &App) -> [Standing; 2] {
    Side::BOTH.map(|side| app.panel().unwrap().cards[side].standing)
}

#[test]
fn undoing_a_win_takes_its_point_back() {
    let mut app = tic_tac_toe(&Memory::default());
    app.run("A1 A2 B1 B2 C1");
    assert_eq!(
        (app.result().unwrap().as_str(), wins(&app)),
        ("x", [Standing::Wins(1), Standing::Wins(0)])
    );
    app.run("undo");
    assert_eq!((app.result(), wins(&app)), (None, [Standing::Wins(0); 2]));
    assert_eq!(app.run("redo").result().unwrap(), "x");
}

#[test]
fn the_next_round_is_begun_by_whoever_went_second() {
    let mut app = tic_tac_toe(&Memory::default());
    app.run("A1 A2 B1 B2 C1").dispatch(Intent::Continue);
    assert_eq!(app.run("B2").drawn(), "... .O. ...");
    assert_eq!(wins(&app)[0], Standing::Wins(1));
}

#[test]
fn a_refused_move_keeps_the_turn() {
    let mut app = tic_tac_toe(&Memory::default());
    assert_eq!(app.run("B2 B2").refusal(), Some(&Refusal::Mnk(mnk::Illegal::Occupied)));
    assert_eq!(app.run("A1").drawn(), "... .X. O..");
    assert_eq!(app.refusal(), None);
}

#[test]
fn a_first_tap_previews_another_moves_the_preview_and_a_second_plays() {
    let mut app = small_go(&Memory::default(), "simple");
    let size = app.board().unwrap().size;
    for name in ["A1", "B2"] {
        app.dispatch(Intent::Act(Action::Aim(size.parse(name).unwrap())));
        assert_eq!(
            (app.drawn().as_str(), app.board().unwrap().aim),
            ("..... ..... .....", size.parse(name))
        );
    }
    app.dispatch(Intent::Act(Action::Aim(size.parse("B2").unwrap())));
    assert_eq!((app.drawn().as_str(), app.board().unwrap().aim), ("..... .X... .....", None));
}

#[test]
fn the_form_and_the_other_game_leave_a_game_as_it_was() {
    let mut app = tic_tac_toe(&Memory::default());
    app.run("B2").dispatch(Intent::Visit("#/go".to_owned()));
    app.begin().run("E5").dispatch(Intent::Visit("#/".to_owned()));
    app.dispatch(Intent::ShowForm);
    assert_eq!(app.screen(), Screen::Form(Kind::Mnk));
    app.dispatch(Intent::ShowGame);
    assert_eq!(app.drawn(), "... .X. ...");
}

#[test]
fn a_count_can_be_corrected_resumed_confirmed_and_undone() {
    let mut app = small_go(&Memory::default(), "japanese");
    assert_eq!(app.run(TO_COUNTING).result().unwrap(), "W+9.5");
    assert_eq!(app.run("A1").result().unwrap(), "W+5.5");
    assert_eq!(app.run("C2").refusal(), Some(&Refusal::NoStoneToMark));
    assert_eq!(app.run("resume").result(), None);
    app.run("A2 pass pass confirm");
    assert_eq!(
        app.status().unwrap().headline,
        Headline::Over(go::Outcome::parse("W+6.5").unwrap())
    );
    assert!(matches!(app.run("undo").status().unwrap().headline, Headline::Counting(_)));
}

#[test]
fn a_rematch_swaps_colours_only_in_an_even_game() {
    for (handicap, black) in [("0", None), ("2", Some("Teacher".to_owned()))] {
        let mut app = Memory::default().open("#/go");
        app.set(&[(Field::Name(Kind::Go, Side::First), "Teacher"), (Field::Handicap, handicap)])
            .begin()
            .run("resign");
        app.dispatch(Intent::Continue);
        assert_eq!(app.status().unwrap().players[Side::First].name, black);
        assert_eq!(app.games().len(), 2);
    }
}

#[test]
fn a_pass_and_a_capture_are_reported() {
    let mut app = small_go(&Memory::default(), "simple");
    assert_eq!(
        app.run("A2 A1 B1").status().unwrap().detail,
        Detail::Placed { side: Side::First, point: "B1".to_owned(), captured: 1 }
    );
    assert_eq!(app.run("pass").status().unwrap().detail, Detail::Passed(Side::Second));
    assert_eq!(app.run("pass").result().unwrap(), "B+3");
}

#[test]
fn aids_show_liberties_atari_and_move_numbers() {
    let mut app = small_go(&Memory::default(), "simple");
    app.run("A2 A1")
        .set(&[Aid::Liberties, Aid::Atari, Aid::Numbers].map(|aid| (Field::Aid(aid), Field::ON)));
    let board = app.board().unwrap();
    let cell = board.cell(board.size.parse("A1").unwrap()).unwrap();
    assert_eq!(
        (cell.liberties, cell.atari, &cell.figure),
        (Some(1), true, &Some(Figure::MoveNumber(2)))
    );
}

#[test]
fn a_record_shows_its_result_at_its_end_and_can_be_played_on() {
    let mut app = Memory::default().open("#/");
    app.dispatch(Intent::OpenSgf(sgf::Text::new(
        "(;SZ[3]RE[W+1.5];B[bb]C[centre];W[];B[])".to_owned(),
        None,
    )));
    assert_eq!(app.result().unwrap(), "W+1.5");
    assert_eq!((app.run("A1").drawn().as_str(), app.result()), ("... .X. O..", None));
    app.dispatch(Intent::Act(Action::Travel(Travel::Seek(1))));
    assert_eq!(app.panel().unwrap().comment, "centre");
    assert_eq!(app.run("C3 back").panel().unwrap().review.branches.len(), 2);
}
