//! Work that anyone may ask of a feature. It waits until that feature is loaded.

use super::{BoardView, FeatureId};
use crate::format::sgf;

#[derive(Clone, Debug)]
pub enum Errand {
    Open(Incoming),
    /// Finds a place for the writes that met a text which their writer had not seen.
    ResolveConflicts,
    SaveSgf,
    SavePicture(Box<BoardView>),
    /// Reads the payload of a link that holds a friend's message.
    ReadMessage(String),
    /// Begins the next game with the same friend.
    Rematch,
    /// Opens the game with this index in the collection on the screen.
    TurnTo(usize),
    /// Goes back to the game of that collection that this tab was looking at.
    TurnBack,
    ShareCollection,
}

/// Where games come from.
#[derive(Clone, Debug)]
pub enum Incoming {
    /// An SGF file or an export, as it was read.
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
    /// Text from the clipboard: a link, an export or SGF.
    Pasted(String),
}

impl Errand {
    pub fn feature(&self) -> FeatureId {
        match self {
            Self::Open(_) | Self::ResolveConflicts | Self::SaveSgf | Self::SavePicture(_) => {
                FeatureId::Exchange
            }
            Self::ReadMessage(_) | Self::Rematch => FeatureId::Online,
            Self::TurnTo(_) | Self::TurnBack | Self::ShareCollection => FeatureId::Teach,
        }
    }
}
