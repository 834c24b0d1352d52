//! What a problem needs of a game of either kind: its question, its notes and its lines.
//!
//! A problem of a line game is a series of one round, so a node here is one of the first round.
//! Its sides are colours.

use std::borrow::Cow;
use std::ops::Deref;

use super::go::{self, Edit, Move, Origin, Step};
use super::{Annotations, Flag, Game, Location, NodeId, PerSide, Point, PointSet, Side, Tree, mnk};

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

    /// Every node, each after its parent.
    pub(crate) fn ids(&self) -> Vec<NodeId> {
        match self {
            Self::Mnk(series) => series.rounds()[0].tree().ids().collect(),
            Self::Go(game) => game.record.tree().ids().collect(),
        }
    }

    /// The inverse of [`NodeId::index`].
    pub(crate) fn id(&self, index: usize) -> Option<NodeId> {
        match self {
            Self::Mnk(series) => series.rounds()[0].tree().id(index),
            Self::Go(game) => game.record.tree().id(index),
        }
    }

    pub(crate) fn said(&self, node: NodeId) -> Option<&Annotations> {
        match self {
            Self::Mnk(series) => series.rounds()[0].tree().annotations(node),
            Self::Go(game) => game.record.tree().annotations(node),
        }
    }

    /// Its tree, with the moves of a line game spelled as those of Go.
    pub(crate) fn steps(&self) -> Cow<'_, Tree<Step>> {
        let round = match self {
            Self::Mnk(series) => &series.rounds()[0],
            Self::Go(game) => return Cow::Borrowed(game.record.tree()),
        };
        let mut colours = vec![self.to_move_at(NodeId::ROOT)];
        Cow::Owned(round.tree().map(|parent, step| {
            let colour = colours[parent.index()];
            colours.push(if step.point().is_some() { colour.other() } else { colour });
            step.point().map_or(Step::Note, |point| Step::Move(colour, Move::Place(point)))
        }))
    }

    /// A line game has no place for one but the name of its root.
    pub(crate) fn title(&self) -> String {
        match self {
            Self::Mnk(_) => self.said(NodeId::ROOT).map(|said| said.name.clone()),
            Self::Go(game) => game.info.title.clone(),
        }
        .unwrap_or_default()
    }

    pub(crate) fn stones_at(&self, node: NodeId) -> PerSide<PointSet> {
        match self {
            Self::Mnk(series) => series.rounds()[0].cursor_at(node).position().stones_by_colour(),
            Self::Go(game) => game.record.cursor_at(node).position().board().all_stones(),
        }
    }

    pub(crate) fn to_move_at(&self, node: NodeId) -> Side {
        match self {
            Self::Mnk(series) => series.rounds()[0].cursor_at(node).position().next_colour(),
            Self::Go(game) => game.record.cursor_at(node).position().to_move(),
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
        let mut study = go::Game::new(game.setup().without_handicap(), &start, PerSide::default());
        last.into_iter().for_each(|(side, play)| study.record.play(Step::Move(side, play)));
        Some(go::Game { origin: Origin::File, ..study }.into())
    }
}

impl Game {
    /// Changes what a node says.
    pub(crate) fn rewrite(&mut self, node: NodeId, change: impl FnOnce(&mut Annotations)) {
        match self {
            Self::Mnk(series) => series.round_mut(0).rewrite(node, change),
            Self::Go(game) => game.record.rewrite(node, change),
        }
    }

    pub(crate) fn set_title(&mut self, title: String) {
        match self {
            Self::Mnk(_) => self.rewrite(NodeId::ROOT, |said| said.name = title),
            Self::Go(game) => game.info.title = Some(title).filter(|title| !title.is_empty()),
        }
    }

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
