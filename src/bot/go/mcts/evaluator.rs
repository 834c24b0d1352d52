//! The two ways to judge a leaf of the search: by the network, and by a playout.

use super::priors::{self, Priors};
use crate::bot::go::board::{FastBoard, LadderReader, Vertex};
use crate::bot::go::nn::Predictor;
use crate::bot::go::ownership::Ownership;
use crate::bot::go::playout::PlayoutPolicy;
use crate::bot::go::scoring::{Scoring, Value};

/// The settings of the search that depend on how noisy and how costly its values are.
#[derive(Clone, Copy, PartialEq)]
pub struct Tuning {
    /// The weight of the prior against the rewards.
    pub c_puct: f32,
    /// Whether a move is also judged by the playouts in which it was made later.
    pub rave: bool,
    /// Evaluations of the root that show roughly how the game stands.
    pub samples: u64,
    /// A leaf gets its children after this many visits.
    pub visits_to_expand: u32,
    /// A move may be chosen for its value with this share of the most visited one's visits.
    pub contender_share: f32,
}

pub trait Evaluator {
    fn tuning(&self) -> Tuning;

    fn scoring(&self) -> Scoring;

    /// The moves worth searching below the root.
    fn priors(&mut self, board: &FastBoard) -> Priors;

    /// Judges a position, adds who gets each point to `ownership`, and appends any moves played.
    fn evaluate(
        &mut self,
        board: &FastBoard,
        ownership: &mut Ownership,
        moves: &mut Vec<Vertex>,
    ) -> Value;
}

pub struct NetworkEvaluator<'a> {
    predictor: &'a mut Predictor,
    scoring: Scoring,
}

impl<'a> NetworkEvaluator<'a> {
    pub fn new(predictor: &'a mut Predictor, scoring: Scoring) -> Self {
        Self { predictor, scoring }
    }
}

impl Evaluator for NetworkEvaluator<'_> {
    fn tuning(&self) -> Tuning {
        Tuning { c_puct: 0.5, rave: false, samples: 1, visits_to_expand: 1, contender_share: 0.3 }
    }

    fn scoring(&self) -> Scoring {
        self.scoring
    }

    fn priors(&mut self, board: &FastBoard) -> Priors {
        let prediction = self.predictor.predict(board, self.scoring.terms(board));
        priors::likeliest(board, self.scoring, &prediction)
    }

    fn evaluate(
        &mut self,
        board: &FastBoard,
        ownership: &mut Ownership,
        _: &mut Vec<Vertex>,
    ) -> Value {
        let prediction = self.predictor.predict(board, self.scoring.terms(board));
        ownership.add_prediction(board, &prediction);
        self.scoring.predicted(board, &prediction)
    }
}

/// For what the network was never taught: Capture Go, and the filling that ends the simple count.
pub struct PlayoutEvaluator<'a> {
    network: NetworkEvaluator<'a>,
    policy: &'a mut PlayoutPolicy,
    ladders: LadderReader,
    end: Box<FastBoard>,
}

impl<'a> PlayoutEvaluator<'a> {
    /// The network still supplies the priors.
    pub fn new(network: NetworkEvaluator<'a>, policy: &'a mut PlayoutPolicy) -> Self {
        Self { network, policy, ladders: LadderReader::new(), end: Box::default() }
    }

    /// The atari that begins a ladder which wins Capture Go.
    fn winning_chase(&mut self, board: &FastBoard) -> Option<Vertex> {
        let target = self.scoring().capture_target()?;
        let lacking = target.saturating_sub(board.captures(board.turn.mover));
        self.ladders.winning_chase(board, lacking as usize)
    }
}

impl Evaluator for PlayoutEvaluator<'_> {
    fn tuning(&self) -> Tuning {
        Tuning { c_puct: 0.7, rave: true, samples: 32, visits_to_expand: 16, contender_share: 1.0 }
    }

    fn scoring(&self) -> Scoring {
        self.network.scoring
    }

    fn priors(&mut self, board: &FastBoard) -> Priors {
        match self.winning_chase(board) {
            Some(atari) => vec![(atari, 1.0)],
            None => self.network.priors(board),
        }
    }

    fn evaluate(
        &mut self,
        board: &FastBoard,
        ownership: &mut Ownership,
        moves: &mut Vec<Vertex>,
    ) -> Value {
        if let Some(atari) = self.winning_chase(board) {
            moves.push(atari);
            let sign = board.turn.mover.sign() as f32;
            return Value { lead: board.capture_lead() as f32 + sign, variance: 0.0, result: sign };
        }
        self.end.copy_from(board);
        self.policy.finish(&mut self.end, self.network.scoring.capture_target(), moves);
        ownership.add_playout(&self.end);
        self.scoring().played_out(board, &self.end)
    }
}
