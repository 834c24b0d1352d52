//! Where each node lies in a drawing of its tree.

use super::{NodeId, Tree};

/// A node's column is its depth. The main line has row 0, and each variation the first row that is
/// free for all its length and lies below all that it must pass.
pub(crate) struct Layout(Vec<(usize, usize)>);

impl Layout {
    pub fn of<S: Clone + PartialEq>(tree: &Tree<S>) -> Self {
        let mut places = vec![(0, 0); tree.ids().len()];
        // For each column, the first row below all that is drawn in it.
        let mut free: Vec<usize> = Vec::new();
        let mut pending = vec![(NodeId::ROOT, 0_usize)];
        while let Some((first, column)) = pending.pop() {
            let end = column + tree.main_line(first).count();
            free.resize(free.len().max(end), 0);
            let row = free[column..end].iter().copied().max().unwrap_or(0);
            // The link to the fork runs down the column before.
            let link = column.saturating_sub(1);
            free[link] = free[link].max(row);
            for (id, column) in tree.main_line(first).zip(column..) {
                (places[id.index()], free[column]) = ((column, row), row + 1);
                // Later forks are laid out first, and so lie nearer to their line.
                pending.extend(tree.children(id).iter().skip(1).rev().map(|&it| (it, column + 1)));
            }
        }
        Self(places)
    }

    /// The column and the row.
    pub fn place(&self, id: NodeId) -> (usize, usize) {
        self.0[id.index()]
    }

    pub fn rows(&self) -> usize {
        self.0.iter().map(|&(_, row)| row + 1).max().unwrap_or(1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_nodes_share_a_place_and_first_children_stay_in_their_row() {
        let (mut rng, mut tree) = (fastrand::Rng::with_seed(1), Tree::default());
        for step in 0..2000 {
            let parent = tree.id(step - rng.usize(..=step.min(12))).unwrap();
            tree.attach(parent, step);
        }
        let layout = Layout::of(&tree);
        assert_eq!(tree.ids().map(|id| layout.place(id)).collect::<HashSet<_>>().len(), 2001);
        for id in tree.ids() {
            let (column, row) = layout.place(id);
            for (index, &child) in tree.children(id).iter().enumerate() {
                let (next, below) = layout.place(child);
                assert_eq!((next, below.cmp(&row)), (column + 1, index.cmp(&0)));
            }
        }
    }
}
