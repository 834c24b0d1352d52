//! What a bot keeps for as long as the setup stays the same, and how it comes to a decision.

use std::rc::Rc;

use super::bitboard::Cell;
use super::board::PatternBoard;
use super::dfpn::Dfpn;
use super::geometry::Geometry;
use super::hard::HardPlayer;
use super::network::Network;
use super::node_counter::NodeCounter;
use super::pvs::Pvs;
use super::regrets::Regrets;
use super::shape::Threat;
use super::strength::Strength;
use super::swap2::Opener;
use super::weights::Weights;
use super::{Decision, threats};
use crate::bot::Budget;
use crate::engine::mnk::{Advice, Choice, Opening, Position, Reason, Setup};
use crate::engine::{Grade, Side};

/// The shares of the memory that the two hash tables take, in sixteenths: on a board that the
/// solver may finish, and on a larger one.
const SEARCH_AND_SOLVER: [[usize; 2]; 2] = [[4, 10], [14, 2]];
/// The tables halve for every two cells that a board has fewer than this.
const LARGE_BOARD: usize = 24;

/// One question to a bot.
pub struct Question<'a> {
    pub position: &'a Position,
    pub grade: Grade,
    pub budget: Budget<'a>,
    pub rng: &'a mut fastrand::Rng,
}

/// Hides how many words the board takes.
pub trait Brain {
    fn decide(&mut self, question: Question) -> Option<Decision>;
    fn choose_colour(&mut self, question: Question) -> Choice;
}

/// Its tables take up to `bytes`.
pub fn new(setup: Setup, weights: &Weights, bytes: usize) -> Box<dyn Brain> {
    let network = Rc::new(Network::new(weights, setup.rules()));
    match setup.size().columns().max(setup.size().rows()) {
        ..=10 => Box::new(Memory::<2>::new(setup, network, bytes)),
        11..=16 => Box::new(Memory::<4>::new(setup, network, bytes)),
        _ => Box::new(Memory::<7>::new(setup, network, bytes)),
    }
}

struct Memory<const W: usize> {
    geometry: Geometry<W>,
    search: Pvs<W>,
    solver: Dfpn<W>,
    regrets: Regrets,
}

impl<const W: usize> Memory<W> {
    fn new(setup: Setup, network: Rc<Network>, bytes: usize) -> Self {
        let halvings = LARGE_BOARD.saturating_sub(setup.size().area()) / 2;
        let [search, solver] =
            SEARCH_AND_SOLVER[usize::from(W > 2)].map(|share| (bytes / 16 * share) >> halvings);
        Self {
            geometry: Geometry::new(setup),
            search: Pvs::new(Rc::clone(&network), search),
            solver: Dfpn::new(network, solver),
            regrets: Regrets::default(),
        }
    }
}

impl<const W: usize> Brain for Memory<W> {
    fn decide(&mut self, Question { position, grade, budget, rng }: Question) -> Option<Decision> {
        let Self { geometry, search, solver, regrets } = self;
        let Strength { casual, diligence, nodes } = Strength::of(geometry.setup.kind(), grade);
        let (board, counter) =
            (&PatternBoard::of(position, geometry), &mut NodeCounter::capped(budget, nodes));
        let (cell, proof) = match position.opening() {
            Some(Opening::Choose { .. }) => return None,
            Some(Opening::Place { left }) => {
                (Opener { search, counter, rng }.place(board, left)?, None)
            }
            None if rng.u8(..100) >= diligence => (casual.choose(board, rng)?, None),
            None => {
                let (cell, proof) =
                    HardPlayer { board, search, solver, regrets, counter, rng }.choose()?;
                regrets.note(board, cell, proof);
                (cell, proof)
            }
        };
        let reason = reason(board, cell).filter(|_| position.opening().is_none());
        let advice = Advice { point: geometry.point(cell), reason, proof };
        Some(Decision { advice, nodes: counter.nodes() })
    }

    fn choose_colour(&mut self, Question { position, grade, budget, rng }: Question) -> Choice {
        let board = PatternBoard::of(position, &self.geometry);
        let counter =
            &mut NodeCounter::capped(budget, Strength::of(self.geometry.setup.kind(), grade).nodes);
        let mut opener = Opener { search: &mut self.search, counter, rng };
        if opener.standing(&board, 1.0) >= 0 { Choice::White } else { Choice::Black }
    }
}

/// The plainest thing that a move on `cell` does.
fn reason<const W: usize>(board: &PatternBoard<W>, cell: Cell) -> Option<Reason> {
    let (mover, waiter, next) = (board.mover(), board.waiter(), board.after(cell));
    let can_fork =
        |board: &PatternBoard<W>, colour: Side| !threats::forks(board, colour).is_empty();
    let dangers = board.cells(waiter, Threat::Win);
    if board.cells(mover, Threat::Win).contains(cell) {
        Some(Reason::Wins)
    } else if !dangers.is_empty() {
        dangers.contains(cell).then_some(Reason::Blocks)
    } else if board.cells(mover, Threat::Fork).contains(cell) {
        Some(Reason::DoubleThreat)
    } else if can_fork(board, waiter) && !can_fork(&next, waiter) {
        Some(Reason::StopsDoubleThreat)
    } else if board.fours(mover).contains(cell) {
        Some(Reason::Threat)
    } else {
        can_fork(&next, mover).then_some(Reason::PreparesDoubleThreat)
    }
}
