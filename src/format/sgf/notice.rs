//! What the reader has to say about a file: why it is refused, or what was done to open it.

use std::mem;

use super::{Breach, Foreign};
use crate::engine::go::Halves;
use crate::engine::mnk::Rules;

/// Why a file gives no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It holds nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// It holds something, but no SGF game.
    #[error("the file is not SGF")]
    NotSgf,
    /// It is a record in another format, or an archive.
    #[error("the file is {0}, not SGF")]
    Foreign(Foreign),
    /// It is longer than [`MAX_BYTES`](super::MAX_BYTES).
    #[error("the file is larger than 5 MB")]
    TooLarge,
    /// A game in it has more than 100,000 nodes.
    #[error("a game has more than 100,000 nodes")]
    TooManyNodes,
    /// It holds more than 10,000 games.
    #[error("the file has more than 10,000 games")]
    TooManyGames,
    /// GM names neither Go nor five in a row.
    #[error("the record is neither of Go nor of five in a row")]
    OtherGame,
    /// SZ is no size, or has a side outside 2 to 25.
    #[error("the board is not from 2×2 to 25×25")]
    BoardSize,
    /// It is of five in a row, and a side is outside 5 to 20.
    #[error("the board is not from 5×5 to 20×20")]
    FiveBoardSize,
    /// The move with this number, in a list of moves, lies on no board.
    #[error("move {0} is off the board")]
    OffBoard(usize),
    /// In a list of moves, what stands for the one with this number names no point.
    #[error("move {0} is not a point")]
    NoPoint(usize),
    /// The collection has no game at the index asked for.
    #[error("the file has no such game")]
    NoSuchGame,
}

/// Something that the reader guessed, repaired or left out, or a rule that the record breaks.
///
/// A file gives at most one of each kind. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The encoding was undeclared or declared wrongly, and this one was guessed: names and
    /// comments may look wrong.
    Encoding(String),
    /// The file holds this many games, of which one was opened.
    Collection(usize),
    /// This many games at the start of the file cannot be opened, so a later one was.
    GamesSkipped(usize),
    /// The file stops before the game does. All that was complete is kept.
    Truncated,
    /// Faults of syntax were mended or skipped: a missing semicolon, a stray bracket.
    Repaired,
    /// The komi was written unusually (`375`, `6,5`, `3.75`, in KO), and is taken to be this.
    KomiGuessed(Halves),
    /// The komi is no number, or out of range, and is taken to be 0.
    KomiUnreadable,
    /// The handicap is no number, or more than the board holds, and is taken to be 0.
    HandicapUnreadable,
    /// The file states a handicap of this many stones, but places fewer. None were added.
    HandicapWithoutStones(usize),
    /// This many moves name no point of the board, and were left out.
    MovesDropped(usize),
    /// This many set-up values name no point of the board, and were left out.
    StonesDropped(usize),
    /// This move is the main line's first on an occupied point. It replaced the stone.
    Occupied(usize),
    /// This move is the main line's first suicide, which the file's rules forbid. It was played.
    Suicide(usize),
    /// This move is the main line's first to retake a ko at once. It was played.
    Ko(usize),
    /// This move is the main line's first to repeat an earlier position, which the file's rules
    /// forbid. It was played.
    Superko(usize),
    /// A record of five in a row names no rules, and is read by these.
    RulesAssumed(Rules),
    /// Such a record is the first to break its rules with this move, which was left out.
    Breach(usize, Breach),
}

/// The first notice of each kind.
#[derive(Default)]
pub(super) struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if self.0.iter().all(|known| mem::discriminant(known) != mem::discriminant(&notice)) {
            self.0.push(notice);
        }
    }

    pub fn add_if(&mut self, applies: bool, notice: Notice) {
        if applies {
            self.add(notice);
        }
    }
}
