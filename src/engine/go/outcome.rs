//! How a game of Go ended, and SGF's notation for it.

use std::fmt;

use super::Halves;
use crate::engine::Side;

/// The result of a game. It displays as SGF writes it: `B+3.5`, `W+R`, `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nobody won.
    Draw,
    /// This side won, in this way.
    Win(Side, Victory),
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// By this margin.
    Points(Halves),
    /// The opponent resigned.
    Resignation,
    /// By reaching the goal of Capture Go.
    Captures,
    /// The opponent ran out of time.
    Time,
    /// The opponent forfeited; only in records.
    Forfeit,
    /// The record does not say.
    Unstated,
}

impl Outcome {
    pub(crate) fn winner(self) -> Option<Side> {
        match self {
            Self::Win(side, _) => Some(side),
            Self::Draw => None,
        }
    }

    /// Reads SGF's notation. A margin finer than a half gives [`Victory::Unstated`].
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_uppercase();
        if matches!(text.as_str(), "0" | "DRAW" | "JIGO") {
            return Some(Self::Draw);
        }
        let (winner, how) = text.split_once('+')?;
        let winner = match winner.trim() {
            "B" | "BLACK" => Side::First,
            "W" | "WHITE" => Side::Second,
            _ => return None,
        };
        let victory = match how.trim() {
            "R" | "RESIGN" | "RESIGNATION" => Victory::Resignation,
            "T" | "TIME" => Victory::Time,
            "F" | "FORFEIT" => Victory::Forfeit,
            margin => margin
                .parse()
                .ok()
                .filter(|&by| by > Halves(0))
                .map_or(Victory::Unstated, Victory::Points),
        };
        Some(Self::Win(winner, victory))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Win(winner, victory) = self else {
            return f.write_str("0");
        };
        f.write_str(if *winner == Side::First { "B+" } else { "W+" })?;
        match victory {
            Victory::Points(margin) => margin.fmt(f),
            Victory::Resignation => f.write_str("R"),
            Victory::Time => f.write_str("T"),
            Victory::Forfeit => f.write_str("F"),
            Victory::Captures | Victory::Unstated => Ok(()),
        }
    }
}
