//! Boards drawn as text, for tests: rows from the top, `X`, `O` and `.`; lower case marks a stone.

use super::{PerSide, PointSet, Size};

pub(crate) struct Diagram {
    pub size: Size,
    pub stones: PerSide<PointSet>,
    pub marked: PointSet,
}

/// Rows are separated by white space.
pub(crate) fn diagram(text: &str) -> Diagram {
    let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let find = |symbols: &[u8]| {
        size.points().filter(|p| symbols.contains(&rows[p.row()][p.column()])).collect()
    };
    Diagram { size, stones: PerSide::new(find(b"Xx"), find(b"Oo")), marked: find(b"xo") }
}
