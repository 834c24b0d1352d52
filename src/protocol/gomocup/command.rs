//! The commands of a Gomocup manager, and what can be wrong with them.

use std::str::FromStr;

use crate::engine::mnk::{Illegal, Rules, SetupError};

/// A column and a row, from 0 at the top left, not yet checked against a board.
pub(super) type Coordinates = [usize; 2];

pub(super) enum Command {
    Start {
        columns: usize,
        rows: usize,
    },
    Restart,
    Begin,
    Turn(Coordinates),
    TakeBack(Coordinates),
    /// The lines up to `DONE` list the stones.
    Board(Listing),
    ShowForbidden,
    Info(Info),
    About,
    End,
}

/// What a list of stones is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    /// To be answered with a move.
    Position,
    /// Only to be set up.
    Silent,
    /// The stones of a Swap2 opening so far, which have no owners yet.
    Opening,
}

pub(super) enum Info {
    TurnMillis(u64),
    MatchMillis(u64),
    MillisLeft(u64),
    Bytes(usize),
    WinLength(usize),
    /// `None` for any that are not played here.
    Rules(Option<Rules>),
    /// The protocol tells engines to ignore what they have no use for.
    Ignored,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("no such command")]
    Unknown,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("the rules played are 0 (freestyle), 1 (exactly five) and 4 (renju)")]
    Rule,
    #[error("only freestyle without Swap2 has another win length than five")]
    NotFive,
    #[error("no board yet: send START or RECTSTART")]
    NoBoard,
    #[error("BEGIN needs an empty board")]
    Begun,
    #[error("the cell is empty")]
    NoStone,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Move(#[from] Illegal),
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let (name, rest) = first_word(line);
        let bare = |command| {
            if rest.is_empty() { Ok(command) } else { Err(Error::Expected("no arguments")) }
        };
        match name.as_str() {
            "start" => {
                numbers(rest, "a size").map(|[side]| Self::Start { columns: side, rows: side })
            }
            "rectstart" => {
                numbers(rest, "columns,rows").map(|[columns, rows]| Self::Start { columns, rows })
            }
            "turn" => numbers(rest, "x,y").map(Self::Turn),
            "takeback" => numbers(rest, "x,y").map(Self::TakeBack),
            "info" => rest.parse().map(Self::Info),
            "restart" => bare(Self::Restart),
            "begin" => bare(Self::Begin),
            "board" => bare(Self::Board(Listing::Position)),
            "yxboard" => bare(Self::Board(Listing::Silent)),
            "swap2board" => bare(Self::Board(Listing::Opening)),
            "yxshowforbid" => bare(Self::ShowForbidden),
            "about" => bare(Self::About),
            "end" => bare(Self::End),
            _ => Err(Error::Unknown),
        }
    }
}

impl FromStr for Info {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (key, value) = first_word(text);
        match key.as_str() {
            "" => Err(Error::Expected("a key and a value")),
            "timeout_turn" => {
                numbers(value, "milliseconds").map(|[millis]| Self::TurnMillis(millis))
            }
            "timeout_match" => {
                numbers(value, "milliseconds").map(|[millis]| Self::MatchMillis(millis))
            }
            "max_memory" => numbers(value, "bytes").map(|[bytes]| Self::Bytes(bytes)),
            // A manager may report a negative time when the match has run over.
            "time_left" => numbers(value, "milliseconds")
                .map(|[millis]: [i64; 1]| Self::MillisLeft(millis.max(0).unsigned_abs())),
            "win_length" => numbers(value, "a length").map(|[length]| Self::WinLength(length)),
            "rule" => Ok(Self::Rules(match value.parse() {
                Ok(0) => Some(Rules::Freestyle),
                Ok(1) => Some(Rules::Exact),
                // Yixin's boards send 2. Gomocup's number is a sum, and renju may add exactly five.
                Ok(2 | 4 | 5) => Some(Rules::Renju),
                _ => None,
            })),
            _ => Ok(Self::Ignored),
        }
    }
}

/// The first word in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word.to_ascii_lowercase(), rest.trim())
}

/// Exactly `N` numbers with commas between them.
pub(super) fn numbers<T: FromStr, const N: usize>(
    text: &str,
    expected: &'static str,
) -> Result<[T; N], Error> {
    let parsed: Option<Vec<T>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    parsed.and_then(|numbers| numbers.try_into().ok()).ok_or(Error::Expected(expected))
}
