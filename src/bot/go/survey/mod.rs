//! An estimate of how a position will be counted.

mod life;
mod reader;

use super::Bot;
use super::board::{FastBoard, Vertex};
use super::mcts::{Findings, NetworkEvaluator, Progress, Root, Stop};
use super::ownership::Ownership;
use super::playout::PlayoutPolicy;
use super::scoring::Scoring;
use crate::analysis::Network;
use crate::bot::Budget;
use crate::engine::go::{Phase, Position, Rules, Score};
use crate::engine::{PerSide, PointSet, Side};

/// A point is shown as a side's when that side gets it about seven times in ten.
pub const LIKELY_HOLD: f32 = 0.4;
/// More visits than this no longer change the picture.
const ENOUGH_VISITS: f32 = 400.0;
/// The visits with each side to move, once play has stopped: by the small network, and the strong.
const FINAL_VISITS: f32 = 32.0;
const FINAL_STRONG_VISITS: f32 = 12.0;
const FINAL_PLAYOUTS: usize = 200;
/// A search has killed a chain that is held less than this.
const KILLED: f32 = -0.5;

/// Who is likely to get what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The points, with or without a stone, that are likely to end as each side's.
    pub(crate) owned: PerSide<PointSet>,
    /// The chains that are likely to be captured.
    pub dead: PointSet,
    /// Black's expected lead under the position's rules, in half points. Once play has stopped,
    /// and always in Capture Go, it is the count with these stones dead.
    pub(crate) lead_halves: i32,
}

pub fn survey(bot: &mut Bot, position: &Position, budget: &Budget) -> Survey {
    let is_capture_go = matches!(position.setup().rules(), Rules::Capture(_));
    if position.phase() != Phase::Playing || is_capture_go {
        return count(bot, position);
    }
    let progress = |visits| budget.used(visits).max(visits as f32 / ENOUGH_VISITS);
    let findings =
        assess(bot, FastBoard::from(position), Scoring::new(position.setup()), &progress);
    Survey {
        owned: findings.ownership.owned(position, LIKELY_HOLD),
        dead: findings.ownership.dead(position),
        lead_halves: (2.0 * findings.value.lead).round() as i32,
    }
}

/// Once play has stopped it is nobody's turn, so each side gets to begin.
pub fn count(bot: &mut Bot, position: &Position) -> Survey {
    let (mut board, mut ownership) = (FastBoard::from(position), Ownership::default());
    let mut killable = PointSet::default();
    let is_strong = bot.predictor.network() == Network::Strong;
    let enough = if is_strong { FINAL_STRONG_VISITS } else { FINAL_VISITS };
    // With the loop's first pass, this hides the last two moves from the network.
    board.play(Vertex::PASS);
    for starter in [position.to_move(), position.to_move().other()] {
        board.play(Vertex::PASS);
        board.turn.passes = 0;
        let findings = assess(bot, board.clone(), Scoring::AREA, &|visits| visits as f32 / enough);
        ownership.add_mean(&findings.ownership, board.layout());
        killable |=
            findings.ownership.held_below(position, KILLED) - position.board().stones(starter);
    }
    ownership.add_mean(&play_out(&mut bot.playouts, &mut board), board.layout());
    let dead = life::dead_stones(position, &ownership, killable);
    let score = Score::new(position, dead);
    Survey {
        owned: ownership.owned(position, LIKELY_HOLD),
        dead,
        lead_halves: score.total(Side::First).0 - score.total(Side::Second).0,
    }
}

/// A second opinion, whose mistakes are not the network's. The sides take turns to begin.
fn play_out(policy: &mut PlayoutPolicy, board: &mut FastBoard) -> Ownership {
    let (mut ownership, mut end) = (Ownership::default(), board.clone());
    policy.reseed(0);
    for _ in 0..FINAL_PLAYOUTS {
        board.play(Vertex::PASS);
        end.copy_from(board);
        policy.finish(&mut end, None, &mut Vec::new());
        ownership.add_playout(&end);
    }
    ownership
}

/// Searches afresh, with both sides playing for every point.
fn assess(bot: &mut Bot, board: FastBoard, scoring: Scoring, progress: Progress) -> Findings {
    let prediction = bot.predictor.predict_symmetric(&board, scoring.terms(&board));
    let root = Root::for_points(board, scoring, &prediction);
    bot.mcts.forget();
    let mut evaluator = NetworkEvaluator::new(&mut bot.predictor, scoring);
    bot.mcts.search(&root, &mut evaluator, progress, Stop::AtTheLimit)
}
