//! What the kinds of test share. Whole files are checked in `tests/sgf`.

mod encodings;
#[cfg(not(target_arch = "wasm32"))]
mod gnu_go;
mod meaning;
mod syntax;
mod writing;

use super::{Error, Notice, Opened, Text, open};
use crate::engine::go::{Game, Move};
use crate::engine::{NodeId, Side};

fn try_read(text: &str) -> Result<Opened, Error> {
    open(&Text::new(text.into(), None), 0)
}

fn read(text: &str) -> Opened {
    try_read(text).unwrap_or_else(|error| panic!("{error}: {text}"))
}

fn notices(text: &str) -> Vec<Notice> {
    read(text).notices
}

/// The moves up to the cursor, as in `Baa W Bcd`.
fn moves(game: &Game) -> String {
    let spell = |(side, play): (Side, Move)| match play {
        Move::Place(point) => super::value::COLOURS[side].to_owned() + &super::value::spell(point),
        Move::Pass => super::value::COLOURS[side].to_owned(),
    };
    game.position().moves().map(spell).collect::<Vec<_>>().join(" ")
}

fn root_note<'a>(game: &'a Game, name: &'static str) -> Vec<&'a str> {
    game.record.note(NodeId::ROOT, name).collect()
}
