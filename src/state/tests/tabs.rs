//! Two tabs of one browser: each looks where it will, and neither overwrites the other.

use super::clocks::{FISCHER, timed};
use super::*;

const THREE_GAMES: &str = "(;SZ[2]C[one])(;SZ[2]C[two])(;SZ[2]C[three])";

fn comment(app: &Tab) -> String {
    app.app.workspace().shown().unwrap().session().comment()
}

#[test]
fn the_move_that_loses_a_race_is_told_so_and_stays_as_a_variation() {
    let memory = Memory::default();
    let (mut first, mut second) = (small_go(&memory, RuleChoice::Simple), memory.open("#/go"));
    first.run("B2");
    assert_eq!(second.run("A1").refusal(), Some(t!(changed_in_another_tab)));
    assert_eq!(second.sgf_moves(), "(;B[bb])(;B[ac])");
    second.run("A1");
    assert_eq!(
        (first.check_storage().drawn().as_str(), first.entries().len()),
        ("..... .X... O....", 1)
    );
}

#[test]
fn two_tabs_that_edit_at_once_keep_a_copy_each_and_the_second_is_told_so() {
    let memory = Memory::default();
    let mut first = memory.open("#/go");
    first.paste("(;SZ[2]C[old])");
    let mut second = memory.open("#/go");
    first.comment("first");
    second.send(Stage::Edit).send(EditIntent::Write(Field::Comment, "second".into()));
    assert_eq!(second.refusal(), Some(t!(kept_both_tabs)));
    second.comment("second again");
    assert_eq!(
        [first.check_storage(), second.check_storage()].map(|it| comment(it)),
        ["first", "second again"]
    );
    assert_eq!(first.entries().len(), 2);
}

#[test]
fn a_tab_that_has_only_saved_a_file_is_no_rival() {
    let memory = Memory::default();
    let (mut first, mut second) = (small_go(&memory, RuleChoice::Simple), memory.open("#/go"));
    first.download();
    second.send(Stage::Edit).send(EditIntent::Write(Field::Comment, "kept".into()));
    assert_eq!((second.refusal(), second.entries().len()), (None, 1));
    assert_eq!(comment(first.check_storage()), "kept");
}

#[test]
fn a_tab_that_is_looking_back_stays_there_while_another_plays() {
    let memory = Memory::default();
    let mut first = tic_tac_toe(&memory);
    first.run("A1 B1 back");
    memory.open("#/").run("C1");
    assert_eq!(first.check_storage().drawn(), "... ... X..");
    assert_eq!(first.run("last").drawn(), "... ... XOX");
}

#[test]
fn unsaved_moves_and_another_tabs_moves_both_survive() {
    let memory = Memory::default();
    // Pressing a clock saves the game a second time.
    let with_clock = timed("#/", FISCHER, Opponent::Person);
    for (mut first, memory) in [(tic_tac_toe(&memory), memory), with_clock] {
        memory.contents().is_full = true;
        first.run("A1");
        memory.contents().is_full = false;
        memory.open("#/").run("C3");
        let mut boards: Vec<_> = first
            .run("B2")
            .entries()
            .into_iter()
            .map(|row| draw(&row.preview.unwrap().board))
            .collect();
        boards.sort();
        assert_eq!(boards, ["... .O. X..", "..X ... ..."]);
    }
}

#[test]
fn each_tab_edits_its_own_game_of_a_collection_also_after_a_reload() {
    let (memory, own) = (Memory::default(), Memory::default());
    let mut first = memory.open_in(&own, "#/go");
    first.paste(THREE_GAMES).send(Errand::TurnTo(1)).send(Stage::Edit);
    let mut second = memory.open("#/go");
    assert_eq!(comment(&second), "two");
    second.send(Errand::TurnTo(2)).comment("third");
    assert_eq!(
        (comment(first.check_storage()).as_str(), first.page().stage),
        ("two", Some(Stage::Edit))
    );
    first.send(EditIntent::Write(Field::Comment, "second".into()));
    second.check_storage().comment("last");
    assert_eq!(comment(&memory.open_in(&own, "#/go")), "second");

    let file = first.check_storage().download().unwrap().text;
    assert!(["C[one]", "C[second]", "C[last]"].iter().all(|it| file.contains(it)), "{file}");
    assert_eq!(first.entries().len(), 1);
}

#[test]
fn restoring_a_game_that_another_tab_plays_makes_no_second_entry() {
    let memory = Memory::default();
    let (mut player, mut lister) = (tic_tac_toe(&memory), memory.open("#/speles"));
    let key = lister.delete_latest().list().undoable.unwrap();
    player.check_storage().run("B2");
    lister.send(LibraryIntent::Restore(key));
    player.check_storage().run("A1");
    assert_eq!(lister.entries().len(), 1);
    assert_eq!(lister.open_latest().drawn(), "... .X. O..");
}

#[test]
fn the_computers_move_in_another_tab_does_not_bring_back_a_deleted_game() {
    let memory = Memory::default();
    let mut player = super::computer::against_computer(&memory);
    memory.open("#/speles").delete_latest();
    player.reply(Answer::Move(Some(player.place_of("A1"))));
    assert_eq!(player.entries(), []);
}

#[test]
fn a_tab_that_finds_anothers_unsaved_words_in_the_journal_makes_no_copy_of_them() {
    for is_writer_first in [true, false] {
        let memory = Memory::default();
        let mut writer = small_go(&memory, RuleChoice::Simple);
        memory.contents().is_blocked = true;
        writer.comment("Pus");
        let mut other = memory.open("#/");
        writer.comment("Pusdienas");
        memory.contents().is_blocked = false;
        let mut tabs = [&mut writer, &mut other];
        tabs.rotate_left(is_writer_first.into());
        tabs.into_iter().for_each(|tab| _ = tab.check_storage());
        assert_eq!(
            (comment(&memory.open("#/go")).as_str(), other.entries().len()),
            ("Pusdienas", 1)
        );
    }
}

#[test]
fn a_conflict_that_cannot_be_resolved_is_said_to_be_unsaved_and_is_exported() {
    let memory = Memory::default();
    let (mut first, mut second) = (tic_tac_toe(&memory), memory.open("#/"));
    first.run("B2");
    second.missing = vec![FeatureId::Exchange];
    second.run("A1").send(Intent::AbandonLoading).run("C3");
    assert!(second.unsaved().is_some());
    assert_eq!(second.export().matches("created").count(), 2);

    second.missing.clear();
    second.download();
    assert_eq!((second.unsaved(), second.drawn().as_str()), (None, "... .X. ..."));
}
