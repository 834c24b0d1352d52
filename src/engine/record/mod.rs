//! The record of a game: a tree of steps, and the head, where what was really played ends.
//!
//! What a player is looking at is a [`Cursor`] of their own, which changes nothing here.

mod cursor;
mod layout;
mod study;
mod tree;

#[cfg(test)]
mod tests;

pub(crate) use cursor::Cursor;
pub(crate) use layout::Layout;
pub(crate) use tree::{NodeId, Tree};

/// What a record needs of a game's position.
pub(crate) trait Replay: Clone {
    type Step: Clone + PartialEq;

    /// Carries out `step`, legal or not.
    fn execute(&mut self, step: &Self::Step);

    /// Takes back the last step executed.
    fn retract(&mut self);

    /// The side to move, unless play has stopped.
    fn turn(&self) -> Option<super::Side>;
}

/// Where a cursor stands in relation to the played line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vantage {
    Head,
    /// On the played line, before its end.
    Earlier,
    /// In a trial, an undone line or a file's variation.
    Variation,
}

/// How the played line of another copy of a game stands to this one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Same,
    /// It stops short of this one.
    Behind,
    /// It continues this one.
    Ahead,
    Diverged,
}

/// Whose played line stands after two copies of a game are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Mine,
    Theirs,
}

/// The played line is always the tree's main line, as far as the head.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record<P: Replay> {
    tree: Tree<P::Step>,
    /// The line ahead of it is what redo brings back.
    head: Cursor<P>,
    /// Where the record opens, if not at the head. Any change removes it.
    bookmark: Option<Cursor<P>>,
}

impl<P: Replay> Record<P> {
    pub fn new(start: P) -> Self {
        Self { tree: Tree::default(), head: Cursor::new(start), bookmark: None }
    }

    /// The line to `end` was played, and then undone as far as `head`, if that lies on it.
    pub fn from_tree(start: P, mut tree: Tree<P::Step>, head: NodeId, end: NodeId) -> Self {
        let line = tree.path(end);
        line.iter().for_each(|&id| tree.promote(id));
        let depth = line.iter().position(|&id| id == head).unwrap_or(line.len() - 1);
        let mut head = Cursor::new(start);
        head.switch(&tree, line, depth);
        Self { tree, head, bookmark: None }
    }

    pub fn tree(&self) -> &Tree<P::Step> {
        &self.tree
    }

    pub fn head(&self) -> &Cursor<P> {
        &self.head
    }

    /// The position at the head.
    pub fn position(&self) -> &P {
        self.head.position()
    }

    /// The steps that were really played.
    pub fn played(&self) -> impl Iterator<Item = &P::Step> {
        self.head.path().iter().filter_map(|&id| self.tree.step(id))
    }

    /// What to show a player who has not looked anywhere yet.
    pub fn opening(&self) -> &Cursor<P> {
        self.bookmark.as_ref().unwrap_or(&self.head)
    }

    pub fn open_at(&mut self, node: NodeId) {
        self.bookmark = (node != self.head.node()).then(|| self.cursor_at(node));
    }

    pub fn cursor_at(&self, node: NodeId) -> Cursor<P> {
        let mut cursor = self.head.clone();
        self.look(&mut cursor, node);
        cursor
    }

    /// Moves `cursor` to `node`. Ahead of it lies the played line, or else the variation's own.
    pub fn look(&self, cursor: &mut Cursor<P>, node: NodeId) {
        let mut line = self.tree.path(node);
        let depth = line.len() - 1;
        match self.head.path() {
            played if played.get(depth) == Some(&node) => line = played.to_vec(),
            _ => line.extend(self.tree.main_line(node).skip(1)),
        }
        cursor.switch(&self.tree, line, depth);
    }

    pub fn vantage(&self, cursor: &Cursor<P>) -> Vantage {
        if cursor.node() == self.head.node() {
            Vantage::Head
        } else if self.head.path().get(cursor.depth()) == Some(&cursor.node()) {
            Vantage::Earlier
        } else {
            Vantage::Variation
        }
    }

    pub fn play(&mut self, step: P::Step) {
        self.bookmark = None;
        let child = self.tree.follow(self.head.node(), step);
        self.tree.promote(child);
        self.head.advance(&self.tree, child);
    }

    /// Takes back one step. False if none was played.
    pub fn undo(&mut self) -> bool {
        let Some(depth) = self.head.depth().checked_sub(1) else { return false };
        self.seek(depth);
        true
    }

    /// Plays one undone step again. False if there is none.
    pub fn redo(&mut self) -> bool {
        let has_more = !self.head.ahead().is_empty();
        self.seek(self.head.depth() + 1);
        has_more
    }

    /// Takes `step` from `cursor` as a variation, and leaves the head where it is.
    pub fn try_step(&mut self, cursor: &mut Cursor<P>, step: P::Step) {
        self.bookmark = None;
        let child = self.tree.follow(cursor.node(), step);
        self.look(cursor, child);
    }

    /// Makes the line to `node` the played line. The old one stays, to redo or as a variation.
    pub fn promote(&mut self, node: NodeId) {
        let line = self.tree.path(node);
        let depth = line.len() - 1;
        if self.head.line().get(depth) == Some(&node) {
            return self.seek(depth);
        }
        self.bookmark = None;
        line.iter().for_each(|&id| self.tree.promote(id));
        self.head.switch(&self.tree, line, depth);
    }

    /// Deletes the nodes that `keep` refuses, with all below them, but nothing that was played.
    /// Returns where each node now lies, by its old index: other cursors no longer hold.
    pub fn retain(&mut self, keep: impl Fn(NodeId) -> bool) -> Vec<Option<NodeId>> {
        let played = self.head.path();
        // A path's ids rise, since parents come first.
        let places = self.tree.retain(|id| keep(id) || played.binary_search(&id).is_ok());
        self.head.renumber(&places);
        self.bookmark = None;
        places
    }

    /// Only the line to the node with this index, as played. An unknown index stands for the head.
    pub fn excerpt(&self, index: usize) -> Self {
        let mut record = self.clone();
        record.promote(self.tree.id(index).unwrap_or(self.head.node()));
        record.retain(|_| false);
        record
    }

    /// The first so many steps that were played, with no variation and no annotation.
    pub fn replayed(&self, steps: usize) -> Self {
        let mut record = Self::new(self.cursor_at(NodeId::ROOT).position().clone());
        self.played().take(steps).for_each(|step| record.play(step.clone()));
        record
    }

    /// The first node of the innermost variation that `cursor` is in.
    pub fn variation_start(&self, cursor: &Cursor<P>) -> Option<NodeId> {
        let played = self.head.path();
        let unplayed = cursor.path().iter().enumerate().rev();
        let mut unplayed = unplayed.take_while(|&(depth, id)| played.get(depth) != Some(id));
        let has_siblings =
            |id| self.tree.parent(id).is_some_and(|fork| self.tree.children(fork).len() > 1);
        let mut start = *unplayed.next()?.1;
        for (_, &parent) in unplayed {
            if has_siblings(start) {
                break;
            }
            start = parent;
        }
        Some(start)
    }

    /// `other` has the same start.
    pub fn relation(&self, other: &Self) -> Relation {
        let shared = self.played().zip(other.played()).take_while(|(a, b)| a == b).count();
        match (shared < self.head.depth(), shared < other.head.depth()) {
            (false, false) => Relation::Same,
            (true, false) => Relation::Behind,
            (false, true) => Relation::Ahead,
            (true, true) => Relation::Diverged,
        }
    }

    /// Adds every branch and annotation of `other`, which has the same start.
    /// Returns where each of its nodes now lies, by its index there.
    pub fn merge(&mut self, other: &Self, lead: Lead) -> Vec<NodeId> {
        let follows = lead == Lead::Theirs && self.relation(other) != Relation::Same;
        let size = self.tree.ids().len();
        let places = self.tree.merge(&other.tree);
        if self.tree.ids().len() > size {
            self.bookmark = None;
        }
        if follows {
            self.promote(places[other.head.node().index()]);
        }
        places
    }

    pub fn annotate(&mut self, id: NodeId, annotations: super::Annotations) {
        self.tree.annotate(id, annotations);
    }

    /// Changes what a node says.
    pub fn rewrite(&mut self, id: NodeId, change: impl FnOnce(&mut super::Annotations)) {
        self.tree.rewrite(id, change);
    }

    /// The same steps from another start.
    pub fn restart(&mut self, start: P) {
        let opening = self.opening().node();
        let (line, depth) = (self.head.line().to_vec(), self.head.depth());
        self.head = Cursor::new(start);
        self.head.switch(&self.tree, line, depth);
        self.open_at(opening);
    }

    pub fn replace_step(&mut self, id: NodeId, step: P::Step) {
        self.tree.replace_step(id, step);
        self.restart(self.cursor_at(NodeId::ROOT).position().clone());
    }

    fn seek(&mut self, depth: usize) {
        self.bookmark = None;
        self.head.seek(&self.tree, depth);
    }
}
