//! A game as it is stored, and the file that all stored games are exported to.
//!
//! A save is the game's [`link`] in JSON, beside what a link leaves out.

mod collection;

#[cfg(test)]
mod tests;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

pub(crate) use self::collection::{Collection, Member, Source, Unpacked};
use super::friend::StoredFriend;
use super::progress::Progress;
use super::{link, sgf};
use crate::analysis::Analysis;
use crate::engine::{Clock, Game, GameRef, Property, go};

/// Version 1 has the same fields, around a link of its own time.
const VERSION: u64 = 2;

/// A game, with what tells it from the others in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub(crate) details: Details,
    /// The game itself.
    pub game: Game,
}

/// All of a save but its game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Details {
    /// An id that copies of one game share. Ours have 48 bits, but a link may bring any.
    pub lineage: u64,
    /// In milliseconds since 1970.
    pub created: u64,
    /// When the played line last changed.
    pub updated: u64,
    /// The name of the file that the game was opened from.
    pub file: Option<String>,
    pub links: Option<Links>,
    /// At most one for each round.
    pub reviews: Vec<Reviewed>,
    pub collection: Option<Collection>,
    pub friend: Option<StoredFriend>,
    pub timer: Option<Timer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Timer {
    pub clock: Clock,
    pub is_paused: bool,
    /// The length of the played line that the clock has been pressed for.
    pub plies: usize,
}

/// A complete review. It holds for as long as the round's played line is this one.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Reviewed {
    pub round: usize,
    /// The payload of a link to the moves that were reviewed.
    pub line: String,
    pub analysis: Analysis,
}

/// What is remembered of the links to a game that were sent or opened here.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Links {
    /// The checksums of the latest ones.
    pub seen: Vec<u32>,
    /// The payload of the last one that was sent or followed.
    pub last: String,
    /// The highest revision among those sent or followed.
    pub revision: usize,
}

impl Links {
    /// An older link than these is nearly always known by its moves alone.
    const REMEMBERED: usize = 32;

    /// Makes this link the one that both players are taken to have.
    pub fn follow(&mut self, payload: &str, revision: usize) {
        self.see(payload);
        payload.clone_into(&mut self.last);
        self.revision = self.revision.max(revision);
    }

    /// False if the link was known.
    pub fn see(&mut self, payload: &str) -> bool {
        let is_new = !self.has_seen(payload);
        self.seen.extend(link::checksum_of(payload).filter(|_| is_new));
        self.seen.drain(..self.seen.len().saturating_sub(Self::REMEMBERED));
        is_new
    }

    pub fn has_seen(&self, payload: &str) -> bool {
        link::checksum_of(payload).is_some_and(|checksum| self.seen.contains(&checksum))
    }
}

/// What a list shows and searches, read without replaying a move.
pub(crate) struct Heading {
    pub link: link::Header,
    pub title: Option<String>,
    pub details: Details,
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

/// The fields that no later version may change: the version, and what an export file holds.
#[derive(Deserialize, Serialize)]
struct Envelope {
    laukums: u64,
    saves: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<String>,
}

/// The index of a node, and the name and values of one of its SGF properties.
type Note = (usize, String, Vec<String>);

#[derive(Deserialize, Serialize)]
struct Stored<Notes> {
    laukums: u64,
    created: u64,
    updated: u64,
    game: String,
    notes: Notes,
    /// Among the notes too, which a list does not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<Links>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    reviews: Vec<Reviewed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    collection: Option<Collection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<StoredFriend>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timer: Option<Timer>,
}

impl<Notes> Stored<Notes> {
    fn details(&self, lineage: u64) -> Details {
        let Self { created, updated, .. } = *self;
        let (file, links, reviews) = (self.file.clone(), self.links.clone(), self.reviews.clone());
        Details {
            lineage,
            created,
            updated,
            file,
            links,
            reviews,
            collection: self.collection.clone(),
            friend: self.friend.clone(),
            timer: self.timer,
        }
    }
}

/// One line of JSON that holds everything in `saved`.
pub fn write(saved: &Saved) -> String {
    write_parts(saved.details.clone(), saved.game.borrowed())
}

/// Like [`write()`], for a game that is in use.
pub(crate) fn write_parts(details: Details, game: GameRef) -> String {
    let mut notes: Vec<Note> = Vec::new();
    let mut title = None;
    if let Game::Go(game) = game {
        title.clone_from(&game.info.title);
        for id in game.record.tree().ids() {
            let properties = sgf::notes(game, id).into_iter();
            notes.extend(properties.map(|Property { name, values }| (id.index(), name, values)));
        }
    }
    let Details { lineage, created, updated, file, links, reviews, collection, friend, timer } =
        details;
    let game = link::write(lineage, game);
    json(&Stored {
        laukums: VERSION,
        created,
        updated,
        game,
        notes,
        title,
        file,
        links,
        reviews,
        collection,
        friend,
        timer,
    })
}

/// The inverse of [`write()`], in this release or an earlier one.
pub fn read(text: &str) -> Result<Saved, Error> {
    open(text)?;
    let stored: Stored<Vec<Note>> = serde_json::from_str(text).map_err(|_| Error::Damaged)?;
    let (lineage, mut game) = link::read(&stored.game)?;
    let details = stored.details(lineage);
    if details.collection.as_ref().is_some_and(|it| it.index >= it.members.len()) {
        return Err(Error::Damaged);
    }
    if let Game::Go(game) = &mut game {
        annotate(game, stored.notes).ok_or(Error::Damaged)?;
    }
    Ok(Saved { details, game })
}

/// Far quicker than [`read`], and does not prove that the save is whole.
pub(crate) fn peek(text: &str) -> Result<Heading, Error> {
    match serde_json::from_str::<Stored<IgnoredAny>>(text) {
        Ok(stored) if (1..=VERSION).contains(&stored.laukums) => {
            let link = link::peek(&stored.game)?;
            Ok(Heading { details: stored.details(link.lineage), title: stored.title, link })
        }
        _ => Err(open(text).err().unwrap_or(Error::Damaged)),
    }
}

/// An export file of stored texts, which go in unread so that damaged and newer ones survive, and of
/// a learner's progress.
pub(crate) fn write_export(saves: Vec<String>, progress: Option<&Progress>) -> String {
    json(&Envelope {
        laukums: VERSION,
        saves: Some(saves),
        progress: progress.map(Progress::write),
    })
}

/// The learner's progress in an export file.
pub(crate) fn read_progress(text: &str) -> Option<Progress> {
    let envelope: Envelope = serde_json::from_str(text.trim_start_matches('\u{FEFF}')).ok()?;
    Progress::read(&envelope.progress?)
}

/// The saves of an export file, unread, so that a damaged one hides no other. A single save is
/// written anew.
pub(crate) fn split_archive(text: &str) -> Result<Vec<String>, Error> {
    let text = text.trim_start_matches('\u{FEFF}');
    match open(text)? {
        Some(saves) => Ok(saves),
        None => Ok(vec![write(&read(text)?)]),
    }
}

/// Checks the version, and returns the saves if this is an export file.
fn open(text: &str) -> Result<Option<Vec<String>>, Error> {
    // Serde would also fill the fields from any array of the right length.
    if !text.trim_start().starts_with('{') {
        return Err(Error::Damaged);
    }
    match serde_json::from_str(text) {
        Ok(Envelope { laukums: 1..=VERSION, saves, .. }) => Ok(saves),
        Ok(Envelope { laukums, .. }) if laukums > VERSION => Err(Error::Newer),
        _ => Err(Error::Damaged),
    }
}

fn annotate(game: &mut go::Game, notes: Vec<Note>) -> Option<()> {
    let mut nodes = vec![Vec::new(); game.record.tree().ids().len()];
    for (index, name, values) in notes {
        let property = Property { name, values };
        if !sgf::is_note(&property) {
            return None;
        }
        nodes.get_mut(index)?.push(property);
    }
    for (id, properties) in game.record.tree().ids().zip(nodes) {
        if !properties.is_empty() {
            sgf::set_notes(game, id, properties);
        }
    }
    Some(())
}

fn json(value: &impl Serialize) -> String {
    // Numbers, strings and lists of them cannot fail to serialise.
    serde_json::to_string(value).unwrap_or_default()
}
