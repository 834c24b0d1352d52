//! A record in a link: its branches, their order at each fork, and the head.
//!
//! While a flag is set there comes a branch: its parent node, its length less one, and its steps. A
//! node is choice(the number of nodes so far). Each fork then has a flag and, if that is set, its
//! children with the main line first. Last comes the number of nodes on the main line past the head
//! and, if there are any, how many of them redo brings back.

use super::bits::{Reader, Writer};
use crate::engine::{NodeId, Record, Replay, Tree};

pub(super) fn write<P: Replay>(
    out: &mut Writer,
    record: &Record<P>,
    write_step: impl FnMut(&mut Writer, &P::Step),
) {
    let tree = record.tree();
    write_branches(out, tree, write_step);
    for children in tree.ids().map(|id| tree.children(id)).filter(|children| children.len() > 1) {
        out.flag(!children.is_sorted());
        if !children.is_sorted() {
            children.iter().for_each(|&child| write_node(out, tree, child));
        }
    }
    // The head lies on the main line, and so does what redo brings back.
    let head = record.head();
    out.number(tree.main_line(head.node()).count() - 1);
    if !tree.children(head.node()).is_empty() {
        out.number(head.ahead().len());
    }
}

/// Reads what follows the branches, which [`read_branches`] has made into `tree`.
pub(super) fn read<P: Replay>(
    input: &mut Reader,
    start: P,
    mut tree: Tree<P::Step>,
) -> Option<Record<P>> {
    for id in tree.ids() {
        let count = tree.children(id).len();
        if count > 1 && input.flag()? {
            let order = (0..count).map(|_| read_node(input, &tree)).collect::<Option<_>>()?;
            if !tree.reorder(id, order) {
                return None;
            }
        }
    }
    let line: Vec<_> = tree.main_line(NodeId::ROOT).collect();
    let unplayed = input.number()?;
    let depth = (line.len() - 1).checked_sub(unplayed)?;
    let undone = if unplayed > 0 { input.number()? } else { 0 };
    let end = *line.get(depth.checked_add(undone)?)?;
    Some(Record::from_tree(start, tree, line[depth], end))
}

/// Nodes keep their order, so a branch is a run of nodes that each follow the one before.
fn write_branches<S: Clone + PartialEq>(
    out: &mut Writer,
    tree: &Tree<S>,
    mut write_step: impl FnMut(&mut Writer, &S),
) {
    let ids: Vec<_> = tree.ids().skip(1).collect();
    for branch in ids.chunk_by(|&before, &id| tree.parent(id) == Some(before)) {
        out.flag(true);
        out.choice(tree.parent(branch[0]).map_or(0, NodeId::index), branch[0].index());
        out.number(branch.len() - 1);
        branch.iter().filter_map(|&id| tree.step(id)).for_each(|step| write_step(out, step));
    }
    out.flag(false);
}

/// `read_step` is told the node that the step is taken from.
pub(super) fn read_branches<S: Clone + PartialEq>(
    input: &mut Reader,
    mut read_step: impl FnMut(&mut Reader, NodeId) -> Option<S>,
) -> Option<Tree<S>> {
    let mut tree = Tree::default();
    input.admit_node()?;
    while input.flag()? {
        let mut tip = read_node(input, &tree)?;
        for _ in 0..=input.number()? {
            input.admit_node()?;
            tip = tree.attach(tip, read_step(input, tip)?);
        }
    }
    Some(tree)
}

pub(super) fn write_node<S: Clone + PartialEq>(out: &mut Writer, tree: &Tree<S>, id: NodeId) {
    out.choice(id.index(), tree.ids().len());
}

pub(super) fn read_node<S: Clone + PartialEq>(
    input: &mut Reader,
    tree: &Tree<S>,
) -> Option<NodeId> {
    tree.id(input.choice(tree.ids().len())?)
}
