//! Whether a record of Go is a problem, and where its question stands.

use super::{Game, Origin, Position, Step};
use crate::engine::{Flag, NodeId, Replay};

impl Game {
    /// The position that is to be solved, if it is a problem.
    pub(crate) fn question(&self) -> Option<NodeId> {
        match self.declaration() {
            Some((node, Flag::Question)) => Some(node),
            Some(_) => None,
            None => self.implied_question(),
        }
    }

    /// Whether it says in as many words that it is a problem, or that it is none.
    pub(crate) fn is_declared(&self) -> bool {
        self.declaration().is_some()
    }

    fn declaration(&self) -> Option<(NodeId, Flag)> {
        let tree = self.record.tree();
        tree.ids().find_map(|id| {
            let mut flags = tree.annotations(id)?.flags.iter().map(|&(flag, _)| flag);
            Some((id, flags.find(|flag| matches!(flag, Flag::Question | Flag::NoQuestion))?))
        })
    }

    /// The links and saves of earlier releases declare nothing. Their problems have a position of
    /// both colours with a comment and moves, and neither players nor a result.
    fn implied_question(&self) -> Option<NodeId> {
        // Some editors write the colours where there are no names.
        let is_name = |name: &str| !["black", "white"].contains(&name.to_ascii_lowercase().trim());
        let has_players = self.players.iter().filter_map(|it| it.name.as_deref()).any(is_name);
        if self.origin == Origin::Played || has_players || self.recorded_result().is_some() {
            return None;
        }
        let (tree, node) = (self.record.tree(), self.end_of_set_up()?);
        let path = tree.path(node);
        // A cursor would first have to take back the whole record.
        let mut position = Position::with_stones(self.setup(), &self.record.position().start());
        path.iter().filter_map(|&id| tree.step(id)).for_each(|step| position.execute(step));
        let mut said = path.iter().filter_map(|&id| tree.annotations(id));
        let is_asked = said.any(|it| !it.comment.trim().is_empty());
        let has_both = position.board().all_stones().iter().all(|stones| !stones.is_empty());
        (is_asked && has_both).then_some(node)
    }

    /// The last node before the first move or fork. `None` if the main line has no move.
    pub(crate) fn end_of_set_up(&self) -> Option<NodeId> {
        let tree = self.record.tree();
        let is_move = |id| tree.step(id).and_then(Step::as_move).is_some();
        let ends_set_up = |&id: &NodeId| !matches!(*tree.children(id), [only] if !is_move(only));
        tree.main_line(NodeId::ROOT).find(ends_set_up).filter(|&id| tree.main_line(id).any(is_move))
    }

    /// The branches of the root, if each of several is a position of its own.
    pub(crate) fn positions(&self) -> Option<&[NodeId]> {
        let tree = self.record.tree();
        let is_position = |&id: &NodeId| matches!(tree.step(id), Some(Step::Edit(_)));
        Some(tree.children(NodeId::ROOT)).filter(|all| all.len() > 1 && all.iter().all(is_position))
    }
}
