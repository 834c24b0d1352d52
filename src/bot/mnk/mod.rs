//! The tic-tac-toe opponent, for any board and win length.
//!
//! ```
//! use laukums::bot::{Budget, mnk::Bot};
//! use laukums::engine::mnk::{Position, Proof, Setup};
//! use laukums::engine::{Level, Side, Size};
//!
//! let position = Position::new(Setup::new(Size::new(4, 4)?, 3, true)?, Side::First);
//! let decision = Bot::new(1).choose(&position, Level::Hard, &Budget::work(100_000));
//! assert_eq!(decision.and_then(|it| it.advice.proof), Some(Proof::Win { moves: 3 }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod board;
mod casual;
mod depth;
mod dfpn;
mod draws;
mod eval;
mod geometry;
mod hard;
mod history;
#[doc(hidden)]
pub mod lab;
mod move_order;
mod node_counter;
mod patterns;
mod proof_numbers;
mod pvs;
mod review;
mod score;
mod shape;
#[cfg(test)]
mod tests;
mod threats;
mod tt;
mod weights;

use self::bitboard::Cell;
use self::board::PatternBoard;
use self::dfpn::Dfpn;
use self::eval::EvalTable;
use self::geometry::Geometry;
use self::node_counter::NodeCounter;
use self::pvs::Pvs;
use self::shape::Threat;
use super::Budget;
use crate::engine::mnk::{Advice, Position, Proof, Reason, Setup, Status};
use crate::engine::{Level, Side};

/// The two hash tables on a large board. With the patterns and evaluations, a bot stays under 32 MB.
const SOLVER_BYTES: usize = 20 << 20;
const SEARCH_BYTES: usize = 8 << 20;
/// The tables halve for every two cells that a board has fewer than this.
const LARGE_BOARD: usize = 24;

/// A move, and the outcome if it is proved.
type Choice = (Cell, Option<Proof>);

/// A chosen move and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The move, with what can be said for it.
    pub advice: Advice,
    /// How many moves the search tried.
    pub nodes: u64,
}

/// An opponent. It remembers its work between moves, and may be given any position next.
pub struct Bot {
    rng: fastrand::Rng,
    evals: Option<EvalTable>,
    memory: Option<Memory>,
}

/// What a bot keeps for as long as the setup stays the same.
struct Memory {
    setup: Setup,
    geometry: Geometry,
    /// Only the hard level needs these, and their tables.
    searchers: Option<(Pvs, Dfpn)>,
}

impl Bot {
    /// A bot whose choices among equal moves follow from `seed`. It allocates nothing yet.
    pub fn new(seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), evals: None, memory: None }
    }

    /// A move for the side to move, or `None` if the round is over.
    ///
    /// Only the hard level spends the budget or proves anything. It stops early once it has.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        budget: &Budget,
    ) -> Option<Decision> {
        if position.status() != Status::Playing {
            return None;
        }
        let setup = position.setup();
        self.memory.take_if(|memory| memory.setup != setup);
        let Memory { geometry, searchers, .. } = self.memory.get_or_insert_with(|| Memory {
            setup,
            geometry: Geometry::new(setup),
            searchers: None,
        });
        let evals = self.evals.get_or_insert_with(|| EvalTable::new(&weights::WEIGHTS));
        let board = PatternBoard::of(position, geometry, evals);

        let rng = &mut self.rng;
        let mut counter = NodeCounter::new(*budget);
        let (cell, proof) = match level {
            Level::Easy => (casual::EASY.choose(&board, rng)?, None),
            Level::Medium => (casual::MEDIUM.choose(&board, rng)?, None),
            Level::Hard => {
                let halvings = LARGE_BOARD.saturating_sub(setup.size().area()) / 2;
                let (search, solver) = searchers.get_or_insert_with(|| {
                    (Pvs::new(SEARCH_BYTES >> halvings), Dfpn::new(SOLVER_BYTES >> halvings))
                });
                hard::HardPlayer { board: &board, search, solver, counter: &mut counter, rng }
                    .choose()?
            }
        };
        let point = setup.size().point_at(cell.into())?;
        Some(Decision {
            advice: Advice { point, reason: reason(&board, cell), proof },
            nodes: counter.nodes(),
        })
    }
}

/// The plainest thing that a move on `cell` does.
fn reason(board: &PatternBoard, cell: Cell) -> Option<Reason> {
    let (mover, waiter) = (board.mover(), board.waiter());
    let can = |board: &PatternBoard, side: Side, threat| !board.cells(side, threat).is_empty();
    if board.cells(mover, Threat::Win).contains(cell) {
        Some(Reason::Wins)
    } else if can(board, waiter, Threat::Win) {
        board.cells(waiter, Threat::Win).contains(cell).then_some(Reason::Blocks)
    } else if board.cells(mover, Threat::Fork).contains(cell) {
        Some(Reason::DoubleThreat)
    } else if can(board, waiter, Threat::Fork) && !can(&board.after(cell), waiter, Threat::Fork) {
        Some(Reason::StopsDoubleThreat)
    } else {
        board.fours(mover).contains(cell).then_some(Reason::Threat)
    }
}
