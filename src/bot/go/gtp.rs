//! What only a GTP controller asks of the opponent: a running analysis, and capturing dead stones.

use fastrand::Rng;

use super::Bot;
use super::board::FastBoard;
use super::mcts::{
    Candidate, Evaluator, NetworkEvaluator, PlayoutEvaluator, Ponder, Root, Stop, priors,
};
use super::plan::Plan;
use super::scoring::Scoring;
use crate::analysis::Network;
use crate::bot::Budget;
use crate::engine::go::{Move, Phase, Position};
use crate::engine::{PointSet, Size};

/// For a move that is no liberty of a dead chain, as a share of a win: only a needed one is made.
const DETOUR: f32 = 0.1;

/// The search that the highest grade would make, for as long as it is wanted.
pub(crate) struct Watch<'a> {
    ponder: Ponder,
    evaluator: Box<dyn Evaluator + 'a>,
    size: Size,
}

/// A move that it has tried.
pub(crate) struct Tried {
    pub visits: u32,
    /// The mover's, from 0 to 1.
    pub win_rate: f32,
    pub prior: f32,
    /// The moves expected, this one first.
    pub line: Vec<Move>,
}

impl Watch<'_> {
    pub fn visit(&mut self) {
        self.ponder.visit(&mut *self.evaluator, None);
    }

    /// The most visited first.
    pub fn tried(&self) -> Vec<Tried> {
        let board = &self.ponder.root.board;
        let move_at = |vertex| board.layout().move_at(vertex, self.size);
        let tried = |Candidate { vertex, visits, value }| Tried {
            visits,
            win_rate: (1.0 + board.turn.mover.sign() as f32 * value.result) / 2.0,
            prior: self.ponder.prior(vertex),
            line: self.ponder.line(vertex).into_iter().map(move_at).collect(),
        };
        self.ponder.candidates().into_iter().map(tried).collect()
    }
}

impl Bot {
    /// `None` if play has stopped.
    pub(crate) fn watch(&mut self, position: &Position) -> Option<Watch<'_>> {
        if position.phase() != Phase::Playing {
            return None;
        }
        self.select(Network::best_for(position.setup()));
        let (board, scoring) = (FastBoard::from(position), Scoring::new(position.setup()));
        let prediction = self.predictor.predict_symmetric(&board, scoring.terms(&board));
        let plan = Plan::new(position, &board, &prediction);
        let network = NetworkEvaluator::new(&mut self.predictor, scoring);
        let mut evaluator: Box<dyn Evaluator> = if plan.needs_playouts() {
            Box::new(PlayoutEvaluator::new(network, &mut self.playouts))
        } else {
            Box::new(network)
        };
        let ponder = Ponder::new(plan.root(&mut Rng::with_seed(0)), &mut *evaluator);
        Some(Watch { ponder, evaluator, size: position.setup().size() })
    }

    /// A move towards capturing the opponent's `dead` stones. A pass if there is none to make.
    pub(crate) fn clean_up(
        &mut self,
        position: &Position,
        dead: PointSet,
        budget: &Budget,
    ) -> Move {
        let (board, scoring) = (FastBoard::from(position), Scoring::new(position.setup()));
        let (layout, empty) = (board.layout(), position.board().empty());
        let dead = dead & position.board().stones(position.to_move().other());
        // The attackers may have to connect, anywhere along them, before they can approach.
        let attackers = dead.grown().flood(position.board().stones(position.to_move()) | dead);
        let is_allowed = |&point: &_| {
            position.check(point).is_ok() && scoring.allows(&board, layout.vertex_of(point))
        };
        let moves: PointSet = (attackers.grown() & empty).iter().filter(is_allowed).collect();
        if !moves.meets(dead.grown()) {
            return Move::Pass;
        }
        let prediction = self.predictor.predict(&board, scoring.terms(&board));
        let mut root = Root::for_points(board.clone(), scoring, &prediction);
        root.priors = layout.vertices_of(moves).into_iter().map(|vertex| (vertex, 1.0)).collect();
        priors::normalise(&mut root.priors);
        for vertex in layout.vertices_of(moves - dead.grown()) {
            root.penalties[vertex] = DETOUR;
        }
        let mut network = NetworkEvaluator::new(&mut self.predictor, scoring);
        let found =
            self.mcts.search(&root, &mut network, &|visits| budget.used(visits), Stop::WhenClear);
        layout.move_at(found.best, position.setup().size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Side;
    use crate::engine::diagram::{Diagram, diagram};
    use crate::engine::go::{Edit, Rules, Setup};

    /// Black's cleaning move, if all White's stones are taken for dead.
    fn cleaning_move(text: &str) -> String {
        let Diagram { size, stones, .. } = diagram(text);
        let start = Edit::new(stones, Some(Side::First));
        let position = Position::with_stones(Setup::even(size, Rules::Chinese), &start);
        match Bot::new(1).clean_up(&position, stones[Side::Second], &Budget::work(1)) {
            Move::Place(point) => size.name(point),
            Move::Pass => "pass".into(),
        }
    }

    #[test]
    fn cleaning_up_takes_a_liberty_of_the_dead_stones() {
        assert_eq!(cleaning_move("O.X.. XXX.. ..... ..... ....."), "B5");
    }

    #[test]
    fn there_is_no_cleaning_up_without_a_liberty_to_take() {
        assert_eq!(cleaning_move("..X.. XXX.. ..... ..... ....."), "pass");
        assert_eq!(cleaning_move(".O.OX OOOOX XXXXX ..... ....."), "pass");
    }
}
