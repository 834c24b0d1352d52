//! The part of a record's tree that lies around the cursor, as it is drawn.

use std::fmt::Write;

use super::Session;
use crate::engine::go::{Game, Origin, Step};
use crate::engine::{Layout, NodeId, Side, Tree};

pub const TREE_COLUMNS: usize = 13;
const MOST_ROWS: usize = 5;

/// In its paths a node's cell is 1 wide, and the first one's centre is the origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeView {
    pub rows: usize,
    pub nodes: Vec<TreeNode>,
    pub main_line: String,
    pub variations: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub id: NodeId,
    pub column: usize,
    pub row: usize,
    /// `None` for a node that is no move.
    pub side: Option<Side>,
    pub has_comment: bool,
    pub is_current: bool,
}

impl TreeView {
    /// `None` where there is no tree of Go to draw.
    pub fn of(session: &Session) -> Option<Self> {
        let (game, cursor) = session.go_cursor()?;
        let tree = game.record.tree();
        (tree.ids().len() > 1).then(|| Self::new(tree, &Layout::of(tree), cursor.node()))
    }

    /// A plain game's slider shows it as well as a tree would.
    pub fn is_telling(game: &Game) -> bool {
        let tree = game.record.tree();
        let has_fork = || tree.ids().any(|id| tree.children(id).len() > 1);
        game.is_annotated() || game.origin != Origin::Played && has_fork()
    }

    fn new(tree: &Tree<Step>, layout: &Layout, current: NodeId) -> Self {
        let (rows, (column, row)) = (layout.rows().min(MOST_ROWS), layout.place(current));
        let left = column.saturating_sub(TREE_COLUMNS / 2);
        let top = row.saturating_sub(MOST_ROWS / 2).min(layout.rows() - rows);
        let (mut nodes, mut main_line, mut variations) = (Vec::new(), String::new(), String::new());
        for id in tree.ids() {
            let (column, row) = layout.place(id);
            if !(left..=left + TREE_COLUMNS).contains(&column) || row < top {
                continue;
            }
            let (column, row) = (column - left, row - top);
            if let Some(parent) = tree.parent(id) {
                let fork = layout.place(parent).1 as isize - top as isize;
                // Of the links that leave the picture, the longest covers the others.
                if fork < rows as isize
                    && (row <= rows || tree.children(parent).last() == Some(&id))
                {
                    let path = if row + top == 0 { &mut main_line } else { &mut variations };
                    let (x, bend) = (column as isize - 1, fork.max(row as isize - 1));
                    // Writing to a string cannot fail.
                    _ = write!(path, "M{x} {fork}V{bend}L{column} {row}");
                }
            }
            if column < TREE_COLUMNS && row < rows {
                let side = tree.step(id).and_then(Step::as_move).map(|(side, _)| side);
                let has_comment = tree.annotations(id).is_some_and(|it| it.has_words());
                nodes.push(TreeNode {
                    id,
                    column,
                    row,
                    side,
                    has_comment,
                    is_current: id == current,
                });
            }
        }
        Self { rows, nodes, main_line, variations }
    }

    /// The nodes that `filter` takes, as a path that a round or square stroke draws.
    pub fn dots(&self, filter: impl Fn(&TreeNode) -> bool) -> String {
        self.nodes
            .iter()
            .filter(|it| filter(it))
            .map(|it| format!("M{} {}h0", it.column, it.row))
            .collect()
    }

    pub fn node_at(&self, column: usize, row: usize) -> Option<NodeId> {
        self.nodes.iter().find(|it| (it.column, it.row) == (column, row)).map(|it| it.id)
    }
}
