//! The Go opponent: tree search over playouts on a board of its own, guided by a small network.
//!
//! ```
//! use laukums::bot::{Budget, go::{Bot, Choice}};
//! use laukums::engine::{Level, Size, go};
//!
//! let mut position = go::Position::new(go::Setup::even(Size::new(9, 9)?, go::Rules::Chinese));
//! let decision = Bot::new(1).choose(&position, Level::Hard, &Budget::work(100));
//! if let Choice::Play(play) = decision.choice {
//!     position.play(play)?;
//! }
//! assert_eq!(position.moves().count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beginner;
mod board;
mod bridge;
mod cell;
mod dice;
mod ending;
mod features;
mod goal;
#[doc(hidden)]
pub mod lab;
mod ladder;
mod liberties;
mod network;
mod ownership;
mod playout;
mod priors;
mod ring;
mod search;
mod shapes;
mod survey;
mod tactics;
mod tree;

#[cfg(test)]
mod tests;

use board::Board;
use cell::Cell;
use ending::Ending;
use goal::Goal;
use priors::Priors;
use search::Search;
pub use survey::Survey;

use super::Budget;
use crate::engine::go::{Move, Phase, Position, Rules};
use crate::engine::{Level, PointSet};

/// The playouts of the lower levels. The easy one uses its own only to see what is settled.
const EASY_PLAYOUTS: f32 = 240.0;
const MEDIUM_PLAYOUTS: f32 = 300.0;
/// The share of the allowance after which the search looks whether the game is ending.
const FIRST_LOOK: f32 = 0.25;
/// Near the end, this much of the prior is spread evenly: the network never fills territory.
const EVEN_SHARE: f32 = 0.3;

/// Resigning takes this many playouts with fewer wins than this, on a board this full. With a
/// handicap, White counts on mistakes for longer.
const RESIGN_PLAYOUTS: u64 = 200;
const RESIGN_WIN_RATE: f32 = 0.04;
const RESIGN_FULLNESS: f32 = 0.35;
const RESIGN_FULLNESS_WITH_HANDICAP: f32 = 0.55;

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
#[non_exhaustive]
pub struct Decision {
    /// What to do.
    pub choice: Choice,
    /// The games played out.
    pub playouts: u64,
}

/// The opponent. Kept from move to move, it reuses what it has read; any position may come next.
pub struct Bot {
    search: Box<Search>,
}

impl Bot {
    /// The same seed, positions and budgets of work give the same answers.
    pub fn new(seed: u64) -> Self {
        Self { search: Box::new(Search::new(seed)) }
    }

    /// Chooses for the side to move, and stops early once the choice is clear. Only the hard level
    /// resigns, and not in Capture Go, where the winning capture is the point of the game.
    pub fn choose(&mut self, position: &Position, level: Level, budget: &Budget) -> Decision {
        if position.phase() != Phase::Playing {
            return Decision { choice: Choice::Play(Move::Pass), playouts: 0 };
        }
        let board = Board::from(position);
        let play = self.think(position, &board, level, budget);
        let resigns =
            level == Level::Hard && play != Move::Pass && self.is_hopeless(position, &board);
        let choice = if resigns { Choice::Resign } else { Choice::Play(play) };
        Decision { choice, playouts: self.search.tally.games }
    }

    /// The hard level's move, even in a hopeless game.
    pub fn hint(&mut self, position: &Position, budget: &Budget) -> Move {
        match position.phase() {
            Phase::Playing => self.think(position, &Board::from(position), Level::Hard, budget),
            _ => Move::Pass,
        }
    }

    /// Estimates who owns what and which stones are dead, during play or after it.
    pub fn survey(&mut self, position: &Position, budget: &Budget) -> Survey {
        Survey::new(position, &mut self.search, budget)
    }

    fn think(&mut self, position: &Position, board: &Board, level: Level, budget: &Budget) -> Move {
        let most_playouts = match level {
            Level::Easy => EASY_PLAYOUTS,
            Level::Medium => MEDIUM_PLAYOUTS,
            Level::Hard => f32::INFINITY,
        };
        let progress = |playouts| budget.used(playouts).max(playouts as f32 / most_playouts);
        let (search, layout) = (&mut self.search, board.layout());
        let cells =
            |points: PointSet| points.iter().map(|point| layout.cell_of(point)).collect::<Vec<_>>();
        let goal = Goal::new(position.setup());
        let is_allowed =
            |&point: &_| goal.allows(board, layout.cell_of(point)) && position.check(point).is_ok();
        let allowed = position.board().empty().iter().filter(is_allowed).collect();

        let priors = search.begin(board, goal, cells(allowed), &progress);
        search.penalties[Cell::PASS] = ending::pass_penalty(position);
        search.run_until(FIRST_LOOK, &progress);
        let ending = Ending::new(position, board, allowed, &search.ownership);
        if ending.can_be_counted(position, board.turn.mover.sign() as f32 * search.tally.lead()) {
            return Move::Pass;
        }
        if !ending.is_near(board) {
            search.forbid_pass(&priors);
        } else if board.turn.ko.is_none() {
            search.penalties = ending.penalties(position);
            search.restart(&evened(&priors, ending.open.is_empty()));
        }
        let guess = (level == Level::Easy).then(|| {
            beginner::choose(
                board,
                &priors,
                &cells(ending.open - ending.home),
                &mut search.player.dice,
            )
        });
        let cell = guess.flatten().unwrap_or_else(|| {
            search.run_until_clear(&progress);
            search.best().cell
        });
        layout.move_at(cell, position.setup().size())
    }

    fn is_hopeless(&self, position: &Position, board: &Board) -> bool {
        let (setup, tally) = (position.setup(), self.search.tally);
        let fullness =
            if setup.handicap() > 0 { RESIGN_FULLNESS_WITH_HANDICAP } else { RESIGN_FULLNESS };
        !matches!(setup.rules(), Rules::Capture(_))
            && board.fullness() >= fullness
            && tally.games >= RESIGN_PLAYOUTS
            && tally.win_rate(board.turn.mover) < RESIGN_WIN_RATE
    }
}

fn evened(priors: &Priors, pass_is_likely: bool) -> Priors {
    let even = |&(cell, prior): &(Cell, f32)| match cell {
        Cell::PASS if pass_is_likely => (cell, 1.0),
        _ => (cell, (1.0 - EVEN_SHARE) * prior + EVEN_SHARE / priors.len() as f32),
    };
    priors.iter().map(even).collect()
}
