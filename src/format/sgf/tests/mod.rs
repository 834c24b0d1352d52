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

/// The moves that were played, as in `Baa W Bcd`.
fn moves(game: &Game) -> String {
    let spell = |(side, play): (Side, Move)| match play {
        Move::Place(point) => super::value::COLOURS[side].to_owned() + &super::value::spell(point),
        Move::Pass => super::value::COLOURS[side].to_owned(),
    };
    game.position().moves().map(spell).collect::<Vec<_>>().join(" ")
}

/// The values of a property at a node, as they would be saved.
fn note(game: &Game, id: NodeId, name: &str) -> Vec<String> {
    let named = super::notes(crate::engine::Game::Go(game), id)
        .into_iter()
        .filter(|property| property.name == name);
    named.flat_map(|property| property.values).collect()
}

fn root_note(game: &Game, name: &str) -> Vec<String> {
    note(game, NodeId::ROOT, name)
}
