//! A place on one line of a tree, with the position there.

use super::{NodeId, Replay, Tree};

/// It remembers the line ahead of it, so that going forward retraces going back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cursor<P> {
    /// From the root on.
    line: Vec<NodeId>,
    /// Where in `line` the cursor is: the number of steps that `position` has taken.
    depth: usize,
    position: P,
}

impl<P: Replay> Cursor<P> {
    pub(super) fn new(start: P) -> Self {
        Self { line: vec![NodeId::ROOT], depth: 0, position: start }
    }

    pub fn node(&self) -> NodeId {
        self.line[self.depth]
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// From the root, through the cursor, to the end.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// From the root to the cursor.
    pub fn path(&self) -> &[NodeId] {
        &self.line[..=self.depth]
    }

    /// The rest of the line.
    pub fn ahead(&self) -> &[NodeId] {
        &self.line[self.depth + 1..]
    }

    /// Moves along the line, at most to its end.
    pub fn seek(&mut self, tree: &Tree<P::Step>, depth: usize) {
        self.retreat(depth);
        let depth = depth.min(self.line.len() - 1);
        for step in self.line[self.depth + 1..=depth].iter().filter_map(|&id| tree.step(id)) {
            self.position.execute(step);
        }
        self.depth = depth;
    }

    /// Moves to `depth` on another line from the root. Only the steps after the fork are replayed.
    pub(super) fn switch(&mut self, tree: &Tree<P::Step>, line: Vec<NodeId>, depth: usize) {
        let shared = self.line.iter().zip(&line).take_while(|(mine, other)| mine == other).count();
        self.retreat(shared - 1);
        self.line = line;
        self.seek(tree, depth);
    }

    /// Moves on to `child`. The line ahead is kept if it goes that way.
    pub(super) fn advance(&mut self, tree: &Tree<P::Step>, child: NodeId) {
        if self.ahead().first() != Some(&child) {
            self.line.truncate(self.depth + 1);
            self.line.push(child);
        }
        self.seek(tree, self.depth + 1);
    }

    /// Follows a [`Tree::retain`] that has kept the cursor's own node.
    pub(super) fn renumber(&mut self, places: &[Option<NodeId>]) {
        self.line = self.line.iter().map_while(|id| places[id.index()]).collect();
    }

    fn retreat(&mut self, depth: usize) {
        while self.depth > depth {
            self.position.retract();
            self.depth -= 1;
        }
    }
}
