//! The opponent's part in a Swap2 opening: setting out an even position, and choosing a colour.

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::node_counter::NodeCounter;
use super::pvs::Pvs;
use super::score::Score;
use super::threats;

/// So many places for the last stone are searched briefly, and the most even of them again.
const CANDIDATES: [usize; 2] = [24, 4];
/// A stone is set out no further than this from the one before, in columns and rows.
const SPREAD: usize = 4;
/// None stands nearer than this to the edge, where there is no game to be had.
const MARGIN: usize = 1;

pub struct Opener<'a, 'clock, const W: usize> {
    pub search: &'a mut Pvs<W>,
    pub counter: &'a mut NodeCounter<'clock>,
    pub rng: &'a mut fastrand::Rng,
}

impl<const W: usize> Opener<'_, '_, W> {
    /// One of the `left` stones to set out. The last makes the position as even as it can.
    pub fn place(&mut self, board: &PatternBoard<W>, left: usize) -> Option<Cell> {
        let mut cells: Vec<_> = neighbourhood(board).into_iter().collect();
        self.rng.shuffle(&mut cells);
        for count in CANDIDATES.into_iter().filter(|_| left == 1) {
            let share = 1.0 / (CANDIDATES.len() * count) as f32;
            cells.truncate(count);
            cells.sort_by_cached_key(|&cell| self.standing(&board.after(cell), share).abs());
        }
        cells.first().copied()
    }

    /// How well the mover stands, by a search of this share of the budget.
    pub fn standing(&mut self, board: &PatternBoard<W>, share: f32) -> Score {
        let cells = threats::parries(board).or_else(|| board.free());
        let mut moves = self.search.order(board, cells);
        self.counter.grant(share);
        self.search.deepen(board, &mut moves, self.counter)
    }
}

fn neighbourhood<const W: usize>(board: &PatternBoard<W>) -> Bitboard<W> {
    let (geometry, size) = (board.geometry, board.geometry.setup.size());
    let last = board.last_move(board.waiter()).map(|cell| geometry.point(cell));
    let suits = |&cell: &Cell| {
        let point = geometry.point(cell);
        let is_near = last.is_none_or(|last| {
            last.column().abs_diff(point.column()).max(last.row().abs_diff(point.row())) <= SPREAD
        });
        is_near
            && (MARGIN..size.columns() - MARGIN).contains(&point.column())
            && (MARGIN..size.rows() - MARGIN).contains(&point.row())
    };
    let allowed = board.allowed(board.mover(), board.free());
    allowed.into_iter().filter(suits).collect::<Bitboard<W>>().or_else(|| allowed)
}
