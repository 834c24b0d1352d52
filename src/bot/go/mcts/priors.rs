//! The moves worth searching in a position, and how likely each is to be the best.

use crate::bot::go::board::{FastBoard, Vertex};
use crate::bot::go::nn::Prediction;
use crate::bot::go::scoring::Scoring;

/// Below the root, only the likeliest moves are searched.
const WIDTH: usize = 28;
/// Above 1, so that the search also looks at what the network doubts.
const TEMPERATURE: f32 = 1.1;
/// The least prior of a pass; and the least after a pass, or where it holds Capture Go's draw.
const PASS_PRIOR: f32 = 0.001;
const LIKELY_PASS_PRIOR: f32 = 0.05;
/// The network knows nothing of Capture Go, where ataris matter more.
const CAPTURE_GO_BONUS: f32 = 2.0;

pub type Priors = Vec<(Vertex, f32)>;

/// For a node inside the tree.
pub fn likeliest(board: &FastBoard, scoring: Scoring, prediction: &Prediction) -> Priors {
    let moves = board.empties().filter(|&vertex| scoring.allows(board, vertex)).collect();
    let mut priors = weigh(board, scoring, prediction, moves);
    if priors.len() > WIDTH {
        priors.select_nth_unstable_by(WIDTH, |one, other| other.1.total_cmp(&one.1));
        priors.truncate(WIDTH);
    }
    priors
}

/// These moves and the pass, less those that Capture Go rules out.
pub fn weigh(
    board: &FastBoard,
    scoring: Scoring,
    prediction: &Prediction,
    mut moves: Vec<Vertex>,
) -> Priors {
    let (mover, target) = (board.turn.mover, scoring.capture_target());
    if let Some(target) = target {
        if let Some(&winning) = moves.iter().find(|&&at| board.wins_by_capture(at, mover, target)) {
            return vec![(winning, 1.0)];
        }
        // A threat to win can be met only at its point or by a capture.
        let is_threat = |vertex| board.wins_by_capture(vertex, mover.opponent(), target);
        if moves.iter().any(|&vertex| is_threat(vertex)) {
            moves.retain(|&vertex| is_threat(vertex) || board.is_capture(vertex));
        }
    }
    let logit = |vertex| {
        let urgent = || board.is_capture(vertex) || board.touches_atari(vertex, mover);
        prediction.policy[board.layout().point(vertex)] / TEMPERATURE
            + if target.is_some() && urgent() { CAPTURE_GO_BONUS } else { 0.0 }
    };
    let mut priors: Priors = moves.into_iter().map(|vertex| (vertex, logit(vertex))).collect();
    priors.push((Vertex::PASS, prediction.pass / TEMPERATURE));
    let top = priors.iter().fold(f32::MIN, |top, &(_, logit)| top.max(logit));
    priors.iter_mut().for_each(|(_, weight)| *weight = (*weight - top).exp());
    normalise(&mut priors);
    if let Some((_, pass)) = priors.last_mut() {
        let is_likely = target.is_some() || board.turn.passes > 0;
        *pass = pass.max(if is_likely { LIKELY_PASS_PRIOR } else { PASS_PRIOR });
    }
    priors
}

pub fn normalise(priors: &mut Priors) {
    let total: f32 = priors.iter().map(|(_, weight)| weight).sum();
    priors.iter_mut().for_each(|(_, weight)| *weight /= total.max(f32::MIN_POSITIVE));
}
