//! What a folder's `expected.json` says of each SGF file, and the same as our reader sees it.

use std::error::Error;
use std::fs;
use std::path::Path;

use laukums::engine::Side;
use laukums::engine::go::Board;
use laukums::format::sgf::{self, Opened};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Case {
    pub file: String,
    #[serde(flatten)]
    pub reading: Reading,
}

/// Of a refused file, only the outcome is known.
#[derive(Debug, Default, Deserialize, PartialEq)]
pub struct Reading {
    outcome: String,
    columns: Option<usize>,
    rows: Option<usize>,
    komi: Option<f64>,
    handicap: Option<usize>,
    black_name: Option<String>,
    white_name: Option<String>,
    main_line_moves: Option<usize>,
    captured_by_black: Option<usize>,
    captured_by_white: Option<usize>,
    final_position: Option<Vec<String>>,
}

impl Reading {
    pub fn of(opened: &Result<Opened, sgf::Error>) -> Self {
        let Ok(Opened { game, notices, games, .. }) = opened else {
            return Self { outcome: "refused".into(), ..Self::default() };
        };
        let (position, setup) = (game.position(), game.position().setup());
        Self {
            outcome: if notices.is_empty() { "opens" } else { "opens-with-notice" }.into(),
            columns: Some(setup.size().columns()),
            rows: Some(setup.size().rows()),
            komi: games[0].komi.map(|_| f64::from(setup.komi().0) / 2.0),
            handicap: Some(setup.handicap()),
            black_name: games[0].players[Side::First].clone(),
            white_name: games[0].players[Side::Second].clone(),
            main_line_moves: Some(position.moves().count()),
            captured_by_black: Some(position.captures(Side::First)),
            captured_by_white: Some(position.captures(Side::Second)),
            final_position: Some(draw(position.board())),
        }
    }
}

pub fn cases(folder: &Path) -> Result<Vec<Case>, Box<dyn Error>> {
    Ok(serde_json::from_slice(&fs::read(folder.join("expected.json"))?)?)
}

/// Opens the first game of a file, as the page does.
pub fn open(bytes: &[u8]) -> Result<Opened, sgf::Error> {
    sgf::open(&sgf::plain(bytes)?.unwrap_or_else(|| sgf::detect(bytes)), 0)
}

fn draw(board: &Board) -> Vec<String> {
    let symbol = |point| match board.at(point) {
        Some(Side::First) => 'X',
        Some(Side::Second) => 'O',
        None => '.',
    };
    let symbols: Vec<_> = board.size().points().map(symbol).collect();
    symbols.chunks(board.size().columns()).map(String::from_iter).collect()
}
