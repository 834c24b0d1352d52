//! The review of a game of Go, and the reasons for a hint.

mod appraisal;
mod captures;
mod futures;
mod points;
mod reasons;
mod suggester;

#[cfg(test)]
mod tests;

use self::appraisal::appraise;
use self::futures::Futures;
use self::points::Effort;
pub(crate) use self::suggester::Suggester;
use super::Bot;
use crate::analysis::{Finding, Network, Question, Reading};
use crate::bot::review::{self, Line, Playable, Prover, Verdict};
use crate::engine::go::{Move, Position, Rules};
use crate::engine::{Point, PointSet};

/// For each of the two positions that a hint's reason compares.
const HINT_VISITS: u64 = 16;

/// A hint, with what speaks for it.
pub(crate) struct Advice {
    pub play: Move,
    /// The points that are the mover's after it, and the opponent's after a pass.
    pub at_stake: PointSet,
    pub reading: Reading,
}

impl Bot {
    /// Answers a question about the line that led to `end`. The answer depends neither on the seed
    /// nor on what the bot has done before. `clock` reads in milliseconds.
    pub(crate) fn find(
        &mut self,
        end: &Position,
        question: Question,
        network: Network,
        clock: &dyn Fn() -> f64,
    ) -> Finding {
        self.select(if question == Question::Sketch { Network::Small } else { network });
        let line = &mut Line::new(end.clone());
        match question {
            Question::Sketch => Finding::Sketch(points::sketch(self, line, points::is_slow(clock))),
            Question::Scan(first, end) => {
                let positions = first..end.min(line.turns().len() + 1);
                Finding::Scan(first, positions.map(|at| points::scan(self, line, at)).collect())
            }
            Question::Examine(index) => {
                Finding::Examined(index, points::examine(self, line, index))
            }
        }
    }

    /// Reads a position as closely as a review reads the one after a mistake. In points, it also
    /// reads the position that the `better` move would have given in place of the last.
    pub(crate) fn read(&mut self, position: &Position, better: Option<Point>) -> [Reading; 2] {
        self.select(Network::best_for(position.setup()));
        if is_capture_go(position) {
            return [review::read(position, self), Reading::Unknown];
        }
        let (mut other, visits) = (position.clone(), Effort::of(self, position).close);
        other.retract();
        let other = other.try_move(better).then_some(&other);
        let mut read = |it| Reading::lead(appraise(self, it, visits).lead);
        [read(position), other.map_or(Reading::Unknown, read)]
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
            let (good, bad) = (&played.ownership, &passed.ownership);
            advice.at_stake = Futures { before: position, good, bad }.changed_hands();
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
