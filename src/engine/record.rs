//! The tree of everything played, with a cursor: undo, redo, variations and files are all this.
//!
//! Nodes lie in one flat list, and nothing recurses over them: real files nest thousands deep.

use std::iter;

/// What a record needs of a game's position.
pub(crate) trait Replay {
    type Step: Clone + PartialEq;

    /// Carries out `step`, legal or not.
    fn execute(&mut self, step: &Self::Step);

    /// Takes back the last step executed.
    fn retract(&mut self);
}

/// A node's place in its record. A parent always comes before its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);

    pub fn index(self) -> usize {
        self.0
    }
}

/// An SGF property that the rules do not use: a comment, markup, a clock, anything unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Property {
    pub name: String,
    /// Unescaped.
    pub values: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
struct Node<S> {
    /// The parent and the step from it; the root has neither.
    origin: Option<(NodeId, S)>,
    /// The first is the main line.
    children: Vec<NodeId>,
    /// The child that redo leads to: the one last visited, or else the first.
    next: Option<NodeId>,
    notes: Vec<Property>,
}

/// A tree of steps from a starting position, and the position at the cursor.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record<P: Replay> {
    nodes: Vec<Node<P::Step>>,
    cursor: NodeId,
    position: P,
}

impl<P: Replay> Record<P> {
    pub fn new(start: P) -> Self {
        let root = Node { origin: None, children: Vec::new(), next: None, notes: Vec::new() };
        Self { nodes: vec![root], cursor: NodeId::ROOT, position: start }
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Every node, each after its parent.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + use<P> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// The inverse of [`NodeId::index`].
    pub fn id(&self, index: usize) -> Option<NodeId> {
        (index < self.nodes.len()).then_some(NodeId(index))
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id.0].origin.as_ref().map(|(parent, _)| *parent)
    }

    pub fn step(&self, id: NodeId) -> Option<&P::Step> {
        self.nodes[id.0].origin.as_ref().map(|(_, step)| step)
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.nodes[id.0].children
    }

    /// The child that redo leads to from `id`.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id.0].next
    }

    pub fn notes(&self, id: NodeId) -> &[Property] {
        &self.nodes[id.0].notes
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Vec<Property> {
        &mut self.nodes[id.0].notes
    }

    /// The values of the property `name` at `id`.
    pub fn note(&self, id: NodeId, name: &'static str) -> impl Iterator<Item = &str> {
        let named = self.notes(id).iter().filter(move |property| property.name == name);
        named.flat_map(|property| &property.values).map(String::as_str)
    }

    /// From the root, through the cursor, to where redo ends.
    pub fn line(&self) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(NodeId::ROOT), |&id| self.next(id))
    }

    /// From the root along the first branch at every fork.
    #[cfg(test)]
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(NodeId::ROOT), |&id| self.children(id).first().copied())
    }

    /// Adds a last child to `parent`, leaving the cursor where it is.
    pub fn attach(&mut self, parent: NodeId, step: P::Step) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node {
            origin: Some((parent, step)),
            children: Vec::new(),
            next: None,
            notes: Vec::new(),
        });
        let parent = &mut self.nodes[parent.0];
        parent.children.push(id);
        parent.next.get_or_insert(id);
        id
    }

    /// Points redo at `id` from its parent. Follow with [`Record::go_to`] if the cursor lies beyond that parent.
    pub fn prefer(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.nodes[parent.0].next = Some(id);
        }
    }

    /// Takes `step` from the cursor: along the branch that has it, or else along a new one.
    pub fn advance(&mut self, step: P::Step) {
        let child =
            self.child_with(self.cursor, &step).unwrap_or_else(|| self.attach(self.cursor, step));
        self.go_to(child);
    }

    /// Moves the cursor, in time linear in the steps between the two nodes.
    pub fn go_to(&mut self, target: NodeId) {
        let mut descent = Vec::new();
        let mut fork = target;
        // Of two different nodes, the later one cannot be the other's ancestor.
        while self.cursor != fork {
            if self.cursor > fork {
                self.position.retract();
                self.prefer(self.cursor);
                self.cursor = self.parent(self.cursor).unwrap_or(NodeId::ROOT);
            } else {
                descent.push(fork);
                fork = self.parent(fork).unwrap_or(NodeId::ROOT);
            }
        }
        for id in descent.into_iter().rev() {
            self.prefer(id);
            if let Some((_, step)) = &self.nodes[id.0].origin {
                self.position.execute(step);
            }
        }
        self.cursor = target;
    }

    /// Undoes one step; false at the root.
    #[cfg(test)]
    pub fn back(&mut self) -> bool {
        self.parent(self.cursor).map(|parent| self.go_to(parent)).is_some()
    }

    /// Redoes one step; false at the end of the line.
    pub fn forward(&mut self) -> bool {
        self.next(self.cursor).map(|next| self.go_to(next)).is_some()
    }

    /// Whether the steps to `later`'s cursor begin with all the steps to this one's.
    pub fn leads_to(&self, later: &Self) -> bool {
        let mut theirs = later.steps_to_cursor();
        self.steps_to_cursor().all(|step| theirs.next() == Some(step))
    }

    /// Adds every branch of `other`, which has the same start, and takes over its cursor.
    /// Returns where each of its nodes now lies.
    pub fn merge(&mut self, other: &Self) -> Vec<NodeId> {
        let mut places = vec![NodeId::ROOT];
        for (parent, step) in other.nodes.iter().filter_map(|node| node.origin.as_ref()) {
            let parent = places[parent.0];
            // A file may have two variations that begin alike; each keeps its own place.
            let twin = self
                .id(places.len())
                .filter(|&id| self.parent(id) == Some(parent) && self.step(id) == Some(step));
            let known = twin.or_else(|| self.child_with(parent, step));
            places.push(known.unwrap_or_else(|| self.attach(parent, step.clone())));
        }
        self.go_to(places[other.cursor.0]);
        places
    }

    fn steps_to_cursor(&self) -> impl Iterator<Item = &P::Step> {
        self.line().take_while(|&id| id <= self.cursor).filter_map(|id| self.step(id))
    }

    fn child_with(&self, parent: NodeId, step: &P::Step) -> Option<NodeId> {
        self.children(parent).iter().copied().find(|&child| self.step(child) == Some(step))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game whose position is the word spelled so far.
    impl Replay for String {
        type Step = char;

        fn execute(&mut self, step: &char) {
            self.push(*step);
        }

        fn retract(&mut self) {
            self.pop();
        }
    }

    /// Letters are steps and `<` is undo.
    fn record(script: &str) -> Record<String> {
        let mut record = Record::new(String::new());
        for letter in script.chars() {
            if letter == '<' {
                assert!(record.back());
            } else {
                record.advance(letter);
            }
        }
        record
    }

    fn spell(record: &Record<String>, ids: impl Iterator<Item = NodeId>) -> String {
        ids.filter_map(|id| record.step(id)).collect()
    }

    #[test]
    fn playing_from_an_earlier_step_branches_and_keeps_the_old_line() {
        let record = record("abc<<xy<");
        assert_eq!(record.position(), "ax");
        assert_eq!(spell(&record, record.line()), "axy");
        assert_eq!(spell(&record, record.main_line()), "abc");
    }

    #[test]
    fn repeating_an_undone_step_keeps_its_redo() {
        let mut record = record("abc<<b");
        assert!(record.forward());
        assert_eq!((record.position().as_str(), record.ids().len()), ("abc", 4));
        assert!(!record.forward());
    }

    #[test]
    fn a_jump_crosses_between_branches() {
        let mut record = record("abc<<xy");
        record.go_to(record.main_line().last().unwrap());
        assert_eq!(record.position(), "abc");
    }

    #[test]
    fn a_continuation_merges_without_losing_a_variation() {
        let (mut mine, later) = (record("abq<"), record("abcd"));
        assert!(mine.leads_to(&later) && !later.leads_to(&mine) && !record("ax").leads_to(&later));
        mine.merge(&later);
        assert_eq!(mine.position(), "abcd");
        assert_eq!(spell(&mine, mine.main_line()), "abq");
    }
}
