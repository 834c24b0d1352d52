//! What a review finds in a game, as plain data that the workers send and a save keeps, and how it
//! is put together from their answers.

mod mistake;
mod network;
mod place;
mod points;
mod question;
mod reading;
mod reason;
mod suggestions;
mod suspects;

#[cfg(test)]
mod tests;

use std::mem::discriminant;

pub use mistake::{Branch, Cost, Merit, Mistake};
pub use network::Network;
pub use place::{Place, Play};
pub use points::PointsReview;
pub use question::{Finding, Played, Question, Scanned, Sketch};
pub use reading::Reading;
pub use reason::Reason;
use serde::{Deserialize, Serialize};
pub use suggestions::{Suggestion, Suggestions};

use crate::engine::Side;
use crate::engine::go::{Outcome, Victory};

/// The most mistakes that one player is told of.
pub const MISTAKES_EACH: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// Of the position before each move, and of the one after the last.
    pub readings: Vec<Reading>,
    /// In the order of play. There are none until the analysis is complete.
    pub mistakes: Vec<Mistake>,
    /// How much of the work is done.
    pub percent: u8,
    /// In a review in points, what each move lost, in tenths. One that is not play has nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub losses: Vec<Option<u16>>,
    /// The number of each player's best find, if they made one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub finds: Vec<usize>,
    #[serde(default)]
    pub network: Network,
}

impl Analysis {
    pub fn new(moves: usize) -> Self {
        Self { readings: vec![Reading::Unknown; moves + 1], ..Self::default() }
    }

    pub fn is_complete(&self) -> bool {
        self.percent >= 100
    }

    /// Notes that so much of the work is done. Only [`Analysis::complete`] ends it.
    pub fn advance(&mut self, done: usize, all: usize) {
        self.percent = self.percent.max((100 * done / all.max(1)).min(99) as u8);
    }

    /// Puts the count of a game that was counted in place of the last estimate.
    pub fn end_at(&mut self, outcome: Option<Outcome>) {
        let halves = match outcome {
            Some(Outcome::Win(Side::First, Victory::Points(margin))) => margin.0,
            Some(Outcome::Win(Side::Second, Victory::Points(margin))) => -margin.0,
            Some(Outcome::Draw) => 0,
            _ => return,
        };
        if let Some(last @ Reading::Lead(_)) = self.readings.last_mut() {
            *last = Reading::lead(halves as f32 / 2.0);
        }
    }

    /// Names each player's first few of `mistakes`, which come worst first. Those that have the
    /// same better move are one, and the earliest stands for them.
    pub fn complete(&mut self, mistakes: Vec<Mistake>) {
        // A move after which the game stayed lost is no mere repeat of one that went unpunished.
        let is_final = |it: &Mistake| {
            let mut later = self.readings.iter().skip(it.number);
            later.all(|reading| reading.winner() == Some(it.side.other()))
        };
        let chance =
            |it: &Mistake| (it.side, it.better.first, discriminant(&it.cost()), is_final(it));
        for mistake in &mistakes {
            let is_same = |it: &&Mistake| chance(it) == chance(mistake);
            let first =
                mistakes.iter().filter(is_same).min_by_key(|it| it.number).unwrap_or(mistake);
            let named = self.mistakes.iter().filter(|named| named.side == mistake.side);
            if named.count() < MISTAKES_EACH && !self.mistakes.contains(first) {
                self.mistakes.push(first.clone());
            }
        }
        self.mistakes.sort_by_key(|mistake| mistake.number);
        self.percent = 100;
    }
}
