//! Saves and export files give back everything.

use super::*;
use crate::format::{random, round_trip};

const NEWER: &str = r#"{"laukums":3,"game":{"shape":"unknown"}}"#;

fn saved(game: impl Into<Game>) -> Saved {
    let (created, updated) = (1_790_000_000_000, 1_790_000_600_000);
    let details = Details { lineage: 0xA1B2_C3D4_E5F6, created, updated, ..Details::default() };
    Saved { details, game: game.into() }
}

fn saves_in(text: &str) -> Result<Vec<String>, Error> {
    export::read(text).map(|export| export.saves)
}

/// What an import makes of each save in a file.
fn imported(text: &str) -> Vec<Result<Saved, Error>> {
    saves_in(text).unwrap().iter().map(|save| read(save)).collect()
}

fn sample_go() -> Saved {
    read(include_str!("../../../tests/cases/version-1/go.json")).unwrap()
}

#[test]
fn a_save_gives_back_everything() {
    for mut rng in random::seeded(600) {
        let mut saved = saved(random::game(&mut rng));
        saved.details.lineage = rng.u64(..);
        saved.details.file = rng.bool().then(|| "partija.sgf".to_owned());
        saved.details.links = rng.bool().then(|| Links { seen: vec![rng.u32(..)], revision: 3 });
        saved.details.ancestry = random::ancestry(&mut rng);
        saved.details.files.extend(rng.bool().then(|| rng.u64(..)));
        assert_eq!(read(&write(&saved)), Ok(saved));
    }
}

#[test]
fn damage_to_a_save_never_changes_the_position() {
    let mut refused = 0;
    for mut rng in random::seeded(2000) {
        let original = saved(random::record(&mut rng));
        let damaged = random::damage(&mut rng, write(&original).as_bytes());
        let damaged = String::from_utf8_lossy(&damaged);
        round_trip::check_save(&damaged);
        match (read(&damaged), original.game) {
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
    assert_eq!(saves_in(r#"{"laukums":3,"saves":[]}"#), Err(Error::Newer));
    let deep = format!(r#"{{"laukums":1,"x":{}"#, "[".repeat(100_000));
    for text in ["", "null", "{}", "[2,null]", r#"{"version":7}"#, r#"{"laukums":1}"#, &deep] {
        assert_eq!(read(text), Err(Error::Damaged), "{text}");
        assert_eq!(saves_in(text), Err(Error::Damaged), "{text}");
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
fn the_open_game_of_a_collection_must_be_one_of_its_members() {
    let mut saved = sample_go();
    let Game::Go(game) = &saved.game else { panic!("the sample is a game of Go") };
    let members = vec![Member::from_game(Game::Go(game), Vec::new()); 2];
    for (index, error) in [(1, None), (2, Some(Error::Damaged)), (usize::MAX, Some(Error::Damaged))]
    {
        saved.details.collection = Some(Collection { members: members.clone(), index });
        assert_eq!(read(&write(&saved)).err(), error, "{index}");
    }
}

#[test]
fn an_export_keeps_damaged_and_newer_saves_and_they_hide_no_other() {
    let texts = ["{\"cut".into(), write(&sample_go()), NEWER.into()];
    let export = export::write(texts.iter().map(String::as_str).collect(), Vec::new());
    assert_eq!(saves_in(&export), Ok(texts.to_vec()));
    let expected = vec![Err(Error::Damaged), Ok(sample_go()), Err(Error::Newer)];
    assert_eq!(imported(&export), expected);
}

#[test]
fn an_import_takes_a_reformatted_export_or_a_single_save() {
    let save = write(&sample_go());
    for text in [export::write(vec![&save], Vec::new()), save] {
        let value: serde_json::Value = serde_json::from_str(&text).unwrap();
        let edited = format!("\u{FEFF}{value:#}\n").replace('\n', "\r\n");
        assert_eq!(imported(&edited), [Ok(sample_go())]);
    }
}
