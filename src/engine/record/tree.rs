//! Every step of a game, played or only tried, with its annotations.
//!
//! Nodes lie in one flat list, and nothing recurses over them: real files nest thousands deep.

use std::iter;

use crate::engine::Annotations;

/// A node's place in its tree. A parent always comes before its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);

    pub fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Node<S> {
    /// The parent and the step from it; the root has neither.
    origin: Option<(NodeId, S)>,
    /// The first is the main line.
    children: Vec<NodeId>,
    /// Most nodes have none.
    annotations: Option<Box<Annotations>>,
}

impl<S> Node<S> {
    fn new(origin: Option<(NodeId, S)>) -> Self {
        Self { origin, children: Vec::new(), annotations: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tree<S> {
    nodes: Vec<Node<S>>,
}

impl<S> Default for Tree<S> {
    fn default() -> Self {
        Self { nodes: vec![Node::new(None)] }
    }
}

impl<S: Clone + PartialEq> Tree<S> {
    /// Every node, each after its parent.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + use<S> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// The inverse of [`NodeId::index`].
    pub fn id(&self, index: usize) -> Option<NodeId> {
        (index < self.nodes.len()).then_some(NodeId(index))
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.nodes[id.0].origin.as_ref().map(|(parent, _)| *parent)
    }

    pub fn step(&self, id: NodeId) -> Option<&S> {
        self.nodes[id.0].origin.as_ref().map(|(_, step)| step)
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.nodes[id.0].children
    }

    pub fn annotations(&self, id: NodeId) -> Option<&Annotations> {
        self.nodes[id.0].annotations.as_deref()
    }

    /// Adds to what the node already says.
    pub fn annotate(&mut self, id: NodeId, added: Annotations) {
        match &mut self.nodes[id.0].annotations {
            Some(known) => known.merge(added),
            none => *none = (added != Annotations::default()).then(|| Box::new(added)),
        }
    }

    pub fn rewrite(&mut self, id: NodeId, change: impl FnOnce(&mut Annotations)) {
        let known = &mut self.nodes[id.0].annotations;
        change(known.get_or_insert_default());
        known.take_if(|it| **it == Annotations::default());
    }

    pub fn replace_step(&mut self, id: NodeId, step: S) {
        if let Some((_, known)) = &mut self.nodes[id.0].origin {
            *known = step;
        }
    }

    /// The same tree with other steps. `step` is given each one in turn, with its parent.
    pub fn map<T>(&self, mut step: impl FnMut(NodeId, &S) -> T) -> Tree<T> {
        let node = |Node { origin, children, annotations }: &Node<S>| Node {
            origin: origin.as_ref().map(|(parent, old)| (*parent, step(*parent, old))),
            children: children.clone(),
            annotations: annotations.clone(),
        };
        Tree { nodes: self.nodes.iter().map(node).collect() }
    }

    /// Copies to `place` what the node `from` of `other` says, and all that lies below it.
    pub fn graft(&mut self, place: NodeId, other: &Self, from: NodeId) {
        let mut pending = vec![(place, from)];
        while let Some((place, from)) = pending.pop() {
            self.annotate(place, other.annotations(from).cloned().unwrap_or_default());
            for &child in other.children(from) {
                let copy = other.step(child).map(|step| self.attach(place, step.clone()));
                pending.extend(copy.map(|copy| (copy, child)));
            }
        }
    }

    /// From the root to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = iter::successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// From `id` on, along the first branch at every fork.
    pub fn main_line(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&id| self.children(id).first().copied())
    }

    /// Adds a last child to `parent`, even if another begins with the same step.
    pub fn attach(&mut self, parent: NodeId, step: S) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node::new(Some((parent, step))));
        self.nodes[parent.0].children.push(id);
        id
    }

    /// The child that `step` leads to from `parent`, added if there is none.
    pub fn follow(&mut self, parent: NodeId, step: S) -> NodeId {
        let known = self.children(parent).iter().find(|&&child| self.step(child) == Some(&step));
        known.copied().unwrap_or_else(|| self.attach(parent, step))
    }

    /// The node that the steps to `id` in `other` lead to here.
    pub fn find(&self, other: &Self, id: NodeId) -> Option<NodeId> {
        other.path(id).into_iter().skip(1).try_fold(NodeId::ROOT, |parent, theirs| {
            let children = self.children(parent).iter().copied();
            // A file may have two variations that begin alike.
            let alike = children.filter(|&child| self.step(child) == other.step(theirs));
            alike.min_by_key(|&child| child != theirs)
        })
    }

    /// Makes `id` the first among its siblings, which keep their order.
    pub fn promote(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        let siblings = &mut self.nodes[parent.0].children;
        if let Some(place) = siblings.iter().position(|&sibling| sibling == id) {
            siblings[..=place].rotate_right(1);
        }
    }

    /// Puts the children of `id` in this order. False unless `order` names each of them once.
    pub fn reorder(&mut self, id: NodeId, order: Vec<NodeId>) -> bool {
        let sorted = |ids: &[NodeId]| {
            let mut ids = ids.to_vec();
            ids.sort_unstable();
            ids
        };
        let is_whole = sorted(&order) == sorted(self.children(id));
        if is_whole {
            self.nodes[id.0].children = order;
        }
        is_whole
    }

    /// Deletes the nodes that `keep` refuses, with all below them, but never the root.
    /// Returns where each node now lies, by its old index.
    pub fn retain(&mut self, keep: impl Fn(NodeId) -> bool) -> Vec<Option<NodeId>> {
        let mut places: Vec<Option<NodeId>> = Vec::new();
        for (index, mut node) in std::mem::take(&mut self.nodes).into_iter().enumerate() {
            if let Some((parent, _)) = &mut node.origin {
                match places[parent.0].filter(|_| keep(NodeId(index))) {
                    Some(place) => *parent = place,
                    None => {
                        places.push(None);
                        continue;
                    }
                }
            }
            places.push(Some(NodeId(self.nodes.len())));
            self.nodes.push(node);
        }
        for node in &mut self.nodes {
            node.children = node.children.iter().filter_map(|child| places[child.0]).collect();
        }
        places
    }

    /// Adds every branch and annotation of `other`, which has the same start.
    /// Returns where each of its nodes now lies, by its index there.
    pub fn merge(&mut self, other: &Self) -> Vec<NodeId> {
        let mut places: Vec<NodeId> = Vec::new();
        for (index, node) in other.nodes.iter().enumerate() {
            let place = node.origin.as_ref().map_or(NodeId::ROOT, |(parent, step)| {
                let parent = places[parent.0];
                // A file may have two variations that begin alike; each keeps its own place.
                let twin = self
                    .id(index)
                    .filter(|&id| self.parent(id) == Some(parent) && self.step(id) == Some(step));
                twin.unwrap_or_else(|| self.follow(parent, step.clone()))
            });
            if let Some(annotations) = node.annotations.as_deref() {
                self.annotate(place, annotations.clone());
            }
            places.push(place);
        }
        places
    }
}
