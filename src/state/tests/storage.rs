//! No game is ever lost: reloads, tabs, bad storage, links and files.

use super::*;
use crate::format::{link, save, sgf};
use crate::state::view::Screen;
use crate::state::{Language, Refusal, Remark};

#[test]
fn a_reload_resumes_both_games_with_redo_marks_and_settings() {
    let memory = Memory::default();
    tic_tac_toe(&memory).run("B2 A1 undo").set(&[(Field::Language, "en")]);
    small_go(&memory, "japanese").run(TO_COUNTING).run("A1");
    assert_eq!(memory.open("#/go").drawn(), ".X.O. .X.O. oX.O.");
    let mut app = memory.open("#/");
    assert_eq!(
        (app.run("redo").drawn().as_str(), app.settings().language()),
        ("... .X. O..", Language::English)
    );
}

#[test]
fn the_first_version_of_the_settings_opens() {
    let memory = Memory::default();
    memory.set("laukums:settings", include_str!("../../../tests/cases/settings-1.json"));
    let mut app = memory.open("#/go");
    let status = app.begin().status().unwrap();
    assert_eq!(
        (app.settings().language(), status.players[Side::First].name.as_deref()),
        (Language::English, Some("Ozols"))
    );
    assert_eq!((app.board().unwrap().size.columns(), app.job().is_some()), (13, true));
}

#[test]
fn a_tab_that_missed_a_move_takes_it_over_in_place_of_overwriting_it() {
    let memory = Memory::default();
    let mut first = tic_tac_toe(&memory);
    let mut second = memory.open("#/");
    first.run("B2");
    assert_eq!(second.run("A1").refusal(), Some(&Refusal::ChangedInAnotherTab));
    second.run("A1");
    first.dispatch(Intent::StorageChanged);
    assert_eq!(first.drawn(), "... .X. O..");
}

#[test]
fn with_storage_full_play_goes_on_and_is_saved_once_there_is_room() {
    let memory = Memory::default();
    memory.contents().full = true;
    let mut app = tic_tac_toe(&memory);
    assert_eq!((app.run("B2").is_saving(), app.games().len()), (false, 1));
    memory.contents().full = false;
    assert!(app.run("A1").is_saving());
    assert_eq!(memory.open("#/").drawn(), "... .X. O..");
}

#[test]
fn unsaved_moves_and_another_tabs_moves_both_survive() {
    let memory = Memory::default();
    let mut first = tic_tac_toe(&memory);
    memory.contents().full = true;
    first.run("A1");
    memory.contents().full = false;
    memory.open("#/").run("C3");
    first.run("B2");
    let mut stones: Vec<_> = first
        .games()
        .into_iter()
        .map(|game| {
            game.summary.unwrap().board.cells.iter().filter(|cell| cell.stone.is_some()).count()
        })
        .collect();
    stones.sort_unstable();
    assert_eq!(stones, [1, 2]);
}

#[test]
fn what_cannot_be_read_is_reported_and_never_overwritten() {
    for (text, error) in
        [("{\"version\":1,\"val", save::Error::Damaged), ("{\"version\":99}", save::Error::Newer)]
    {
        let memory = Memory::default();
        tic_tac_toe(&memory).run("B2");
        memory.contents().values.values_mut().for_each(|value| text.clone_into(value));
        let spoiled = memory.contents().values.clone();
        let mut app = memory.open("#/");
        assert_eq!(app.refusal(), Some(&Refusal::Settings(error)));
        app.begin().run("A1");
        assert!(spoiled.iter().all(|(key, value)| memory.get(key).as_ref() == Some(value)));
        assert_eq!(
            app.games().into_iter().map(|game| game.summary.is_ok()).collect::<Vec<_>>(),
            [true, false]
        );
        assert_eq!(memory.open("#/").drawn(), "... ... X..");
    }
}

#[test]
fn a_link_sent_back_and_forth_stays_one_game_and_an_older_one_replaces_nothing() {
    let mut home = small_go(&Memory::default(), "simple");
    let first = home.run("C2").link().unwrap();
    let answer = Memory::default().open(&first).run("B2").link().unwrap();
    home.dispatch(Intent::Visit(answer));
    assert_eq!(
        (home.drawn().as_str(), home.remark(), home.games().len()),
        ("..... .OX.. .....", Some(&Remark::LinkContinued), 1)
    );
    home.dispatch(Intent::Visit(first));
    assert_eq!((home.remark(), home.games().len()), (Some(&Remark::LinkOpened), 2));
}

#[test]
fn a_cut_link_or_a_bad_file_leaves_the_game() {
    let mut app = tic_tac_toe(&Memory::default());
    let link = app.run("B2").link().unwrap();
    app.dispatch(Intent::Visit(link[..link.len() - 1].to_owned()));
    assert_eq!(app.refusal(), Some(&Refusal::Link(link::Error::Damaged)));
    app.dispatch(Intent::Paste("hello".to_owned()));
    assert_eq!(
        (app.refusal(), app.drawn().as_str()),
        (Some(&Refusal::Sgf(sgf::Error::NotSgf)), "... .X. ...")
    );
}

#[test]
fn deleting_can_be_undone_and_importing_twice_adds_nothing() {
    let mut app = tic_tac_toe(&Memory::default());
    let (export, key) = (app.run("B2").export(), app.games()[0].key.clone());
    app.dispatch(Intent::Delete(key));
    assert_eq!((app.screen(), app.games().len()), (Screen::Form(Kind::Mnk), 0));
    app.dispatch(Intent::Undelete);
    app.dispatch(Intent::Import(export.clone()));
    assert_eq!(app.remark(), Some(&Remark::Imported { added: 0, known: 1 }));
    let mut elsewhere = Memory::default().open("#/");
    elsewhere.dispatch(Intent::Import(export));
    assert_eq!(elsewhere.games(), app.games());
}

#[test]
fn a_link_opens_from_inside_a_pasted_message() {
    let link = tic_tac_toe(&Memory::default()).run("B2").link().unwrap();
    let mut app = Memory::default().open("#/go");
    app.dispatch(Intent::Paste(format!("Your move: https://example.org/{link}. Good luck!")));
    assert_eq!(app.drawn(), "... .X. ...");
}

#[test]
fn leafing_through_a_collection_saves_each_game_once() {
    let mut app = Memory::default().open("#/go");
    app.dispatch(Intent::Paste("(;SZ[2];B[aa])(;SZ[2];B[bb])".to_owned()));
    [1, 0, 1].into_iter().for_each(|index| app.dispatch(Intent::PickGame(index)));
    assert_eq!((app.drawn().as_str(), app.games().len()), (".. .X", 2));
}

#[test]
fn a_games_own_link_leaves_variations_that_begin_alike_as_they_are() {
    let mut app = Memory::default().open("#/go");
    app.dispatch(Intent::Paste("(;SZ[9](;B[aa];W[bb])(;B[aa];W[cc]C[kept]))".to_owned()));
    let before = app.sgf("");
    app.dispatch(Intent::Visit(app.link().unwrap()));
    assert_eq!((app.sgf(""), app.remark()), (before, Some(&Remark::LinkContinued)));
}

#[test]
fn a_reload_returns_to_the_tabs_own_game() {
    let (memory, tab) = (Memory::default(), Memory::default());
    memory.open_in(&tab, "#/").begin().run("A1");
    tic_tac_toe(&memory).run("C3");
    assert_eq!(memory.open_in(&tab, "#/").drawn(), "... ... X..");
    assert_eq!(memory.open("#/").drawn(), "..X ... ...");
}
