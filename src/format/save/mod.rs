//! A game as it is stored.
//!
//! A save is the game's [`link`] in JSON, beside what a link leaves out.

mod collection;
pub(crate) mod export;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use self::collection::{Collection, Member, Unpacked};
use super::ancestry::Ancestry;
use super::friend::Correspondence;
use super::homework::Homework;
use super::unread::Unread;
use super::{link, sgf};
use crate::analysis::Analysis;
use crate::engine::{Clock, Game, GameRef, Kind, Property};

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
    /// When it was last played on or edited.
    pub updated: u64,
    /// Empty in the saves of earlier releases.
    pub ancestry: Ancestry,
    /// The name of the file that the game was opened from.
    pub file: Option<String>,
    /// The lineages that the SGF files saved from it would have, since it was last edited.
    pub files: Vec<u64>,
    pub links: Option<Links>,
    /// At most one for each round.
    pub reviews: Vec<Reviewed>,
    pub collection: Option<Collection>,
    /// That of a set of problems.
    pub title: Option<String>,
    pub homework: Option<Unread<Homework>>,
    /// The id of the chapter that it was begun from.
    pub lesson: Option<String>,
    /// An id of the learner who was chosen when it was begun.
    pub learner: Option<u32>,
    /// A hint was taken or a move undone, against the computer.
    pub is_helped: bool,
    pub friend: Option<Correspondence>,
    pub timer: Option<Timer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Timer {
    pub clock: Clock,
    pub is_paused: bool,
    /// The length of the played line that the clock has been pressed for.
    pub plies: usize,
    /// The longest that it has been. Moves up to there have had their increment.
    #[serde(default)]
    pub paid: usize,
    /// When the page stopped it by going out of sight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hidden_at: Option<u64>,
    /// It is a record's, and stands until a move is made.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_idle: bool,
}

/// A complete review. It holds for as long as the round's played line is this one.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Reviewed {
    pub round: usize,
    /// The payload of a link to the moves that were reviewed.
    pub line: String,
    pub analysis: Unread<Analysis>,
}

/// What is remembered of the links of earlier releases, which have no ancestry.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Links {
    /// The checksums of those that such a release has sent or opened here.
    pub seen: Vec<u32>,
    /// The highest revision among those sent or followed.
    pub revision: usize,
}

impl Saved {
    /// The game under whose address it opens. Problems and collections of either kind go with Go.
    pub(crate) fn home(&self) -> Kind {
        let Details { collection, title, .. } = &self.details;
        let is_set = collection.is_some() || title.is_some() || self.game.question().is_some();
        if is_set { Kind::Go } else { self.game.kind() }
    }

    /// Gives a game that came with no ancestry the one that every device would give it.
    pub(crate) fn with_ancestry(mut self) -> Self {
        if self.details.ancestry.is_empty() {
            let members = self.details.collection.iter().flat_map(|it| &it.members);
            let hash = members.fold(link::hash(self.game.borrowed()), Member::hash_after);
            self.details.ancestry = Ancestry::unknown(hash);
        }
        self
    }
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

/// The index of a node, and the name and values of one of its SGF properties.
type Note = (usize, String, Vec<String>);

#[derive(Deserialize, Serialize)]
struct Stored {
    /// The version. The other fields mean what those of [`Details`] do.
    laukums: u64,
    created: u64,
    updated: u64,
    /// The payload of a link, with every variation.
    game: String,
    notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "Ancestry::is_empty")]
    ancestry: Ancestry,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<Links>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    reviews: Vec<Reviewed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    collection: Option<Collection>,
    /// The saves of an earlier release have a `title` too, which is their game's.
    #[serde(rename = "set", skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    homework: Option<Unread<Homework>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    learner: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<Correspondence>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timer: Option<Timer>,
}

/// One line of JSON that holds everything in `saved`.
pub fn write(saved: &Saved) -> String {
    write_parts(saved.details.clone(), saved.game.borrowed())
}

/// Like [`write()`], for a game that is in use.
pub(crate) fn write_parts(details: Details, game: GameRef) -> String {
    let mut notes: Vec<Note> = Vec::new();
    for id in game.ids() {
        let properties = sgf::notes(game, id).into_iter();
        notes.extend(properties.map(|Property { name, values }| (id.index(), name, values)));
    }
    json(&Stored {
        laukums: VERSION,
        created: details.created,
        updated: details.updated,
        game: link::write(details.lineage, game),
        notes,
        ancestry: details.ancestry,
        files: details.files,
        file: details.file,
        links: details.links,
        reviews: details.reviews,
        collection: details.collection,
        title: details.title,
        homework: details.homework,
        lesson: details.lesson,
        learner: details.learner,
        is_helped: details.is_helped,
        friend: details.friend,
        timer: details.timer,
    })
}

/// The inverse of [`write()`], in this release or an earlier one.
pub fn read(text: &str) -> Result<Saved, Error> {
    check_version(text)?;
    let stored: Stored = serde_json::from_str(text).map_err(|_| Error::Damaged)?;
    let (lineage, mut game) = link::read(&stored.game)?;
    let details = Details {
        lineage,
        created: stored.created,
        updated: stored.updated,
        ancestry: stored.ancestry,
        file: stored.file,
        files: stored.files,
        links: stored.links,
        reviews: stored.reviews,
        collection: stored.collection,
        title: stored.title,
        homework: stored.homework,
        lesson: stored.lesson,
        learner: stored.learner,
        is_helped: stored.is_helped,
        friend: stored.friend,
        timer: stored.timer,
    };
    if details.collection.as_ref().is_some_and(|it| it.index >= it.members.len()) {
        return Err(Error::Damaged);
    }
    annotate(&mut game, stored.notes).ok_or(Error::Damaged)?;
    Ok(Saved { details, game })
}

fn check_version(text: &str) -> Result<(), Error> {
    /// No later version may change this field.
    #[derive(Deserialize)]
    struct Envelope {
        laukums: u64,
    }

    // Serde would also fill the field from an array.
    match serde_json::from_str(text).ok().filter(|_| text.trim_start().starts_with('{')) {
        Some(Envelope { laukums: 1..=VERSION }) => Ok(()),
        Some(Envelope { laukums }) if laukums > VERSION => Err(Error::Newer),
        _ => Err(Error::Damaged),
    }
}

fn annotate(game: &mut Game, notes: Vec<Note>) -> Option<()> {
    let ids = game.ids();
    let mut nodes = vec![Vec::new(); ids.len()];
    for (index, name, values) in notes {
        let property = Property { name, values };
        if !sgf::is_note(&property) {
            return None;
        }
        nodes.get_mut(index)?.push(property);
    }
    for (id, properties) in ids.into_iter().zip(nodes) {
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
