//! Changing a record whose lines are written by hand, and not played.

use super::{NodeId, Record, Replay, Tree};

impl<P: Replay> Record<P> {
    /// A study has no head of its own: it ends where its main line does.
    pub fn follow_main_line(&mut self) {
        self.promote(self.end_of(NodeId::ROOT));
    }

    /// Makes the line through `node` the main line of a study.
    pub fn promote_line(&mut self, node: NodeId) {
        self.promote(self.end_of(node));
    }

    /// Deletes `node` and all below it, played or not. Returns its parent, which keeps its id, and
    /// where each node now lies.
    pub fn cut(&mut self, node: NodeId) -> Option<(NodeId, Vec<Option<NodeId>>)> {
        let parent = self.tree.parent(node)?;
        if self.head.path().contains(&node) {
            self.promote(parent);
        }
        Some((parent, self.retain(|id| id != node)))
    }

    /// See [`Tree::graft`]. For a study.
    pub fn graft(&mut self, place: NodeId, other: &Tree<P::Step>, from: NodeId) {
        self.tree.graft(place, other, from);
        self.follow_main_line();
    }

    fn end_of(&self, node: NodeId) -> NodeId {
        self.tree.main_line(node).last().unwrap_or(node)
    }
}
