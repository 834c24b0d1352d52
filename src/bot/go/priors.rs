//! The moves worth searching in a position, and how likely each is to be the best.

use super::board::Board;
use super::cell::{Cell, Grid};
use super::features::describe;
use super::goal::Goal;
use super::network::{Network, SYMMETRIES};
use super::playout::Player;

/// Below the root, only the likeliest moves are searched.
const WIDTH: usize = 28;
/// Above 1, so that the search also looks at what the network doubts.
const TEMPERATURE: f32 = 1.1;
const PASS_PRIOR: f32 = 0.003;
/// After a pass, and in Capture Go, where a pass holds the draw.
const LIKELY_PASS_PRIOR: f32 = 0.05;
/// The network knows nothing of Capture Go, where ataris matter more.
const CAPTURE_GO_BONUS: f32 = 2.0;

pub type Priors = Vec<(Cell, f32)>;

pub struct Adviser(Network);

impl Adviser {
    pub fn new() -> Self {
        Self(Network::new())
    }

    /// For a node inside the tree: one look at the board.
    pub fn glance(&mut self, board: &Board, goal: Goal, player: &mut Player) -> Priors {
        let features = describe(board, &mut player.ladders);
        let logits = self.0.logits(&features, board.layout(), player.dice.below(SYMMETRIES));
        let moves = board.empties().filter(|&cell| goal.allows(board, cell)).collect();
        weigh(board, goal, moves, &logits, WIDTH)
    }

    /// For the root: all of `moves`, by the mean of the board's symmetries.
    pub fn study(
        &mut self,
        board: &Board,
        goal: Goal,
        moves: Vec<Cell>,
        player: &mut Player,
    ) -> Priors {
        let features = describe(board, &mut player.ladders);
        let mut mean = Grid::<f32>::default();
        for symmetry in 0..SYMMETRIES {
            let logits = self.0.logits(&features, board.layout(), symmetry);
            board.cells().for_each(|cell| mean[cell] += logits[cell] / SYMMETRIES as f32);
        }
        weigh(board, goal, moves, &mean, usize::MAX)
    }
}

fn weigh(
    board: &Board,
    goal: Goal,
    mut moves: Vec<Cell>,
    logits: &Grid<f32>,
    width: usize,
) -> Priors {
    let mover = board.turn.mover;
    let target = goal.capture_target();
    if let Some(target) = target {
        if let Some(&winning) =
            moves.iter().find(|&&cell| board.wins_by_capture(cell, mover, target))
        {
            return vec![(winning, 1.0)];
        }
        // A threat to win can be met only at its point or by a capture.
        let is_threat = |cell| board.wins_by_capture(cell, mover.opponent(), target);
        if moves.iter().any(|&cell| is_threat(cell)) {
            moves.retain(|&cell| is_threat(cell) || board.is_capture(cell));
        }
    }
    let logit = |cell| {
        let urgent = || board.is_capture(cell) || board.touches_atari(cell, mover);
        logits[cell] / TEMPERATURE
            + if target.is_some() && urgent() { CAPTURE_GO_BONUS } else { 0.0 }
    };
    let mut priors: Priors = moves.into_iter().map(|cell| (cell, logit(cell))).collect();
    if priors.len() > width {
        priors.select_nth_unstable_by(width, |one, other| other.1.total_cmp(&one.1));
        priors.truncate(width);
    }
    let top = priors.iter().fold(f32::MIN, |top, &(_, logit)| top.max(logit));
    priors.iter_mut().for_each(|(_, weight)| *weight = (*weight - top).exp());
    let total: f32 = priors.iter().map(|(_, weight)| weight).sum();
    priors.iter_mut().for_each(|(_, weight)| *weight /= total);
    let likely = target.is_some() || board.turn.passes > 0;
    priors.push((Cell::PASS, if likely { LIKELY_PASS_PRIOR } else { PASS_PRIOR }));
    priors
}
