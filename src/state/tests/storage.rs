//! No game is ever lost: reloads, killed tabs, and storage that fails.

use super::*;
use crate::format::progress::Mark;
use crate::format::save::{self, export};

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
fn what_was_drawn_outlasts_a_tab_that_is_killed_at_any_moment() {
    for answered in 0..4 {
        let memory = Memory::default();
        let mut app = tic_tac_toe(&memory);
        app.is_slow = true;
        app.run("A1 B1");
        (0..answered.min(2)).for_each(|_| _ = app.hear_database());
        assert!(app.run("C1").app.workspace().is_safe_to_draw());
        // The database may yet do what it was asked, with nobody to hear of it.
        for command in app.unanswered.drain(..).filter(|_| answered % 2 == 1) {
            if let Command::Database(_, request) = command {
                memory.answer(request);
            }
        }
        let next = memory.open("#/");
        assert_eq!((next.drawn().as_str(), next.entries().len()), ("... ... XOX", 1), "{answered}");
        assert!(!memory.values().keys().any(|key| store::is_journal_key(key)));
    }
}

#[test]
fn a_change_that_the_journal_cannot_hold_is_drawn_only_once_it_is_stored() {
    let long_record = format!("(;SZ[3]C[{}])", "a".repeat(600_000));
    for is_long in [true, false] {
        let mut app = Memory::default().open("#/go");
        app.paste(if is_long { &long_record } else { "(;SZ[3])" }).is_slow = true;
        app.site.contents().is_full = !is_long;
        assert!(!app.run("B2").app.workspace().is_safe_to_draw());
        app.site.contents().is_full = false;
        while app.hear_database() {}
        assert!(app.app.workspace().is_safe_to_draw());
        assert_eq!(app.site.open("#/go").drawn(), "... .X. ...");
    }
}

#[test]
fn with_storage_full_the_unsaved_game_is_named_until_it_is_saved_or_deleted() {
    let memory = Memory::default();
    memory.contents().is_full = true;
    let mut app = memory.open("#/");
    app.edit_mnk(|it| it.players.names[Side::First] = "Anna".into());
    assert!(app.unsaved().unwrap().starts_with("Settings are not"));
    app.begin().run("B2");
    assert!(app.unsaved().unwrap().contains("Anna"));
    assert_eq!(export::read(&app.export()).unwrap().saves.len(), 1);

    assert!(!app.delete_latest().unsaved().unwrap().contains("Anna"));
    app.go_to("#/").begin().run("A1");
    memory.contents().is_full = false;
    assert_eq!(app.check_storage().unsaved(), None);
    assert_eq!((memory.open("#/").drawn().as_str(), app.entries().len()), ("... ... X..", 1));
}

#[test]
fn with_the_database_blocked_the_journal_keeps_the_game_over_every_reload() {
    let memory = Memory::default();
    memory.contents().is_blocked = true;
    assert!(tic_tac_toe(&memory).run("A1").unsaved().is_some());
    for point in ["B1", "C1"] {
        memory.open("#/").run(point);
    }
    let mut app = memory.open("#/");
    assert_eq!(app.drawn(), "... ... XOX");
    assert!(!app.list().is_readable);
    app.export();
    assert_eq!(app.refusal(), Some(t!(export_partial)));

    memory.contents().is_blocked = false;
    assert_eq!((memory.open("#/").drawn().as_str(), app.entries().len()), ("... ... XOX", 1));
}

#[test]
fn progress_that_storage_refuses_is_said_to_be_unsaved_until_it_is_saved() {
    let progress = r#"{\"version\":1,\"done\":[\"a\"],\"missed\":[],\"tries\":0,\"playing\":null}"#;
    let file = format!(r#"{{"laukums":2,"saves":[],"progress":"{progress}"}}"#);
    let mut app = Memory::default().open("#/");
    app.site.contents().is_full = true;
    assert!(app.import(&file).ends_with(&t!(imported_progress_refused).say(english())));
    assert!(app.check_storage().unsaved().unwrap().starts_with("Your progress"));

    app.site.contents().is_full = false;
    assert_eq!(app.check_storage().unsaved(), None);
    assert!(app.site.open("#/").marks() == [("a".to_owned(), Mark::Solved)]);
}

#[test]
fn what_cannot_be_read_is_reported_and_never_overwritten() {
    for (text, error) in [
        (r#"{"version":1,"val"#, save::Error::Damaged),
        (r#"{"version":99,"laukums":99}"#, save::Error::Newer),
    ] {
        let memory = Memory::default();
        memory.set("laukums:settings", text);
        memory.set("laukums:game:0", text);
        let mut app = memory.open("#/");
        assert_eq!(app.refusal(), Some(settings_error(error)));
        app.begin().run("A1");
        assert_eq!(memory.get("laukums:settings").as_deref(), Some(text));
        assert!(export::read(&app.export()).unwrap().saves.contains(&text.to_owned()));
        let faults: Vec<_> = app.list().rows.into_iter().map(|row| row.preview.err()).collect();
        assert_eq!(faults, [None, Some(error.into())]);
        assert_eq!(memory.open("#/").drawn(), "... ... X..");
    }
}

#[test]
fn lasting_storage_is_asked_for_with_the_first_thing_worth_keeping() {
    let asks = |app: &Tab| app.unanswered.iter().filter(|it| **it == Command::Persist).count();
    let mut app = tic_tac_toe(&Memory::default());
    assert_eq!(asks(app.run("A1 A2 B1 B2")), 0);
    assert_eq!(asks(app.run("C1")), 1);
    assert_eq!(asks(app.run("undo C1")), 1);
    assert_eq!(asks(Memory::default().open("#/go").paste("(;SZ[9];B[aa])")), 1);
    assert_eq!(asks(small_go(&Memory::default(), RuleChoice::Simple).comment("Labi")), 1);
}

#[test]
fn a_browser_that_erases_idle_sites_gets_its_advice_once_there_is_something_to_lose() {
    let advises = |app: &Tab| app.app.workspace().advises_backup(app.app.scene().is_some());
    for erases in [true, false] {
        let memory = Memory::default();
        memory.contents().erases_idle_sites = erases;
        let mut app = tic_tac_toe(&memory);
        assert!(!advises(&memory.open("#/speles")));
        assert!(!advises(app.run("A1 A2 B1 B2 C1")));
        assert_eq!([advises(app.send(Stage::Form)), advises(&memory.open("#/"))], [erases; 2]);
        assert!(!advises(app.send(Intent::DismissBackupAdvice)));
        assert!(!advises(memory.open("#/go").paste("(;SZ[9];B[aa])").send(Stage::Form)));
    }
}

#[test]
fn every_browser_on_an_iphone_and_safari_on_a_mac_erase_idle_sites() {
    let iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
    let mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
    for (agent, erases) in [
        (format!("{iphone} Version/17.5 Mobile/15E148 Safari/604.1"), true),
        (format!("{iphone} CriOS/126.0 Mobile/15E148 Safari/604.1"), true),
        (format!("{mac} AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15"), true),
        (format!("{mac} AppleWebKit/537.36 Chrome/126.0 Safari/537.36"), false),
        (format!("{mac} Gecko/20100101 Firefox/128.0"), false),
        (
            "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/126.0 Safari/537.36".into(),
            false,
        ),
    ] {
        assert_eq!(
            [false, true].map(|it| erases_idle_sites(&agent, it)),
            [erases, false],
            "{agent}"
        );
    }
}
