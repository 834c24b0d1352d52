//! Self-play games, as samples to learn from.

use laukums::bot::Budget;
use laukums::bot::mnk::lab::{
    self, Cell, Cross, EvalTable, Geometry, MEDIUM, MoveOrder, NodeCounter, Outlook, PER_LOGIT,
    PatternBoard, Pvs,
};
use laukums::engine::mnk::{Position, Setup};
use laukums::engine::{Side, Size};

/// Columns, rows, win length, and how many games in a row are played there.
const BOARDS: [[usize; 4]; 4] = [[10, 10, 5, 300], [8, 8, 5, 20], [10, 10, 6, 10], [4, 10, 4, 40]];
const NODES: u64 = 4_000;
const SEARCH_BYTES: usize = 8 << 20;
const MOST_RANDOM_OPENING_MOVES: usize = 6;
/// The share of moves left to the medium level, so that lopsided positions are seen too.
const SLIPS: f32 = 0.06;
/// A game is called a draw with fewer live cells than this on the board.
const FEWEST_LIVE_CELLS: u32 = 24;
/// How much of a position's target comes from the next position's, and not from its own search.
const HINDSIGHT: f32 = 0.7;

/// A searched position. Crosses come as the mover's, then the other player's.
pub struct Sample {
    pub live: Vec<[Cross; 2]>,
    /// The moves that the search chose from, its choice first.
    pub moves: Vec<[Cross; 2]>,
    /// The mover's expected share of the point.
    pub target: f32,
}

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// At least `count` samples.
pub fn samples(evals: &EvalTable, count: usize, rng: &mut fastrand::Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    while samples.len() < count {
        for [columns, rows, win_length, games] in BOARDS {
            let setup = Setup::new(Size::new(columns, rows).unwrap(), win_length, false).unwrap();
            let geometry = Geometry::new(setup);
            let empty = PatternBoard::of(&Position::new(setup, Side::First), &geometry, evals);
            let mut search = Pvs::new(SEARCH_BYTES);
            for _ in 0..games {
                samples.extend(game(empty.clone(), &mut search, rng));
            }
        }
    }
    samples
}

fn game(mut board: PatternBoard, search: &mut Pvs, rng: &mut fastrand::Rng) -> Vec<Sample> {
    for _ in 0..rng.usize(1..=MOST_RANDOM_OPENING_MOVES) {
        board.play(board.free().pick(rng).unwrap());
    }
    // With each sample: who moved, and whether the search's move was the one played.
    let mut record = Vec::new();
    while board.live().len() >= FEWEST_LIVE_CELLS {
        let cell = match lab::outlook(&board) {
            Outlook::Forced(cell) => cell,
            Outlook::Open => {
                let Some((best, sample)) = study(&board, search, rng) else { break };
                let slip = MEDIUM.choose(&board, rng).filter(|_| rng.f32() < SLIPS);
                record.push((sample, board.mover(), slip.is_none()));
                slip.unwrap_or(best)
            }
            _ => break,
        };
        board.play(cell);
    }

    let mut later: Option<(f32, Side)> = None;
    for (sample, mover, followed) in record.iter_mut().rev() {
        if let Some((target, side)) = later.filter(|_| *followed) {
            let target = if side == *mover { target } else { 1.0 - target };
            sample.target += HINDSIGHT * (target - sample.target);
        }
        later = Some((sample.target, *mover));
    }
    record.into_iter().map(|(sample, ..)| sample).collect()
}

/// The search's move and what it teaches, unless threats alone decide the game.
fn study(
    board: &PatternBoard,
    search: &mut Pvs,
    rng: &mut fastrand::Rng,
) -> Option<(Cell, Sample)> {
    let mut counter = NodeCounter::new(Budget::work(NODES));
    if lab::vcf(board, &mut counter).is_some() {
        return None;
    }
    let options = lab::options(board, &mut counter).cells;
    let mut moves: Vec<_> =
        MoveOrder::new(options, |cell| board.urgency(cell)).map(|(cell, _)| cell).collect();
    let first = *moves.first()?;
    search.restart(rng);
    let score = search.deepen(board, &mut moves, &mut counter);

    let crosses = |cell| [board.mover(), board.waiter()].map(|side| board.cross(side, cell));
    // Where every move loses, the choice among them teaches nothing.
    let lost = lab::is_loss(score);
    let sample = Sample {
        live: board.live().into_iter().map(crosses).collect(),
        moves: moves.iter().copied().filter(|_| !lost).map(crosses).collect(),
        target: logistic(score as f32 / PER_LOGIT as f32),
    };
    Some((if lost { first } else { moves[0] }, sample))
}
