//! Fits the playouts' 3×3 shapes to the network's policy.

use std::error::Error;
use std::io::{self, Write};

use laukums::bot::go::lab::{
    Colour, Contact, FastBoard, Prediction, Predictor, Shape, Vertex, replies, tabulate,
};

use crate::game::Game;

/// Imagined sightings, which make a rare shape an unlikely reply and an ordinary move elsewhere.
const UNSEEN_REFUSALS: f32 = 2.0;
const UNSEEN_CHOICES: f32 = 0.1;
/// A playout never turns down a shape that the network likes this much more than blind choice.
const ALWAYS_ACCEPTED: f32 = 1.5;

#[derive(Clone, Default)]
struct Tally {
    played: f32,
    /// For a reply, the times it was seen; else how often blind choice would have played it.
    expected: f32,
    is_reply: bool,
}

impl Tally {
    fn weight(&self) -> u8 {
        let share = if self.is_reply {
            self.played / (self.expected + UNSEEN_REFUSALS)
        } else {
            (self.played + UNSEEN_CHOICES) / (self.expected + UNSEEN_CHOICES) / ALWAYS_ACCEPTED
        };
        (share * 255.0).round() as u8
    }
}

/// Reads the output of `self-play`, and writes `shapes.bin`.
pub fn run() -> Result<(), Box<dyn Error>> {
    let (classes, mut predictor) = (tabulate(0_usize..), Predictor::default());
    let mut tallies = vec![Tally::default(); classes.iter().max().map_or(0, |last| last + 1)];
    for line in io::stdin().lines() {
        let (game, _): (Game, Vec<f32>) = serde_json::from_str(&line?)?;
        for board in (0..game.moves.len()).map(|turn| game.board(turn)) {
            let moves = quiet_moves(&board, &predictor.predict(&board, game.terms()));
            let distant = moves.iter().filter(|(shape, _)| shape.0 == Contact::None);
            let blind =
                distant.clone().map(|(_, chance)| chance).sum::<f32>() / distant.count() as f32;
            for (shape, chance) in moves {
                let tally = &mut tallies[classes[shape.index()]];
                tally.is_reply = shape.0 != Contact::None;
                tally.played += chance;
                tally.expected += if tally.is_reply { 1.0 } else { blind };
            }
        }
    }
    Ok(io::stdout().write_all(&tallies.iter().map(Tally::weight).collect::<Vec<_>>())?)
}

/// The moves that a playout would weigh by shape, with their probabilities: none while an atari
/// awaits its answer.
fn quiet_moves(board: &FastBoard, prediction: &Prediction) -> Vec<(Shape, f32)> {
    let (mover, last) = (board.turn.mover, board.turn.last());
    if last == Vertex::PASS || board.in_atari(last) || board.touches_atari(last, mover) {
        return Vec::new();
    }
    let odds = board.vertices().zip(prediction.policy.iter().map(|logit| logit.exp()));
    let legal = odds.filter(|&(at, _)| board.colour(at) == Colour::Empty && board.is_legal(at));
    let total = legal.clone().map(|(_, odds)| odds).sum::<f32>() + prediction.pass.exp();
    let replies = replies(board, last);
    let shape = |vertex| match replies.iter().find(|(reply, _)| *reply == vertex) {
        Some(&(_, shape)) => shape,
        None => Shape(Contact::None, board.pattern(vertex).seen_by(mover)),
    };
    let quiet = legal.filter(|&(vertex, _)| board.is_safe(vertex) && !board.is_capture(vertex));
    quiet.map(|(vertex, odds)| (shape(vertex), odds / total)).collect()
}
