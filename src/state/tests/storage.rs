//! No game is ever lost: reloads, tabs, bad storage, and the list.

use super::clocks::{FISCHER, timed};
use super::*;
use crate::format::save;
use crate::state::Language;
use crate::state::draft::Opponent;
use crate::state::view::{Listing, Screen};
use crate::text;

#[test]
fn a_reload_resumes_both_games_with_redo_marks_and_settings() {
    let memory = Memory::default();
    let mut app = tic_tac_toe(&memory);
    let mut english = app.preferences();
    english.language = Language::English;
    app.run("B2 A1 undo").send(Intent::Prefer(english));
    small_go(&memory, RuleChoice::Japanese).run(TO_COUNTING).run("A1");
    assert_eq!(memory.open("#/go").drawn(), ".X.O. .X.O. oX.O.");
    let mut app = memory.open("#/");
    assert_eq!((app.run("redo").drawn().as_str(), app.preferences()), ("... .X. O..", english));
}

#[test]
fn a_reload_returns_to_the_tabs_own_game() {
    let (memory, tab) = (Memory::default(), Memory::default());
    memory.open_in(&tab, "#/").begin().run("A1");
    tic_tac_toe(&memory).run("C3");
    assert_eq!(memory.open_in(&tab, "#/").drawn(), "... ... X..");
    assert_eq!(memory.open("#/").drawn(), "..X ... ...");
}

#[test]
fn a_tab_that_missed_a_move_takes_it_over_in_place_of_overwriting_it() {
    let memory = Memory::default();
    let (mut first, mut second) = (tic_tac_toe(&memory), memory.open("#/"));
    first.run("B2");
    assert_eq!(second.run("A1").refusal(), Some(&Refusal::ChangedInAnotherTab));
    second.run("A1");
    assert_eq!(first.send(Intent::CheckStorage).drawn(), "... .X. O..");
}

#[test]
fn a_tab_that_is_looking_back_stays_there_while_another_plays() {
    let memory = Memory::default();
    let mut first = tic_tac_toe(&memory);
    first.run("A1 B1 back");
    memory.open("#/").run("C1");
    assert_eq!(first.send(Intent::CheckStorage).drawn(), "... ... X..");
    assert_eq!(first.run("last").drawn(), "... ... XOX");
}

#[test]
fn with_storage_full_the_unsaved_game_is_named_until_it_is_saved_or_deleted() {
    let memory = Memory::default();
    memory.contents().full = true;
    let mut app = memory.open("#/");
    assert_eq!(app.edit_mnk(|it| it.players.names[Side::First] = "Anna".into()).unsaved(), []);
    app.begin().run("B2");
    assert!(text::games::unsaved(&app.unsaved(), Language::Latvian).contains("Anna"));
    assert_eq!(save::split_archive(&app.export()).unwrap().len(), 1);

    let key = app.entries()[0].key.clone();
    assert_eq!(app.send(Intent::Delete(key)).unsaved(), []);
    app.begin().run("A1");
    memory.contents().full = false;
    assert_eq!(app.send(Intent::CheckStorage).unsaved(), []);
    assert_eq!(memory.open("#/").drawn(), "... ... X..");
}

#[test]
fn unsaved_moves_and_another_tabs_moves_both_survive() {
    let memory = Memory::default();
    // Pressing a clock saves the game a second time.
    let with_clock = timed("#/", FISCHER, Opponent::Person);
    for (mut first, memory) in [(tic_tac_toe(&memory), memory), with_clock] {
        memory.contents().full = true;
        first.run("A1");
        memory.contents().full = false;
        memory.open("#/").run("C3");
        let mut boards: Vec<_> =
            first.run("B2").listed().iter().map(|(it, _)| draw(&it.board)).collect();
        boards.sort();
        assert_eq!(boards, ["... .O. X..", "..X ... ..."]);
    }
}

#[test]
fn what_cannot_be_read_is_reported_and_never_overwritten() {
    for (text, error) in [
        (r#"{"version":1,"val"#, save::Error::Damaged),
        (r#"{"version":99,"laukums":99}"#, save::Error::Newer),
    ] {
        let memory = Memory::default();
        tic_tac_toe(&memory).run("B2");
        memory.contents().values.values_mut().for_each(|value| text.clone_into(value));
        let spoiled = memory.contents().values.clone();
        let mut app = memory.open("#/");
        assert_eq!(app.refusal(), Some(&Refusal::Settings(error)));
        app.begin().run("A1");
        assert!(spoiled.iter().all(|(key, value)| memory.get(key).as_ref() == Some(value)));
        let faults: Vec<_> = app.entries().iter().map(|entry| app.summary(entry).err()).collect();
        assert_eq!(faults, [None, Some(error)]);
        assert_eq!(memory.open("#/").drawn(), "... ... X..");
    }
}

#[test]
fn deleting_can_be_undone() {
    let mut app = tic_tac_toe(&Memory::default());
    let listed = app.run("B2").listed();
    app.send(Intent::Delete(app.entries()[0].key.clone()));
    assert_eq!((app.screen(), app.entries()), (Screen::Form(Kind::Mnk), vec![]));
    assert_eq!(app.send(Intent::Undelete).listed(), listed);
}

#[test]
fn the_list_is_paged_and_searched_by_name_whatever_the_case_and_accents() {
    let mut app = Memory::default().open("#/go");
    for number in 0..60 {
        let name = if number % 20 == 0 { "Jānis Bērziņš" } else { "Anna" };
        app.open_file("kauss.sgf", &format!("(;SZ[2]PB[{name}]GN[{number}])"));
    }
    let entries = app.entries();
    let list = |query, page| {
        let listing =
            Listing::new(&entries, query, page, |it| text::games::searched(it, Language::Latvian));
        (listing.entries.len(), listing.page, listing.pages)
    };
    assert_eq!([list("", 0), list("", 9), list("KAUSS", 1)], [(25, 0, 3), (10, 2, 3), (25, 1, 3)]);
    assert_eq!([list("berzins jān", 0), list("Juris", 0)], [(3, 0, 1), (0, 0, 0)]);
}
