//! One search for points, and what two of them say when compared.

use crate::bot::go::Bot;
use crate::bot::go::board::{FastBoard, Vertex};
use crate::bot::go::mcts::{NetworkEvaluator, Root, Stop, priors};
use crate::bot::go::ownership::Ownership;
use crate::bot::go::scoring::{EYES_TO_LIVE, Scoring};
use crate::engine::go::{Position, Rules};
use crate::engine::{PointSet, Side};

/// The moves in a likely line, with the move that it follows.
const LINE_LENGTH: usize = 6;
/// A side must hold a chain at least this firmly after one move, and lose it so after the other.
const CHAIN_HOLD: f32 = 0.35;
/// How far the hold on an empty point must fall, of the 2 between sure and surely lost.
const POINT_SWING: f32 = 0.6;
/// Under the simple count, points that a side holds this firmly are a group if they are so many.
const GROUP_HOLD: f32 = 0.5;
const GROUP_POINTS: usize = 6;

pub struct Appraisal {
    /// Black's, under the position's rules.
    pub lead: f32,
    /// The moves that the search expects, the best first. Empty if the game is over.
    pub line: Vec<Vertex>,
    ownership: Ownership,
}

pub fn appraise(bot: &mut Bot, position: &Position, visits: u64) -> Appraisal {
    let (mut board, scoring) = (FastBoard::from(position), Scoring::new(position.setup()));
    if let Some(value) = scoring.exact(&board) {
        return Appraisal { lead: value.lead, line: Vec::new(), ownership: Ownership::default() };
    }
    // A game that has stopped to be counted is searched as if play went on.
    board.turn.passes %= 2;
    let prediction = bot.predictor.predict(&board, scoring.counts_territory());
    let mut root = Root::for_points(board, scoring, &prediction);
    // The search's own board knows nothing of superko.
    let repeats = root.board.layout().vertices_of(position.ko_points());
    root.priors.retain(|(vertex, _)| !repeats.contains(vertex));
    bot.mcts.forget();
    let found = bot.mcts.search(
        &root,
        &mut NetworkEvaluator::new(&mut bot.predictor, scoring),
        &|made| made as f32 / visits as f32,
        Stop::AtTheLimit,
    );
    let lead = found.value.lead - unfillable_lead(position, &found.ownership);
    Appraisal { lead, line: bot.mcts.line(found.best), ownership: found.ownership }
}

/// The search's line, continued by the network's first choices up to a pass.
pub fn likely_line(bot: &mut Bot, position: &Position, appraisal: &Appraisal) -> Vec<Vertex> {
    let (mut board, scoring) = (FastBoard::from(position), Scoring::new(position.setup()));
    let mut line = Vec::new();
    while line.len() + 1 < LINE_LENGTH && !scoring.is_over(&board) {
        let next = appraisal.line.get(line.len()).copied().or_else(|| {
            let prediction = bot.predictor.predict(&board, scoring.counts_territory());
            let priors = priors::likeliest(&board, scoring, &prediction).into_iter();
            priors.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(vertex, _)| vertex)
        });
        let Some(next) = next.filter(|&vertex| vertex != Vertex::PASS) else { break };
        board.play(next);
        line.push(next);
    }
    line
}

/// The chains and empty points of `before` that its mover gets in one future and loses in the other.
pub fn changed_hands(before: &Position, good: &Appraisal, bad: &Appraisal) -> PointSet {
    let holds = |points| [good, bad].map(|it| it.ownership.hold(before, points, before.to_move()));
    let chains = before.board().chains().filter(|&chain| {
        let [good, bad] = holds(chain);
        good > CHAIN_HOLD && bad < -CHAIN_HOLD
    });
    let empties = before.board().empty().iter().map(PointSet::from).filter(|&point| {
        let [good, bad] = holds(point);
        good - bad > POINT_SWING && good > 0.0 && bad < 0.0
    });
    chains.chain(empties).flat_map(|points| points.iter()).collect()
}

/// The simple count gives nothing for the eyes that each group must keep.
fn unfillable_lead(position: &Position, ownership: &Ownership) -> f32 {
    if position.setup().rules() != Rules::Simple {
        return 0.0;
    }
    let owned = ownership.owned(position, GROUP_HOLD);
    let [black, white] =
        Side::BOTH.map(|side| owned[side].parts().filter(|it| it.len() >= GROUP_POINTS).count());
    EYES_TO_LIVE as f32 * (black as f32 - white as f32)
}
