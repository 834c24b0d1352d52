//! Saves and export files give back everything, now and from version 1.

use super::*;
use crate::engine::go::{Edit, Halves, Move, Rules, Step};
use crate::engine::mnk::{self, Mark, Series};
use crate::engine::{Level, PerSide, Player, Side, Size};
use crate::format::random;

const NEWER: &str = r#"{"laukums":2,"game":{"shape":"unknown"}}"#;

fn saved(game: impl Into<Game>) -> Saved {
    let (created, updated) = (1_790_000_000_000, 1_790_000_600_000);
    Saved { lineage: 0xA1B2_C3D4_E5F6, created, updated, game: game.into() }
}

fn sample_players() -> PerSide<Player> {
    PerSide::new(
        Player { name: Some("Ābele".into()), computer: None },
        Player { name: None, computer: Some(Level::Medium) },
    )
}

/// A won round, then a round with a variation and a move to redo.
fn sample_series() -> Saved {
    let size = Size::new(4, 3).unwrap();
    let (setup, marks) =
        (mnk::Setup::new(size, 3, true).unwrap(), PerSide::new(Mark::new("🐱").ok(), None));
    let mut series = Series::new(setup, Side::Second, sample_players(), marks);
    for action in "A1 B1 A2 B2 A3 next B2 C2 undo C3 D1 undo".split(' ') {
        match action {
            "next" => assert!(series.next_round()),
            "undo" => assert!(series.round.back()),
            name => series.play(size.parse(name).unwrap()).unwrap(),
        }
    }
    saved(series)
}

/// Every kind of step, a variation, marks, notes and a result.
fn sample_go() -> Saved {
    let size = Size::new(9, 7).unwrap();
    let at = |name| size.parse(name).unwrap();
    let setup = go::Setup::new(size, Rules::Chinese, Halves(-3), 2).unwrap();
    let mut game = go::Game::new(setup, &Edit::handicap(size, 2).unwrap(), sample_players());
    let note = |name: &str, value: &str| Property { name: name.into(), values: vec![value.into()] };
    game.record.notes_mut(NodeId::ROOT).extend([note("GN", "Paraugs"), note("RE", "B+R")]);
    game.play(Move::Place(at("E4"))).unwrap();
    game.record.advance(Step::Resign(Side::Second));
    game.recorded_end = Some(game.record.cursor());
    game.record.back();
    game.record.advance(Step::Move(Side::Second, Move::Place(at("A1"))));
    let add = PerSide::new(at("J7").into(), at("B1").into());
    game.record.advance(Step::Edit(Edit { add, clear: at("E4").into(), to_move: None }.into()));
    game.record.advance(Step::Note);
    game.record.notes_mut(game.record.cursor()).push(note("C", "Divas\n\"rindas\""));
    for step in [Step::Resume, Step::Count(Box::new(at("J7").into()))] {
        (0..2).for_each(|_| game.play(Move::Pass).unwrap());
        game.toggle(at("A1"));
        game.record.advance(step);
    }
    game.record.back();
    saved(game)
}

/// These files are never to be edited: people have saves and links like them.
#[test]
fn the_samples_of_version_1_open() {
    let (series, go) = (sample_series(), sample_go());
    assert_eq!(read(include_str!("../../../tests/cases/version-1/mnk.json")), Ok(series.clone()));
    assert_eq!(read(include_str!("../../../tests/cases/version-1/go.json")), Ok(go.clone()));
    assert_eq!(
        read_archive(include_str!("../../../tests/cases/version-1/export.json")),
        Ok(vec![Ok(series.clone()), Err(Error::Damaged), Ok(go.clone())])
    );

    let Game::Go(mut shared) = go.game else { unreachable!() };
    for id in shared.record.ids() {
        shared.record.notes_mut(id).retain(|note| note.name == "RE");
    }
    let links = include_str!("../../../tests/cases/version-1/links.txt").lines().map(link::read);
    let expected = [Ok((series.lineage, series.game)), Ok((go.lineage, Game::Go(shared)))];
    assert_eq!(links.collect::<Vec<_>>(), expected);
}

#[test]
fn a_save_gives_back_everything() {
    for mut rng in random::seeded(600) {
        let saved = Saved { lineage: rng.u64(..), ..saved(random::game(&mut rng)) };
        assert_eq!(read(&write(&saved)), Ok(saved));
    }
}

#[test]
fn damage_to_a_save_never_changes_the_position() {
    let mut refused = 0;
    for mut rng in random::seeded(2000) {
        let original = saved(random::record(&mut rng));
        let damaged = random::damage(&mut rng, write(&original).as_bytes());
        match (read(&String::from_utf8_lossy(&damaged)), original.game) {
            (Ok(Saved { game: Game::Go(game), .. }), Game::Go(original)) => {
                assert_eq!(game.position(), original.position());
            }
            (Err(_), _) => refused += 1,
            (other, _) => panic!("another kind of game: {other:?}"),
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn a_later_version_is_newer_and_anything_else_is_damaged() {
    assert_eq!(read(NEWER), Err(Error::Newer));
    assert_eq!(read_archive(r#"{"laukums":2,"saves":[]}"#), Err(Error::Newer));
    let deep = format!(r#"{{"laukums":1,"x":{}"#, "[".repeat(100_000));
    for text in ["", "null", "{}", "[2,null]", r#"{"version":7}"#, r#"{"laukums":1}"#, &deep] {
        assert_eq!(read(text), Err(Error::Damaged), "{text}");
        assert_eq!(read_archive(text), Err(Error::Damaged), "{text}");
    }
}

#[test]
fn a_note_needs_a_node_a_name_and_a_value() {
    let text = write(&sample_go());
    for note in
        [r#"[99,"GN",["x"]]"#, r#"[0,"B[aa];C",["x"]]"#, r#"[0,"",["x"]]"#, r#"[0,"GN",[]]"#]
    {
        assert_eq!(read(&text.replace(r#"[0,"GN",["Paraugs"]]"#, note)), Err(Error::Damaged));
    }
}

#[test]
fn an_export_keeps_damaged_and_newer_saves_and_they_hide_no_other() {
    let texts = ["{\"cut".into(), write(&sample_go()), NEWER.into()];
    let archive = write_archive(&texts);
    assert_eq!(open(&archive), Ok(Some(texts.to_vec())));
    let expected = vec![Err(Error::Damaged), Ok(sample_go()), Err(Error::Newer)];
    assert_eq!(read_archive(&archive), Ok(expected));
}

#[test]
fn an_import_takes_a_reformatted_export_or_a_single_save() {
    let save = write(&sample_go());
    for text in [write_archive(std::slice::from_ref(&save)), save] {
        let value: serde_json::Value = serde_json::from_str(&text).unwrap();
        let edited = format!("\u{FEFF}{value:#}\n").replace('\n', "\r\n");
        assert_eq!(read_archive(&edited), Ok(vec![Ok(sample_go())]));
    }
}
