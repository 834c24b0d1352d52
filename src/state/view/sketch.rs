//! The diagrams of the rules pages, drawn as text.

use super::{BoardView, Cell, Claim, Figure};
use crate::engine::{Kind, Side, Size, mnk};

impl BoardView {
    /// Rows are separated by spaces. `X` and `O` are stones, `B` and `W` those just played, `x` and
    /// `o` dead ones; `b`, `w` and `n` are territory and neutral points, `k` is the ko point,
    /// and a digit is a label.
    pub fn sketch(kind: Kind, text: &str) -> Option<Self> {
        let rows: Vec<&[u8]> = text.split(' ').map(str::as_bytes).collect();
        let size = Size::new(rows.first()?.len(), rows.len()).ok()?;
        let cells: Vec<Cell> = rows.concat().into_iter().map(cell).collect();
        let board = (cells.len() == size.area())
            .then(|| Self { cells, ..Self::new(kind, size, |_| None) })?;
        Some(if kind == Kind::Mnk { board.struck_through() } else { board })
    }

    fn struck_through(mut self) -> Self {
        let crosses =
            self.size.points().filter(|&point| self.cell(point).is_some_and(|cell| cell.last));
        let ends: Vec<_> = crosses.collect();
        if let [from, .., to] = ends[..] {
            self.strikes.push((Side::First, mnk::Line { from, to }));
            self.cells.iter_mut().for_each(|cell| cell.last = false);
        }
        self
    }
}

fn cell(symbol: u8) -> Cell {
    Cell {
        stone: match symbol {
            b'X' | b'B' | b'x' => Some(Side::First),
            b'O' | b'W' | b'o' => Some(Side::Second),
            _ => None,
        },
        claim: match symbol {
            b'b' | b'o' => Some(Claim::Territory(Side::First)),
            b'w' | b'x' => Some(Claim::Territory(Side::Second)),
            b'n' => Some(Claim::Neutral),
            _ => None,
        },
        figure: match symbol {
            b'1'..=b'9' => Some(Figure::Label(char::from(symbol).to_string())),
            _ => None,
        },
        last: matches!(symbol, b'B' | b'W'),
        dead: matches!(symbol, b'x' | b'o'),
        ko: symbol == b'k',
        ..Cell::default()
    }
}
