//! The review of a game of Go, and the reasons for a hint.

mod appraisal;
mod captures;
mod points;

#[cfg(test)]
mod tests;

use self::appraisal::{appraise, changed_hands};
use self::points::{Effort, PointsReview};
use super::Bot;
use crate::analysis::{Analysis, Reading};
use crate::bot::review::{self, Playable, ProofReview, Prover, Verdict};
use crate::engine::PointSet;
use crate::engine::go::{Move, Position, Rules};

/// For each of the two positions that a hint's reason compares.
const HINT_VISITS: u64 = 16;

pub(crate) enum Review {
    Points(Box<PointsReview>),
    Captures(Box<ProofReview<Position>>),
}

impl Review {
    /// Of the line that led to `end`.
    pub fn new(end: &Position) -> Self {
        if is_capture_go(end) {
            Self::Captures(Box::new(ProofReview::new(end.clone())))
        } else {
            Self::Points(Box::new(PointsReview::new(end.clone())))
        }
    }

    /// The result depends neither on the bot's seed nor on what it has done before.
    pub fn step(&mut self, bot: &mut Bot) {
        match self {
            Self::Points(review) => review.step(bot),
            Self::Captures(review) => review.step(bot),
        }
    }

    pub fn analysis(&self) -> &Analysis {
        match self {
            Self::Points(review) => review.analysis(),
            Self::Captures(review) => review.analysis(),
        }
    }
}

/// A hint, with what speaks for it.
pub(crate) struct Advice {
    pub play: Move,
    /// The points that are the mover's after it, and the opponent's after a pass.
    pub at_stake: PointSet,
    pub reading: Reading,
}

impl Bot {
    /// Reads a position as closely as a review reads the one after a mistake.
    pub(crate) fn read(&mut self, position: &Position) -> Reading {
        if is_capture_go(position) {
            return review::read(position, self);
        }
        Reading::lead(appraise(self, position, Effort::of(position).close).lead)
    }

    /// Finds the reasons for a hint. In Capture Go, a move that is proved to win replaces it.
    pub(crate) fn explain(&mut self, position: &Position, play: Move) -> Advice {
        let mover = position.to_move();
        let mut advice = Advice { play, at_stake: PointSet::default(), reading: Reading::Unknown };
        let [mut played, mut passed] = [position.clone(), position.clone()];
        if play == Move::Pass || !played.try_move(play.point()) || !passed.try_move(None) {
            return advice;
        }
        if !is_capture_go(position) {
            let [played, passed] = [played, passed].map(|it| appraise(self, &it, HINT_VISITS));
            advice.at_stake = changed_hands(position, &played, &passed);
        } else if let Some(Verdict { point: Some(point), proof }) = self.prove(position)
            && let reading @ Reading::Wins(..) = Reading::proved(proof, mover)
        {
            (advice.play, advice.reading) = (Move::Place(point), reading);
        } else {
            advice.at_stake = captures::rescued(position, &played);
        }
        advice
    }
}

fn is_capture_go(position: &Position) -> bool {
    matches!(position.setup().rules(), Rules::Capture(_))
}
