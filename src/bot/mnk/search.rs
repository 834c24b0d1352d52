//! Selective alpha-beta search, for positions that are too big to solve.
//!
//! It skips unpromising moves, but never while every move tried so far loses.
//! A score of won or lost is therefore a proof.

use super::board::Board;
use super::cells::{Cell, Cells, MAX_CELLS};
use super::meter::Meter;
use super::ranking::Ranking;
use super::score::{self, Score, WIN, is_loss, is_win, win_in};
use super::table::Table;
use super::threats::{self, LOSS_BY_FORK, Outlook, WIN_BY_CHAIN};

/// Depth is spent in fractions of a ply: little on a forced move, much on an unlikely one.
type Depth = i32;
const PLY: Depth = 16;
/// Never spent, so that only the distance to a win bounds the search.
const ENDLESS: Depth = i16::MAX as Depth;
/// Enough for the longest game.
const DEEPEST: Depth = 2 * PLY * MAX_CELLS as Depth;

/// The merit of the move that was best here before.
const FIRST: i32 = 1 << 20;
/// Estimates are blurred by up to this many bits, so that equal moves come out in any order.
const BLUR_BITS: u32 = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    score: i16,
    depth: i16,
    best: Option<Cell>,
    bound: Bound,
}

pub(super) struct Search {
    table: Table<Entry>,
    /// For each player and cell, how often a stone there has lately been the best move.
    history: [[i32; MAX_CELLS]; 2],
    blur: u64,
}

impl Search {
    pub fn new(bytes: usize) -> Self {
        Self { table: Table::new(bytes), history: [[0; MAX_CELLS]; 2], blur: 0 }
    }

    /// Readies the search for another position.
    pub fn restart(&mut self, random: &mut fastrand::Rng) {
        self.history = [[0; MAX_CELLS]; 2];
        self.blur = random.u64(..) | 1;
    }

    /// Searches ever deeper until the meter stops or a result is proved.
    /// Moves the best of `moves` to the front and returns its score.
    pub fn deepen(&mut self, board: &Board, moves: &mut [Cell], meter: &mut Meter) -> Score {
        let mut settled = 0;
        for depth in (PLY..DEEPEST).step_by(PLY as usize) {
            let mut best = -WIN;
            for rank in 0..moves.len() {
                let next = meter.after(board, moves[rank]);
                let reduction = 4 * (rank as i32 + 1).ilog2() as i32;
                let score =
                    self.try_move(&next, depth - PLY, reduction, 0, (best, WIN), rank == 0, meter);
                if meter.stopped() {
                    return settled;
                }
                if score > best {
                    best = score;
                    moves[..=rank].rotate_right(1);
                    if is_win(score) {
                        return score;
                    }
                }
            }
            settled = best;
            if is_loss(best) {
                break;
            }
        }
        settled
    }

    /// Whether `cell` scores at least `target`, a win or loss at some distance. Nothing is skipped.
    /// `None` if the meter stops first.
    pub fn reaches(
        &mut self,
        board: &Board,
        cell: Cell,
        target: Score,
        meter: &mut Meter,
    ) -> Option<bool> {
        let next = meter.after(board, cell);
        let score = -self.score(&next, ENDLESS, 1, (-target, 1 - target), meter);
        (!meter.stopped()).then_some(score >= target)
    }

    /// Scores the move that led to `next`: in full only if a cheap look says that it beats `alpha`.
    #[inline]
    #[expect(clippy::too_many_arguments)]
    fn try_move(
        &mut self,
        next: &Board,
        depth: Depth,
        reduction: Depth,
        ply: u8,
        (alpha, beta): (Score, Score),
        first: bool,
        meter: &mut Meter,
    ) -> Score {
        let mut look =
            |depth, beta: Score| -self.score(next, depth, ply + 1, (-beta, -alpha), meter);
        if !first {
            let mut score = look(depth - reduction, alpha + 1);
            if score > alpha && reduction > 0 && depth > 0 && !is_win(score) {
                score = look(depth, alpha + 1);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        look(depth, beta)
    }

    /// The score of `board`, `ply` moves below the root. Meaningless once the meter has stopped.
    fn score(
        &mut self,
        board: &Board,
        depth: Depth,
        ply: u8,
        (alpha, beta): (Score, Score),
        meter: &mut Meter,
    ) -> Score {
        match threats::outlook(board) {
            Outlook::Won { plies, .. } => return win_in(ply + plies),
            Outlook::Lost { plies } => return -win_in(ply + plies),
            Outlook::Drawn => return 0,
            Outlook::Forced(cell) => {
                let next = meter.after(board, cell);
                return -self.score(&next, depth, ply + 1, (-beta, -alpha), meter);
            }
            Outlook::Open => {}
        }
        let (worst, utmost) = (-win_in(ply + LOSS_BY_FORK), win_in(ply + WIN_BY_CHAIN));
        if utmost <= alpha {
            return utmost;
        }
        if worst >= beta {
            return worst;
        }
        if let Some(chain) = threats::chain(board, meter) {
            let score = win_in(ply + chain.plies);
            if score >= beta || depth != ENDLESS {
                return score;
            }
        }
        let estimate = score::estimate(
            board.standing()
                + (board.key().wrapping_mul(self.blur) >> (u64::BITS - BLUR_BITS)) as i32,
        );
        if depth <= 0 {
            return estimate;
        }
        let calm = board.cells(board.waiter(), super::shape::Threat::Fork).is_empty();
        if beta - alpha == 1 && calm && !is_loss(beta) && estimate - 60 - depth * 6 >= beta {
            return estimate;
        }
        self.branch(board, depth, ply, (alpha, beta), meter)
    }

    /// The score of an open position, from the table or from its moves.
    fn branch(
        &mut self,
        board: &Board,
        depth: Depth,
        ply: u8,
        (alpha, beta): (Score, Score),
        meter: &mut Meter,
    ) -> Score {
        let known = self.table.get(board.key()).copied();
        if let Some(entry) = known {
            let score = score::seen_later(entry.score.into(), -i32::from(ply));
            let deep_enough = Depth::from(entry.depth) >= depth;
            if entry.bound != Bound::AtMost && score >= beta && (deep_enough || is_win(score))
                || entry.bound != Bound::AtLeast
                    && score <= alpha
                    && (deep_enough || is_loss(score))
            {
                return score;
            }
        }
        let started = meter.nodes();
        let options = threats::options(board, meter);
        let mut best = -win_in(ply + options.others_lose_in);
        let mut cells = options.cells;
        if depth == ENDLESS && best > alpha {
            // The chain is too slow to refute the moves that it rules out.
            (best, cells) = (-win_in(ply + LOSS_BY_FORK), threats::parries(board));
        }
        let mut best_cell = known.and_then(|entry| entry.best);
        let history = &self.history[board.mover() as usize];
        let ranking = Ranking::new(cells, |cell| {
            if Some(cell) == best_cell {
                FIRST
            } else {
                board.urgency(cell) + history[usize::from(cell)] * 4 / 64
            }
        });
        let below =
            if depth == ENDLESS { depth } else { depth - 4 - 6 * log2_eighths(cells.len()) / 16 };
        let mut tried = Cells::NONE;
        let mut top = FIRST;
        for (rank, (cell, merit)) in (0..).zip(ranking) {
            if top == FIRST {
                top = merit;
            }
            let reduction = if depth == ENDLESS {
                0
            } else {
                6 * log2_eighths(rank + 1) / 8 + (top - merit) * 4 / 64
            };
            if best >= beta || rank > 0 && !is_loss(best) && below - reduction < -36 {
                break;
            }
            let next = meter.after(board, cell);
            let score = self.try_move(
                &next,
                below,
                reduction,
                ply,
                (alpha.max(best), beta),
                rank == 0,
                meter,
            );
            if meter.stopped() {
                return 0;
            }
            if score > best {
                best = score;
                if score > alpha {
                    best_cell = Some(cell);
                }
            }
            tried.toggle(cell);
        }
        let bound = if best >= beta {
            Bound::AtLeast
        } else if best > alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        if let (Bound::AtLeast, Some(cell), true) = (bound, best_cell, depth != ENDLESS) {
            self.reward(board, cell, tried, depth);
        }
        let entry = Entry {
            score: score::seen_later(best, ply.into()) as i16,
            depth: depth as i16,
            best: best_cell,
            bound,
        };
        self.table.put(board.key(), entry, meter.nodes() - started);
        best
    }

    fn reward(&mut self, board: &Board, best: Cell, tried: Cells, depth: Depth) {
        const LIMIT: i32 = 1024;
        let step = depth.min(LIMIT / 8);
        for cell in tried {
            let record = &mut self.history[board.mover() as usize][usize::from(cell)];
            *record += if cell == best { step } else { -step } - *record * step / LIMIT;
        }
    }
}

/// Eight times the binary logarithm, near enough.
fn log2_eighths(number: u32) -> i32 {
    let whole = (number | 1).ilog2();
    (8 * whole + ((8 * number) >> whole) % 8) as i32
}
