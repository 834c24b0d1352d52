//! A game as it is stored, and the file that all stored games are exported to.
//!
//! A save is the game's [`link`] in JSON, beside what a link leaves out: its times and notes.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::link;
use crate::engine::{Game, NodeId, Property, go};

const VERSION: u64 = 1;

/// A game, with what tells it from the others in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    /// A random id of at most 48 bits, which copies of one game share.
    pub(crate) lineage: u64,
    /// In milliseconds since 1970, like `updated`.
    pub(crate) created: u64,
    pub(crate) updated: u64,
    /// The game itself.
    pub game: Game,
}

/// Why a save or an export file gives no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It is cut, altered, or something else altogether.
    #[error("the save is damaged")]
    Damaged,
    /// Its format is later than this program.
    #[error("the save is from a newer version")]
    Newer,
}

impl From<link::Error> for Error {
    fn from(error: link::Error) -> Self {
        match error {
            link::Error::Damaged => Self::Damaged,
            link::Error::Newer => Self::Newer,
        }
    }
}

/// The fields that no later version may change: the version and, in an export file, the saves.
#[derive(Deserialize, Serialize)]
struct Envelope<Saves> {
    laukums: u64,
    saves: Option<Saves>,
}

/// Written from borrowed notes and read into owned ones.
#[derive(Deserialize, Serialize)]
struct Stored<Name, Values> {
    laukums: u64,
    created: u64,
    updated: u64,
    game: String,
    /// Each with the index of its node.
    notes: Vec<(u64, Name, Values)>,
}

/// One line of JSON that holds everything in `saved`.
pub fn write(saved: &Saved) -> String {
    let mut notes = Vec::new();
    if let Game::Go(game) = &saved.game {
        for id in game.record.ids() {
            for Property { name, values } in game.record.notes(id) {
                notes.push((id.index() as u64, name, values.as_slice()));
            }
        }
    }
    let game = link::write(saved.lineage, &saved.game);
    json(&Stored { laukums: VERSION, created: saved.created, updated: saved.updated, game, notes })
}

/// The inverse of [`write()`].
pub fn read(text: &str) -> Result<Saved, Error> {
    open(text)?;
    let stored: Stored<String, Vec<String>> =
        serde_json::from_str(text).map_err(|_| Error::Damaged)?;
    let (lineage, mut game) = link::read(&stored.game)?;
    if let Game::Go(game) = &mut game {
        annotate(game, stored.notes).ok_or(Error::Damaged)?;
    }
    Ok(Saved { lineage, created: stored.created, updated: stored.updated, game })
}

/// An export file of stored texts. They go in unread, so that damaged and newer ones survive.
pub fn write_archive(saves: &[String]) -> String {
    json(&Envelope { laukums: VERSION, saves: Some(saves) })
}

/// The games of an export file or of a single save. One that cannot be read hides no other.
pub fn read_archive(text: &str) -> Result<Vec<Result<Saved, Error>>, Error> {
    let text = text.trim_start_matches('\u{FEFF}');
    match open(text)? {
        Some(saves) => Ok(saves.iter().map(|save| read(save)).collect()),
        None => Ok(vec![Ok(read(text)?)]),
    }
}

/// Checks the version, and returns the saves if this is an export file.
fn open(text: &str) -> Result<Option<Vec<String>>, Error> {
    // Serde would also fill the fields from any array of the right length.
    if !text.trim_start().starts_with('{') {
        return Err(Error::Damaged);
    }
    match serde_json::from_str(text) {
        Ok(Envelope { laukums: VERSION, saves }) => Ok(saves),
        Ok(Envelope { laukums, .. }) if laukums > VERSION => Err(Error::Newer),
        _ => Err(Error::Damaged),
    }
}

fn annotate(game: &mut go::Game, notes: Vec<(u64, String, Vec<String>)>) -> Option<()> {
    // The link brought the result, which is among the notes as well.
    game.record.notes_mut(NodeId::ROOT).clear();
    for (index, name, values) in notes {
        let id = game.record.id(index.try_into().ok()?)?;
        let is_name = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_uppercase());
        (is_name && !values.is_empty()).then_some(())?;
        game.record.notes_mut(id).push(Property { name, values });
    }
    Some(())
}

fn json(value: &impl Serialize) -> String {
    // Numbers, strings and lists of them cannot fail to serialise.
    serde_json::to_string(value).unwrap_or_default()
}
