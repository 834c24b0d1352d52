//! What a review has found in a game: plain data, which the workers send and a save keeps.

mod mistake;
mod place;
mod reading;

pub use mistake::{Attempt, Branch, Cost, Mistake};
pub use place::{Place, Play};
pub use reading::Reading;
use serde::{Deserialize, Serialize};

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

    /// Names each player's first few of `mistakes`, which come worst first.
    pub fn complete(&mut self, mistakes: impl IntoIterator<Item = Mistake>) {
        for mistake in mistakes {
            let named = self.mistakes.iter().filter(|named| named.side == mistake.side);
            if named.count() < MISTAKES_EACH {
                self.mistakes.push(mistake);
            }
        }
        self.mistakes.sort_by_key(|mistake| mistake.number);
        self.percent = 100;
    }
}
