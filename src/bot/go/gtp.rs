//! What only a GTP controller asks of the opponent: a running analysis, and capturing dead stones.

use fastrand::Rng;

use super::Bot;
use super::board::FastBoard;
use super::mcts::{Evaluator, NetworkEvaluator, PlayoutEvaluator, Ponder, Root, Stop, priors};
use super::plan::Plan;
use super::scoring::Scoring;
use crate::bot::Budget;
use crate::engine::PointSet;
use crate::engine::go::{Move, Phase, Position};

/// For a move that is no liberty of a dead chain, as a share of a win: only a needed one is made.
const DETOUR: f32 = 0.1;

impl Bot {
    /// Begins the search that the highest grade would make. `None` if play has stopped.
    pub(crate) fn ponder(&mut self, position: &Position) -> Option<Ponder<'_>> {
        if position.phase() != Phase::Playing {
            return None;
        }
        let (board, scoring) = (FastBoard::from(position), Scoring::new(position.setup()));
        let prediction = self.predictor.predict_symmetric(&board, scoring.counts_territory());
        let plan = Plan::new(position, &board, &prediction);
        let network = NetworkEvaluator::new(&mut self.predictor, scoring);
        let evaluator: Box<dyn Evaluator> = if plan.needs_playouts() {
            Box::new(PlayoutEvaluator::new(network, &mut self.playouts))
        } else {
            Box::new(network)
        };
        Some(Ponder::new(plan.root(&mut Rng::with_seed(0)), position.setup().size(), evaluator))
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
        let prediction = self.predictor.predict(&board, scoring.counts_territory());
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
