//! No game is ever lost: reloads, tabs, bad storage, and the list.

use super::clocks::{FISCHER, timed};
use super::*;
use crate::format::save;
use crate::state::library::LibraryView;

impl Tab {
    fn unsaved(&self) -> Option<String> {
        self.app.workspace().unsaved_warning().map(|warning| warning.say(english()))
    }

    fn list(&mut self) -> LibraryView {
        self.go_to("#/speles").app.view(Library::view).unwrap()
    }

    fn delete_latest(&mut self) -> &mut Self {
        let key = self.list().rows.remove(0).key;
        self.send(LibraryIntent::Delete(key))
    }
}

#[test]
fn a_reload_resumes_both_games_with_redo_marks_and_settings() {
    let memory = Memory::default();
    let mut app = tic_tac_toe(&memory);
    let preferences = app.run("B2 A1 undo").prefer(|it| it.language = english()).preferences();
    small_go(&memory, RuleChoice::Japanese).run(TO_COUNTING).run("A1");
    assert_eq!(memory.open("#/go").drawn(), ".X.O. .X.O. oX.O.");
    let mut app = memory.open("#/");
    assert_eq!((app.run("redo").drawn().as_str(), app.preferences()), ("... .X. O..", preferences));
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
    assert_eq!(second.run("A1").refusal(), Some(t!(changed_in_another_tab)));
    second.run("A1");
    assert_eq!(first.check_storage().drawn(), "... .X. O..");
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
fn with_storage_full_the_unsaved_game_is_named_until_it_is_saved_or_deleted() {
    let memory = Memory::default();
    memory.contents().is_full = true;
    let mut app = memory.open("#/");
    assert_eq!(app.edit_mnk(|it| it.players.names[Side::First] = "Anna".into()).unsaved(), None);
    app.begin().run("B2");
    assert!(app.unsaved().unwrap().contains("Anna"));
    assert_eq!(save::split_archive(&app.export()).unwrap().len(), 1);

    assert_eq!(app.delete_latest().unsaved(), None);
    app.go_to("#/").begin().run("A1");
    memory.contents().is_full = false;
    assert_eq!(app.check_storage().unsaved(), None);
    assert_eq!(memory.open("#/").drawn(), "... ... X..");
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
            .map(|row| draw(&row.summary.unwrap().board))
            .collect();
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
        assert_eq!(app.refusal(), Some(settings_error(error)));
        app.begin().run("A1");
        assert!(spoiled.iter().all(|(key, value)| memory.get(key).as_ref() == Some(value)));
        let faults: Vec<_> = app.list().rows.into_iter().map(|row| row.summary.err()).collect();
        assert_eq!(faults, [None, Some(error.into())]);
        assert_eq!(memory.open("#/").drawn(), "... ... X..");
    }
}

#[test]
fn deleting_can_be_undone() {
    let mut app = tic_tac_toe(&Memory::default());
    let listed = app.run("B2").entries();
    assert_eq!(
        (app.delete_latest().go_to("#/").screen(), app.entries()),
        (Screen::Form(Kind::Mnk), vec![])
    );
    assert_eq!(app.go_to("#/speles").send(LibraryIntent::Undelete).list().rows, listed);
}

#[test]
fn the_list_is_paged_and_searched_by_name_whatever_the_case_and_accents() {
    let mut app = Memory::default().open("#/go");
    for number in 0..60 {
        let name = if number % 20 == 0 { "Jānis Bērziņš" } else { "Anna" };
        app.open_file("kauss.sgf", &format!("(;SZ[2]PB[{name}]GN[{number}])"));
    }
    let mut list = |query: &str, page| {
        app.go_to("#/speles").send(LibraryIntent::Search(query.into()));
        let list = app.send(LibraryIntent::TurnTo(page)).list();
        (list.rows.len(), list.page, list.pages)
    };
    assert_eq!([list("", 0), list("", 9), list("KAUSS", 1)], [(25, 0, 3), (10, 2, 3), (25, 1, 3)]);
    assert_eq!([list("berzins jān", 0), list("Juris", 0)], [(3, 0, 1), (0, 0, 0)]);
}
