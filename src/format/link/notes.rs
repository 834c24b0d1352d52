//! A game's comments, markup and information in a link, as SGF properties.
//!
//! After the number of nodes that have any, each has its node and its number of properties. A
//! property is its name as text, its number of values, and each value as prose: its length, then
//! each character as choice(32), whose last choice announces a character as in a text.

use super::bits::{Reader, Writer};
use crate::engine::{Game, GameRef, Property};
use crate::format::sgf;

/// The commonest characters of Latvian and English, and of points as SGF spells them. Each takes
/// five bits, and any other five more than in a name.
const COMMON: &str = " aiestrunkmlodpvjzāēīgbcfh.,šy:";
const CHOICES: usize = 32;

/// What a link is to carry: not the clocks, nor the properties that mean nothing here.
pub(super) fn of(game: GameRef) -> Vec<(usize, Vec<Property>)> {
    let notes = game.ids().into_iter().map(|id| (id.index(), sgf::shown_notes(game, id)));
    notes.filter(|(_, properties)| !properties.is_empty()).collect()
}

pub(super) fn write(out: &mut Writer, game: GameRef, notes: &[(usize, Vec<Property>)]) {
    let nodes = game.ids().len();
    out.number(notes.len());
    for (index, properties) in notes {
        out.choice(*index, nodes);
        out.number(properties.len());
        for Property { name, values } in properties {
            out.text(Some(name));
            out.number(values.len());
            values.iter().for_each(|value| write_prose(out, value));
        }
    }
}

/// Nodes must rise, so that none is annotated twice.
pub(super) fn read(input: &mut Reader, game: &mut Game) -> Option<()> {
    let (ids, mut last) = (game.ids(), None);
    for _ in 0..input.number()? {
        let id = Some(ids[input.choice(ids.len())?]).filter(|&id| Some(id) > last)?;
        let properties = (0..input.number()?).map(|_| read_property(input));
        sgf::set_notes(game, id, properties.collect::<Option<_>>()?);
        last = Some(id);
    }
    Some(())
}

fn read_property(input: &mut Reader) -> Option<Property> {
    let name = input.text()??;
    let values = (0..input.number()?).map(|_| read_prose(input)).collect::<Option<_>>()?;
    Some(Property { name, values }).filter(sgf::is_note)
}

fn write_prose(out: &mut Writer, text: &str) {
    out.number(text.chars().count());
    for character in text.chars() {
        let common = COMMON.chars().position(|it| it == character);
        out.choice(common.unwrap_or(CHOICES - 1), CHOICES);
        if common.is_none() {
            out.character(character);
        }
    }
}

fn read_prose(input: &mut Reader) -> Option<String> {
    let length = input.number()?;
    let mut character = || COMMON.chars().nth(input.choice(CHOICES)?).or_else(|| input.character());
    (0..length).map(|_| character()).collect()
}
