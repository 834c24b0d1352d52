//! The diagrams of the rules pages, drawn as text.

use crate::engine::{Kind, Side, Size, mnk};
use crate::state::shared::board::{BoardView, Claim, Figure, PointView, Window};

/// The board that a corner is cut from.
const BOARD_OF_A_CORNER: usize = 19;

impl BoardView {
    /// Rows are separated by spaces. `X` and `O` are stones, `B` and `W` those just played, `x` and
    /// `o` dead ones; `b`, `w` and `n` are territory and neutral points, `k` is the ko point, `f` a
    /// forbidden one, and a digit is a label. After a last row of `~`, it is the top left corner of a large board.
    pub fn sketch(kind: Kind, text: &str) -> Option<Self> {
        let corner = text.strip_suffix(" ~");
        let rows: Vec<&[u8]> = corner.unwrap_or(text).split(' ').map(str::as_bytes).collect();
        let drawn = Size::new(rows.first()?.len(), rows.len()).ok()?;
        let size =
            corner.map_or(Ok(drawn), |_| Size::new(BOARD_OF_A_CORNER, BOARD_OF_A_CORNER)).ok()?;
        let mut board = Self::new(kind, size, |_| None);
        board.window = Window { columns: 0..drawn.columns(), rows: 0..drawn.rows() };
        for at in drawn.points() {
            let symbol = *rows[at.row()].get(at.column())?;
            board.paint(at.into(), |point| *point = read(symbol));
        }
        Some(if kind == Kind::Go { board } else { board.struck_through() })
    }

    fn struck_through(mut self) -> Self {
        let line: Vec<_> = self.shown().filter(|(_, view)| view.last).map(|(at, _)| at).collect();
        if let [from, .., to] = line[..] {
            self.strikes.push((Side::First, mnk::Line { from, to }));
            self.paint(line.into_iter().collect(), |point| point.last = false);
        }
        self
    }
}

fn read(symbol: u8) -> PointView {
    PointView {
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
        forbidden: symbol == b'f',
        ..PointView::default()
    }
}
