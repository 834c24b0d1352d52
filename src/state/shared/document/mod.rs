//! A stored game or collection while a tab has it open.

mod collection;
mod matches;
mod stored;

pub use collection::Collection;
pub use matches::Match;

use super::friend::Friend;
use super::store::Stamp;
use super::{Change, CursorPlace, FeatureId, Session, Stage};
use crate::engine::Kind;
use crate::format::ancestry::{Ancestry, Author};
use crate::format::friend::Correspondence;
use crate::format::homework::Homework;
use crate::format::save::Links;
use crate::format::unread::Unread;
use crate::text::Text;

const MOVES_WORTH_KEEPING: usize = 10;

pub enum Document {
    Match(Match),
    Collection(Collection),
}

pub struct OpenDocument {
    /// Of its save.
    pub key: String,
    pub identity: Identity,
    pub document: Document,
    /// What the reader had to say about the file that the game has just come from.
    pub notices: Vec<Text>,
    /// It was among the deleted ones when it was read.
    pub was_deleted: bool,
    author: Author,
    /// Of the text last read or written under `key`.
    stamp: Option<Stamp>,
    /// What has happened to it since.
    unsaved: Change,
}

/// What tells a document from the others, and knows its copies.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    /// The id that its copies share.
    pub lineage: u64,
    /// In milliseconds since 1970.
    pub created: u64,
    /// When it was last played on or edited.
    pub updated: u64,
    pub ancestry: Ancestry,
    /// The name of the file that it was opened from.
    pub file: Option<String>,
    /// See [`Details::files`](crate::format::save::Details::files).
    pub files: Vec<u64>,
    pub links: Option<Links>,
    /// That of a set of problems.
    pub title: Option<String>,
    pub homework: Option<Unread<Homework>>,
}

impl Document {
    /// The match on the board.
    pub fn current(&self) -> &Match {
        match self {
            Self::Match(current) | Self::Collection(Collection { current, .. }) => current,
        }
    }

    pub fn current_mut(&mut self) -> &mut Match {
        match self {
            Self::Match(current) | Self::Collection(Collection { current, .. }) => current,
        }
    }

    pub fn collection(&self) -> Option<&Collection> {
        match self {
            Self::Match(_) => None,
            Self::Collection(collection) => Some(collection),
        }
    }

    /// The feature that it cannot be shown without, whatever the screen.
    pub fn feature(&self) -> Option<FeatureId> {
        match self {
            Self::Match(current) => current.friend.as_ref().map(|_| FeatureId::Online),
            Self::Collection(_) => Some(FeatureId::Teach),
        }
    }
}

impl OpenDocument {
    /// One that is not stored yet.
    pub fn new(key: String, author: Author, identity: Identity, document: Document) -> Self {
        let (notices, was_deleted, stamp) = Default::default();
        Self {
            key,
            identity,
            document,
            notices,
            was_deleted,
            author,
            stamp,
            unsaved: Change::Tried,
        }
    }

    pub fn current(&self) -> &Match {
        self.document.current()
    }

    pub fn current_mut(&mut self) -> &mut Match {
        self.document.current_mut()
    }

    pub fn session(&self) -> &Session {
        &self.current().session
    }

    /// See [`Saved::home`](crate::format::save::Saved::home).
    pub fn kind(&self) -> Kind {
        if self.has_members() || self.is_set() { Kind::Go } else { self.session().game().kind() }
    }

    /// Whether it is a collection, or a problem, which is a set of one.
    pub fn has_members(&self) -> bool {
        self.document.collection().is_some() || self.session().is_problem()
    }

    pub fn is_edited_here(&self) -> bool {
        let mut authors = self.identity.ancestry.authors().iter();
        self.unsaved == Change::Edited
            || authors.any(|&(author, count)| author == self.author && count.edits > 0)
    }

    /// Tells the game on the board from every other: its key, and its index in its collection.
    pub fn game_id(&self) -> (String, usize) {
        (self.key.clone(), self.document.collection().map_or(0, |all| all.index))
    }

    /// What this tab is looking at: the index in its collection, and the place in that game.
    pub fn place(&self) -> (usize, CursorPlace) {
        let wanted = self.document.collection().and_then(|all| all.wanted);
        wanted.unwrap_or_else(|| (self.game_id().1, self.session().place()))
    }

    /// Whether it is more than a few moves that were played to pass the time.
    pub fn is_worth_keeping(&self) -> bool {
        let game = self.session().game();
        let is_edited = self.identity.ancestry.authors().iter().any(|(_, it)| it.edits > 0);
        let is_from_outside = self.identity.file.is_some() || self.current().friend.is_some();
        is_edited || is_from_outside || game.is_over() || game.plies().len() >= MOVES_WORTH_KEEPING
    }

    /// Whether it is problems, and not a game or a collection of games.
    pub fn is_set(&self) -> bool {
        self.identity.title.is_some() || self.session().is_problem()
    }

    /// That of a set, or else the name of the file that its problems came from.
    pub fn title(&self) -> Option<String> {
        let file = self.identity.file.as_deref().filter(|_| self.is_set());
        let stem = file.map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
        self.identity.title.as_deref().or(stem).map(str::to_owned)
    }

    pub fn allows_stage(&self, stage: Stage) -> bool {
        match stage {
            Stage::Set => self.is_set() || self.has_members(),
            stage => self.current().permissions().allows_stage(stage),
        }
    }

    /// A problem keeps its answers hidden until it is asked for them.
    pub fn first_stage(&self) -> Stage {
        match self.document {
            _ if self.session().is_problem() => Stage::Solve,
            Document::Match(_) if self.identity.title.is_some() => Stage::Set,
            _ => Stage::Game,
        }
    }

    /// It is saved at the end of the update.
    pub fn note(&mut self, change: Change) {
        self.unsaved = self.unsaved.max(change);
    }

    /// Brings the clock into step with the moves.
    pub fn follow_moves(&mut self, now: u64) {
        let Match { session, friend, clock: Some(clock), .. } = self.current_mut() else { return };
        let turn = session.game().turn();
        let is_running = turn.is_some() && clock.clock.running() == turn;
        let is_timed =
            |it: &Friend| turn.is_some_and(|side| it.is_timed(session.seat(side), is_running));
        let is_timed = friend.as_ref().is_none_or(is_timed);
        if clock.follow(session, is_timed, now) {
            self.note(Change::Noted);
        }
    }

    /// See [`GameClock::rescue`](super::GameClock::rescue).
    pub fn rescue_clock(&mut self, now: u64) {
        let Match { session, friend: None, clock: Some(clock), .. } = self.current_mut() else {
            return;
        };
        if clock.rescue(session, now) {
            self.note(Change::Noted);
        }
    }

    /// What is kept of its game with a friend, if it is one.
    pub fn kept(&self) -> Option<&Correspondence> {
        Some(&self.current().friend.as_ref()?.kept)
    }

    pub fn kept_mut(&mut self) -> Option<&mut Correspondence> {
        Some(&mut self.current_mut().friend.as_mut()?.kept)
    }

    pub fn set_kept(&mut self, kept: Correspondence) {
        if let Some(old) = self.kept_mut() {
            *old = kept;
        }
    }

    /// Differs whenever its save does.
    pub fn stamp(&self) -> Option<Stamp> {
        self.stamp
    }
}
