//! A stored game or collection while a tab has it open.

mod collection;
mod matches;
mod stored;

pub use collection::Collection;
pub use matches::Match;

use super::store::Stamp;
use super::{Change, FeatureId, Session, Stage};
use crate::engine::Kind;
use crate::format::save::Links;
use crate::text::Text;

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
    /// When the played line last changed.
    pub updated: u64,
    /// The name of the file that it was opened from.
    pub file: Option<String>,
    pub links: Option<Links>,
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
    pub fn new(key: String, identity: Identity, document: Document) -> Self {
        Self { key, identity, document, notices: Vec::new(), stamp: None, unsaved: Change::Aside }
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

    pub fn kind(&self) -> Kind {
        self.session().game().kind()
    }

    /// Tells the game on the board from every other: its key, and its index in its collection.
    pub fn game_id(&self) -> (String, usize) {
        (self.key.clone(), self.document.collection().map_or(0, |all| all.index))
    }

    /// A problem keeps its answers hidden until it is asked for them.
    pub fn first_stage(&self) -> Stage {
        if self.current().permissions().solve.is_granted() { Stage::Solve } else { Stage::Game }
    }

    /// It is saved at the end of the update.
    pub fn note(&mut self, change: Change) {
        self.unsaved = self.unsaved.max(change);
    }

    /// Brings the clock and then the friend's message, which reports it, into step with the moves.
    pub fn follow_moves(&mut self, now: u64) {
        let Match { session, friend, clock, .. } = self.document.current_mut();
        let has_opponent = friend.as_ref().is_none_or(|friend| friend.heard > 0);
        let is_pressed = clock.as_mut().is_some_and(|it| it.follow(session, has_opponent, now));
        let is_written = (friend.as_mut())
            .is_some_and(|it| it.compose(self.identity.lineage, session.game(), *clock, now));
        if is_pressed || is_written {
            self.note(Change::Aside);
        }
    }
}
