//! Looking back and trying moves, which never change what was played.

use super::*;

const RECORD: &str = "(;SZ[3]RE[W+1.5];B[bb]C[centre];W[];B[])";

#[test]
fn a_move_tried_in_a_finished_game_is_a_variation_and_changes_neither_file_nor_list() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    let listed = app.run("A1 B1 resign").entries();
    assert_eq!(app.run("back back E3").headline(), t!(variation));
    assert_eq!((app.sgf_moves().as_str(), app.entries()), ("W+R ;B[ac](;W[bc])(;W[ea])", listed));
    assert_eq!(
        (app.run("play-on").result(), app.run("return").result()),
        (None, Some("W+R".into()))
    );
}

#[test]
fn an_unfinished_game_can_go_on_from_a_trial() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    assert_eq!(app.run("A1 B1 back E3").phase(), Phase::Away);
    assert!(
        [Action::PlayFromHere, Action::Pass, Action::DeleteVariation]
            .map(|it| app.may().allows(it))
            == [true; 3]
    );
    assert_eq!(app.run("play-on C2").sgf_moves(), ";B[ac](;W[ea];B[cb])(;W[bc])");
}

#[test]
fn undo_away_from_the_head_only_steps_back_and_redo_retraces_it() {
    let mut app = tic_tac_toe(&Memory::default());
    let listed = app.run("A1 B1 C1").entries();
    assert_eq!(app.run("back C3 undo undo redo redo").drawn(), "..X ... XO.");
    assert_eq!((app.run("back last").drawn().as_str(), app.entries()), ("... ... XOX", listed));
}

#[test]
fn the_moves_that_stood_in_an_unfinished_record_become_its_main_line() {
    let mut app = Memory::default().open("#/go");
    app.paste("(;SZ[3];B[bb])").run("A1 undo C3 resign");
    assert_eq!(app.sgf_moves(), "W+R ;B[bb](;W[ca])(;W[ac])");
    assert!(app.listed_state().contains("won"));
}

#[test]
fn a_records_result_stands_whatever_is_played_after_it_or_undone() {
    let mut app = Memory::default().open("#/");
    let listed = app.paste(RECORD).entries();
    assert_eq!((app.run("A1").drawn().as_str(), app.result()), ("... .X. O..", None));
    assert_eq!(app.sgf_moves(), "W+1.5 ;B[bb]C[centre];W[];B[](;)(;W[ac])");
    assert_eq!(app.run("undo undo undo").play().comment, "centre");
    assert_eq!((app.run("last").result().unwrap().as_str(), app.entries()), ("W+1.5", listed));
}

#[test]
fn looking_writes_nothing_and_only_its_own_tab_returns_to_it() {
    let (memory, tab) = (Memory::default(), Memory::default());
    let mut app = memory.open_in(&tab, "#/go");
    app.paste("(;SZ[3](;B[aa];W[bb])(;B[cc];W[];B[]))");
    let stored = (memory.values(), memory.saves());
    let branch = app.run("first").play().history.branches[1].id;
    app.send(Action::Look(Travel::To(branch))).run("last");
    assert_eq!((app.job(), (memory.values(), memory.saves())), (None, stored));
    assert_eq!(memory.open_in(&tab, "#/go").drawn(), "... ... ..X");
    assert_eq!(memory.open("#/go").drawn(), "X.. .O. ...");
}

#[test]
fn the_slider_keeps_to_the_variation_that_is_being_read() {
    let mut app = Memory::default().open("#/go");
    app.paste("(;SZ[3](;B[aa])(;B[cc];W[ca](;B[ab])(;B[ac])))").run("first C1 forward A1");
    for (moves, board) in
        [(1, "... ... ..X"), (3, "..O ... X.X"), (0, "... ... ..."), (3, "X.. ... ...")]
    {
        assert_eq!(app.send(Action::Look(Travel::Seek(moves))).drawn(), board);
    }
}

#[test]
fn a_deleted_variation_can_be_restored_until_the_next_change() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    assert_eq!(app.run("A1 B1 back E3 E2 delete delete").sgf_moves(), ";B[ac];W[bc]");
    app.run("E3 E2 delete").send(Action::RestoreVariation);
    assert_eq!(
        (app.drawn().as_str(), app.may().allows(Action::RestoreVariation)),
        ("....O ....X X....", false)
    );
    assert!(!app.run("delete return C1").may().allows(Action::RestoreVariation));
}

#[test]
fn finished_rounds_can_be_looked_through_and_tried_in() {
    let mut app = tic_tac_toe(&Memory::default());
    let listed = app.run("A1 A2 B1 B2 C1 next-round C3").entries();
    app.send(Action::ShowRound(0));
    assert_eq!((app.drawn().as_str(), app.result()), ("... OO. XXX", None));
    assert_eq!(app.play().history.rounds, Some(Rounds { shown: 0, count: 2 }));
    assert_eq!(
        app.run("undo C3 C2 play-on").play().cards[Side::First].standing.figure,
        t!(count_wins, wins = 1_u8)
    );
    assert_eq!((app.run("return").drawn().as_str(), app.entries()), ("..O ... ...", listed));
}

#[test]
fn a_tab_stays_in_its_trial_when_another_deletes_a_different_one() {
    let memory = Memory::default();
    let mut first = small_go(&memory, RuleChoice::Simple);
    first.run("C2 first A1");
    let mut second = memory.open("#/go");
    second.run("first E1 E2 E3");
    first.check_storage().run("delete");
    assert_eq!(second.check_storage().run("B2").drawn(), "....X .O..O ....X");
    assert_eq!(second.run("return").drawn(), "..... ..X.. .....");
}

#[test]
fn play_cannot_go_on_from_a_move_tried_after_an_undone_result() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    app.run("C2 resign A1 undo undo forward forward play-on");
    assert_eq!(app.run("return").drawn(), "..... ..X.. .....");
}
