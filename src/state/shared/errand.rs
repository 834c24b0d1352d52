//! Work that anyone may ask of a feature. It waits until that feature is loaded.

use super::session::Computer;
use super::{BoardView, CursorPlace, FeatureId, Values};
use crate::analysis::Mistake;
use crate::engine::{Game, Kind, go};
use crate::format::sgf;

#[derive(Clone, Debug)]
pub enum Errand {
    /// Puts the saves among these values of web storage into the database.
    TakeOver(Values),
    /// Opens the documents that the tab starts with.
    Reopen(Vec<ResumePoint>),
    /// Brings the open document with this key up to what is stored. If that has changed its played
    /// line, the computer is set to this state.
    CatchUp(String, Computer),
    Open(Incoming),
    /// Finds a place for the writes that met a text which their writer had not seen.
    ResolveConflicts,
    SaveSgf,
    /// These two are for five in a row.
    SavePsq,
    CopyMoves,
    /// Hands out a file that keeps all that the link would have carried.
    SaveInsteadOfLink,
    Picture(Box<BoardView>, PictureUse),
    /// Reads the payload of a link that holds a friend's message.
    ReadMessage(String),
    /// Begins the next game with the same friend.
    Rematch,
    ShareWithWatchers,
    /// Goes back to the review that the game on the screen was begun from.
    ReturnToReview,
    /// Adds these moves after the editor's cursor, as one edit.
    AddLine(Vec<go::Move>),
    /// Opens a copy of the round on the screen in the editor.
    EditCopy,
    /// Makes this the position that suggestions are about.
    Study(Option<Box<go::Position>>),
    /// Opens the game with this index in the collection on the screen.
    TurnTo(usize),
    /// Goes back to the game of that collection that this tab was looking at.
    TurnBack,
    ShareMembers,
    /// Opens the set on the screen as its pupil will meet it, at the member with this index.
    Rehearse(usize),
    /// Reads the payload of a link that holds a pupil's results.
    ReadReport(String),
    /// Asks for a set to put this problem in or, with none, the position on the screen.
    AddToSet(Option<Game>),
    PrintSet,
    /// Rates a game that has just ended, or completes its lesson.
    NoteResult(Box<GameResult>),
    /// Keeps that learner's clear mistakes in this reviewed line for training.
    KeepMistakes {
        learner: Option<u32>,
        line: Game,
        mistakes: Vec<Mistake>,
    },
    /// Stores again the progress that was refused, or that another tab has written over.
    RestoreProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureUse {
    SaveSvg,
    SavePng,
    Copy,
}

/// A finished game against the Go computer, with what its save says of it.
#[derive(Clone, Debug)]
pub struct GameResult {
    pub game: go::Game,
    pub key: String,
    pub lineage: u64,
    pub learner: Option<u32>,
    pub is_helped: bool,
}

/// Where a tab was in one of its documents.
#[derive(Clone, Debug)]
pub struct ResumePoint {
    pub kind: Kind,
    pub key: String,
    pub member: Option<usize>,
    pub cursor: CursorPlace,
}

/// Where games come from.
#[derive(Clone, Debug)]
pub enum Incoming {
    /// A record or an export, as it was read.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    Sgf {
        text: sgf::Text,
        file: Option<String>,
    },
    /// Text that should hold a link.
    Link(String),
    /// Text from the clipboard: a link, an export or a record.
    Pasted(String),
}

impl Errand {
    pub fn feature(&self) -> FeatureId {
        match self {
            Self::TakeOver(_) | Self::Reopen(_) | Self::CatchUp(..) => FeatureId::Resume,
            Self::Open(_)
            | Self::ResolveConflicts
            | Self::SaveSgf
            | Self::SavePsq
            | Self::CopyMoves
            | Self::SaveInsteadOfLink
            | Self::Picture(..) => FeatureId::Exchange,
            Self::ReadMessage(_) | Self::Rematch | Self::ShareWithWatchers => FeatureId::Online,
            Self::ReturnToReview => FeatureId::Review,
            Self::AddLine(_) | Self::EditCopy => FeatureId::Edit,
            Self::Study(_) => FeatureId::Suggest,
            Self::TurnTo(_) | Self::TurnBack | Self::ShareMembers | Self::Rehearse(_) => {
                FeatureId::Teach
            }
            Self::ReadReport(_) | Self::AddToSet(_) | Self::PrintSet => FeatureId::Homework,
            Self::NoteResult(_) | Self::KeepMistakes { .. } | Self::RestoreProgress => {
                FeatureId::Learn
            }
        }
    }

    /// Whether the player is waiting for it. Any other is done out of sight.
    pub fn is_awaited(&self) -> bool {
        self.feature() != FeatureId::Learn
    }
}
