//! The opponent in every line game: tic-tac-toe on any board, and five in a row.
//!
//! ```
//! use laukums::bot::{Budget, mnk::Bot};
//! use laukums::engine::mnk::{Position, Proof, Setup};
//! use laukums::engine::{Level, Side, Size};
//!
//! let position = Position::new(Setup::new(Size::new(4, 4)?, 3, true)?, Side::First);
//! let decision = Bot::new(1).choose(&position, Level::Hard.into(), &Budget::work(100_000));
//! assert_eq!(decision.and_then(|it| it.advice.proof), Some(Proof::Win { moves: 3 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod board;
mod bounds;
mod brain;
mod casual;
mod depth;
mod dfpn;
mod draws;
mod forbidden;
mod geometry;
mod hard;
mod history;
#[doc(hidden)]
pub mod lab;
mod move_order;
mod network;
mod node_counter;
mod patterns;
mod proof_numbers;
mod pvs;
mod regrets;
mod review;
mod score;
mod shape;
mod strength;
mod swap2;
#[cfg(test)]
mod tests;
mod threats;
mod tt;
mod twins;
mod vcf;
mod weights;
mod windows;

use self::bitboard::Cell;
use self::brain::{Brain, Question};
use self::weights::Weights;
use super::Budget;
use crate::engine::Grade;
use crate::engine::mnk::{Advice, Choice, Position, Proof, Setup, Status};

/// For the hash tables.
const USUAL_BYTES: usize = 32 << 20;
const FEWEST_BYTES: usize = 1 << 20;
/// What a bot takes beside them.
const FIXED_BYTES: usize = 12 << 20;

/// A move, and the outcome if it is proved.
type Move = (Cell, Option<Proof>);

/// A chosen move and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The move, with what can be said for it.
    pub advice: Advice,
    /// How many moves the search tried.
    pub nodes: u64,
}

/// An opponent. It remembers its work and its losses, and may be given any position next.
pub struct Bot {
    rng: fastrand::Rng,
    weights: Box<Weights>,
    table_bytes: usize,
    brain: Option<(Setup, Box<dyn Brain>)>,
}

impl Bot {
    /// A bot whose choices among equal moves follow from `seed`. It allocates no table yet.
    pub fn new(seed: u64) -> Self {
        Self::with_weights(seed, weights::built_in())
    }

    #[doc(hidden)]
    pub fn with_weights(seed: u64, weights: Box<Weights>) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), weights, table_bytes: USUAL_BYTES, brain: None }
    }

    /// Keeps it within so much memory, as far as it can do with less.
    pub fn limit_memory(&mut self, bytes: usize) {
        let table_bytes = bytes.saturating_sub(FIXED_BYTES).clamp(FEWEST_BYTES, USUAL_BYTES);
        self.brain.take_if(|_| table_bytes != self.table_bytes);
        self.table_bytes = table_bytes;
    }

    /// A move for the side to move, or `None` if the round is over or a colour is to be chosen.
    ///
    /// Only a grade that searches spends the budget or proves anything, and it stops early once it
    /// has. From the hard level on, all play at full strength.
    pub fn choose(
        &mut self,
        position: &Position,
        grade: Grade,
        budget: &Budget,
    ) -> Option<Decision> {
        if position.status() != Status::Playing {
            return None;
        }
        let (brain, question) = self.ask(position, grade, budget);
        brain.decide(question)
    }

    /// The colour to take, if a Swap2 opening asks for one.
    pub fn choose_colour(
        &mut self,
        position: &Position,
        grade: Grade,
        budget: &Budget,
    ) -> Option<Choice> {
        position.awaits_choice().then(|| {
            let (brain, question) = self.ask(position, grade, budget);
            brain.choose_colour(question)
        })
    }

    fn ask<'a>(
        &'a mut self,
        position: &'a Position,
        grade: Grade,
        budget: &Budget<'a>,
    ) -> (&'a mut dyn Brain, Question<'a>) {
        let setup = position.setup().with_swap2(false).with_early_draw(false);
        self.brain.take_if(|(known, _)| *known != setup);
        let begin = || (setup, brain::new(setup, &self.weights, self.table_bytes));
        let (_, brain) = self.brain.get_or_insert_with(begin);
        (brain.as_mut(), Question { position, grade, budget: *budget, rng: &mut self.rng })
    }
}
