//! One search for points, and the lines that it expects.

use crate::analysis::{Place, Play};
use crate::bot::go::Bot;
use crate::bot::go::board::{FastBoard, Layout, Vertex};
use crate::bot::go::mcts::{NetworkEvaluator, Ponder, Root, priors};
use crate::bot::go::ownership::Ownership;
use crate::bot::go::scoring::{EYES_TO_LIVE, Scoring};
use crate::bot::review::Playable;
use crate::engine::go::{Position, Rules};
use crate::engine::{Point, Side};

/// Under the simple count, points that a side holds this firmly are a group if they are so many.
const GROUP_HOLD: f32 = 0.5;
const GROUP_POINTS: usize = 6;

#[derive(Default)]
pub struct Appraisal {
    /// Black's, under the position's rules.
    pub lead: f32,
    /// The moves that the search expects, the best first. Empty if the game is over.
    pub line: Vec<Vertex>,
    pub ownership: Ownership,
    /// Each move that it tried, with the lead after it.
    pub tried: Vec<(Vertex, f32)>,
    pub priors: priors::Priors,
}

/// A search in which both sides play for every point. A game that has stopped to be counted is
/// searched as if play went on; one that is over gives its lead instead.
pub fn begin(bot: &mut Bot, position: &Position) -> Result<Ponder, f32> {
    let (mut board, scoring) = (FastBoard::from(position), Scoring::new(position.setup()));
    if let Some(value) = scoring.exact(&board) {
        return Err(value.lead);
    }
    board.turn.passes %= 2;
    let prediction = bot.predictor.predict(&board, scoring.terms(&board));
    let mut root = Root::for_points(board, scoring, &prediction);
    // The search's own board knows nothing of superko.
    let repeats = root.board.layout().vertices_of(position.ko_points());
    root.priors.retain(|(vertex, _)| !repeats.contains(vertex));
    if root.priors.is_empty() {
        root.priors.push((Vertex::PASS, 1.0));
    }
    Ok(Ponder::new(root, &mut evaluator(bot, position)))
}

pub fn evaluator<'a>(bot: &'a mut Bot, position: &Position) -> NetworkEvaluator<'a> {
    NetworkEvaluator::new(&mut bot.predictor, Scoring::new(position.setup()))
}

pub fn appraise(bot: &mut Bot, position: &Position, visits: u64) -> Appraisal {
    let mut ponder = match begin(bot, position) {
        Ok(ponder) => ponder,
        Err(lead) => return Appraisal { lead, ..Appraisal::default() },
    };
    let mut evaluator = evaluator(bot, position);
    while ponder.visits() < visits {
        ponder.visit(&mut evaluator, None);
    }
    let (best, unfillable) =
        (ponder.best(&mut evaluator), unfillable_lead(position, &ponder.ownership));
    Appraisal {
        lead: ponder.value().lead - unfillable,
        line: ponder.line(best),
        tried: ponder
            .candidates()
            .iter()
            .map(|it| (it.vertex, it.value.lead - unfillable))
            .collect(),
        ownership: ponder.ownership,
        priors: ponder.root.priors,
    }
}

/// A line that the search `expects`, continued by the network's first choices to so many moves. It
/// ends before a pass, or a move that the rules refuse.
pub fn likely_line(
    bot: &mut Bot,
    position: &Position,
    expects: &[Vertex],
    length: usize,
) -> Vec<Play> {
    let (mut board, scoring) = (FastBoard::from(position), Scoring::new(position.setup()));
    let (mut position, mut line) = (position.clone(), Vec::new());
    while line.len() < length && !scoring.is_over(&board) {
        let next = expects.get(line.len()).copied().or_else(|| {
            let prediction = bot.predictor.predict(&board, scoring.terms(&board));
            let priors = priors::likeliest(&board, scoring, &prediction).into_iter();
            priors.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(vertex, _)| vertex)
        });
        let Some(point) = next.and_then(|vertex| point_at(&position, vertex)) else { break };
        if !position.try_move(Some(point)) {
            break;
        }
        board.play(board.layout().vertex_of(point));
        line.push(Some(Place::from(point)));
    }
    line
}

/// `None` for a pass.
pub fn point_at(position: &Position, vertex: Vertex) -> Option<Point> {
    let size = position.setup().size();
    Layout::from(size).move_at(vertex, size).point()
}

/// The simple count gives nothing for the eyes that each group must keep.
pub fn unfillable_lead(position: &Position, ownership: &Ownership) -> f32 {
    if position.setup().rules() != Rules::Simple {
        return 0.0;
    }
    let owned = ownership.owned(position, GROUP_HOLD);
    let [black, white] =
        Side::BOTH.map(|side| owned[side].parts().filter(|it| it.len() >= GROUP_POINTS).count());
    EYES_TO_LIVE as f32 * (black as f32 - white as f32)
}
