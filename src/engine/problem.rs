//! What a problem needs of a game of either kind: its question and its lines.
//!
//! A problem of a line game is a series of one round, so a node here is one of the first round.
//! Its sides are colours.

use std::ops::Deref;

use super::go::{self, Edit, Move, Step};
use super::{Flag, Game, Location, NodeId, Point, mnk};

impl<M: Deref<Target = mnk::Series>, G: Deref<Target = go::Game>> Game<M, G> {
    /// The position that is to be solved, if it is a problem.
    pub(crate) fn question(&self) -> Option<NodeId> {
        match self {
            Self::Mnk(series) => {
                let is_asked = self.said(NodeId::ROOT).is_some_and(|it| it.has(Flag::Question));
                (is_asked && series.rounds().len() == 1).then_some(NodeId::ROOT)
            }
            Self::Go(game) => game.question(),
        }
    }

    /// A study of its own, which ends in the position at `at`. In Go it keeps the move that led
    /// there, and with that any ko.
    pub(crate) fn position_at(&self, at: Location) -> Option<Game> {
        let game = match self {
            Self::Mnk(series) => {
                let round = series.rounds().get(at.round)?;
                let cursor = round.cursor_at(round.tree().id(at.node)?);
                let position = cursor.position();
                let (setup, stones) = (position.setup(), position.stones_by_colour());
                return Some(mnk::Series::study(setup, stones, position.next_colour())?.into());
            }
            Self::Go(game) => game,
        };
        let node = game.record.tree().id(at.node)?;
        let (before, last) = match game.record.tree().step(node) {
            Some(&Step::Move(side, play @ Move::Place(_))) => {
                (game.record.tree().parent(node)?, Some((side, play)))
            }
            _ => (node, None),
        };
        let turn = last.map_or_else(|| self.to_move_at(node), |(side, _)| side);
        let start = Edit::new(self.stones_at(before), Some(turn));
        let mut study = go::Game::study_from(game.setup(), &start);
        last.into_iter().for_each(|(side, play)| study.record.play(Step::Move(side, play)));
        Some(study.into())
    }
}

impl Game {
    /// Makes `question` the position to be solved or, with `None`, makes it no problem at all.
    pub(crate) fn declare(&mut self, question: Option<NodeId>) {
        let said = |&node: &NodeId| {
            self.said(node).is_some() || [question, Some(NodeId::ROOT)].contains(&Some(node))
        };
        for node in self.ids().into_iter().filter(said).collect::<Vec<_>>() {
            self.rewrite(node, |said| {
                said.set(Flag::Question, Some(node) == question);
                said.set(Flag::NoQuestion, question.is_none() && node == NodeId::ROOT);
            });
        }
    }

    /// Makes a problem of the position that a study ends in, and returns its node.
    pub(crate) fn ask(&mut self, words: &str) -> NodeId {
        let question = self.steps().main_line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT);
        self.declare(Some(question));
        self.rewrite(question, |said| words.clone_into(&mut said.comment));
        question
    }

    /// Adds these moves to a study, or follows them. `None` is a pass. Returns where they end,
    /// unless the rules refuse one.
    pub(crate) fn add_line(&mut self, from: NodeId, line: &[Option<Point>]) -> Option<NodeId> {
        line.iter().try_fold(from, |node, &play| match self {
            Self::Mnk(series) => series.add_move(node, play?).ok(),
            Self::Go(game) => game.add_move(node, play.map_or(Move::Pass, Move::Place)).ok(),
        })
    }
}
