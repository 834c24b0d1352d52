//! What the first release stored opens whole. Its files are never to be edited: people have their like.

use serde::Deserialize;

use super::*;
use crate::engine::{Game, Level, Seat};
use crate::format::{link, save};

const MNK: &str = include_str!("../../../tests/cases/version-1/mnk.json");
const GO: &str = include_str!("../../../tests/cases/version-1/go.json");

/// A random game as the first release saved it, with what that release made of it.
#[derive(Deserialize)]
struct Sample {
    save: String,
    /// The board that it showed.
    shown: String,
    nodes: usize,
    /// The result that its list gave.
    result: Option<String>,
}

fn samples() -> impl Iterator<Item = Sample> {
    let lines = include_str!("../../../tests/cases/version-1/random.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

fn opened(save: &str) -> Tab {
    let (memory, key) = (Memory::default(), "laukums:game:a1b2c3d4e5f6");
    memory.set(key, save);
    let mut app = memory.open("#/speles");
    app.send(LibraryIntent::Open(key.to_owned()));
    assert_eq!(memory.saves()[key], save);
    app
}

#[test]
fn every_save_opens_on_the_position_that_it_showed_with_all_its_nodes_and_its_result() {
    for Sample { save, shown, nodes, result } in samples() {
        let (app, saved) = (opened(&save), save::read(&save).unwrap());
        assert_eq!(app.drawn(), shown, "{save}");
        let count = match &saved.game {
            Game::Mnk(series) => series.rounds().iter().map(|round| round.tree().ids().len()).sum(),
            Game::Go(game) => game.record.tree().ids().len(),
        };
        assert_eq!(count, nodes, "{save}");
        let players = Who::both(saved.game.borrowed());
        assert_eq!(
            Verdict::of(saved.game.borrowed()).map(|it| it.notation(&players)),
            result,
            "{save}"
        );
        assert_eq!(save::read(&save::write(&saved)), Ok(saved), "{save}");
    }
}

#[test]
fn every_link_and_export_opens_on_the_position_that_it_showed() {
    for Sample { save, shown, .. } in samples() {
        let payload = serde_json::from_str::<serde_json::Value>(&save).unwrap()["game"].take();
        let (memory, link) = (Memory::default(), Route::link(payload.as_str().unwrap()));
        let app = memory.open(&link);
        assert_eq!(app.drawn(), shown, "{link}");
        assert_eq!(memory.open(&app.page().route.fragment()).drawn(), shown, "{link}");

        let mut app = Memory::default().open("#/");
        app.paste(&serde_json::json!({ "laukums": 1, "saves": [save] }).to_string());
        assert_eq!(app.open_latest().drawn(), shown);
    }
}

#[test]
fn a_series_keeps_its_players_its_tally_its_variation_and_its_redo() {
    let mut app = opened(MNK);
    let players = app.scene().players;
    assert_eq!(
        (
            players[Side::First].name.as_deref(),
            players[Side::First].mark.as_ref().unwrap().as_str()
        ),
        (Some("Ābele"), "🐱")
    );
    assert_eq!(players[Side::Second].seat, Seat::Computer(Level::Medium.into()));
    assert_eq!(app.listed_state(), "0 : 1 · Unfinished");
    assert_eq!((app.drawn().as_str(), app.phase()), ("..O. .X.. ....", Phase::Moving));
    assert_eq!(app.run("redo").drawn(), "..O. .X.. ...X");
    assert_eq!(app.run("first forward").play().history.branches.len(), 2);
}

#[test]
fn a_record_keeps_its_notes_its_marks_and_its_result() {
    let mut app = opened(GO);
    assert!(app.at("A1").dead && app.play().score.is_some());
    let file = app.download().unwrap().text;
    assert!(
        ["GN[Paraugs]", "RE[B+R]", "C[Divas\n\"rindas\"]"].iter().all(|note| file.contains(note)),
        "{file}"
    );
    assert_eq!(app.run("return").result().unwrap(), "B+R");
}

#[test]
fn the_sample_export_and_links_hold_the_sample_saves() {
    let mut app = Memory::default().open("#/");
    app.paste(include_str!("../../../tests/cases/version-1/export.json"));
    let said = app.refusal().unwrap().say(english());
    assert_eq!(
        (&*said, app.entries().len()),
        ("Games imported: 2. Damaged or from a newer version: 1.", 2)
    );
    for (payload, save) in
        include_str!("../../../tests/cases/version-1/links.txt").lines().zip([MNK, GO])
    {
        let (lineage, game) = link::read(payload).unwrap();
        assert_eq!(
            link::write(lineage, &game),
            link::write(lineage, &save::read(save).unwrap().game)
        );
    }
}

#[test]
fn the_settings_open_and_keep_what_this_release_does_not_know() {
    let memory = Memory::default();
    let settings = include_str!("../../../tests/cases/settings-1.json");
    memory.set(
        "laukums:settings",
        &settings.replace(r#"["language""#, r#"["later","x"],["language""#),
    );
    let mut app = memory.open("#/go");
    let (preferences, mnk) = (app.preferences(), app.mnk_draft().clone());
    assert_eq!(
        (preferences.language, preferences.thinking_time),
        (english(), ThinkingTime::Medium)
    );
    assert_eq!(
        (preferences.aids.shows(Aid::Atari), mnk.marks[Side::First].as_str(), mnk.early_draw),
        (true, "🐱", false)
    );

    let (setup, players) = (app.begin().setup(), app.scene().players);
    assert_eq!((setup.size().rows(), setup.komi().0, setup.handicap()), (13, 1, 2));
    assert_eq!(players[Side::First].name.as_deref(), Some("Ozols"));
    assert_eq!(players[Side::Second].seat, Seat::Computer(Level::Medium.into()));
    assert!(memory.get("laukums:settings").unwrap().contains(r#"["later","x"]"#));
}
