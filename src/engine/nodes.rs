//! The nodes of a game of either kind. In a line game they are those of the first round, whose
//! sides are taken for colours.

use std::borrow::Cow;
use std::ops::Deref;

use super::go::{self, Move, Step};
use super::{Annotations, Game, NodeId, PerSide, PointSet, Side, Tree, mnk};

impl<M: Deref<Target = mnk::Series>, G: Deref<Target = go::Game>> Game<M, G> {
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
}
