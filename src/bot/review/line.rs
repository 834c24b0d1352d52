//! The played line of a game, as a review walks along it.

use crate::engine::go::{self, Move, Phase};
use crate::engine::{Point, Replay, Side, mnk};

/// What a review needs of either game's position.
pub trait Playable: Replay {
    /// The steps that led here.
    fn history(&self) -> Vec<Self::Step>;

    /// Who made one of those steps and where, if it is a move.
    fn as_move(&self, step: &Self::Step) -> Option<(Side, Option<Point>)>;

    /// Where play has stopped, the winner.
    fn winner(&self) -> Option<Side>;

    /// Plays for the side to move; `None` is a pass. False if that is illegal.
    fn try_move(&mut self, point: Option<Point>) -> bool;
}

/// A move of the game.
#[derive(Clone, Copy)]
pub struct Turn {
    /// The steps before it.
    depth: usize,
    pub side: Side,
    pub point: Option<Point>,
}

/// One position, which is moved to wherever it is wanted.
pub struct Line<P: Replay> {
    position: P,
    depth: usize,
    steps: Vec<P::Step>,
    turns: Vec<Turn>,
}

impl<P: Playable> Line<P> {
    pub fn new(end: P) -> Self {
        let steps = end.history();
        let turn =
            |(depth, step)| end.as_move(step).map(|(side, point)| Turn { depth, side, point });
        let turns = steps.iter().enumerate().filter_map(turn).collect();
        Self { position: end, depth: steps.len(), steps, turns }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position before the move with this index or, one past the end, after the last.
    pub fn before(&mut self, index: usize) -> &P {
        let end = self.turns.last().map_or(self.steps.len(), |last| last.depth + 1);
        let depth = self.turns.get(index).map_or(end, |turn| turn.depth);
        (depth..self.depth).for_each(|_| self.position.retract());
        for step in self.steps.get(self.depth..depth).unwrap_or_default() {
            self.position.execute(step);
        }
        self.depth = depth;
        &self.position
    }

    /// The position after the move with this index, if it was legal and made in turn.
    pub fn after(&mut self, index: usize) -> Option<P> {
        let Turn { side, point, .. } = *self.turns.get(index)?;
        let mut position = self.before(index).clone();
        (position.turn() == Some(side) && position.try_move(point)).then_some(position)
    }

    /// Whether no other step lies between the move with this index and the next.
    pub fn is_unbroken(&self, index: usize) -> bool {
        self.turns.get(index + 1).is_none_or(|next| next.depth == self.turns[index].depth + 1)
    }

    /// Whether a move is play at all, and not a handicap stone or one of the final passes.
    pub fn is_contested(&self, index: usize) -> bool {
        let is_stone_of = |side| move |turn: &Turn| turn.side == side && turn.point.is_some();
        let answer = self.turns.iter().position(is_stone_of(Side::Second));
        let opening = &self.turns[..answer.unwrap_or(self.turns.len())];
        let has_handicap = opening.iter().filter(|turn| is_stone_of(Side::First)(turn)).count() > 1;
        let is_final = self.turns[index..].iter().all(|turn| turn.point.is_none());
        !(is_final || has_handicap && index < opening.len())
    }
}

impl Playable for mnk::Position {
    fn history(&self) -> Vec<mnk::Step> {
        self.steps().into_iter().map(|(_, step)| step).collect()
    }

    fn as_move(&self, step: &mnk::Step) -> Option<(Side, Option<Point>)> {
        let point = step.point()?;
        Some((self.colour(self.colour_at(point)?), Some(point)))
    }

    fn winner(&self) -> Option<Side> {
        self.status().winner()
    }

    fn try_move(&mut self, point: Option<Point>) -> bool {
        point.is_some_and(|point| self.play(point).is_ok())
    }
}

impl Playable for go::Position {
    fn history(&self) -> Vec<go::Step> {
        self.steps().cloned().collect()
    }

    fn as_move(&self, step: &go::Step) -> Option<(Side, Option<Point>)> {
        step.as_move().map(|(side, play)| (side, play.point()))
    }

    fn winner(&self) -> Option<Side> {
        match self.phase() {
            Phase::Over(outcome) => outcome.winner(),
            _ => None,
        }
    }

    fn try_move(&mut self, point: Option<Point>) -> bool {
        self.play(point.map_or(Move::Pass, Move::Place)).is_ok()
    }
}
