//! A turn from start to end: a first thought or a search, and a last look before giving up.

use fastrand::Rng;

use super::board::{FastBoard, Vertex};
use super::mcts::{Findings, NetworkEvaluator, PlayoutEvaluator, Progress, Root, Stop};
use super::plan::Plan;
use super::scoring::{Scoring, Value};
use super::strength::Strength;
use super::{Bot, survey};
use crate::bot::Budget;
use crate::engine::PointSet;
use crate::engine::go::{Move, Phase, Position, Rules, Score};

/// A grade that does not search still takes so many visits to make sure that a game is over.
const VISITS_TO_PASS: u64 = 32;
/// The playouts near the end of a game that cost as much as one evaluation by the network.
const PLAYOUTS_PER_VISIT: u64 = 16;

/// The share of the allowance that is kept for a last look, and the most playouts that it takes.
const LAST_LOOK_SHARE: f32 = 0.4;
const LAST_LOOK_PLAYOUTS: f32 = 4000.0;
/// The points that playouts must promise beyond the network's estimate to be believed.
const LAST_LOOK_GAIN: f32 = 10.0;

/// Resigning takes this many visits, with this result expected and this many points lacking, on a
/// board this full. With a handicap, White counts on mistakes for longer.
const RESIGN_VISITS: u64 = 48;
const RESIGN_RESULT: f32 = -0.96;
const RESIGN_LEAD: f32 = -10.0;
const RESIGN_FULLNESS: f32 = 0.35;
const RESIGN_FULLNESS_WITH_HANDICAP: f32 = 0.55;

pub struct Thought {
    pub play: Move,
    pub visits: u64,
    /// Whether resigning would be proper. It never is where a pass ends the game as well.
    pub is_hopeless: bool,
}

pub fn think(
    bot: &mut Bot,
    position: &Position,
    strength: Strength,
    budget: &Budget,
    mut rng: Rng,
) -> Thought {
    let (board, scoring) = (FastBoard::from(position), Scoring::new(position.setup()));
    let thought = |vertex, visits, is_hopeless| {
        let play = board.layout().move_at(vertex, position.setup().size());
        Thought { play, visits, is_hopeless: is_hopeless && play != Move::Pass }
    };
    if position.phase() != Phase::Playing {
        return thought(Vertex::PASS, 0, false);
    }
    // A longer search looks at its root in every symmetry, and takes a last look.
    let is_thorough = strength.visits > VISITS_TO_PASS;
    let prediction = if is_thorough {
        bot.predictor.predict_symmetric(&board, scoring.terms(&board)).into()
    } else {
        bot.predictor.predict(&board, scoring.terms(&board))
    };
    let plan = Plan::new(position, &board, &prediction);
    if strength.visits == 0
        && let Some(vertex) = plan.first_thought(strength, &mut rng)
    {
        return thought(vertex, 0, false);
    }

    let root = plan.root(&mut rng);
    bot.playouts.reseed(rng.u64(..));
    let most_visits = if strength.visits == 0 { VISITS_TO_PASS } else { strength.visits };
    let used = |visits| budget.used(visits).max(visits as f32 / most_visits as f32);
    if plan.needs_playouts() {
        let progress = |playouts| budget.used(playouts).max(used(playouts / PLAYOUTS_PER_VISIT));
        let found = search_by_playouts(bot, &root, scoring, &progress, Stop::WhenClear);
        return thought(found.best, found.visits, is_hopeless(position, &board, &found));
    }

    let lead = |value: Value| board.turn.mover.sign() as f32 * value.lead;
    let expected = scoring.predicted(&board, &prediction);
    let may_give_up = is_thorough
        && lead(expected) < 0.0
        && (plan.is_near_end() || is_lost(position, &board, expected));
    let share = if may_give_up { 1.0 - LAST_LOOK_SHARE } else { 1.0 };
    let mut network = NetworkEvaluator::new(&mut bot.predictor, scoring);
    let stop =
        if strength.visits == Strength::FULL.visits { Stop::WhenCertain } else { Stop::WhenClear };
    let found = bot.mcts.search(&root, &mut network, &|visits| used(visits) / share, stop);
    let resigns = may_give_up && is_hopeless(position, &board, &found);
    if resigns || may_give_up && found.best == Vertex::PASS {
        // The network is blind to some long captures that playouts stumble on.
        let progress = |playouts| {
            let spent = used(found.visits + playouts / PLAYOUTS_PER_VISIT);
            spent.max(playouts as f32 / LAST_LOOK_PLAYOUTS)
        };
        let hope =
            search_by_playouts(bot, &plan.last_look(root), scoring, &progress, Stop::AtTheLimit);
        if lead(hope.value) > lead(found.value) + LAST_LOOK_GAIN {
            return thought(hope.best, found.visits + hope.visits, false);
        }
    }
    if found.best == Vertex::PASS
        && let Some(vertex) = plan.likeliest_safe(open_border(bot, position))
    {
        return thought(vertex, found.visits, resigns);
    }
    thought(found.best, found.visits, resigns)
}

/// The gaps through which the mover's territory would be lost if the game were counted now. The
/// search does not see them where it takes stones for dead that the count leaves alive.
fn open_border(bot: &mut Bot, position: &Position) -> PointSet {
    let (opponent, mut end) = (position.to_move().other(), position.clone());
    while end.play(Move::Pass).is_ok() {}
    let survey = survey::count(bot, &end);
    let score = Score::new(&end, survey.dead);
    if !score.open_border {
        return PointSet::default();
    }
    let enemy = end.board().stones(opponent) - survey.dead;
    (score.neutral & enemy.grown()) - survey.owned[opponent]
}

fn search_by_playouts(
    bot: &mut Bot,
    root: &Root,
    scoring: Scoring,
    progress: Progress,
    stop: Stop,
) -> Findings {
    let network = NetworkEvaluator::new(&mut bot.predictor, scoring);
    bot.mcts.search(root, &mut PlayoutEvaluator::new(network, &mut bot.playouts), progress, stop)
}

fn is_hopeless(position: &Position, board: &FastBoard, found: &Findings) -> bool {
    found.visits >= RESIGN_VISITS && is_lost(position, board, found.value)
}

fn is_lost(position: &Position, board: &FastBoard, value: Value) -> bool {
    let (setup, sign) = (position.setup(), board.turn.mover.sign() as f32);
    let fullness =
        if setup.handicap() > 0 { RESIGN_FULLNESS_WITH_HANDICAP } else { RESIGN_FULLNESS };
    !matches!(setup.rules(), Rules::Capture(_))
        && board.fullness() >= fullness
        && sign * value.result < RESIGN_RESULT
        && sign * value.lead < RESIGN_LEAD
}
