//! What the opponent's network thinks at a glance. It makes shapes and replies natural, and tells
//! how surprising an answer is. No proof rests on it.

use std::sync::Arc;

use laukums::bot::go::lab::{Colour, FastBoard, Layout, Prediction, Predictor, Terms};
use laukums::engine::{PerSide, Side};

use super::bits::Bits;
use super::board::Board;

pub struct Intuition(Predictor);

impl Intuition {
    pub fn new() -> Self {
        Self(Predictor::default())
    }

    /// The legal moves `among` those points, the likeliest first, with chances that add up to 1.
    pub fn priors(&mut self, board: &Board, mover: Side, among: Bits) -> Vec<(Bits, f32)> {
        let prediction = self.predict(board, mover);
        let logit = |at: Bits| prediction.policy[index(board, at)];
        let mut moves: Vec<_> = board.moves(mover, among).map(|(at, _)| (at, logit(at))).collect();
        moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let best = moves.first().map_or(0.0, |&(_, logit)| logit);
        let total: f32 = moves.iter().map(|(_, logit)| (logit - best).exp()).sum();
        moves.into_iter().map(|(at, logit)| (at, (logit - best).exp() / total)).collect()
    }

    /// The chance of one of `points`, if the move is to be `among` those.
    pub fn share(&mut self, board: &Board, mover: Side, among: Bits, points: Bits) -> f32 {
        let priors = self.priors(board, mover, among).into_iter();
        priors.filter(|(at, _)| at.meets(points)).map(|(_, prior)| prior).sum()
    }

    pub fn would_pass(&mut self, board: &Board, mover: Side) -> bool {
        let prediction = self.predict(board, mover);
        prediction.policy.iter().all(|&logit| logit < prediction.pass)
    }

    /// The points that will be `mover`'s in the end.
    pub fn area(&mut self, board: &Board, mover: Side) -> Bits {
        let prediction = self.predict(board, mover);
        board.all.iter().filter(|&at| prediction.ownership[index(board, at)] > 0.0).collect()
    }

    fn predict(&mut self, board: &Board, mover: Side) -> Arc<Prediction> {
        let layout =
            Layout { columns: board.size.columns() as u16, rows: board.size.rows() as u16 };
        let colours = PerSide::new(Colour::Black, Colour::White);
        let vertex = |at: Bits| layout.vertex_of(at.point(board.size));
        let stones = |side| board.stones[side].iter().map(move |at| (vertex(at), colours[side]));
        let mut fast = FastBoard::with_stones(layout, Side::BOTH.into_iter().flat_map(stones));
        fast.turn.mover = colours[mover];
        fast.turn.ko = board.ko.iter().next().map(vertex);
        self.0.predict(&fast, Terms::default())
    }
}

/// A point's place in a prediction.
fn index(board: &Board, at: Bits) -> usize {
    let (column, row) = at.coordinates();
    row * board.size.columns() + column
}
