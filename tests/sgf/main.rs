//! Whole SGF files, laid out as servers and editors write them, against their expected values.

#![cfg(not(target_arch = "wasm32"))]

mod expected;

use std::fs;
use std::path::Path;

use expected::{Case, Reading};
use laukums::format::sgf;

fn cases() -> Vec<(Case, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/sgf");
    let cases = expected::cases(&folder).unwrap();
    assert_eq!(cases.len() + 1, fs::read_dir(&folder).unwrap().count(), "a file is not listed");
    let with_bytes = |case: Case| {
        let bytes = fs::read(folder.join(&case.file)).unwrap();
        (case, bytes)
    };
    cases.into_iter().map(with_bytes).collect()
}

#[test]
fn every_file_gives_its_expected_values() {
    for (case, bytes) in cases() {
        assert_eq!(Reading::of(&expected::open(&bytes)), case.reading, "{}", case.file);
    }
}

#[test]
fn every_file_that_opens_survives_saving() {
    for (case, bytes) in cases() {
        let Ok(opened) = expected::open(&bytes) else { continue };
        let text = sgf::write(&opened.game, "");
        let again = expected::open(text.as_bytes()).unwrap().game;
        assert!(again == opened.game, "{}", case.file);
    }
}
