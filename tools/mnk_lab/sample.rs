//! The searched positions of self-play, as the network's inputs and targets.

use std::collections::HashMap;

use laukums::bot::Budget;
use laukums::bot::mnk::lab::{
    self, Bitboard, Cell, Classes, Geometry, NodeCounter, PER_LOGIT, PatternBoard, Score, weights,
};
use laukums::engine::Side;

use crate::board::WORDS;
use crate::model::logistic;
use crate::record::{Record, Turn};

/// How much of a position's target comes from the next position's, and not from its own search.
const HINDSIGHT: f32 = 0.7;

/// Whatever comes in twos is the mover's, then the other player's.
pub struct Sample {
    pub roles: [usize; 2],
    /// The live cells. The moves that the search chose from come first, its choice at their head.
    pub cells: Vec<Input>,
    /// How many moves those are. None, where the choice among them teaches nothing.
    pub moves: usize,
    /// The mover's expected share of the point.
    pub target: f32,
}

#[derive(Clone, Copy)]
pub struct Input {
    pub classes: [u16; 2],
    pub relations: [u8; 2],
}

pub fn all(records: &[Record], classes: &Classes) -> Vec<Sample> {
    let mut geometries = HashMap::new();
    let mut samples = Vec::new();
    for record in records {
        let geometry = geometries.entry(record.board.to_string());
        samples.extend(of(
            record,
            geometry.or_insert_with(|| Geometry::new(record.board.0)),
            classes,
        ));
    }
    samples
}

fn of(record: &Record, geometry: &Geometry<WORDS>, classes: &Classes) -> Vec<Sample> {
    let mut board = PatternBoard::of(&record.board.start(), geometry);
    // With each sample: who moved, and whether the search's move was the one played.
    let mut studied = Vec::new();
    for &Turn { played, verdict } in &record.turns {
        if let Some((best, score)) = verdict {
            let sample = sample(&board, geometry.cell(best), score, classes);
            studied.push((sample, board.mover(), best == played));
        }
        board.play(geometry.cell(played));
    }
    let mut later: Option<(f32, Side)> = None;
    for (sample, mover, is_followed) in studied.iter_mut().rev() {
        let is_proved = sample.target == 0.0 || sample.target == 1.0;
        if let Some((target, side)) = later.filter(|_| *is_followed && !is_proved) {
            let target = if side == *mover { target } else { 1.0 - target };
            sample.target += HINDSIGHT * (target - sample.target);
        }
        later = Some((sample.target, *mover));
    }
    studied.into_iter().map(|(sample, ..)| sample).collect()
}

fn sample(board: &PatternBoard<WORDS>, best: Cell, score: Score, classes: &Classes) -> Sample {
    let (geometry, colours) = (board.geometry, [board.mover(), board.waiter()]);
    let options = lab::options(board, &mut NodeCounter::new(Budget::work(1))).cells;
    let rivals = board.allowed(board.mover(), options) - Bitboard::only(best);
    let rest = board.live() - rivals - Bitboard::only(best);
    let input = |cell| Input {
        classes: colours.map(|colour| classes.of(board.cross(colour, cell))),
        relations: colours.map(|colour| {
            let last = board.last_move(colour).map(|last| geometry.point(last));
            lab::relation(geometry.point(cell), last) as u8
        }),
    };
    Sample {
        roles: colours.map(|colour| weights::role(geometry.setup.rules(), colour)),
        cells: [best].into_iter().chain(rivals).chain(rest).map(input).collect(),
        moves: if lab::is_loss(score) { 0 } else { 1 + rivals.len() as usize },
        target: logistic(score as f32 / PER_LOGIT as f32),
    }
}
