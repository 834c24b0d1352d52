//! The Go opponent: a tree search on a board of its own, with a network to judge positions.
//!
//! ```
//! use laukums::bot::{Budget, go::{Bot, Choice}};
//! use laukums::engine::{Grade, Size, go};
//!
//! let mut position = go::Position::new(go::Setup::even(Size::new(9, 9)?, go::Rules::Chinese));
//! let decision = Bot::new(1).choose(&position, Grade::HIGHEST, &Budget::work(100));
//! if let Choice::Play(play) = decision.choice {
//!     position.play(play)?;
//! }
//! assert_eq!(position.moves().count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod ending;
#[cfg(not(target_arch = "wasm32"))]
mod gtp;
#[doc(hidden)]
pub mod lab;
mod mcts;
mod nn;
mod ownership;
mod plan;
mod playout;
mod review;
mod rng;
mod scoring;
mod strength;
mod survey;
mod think;

#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use gtp::Tried;
use mcts::Mcts;
use nn::Predictor;
#[cfg(not(target_arch = "wasm32"))]
pub use nn::Quantised;
pub use nn::{BadNetwork, Weights};
use playout::PlayoutPolicy;
pub(crate) use review::{Advice, Suggester};
use strength::Strength;
pub use survey::Survey;

use std::sync::Arc;

use super::Budget;
use crate::analysis::Network;
use crate::engine::go::{Move, Position};
use crate::engine::{Grade, Level};

/// What the opponent does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A legal move; a pass if play has stopped.
    Play(Move),
    /// It gives the game up.
    Resign,
}

/// A choice, with the work that went into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// What to do.
    pub choice: Choice,
    /// The positions judged, by the network or by a playout.
    pub visits: u64,
}

/// The opponent. Kept from move to move, it reuses what it has read; any position may come next.
pub struct Bot {
    predictor: Predictor,
    playouts: PlayoutPolicy,
    mcts: Box<Mcts>,
    rng: fastrand::Rng,
}

impl Bot {
    /// The same seed, positions and budgets of work give the same answers.
    pub fn new(seed: u64) -> Self {
        Self {
            predictor: Predictor::default(),
            playouts: PlayoutPolicy::new(seed),
            mcts: Box::new(Mcts::new()),
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    /// Hands it the strong network, for the top grades, hints, estimates and reviews.
    pub fn load(&mut self, weights: Arc<Weights>) {
        self.predictor.load(weights);
    }

    /// Chooses for the side to move, and stops early once the choice is clear. Only the hard
    /// grades resign, and not in Capture Go, where the winning capture is the point of the game.
    pub fn choose(&mut self, position: &Position, grade: Grade, budget: &Budget) -> Decision {
        let best = Network::best_for(position.setup());
        self.select(if grade >= Grade::FIRST_STRONG { best } else { Network::Small });
        if grade != Grade::HIGHEST {
            // What a hint or an earlier move has read would make the grade stronger than it is.
            self.mcts.forget();
        }
        let (rng, strength) = (self.rng.fork(), Strength::of(grade, self.predictor.network()));
        let thought = think::think(self, position, strength, budget, rng);
        let resigns = grade.level() == Level::Hard && thought.is_hopeless;
        let choice = if resigns { Choice::Resign } else { Choice::Play(thought.play) };
        Decision { choice, visits: thought.visits }
    }

    /// The highest grade's move, even in a hopeless game. A lower grade plays on as if it had not
    /// been asked.
    pub(crate) fn hint(&mut self, position: &Position, budget: &Budget) -> Move {
        self.select(Network::best_for(position.setup()));
        think::think(self, position, Strength::FULL, budget, self.rng.clone()).play
    }

    /// Estimates who owns what and which stones are dead. Once play has stopped it takes a fixed
    /// effort, whatever the budget and the seed, so that a position always gets the same answer.
    pub fn survey(&mut self, position: &Position, budget: &Budget) -> Survey {
        self.select(Network::best_for(position.setup()));
        survey::survey(self, position, budget)
    }

    /// What one network has read is of no use to the other.
    fn select(&mut self, network: Network) {
        let before = self.predictor.network();
        self.predictor.select(network);
        if self.predictor.network() != before {
            self.mcts.forget();
        }
    }
}
