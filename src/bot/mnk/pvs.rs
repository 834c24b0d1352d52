//! Selective alpha-beta search, for positions that are too big to solve.
//!
//! It skips unpromising moves, but never while every move tried so far loses.
//! A score of won or lost is therefore a proof.

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::depth::{self, Depth, ENDLESS, HOPELESS, OVERDRAFT};
use super::history::History;
use super::move_order::MoveOrder;
use super::node_counter::NodeCounter;
use super::score::{self, Score, WIN, is_loss, is_win, win_in};
use super::shape::Threat;
use super::threats::{self, LOSS_BY_FORK, Options, Outlook, WIN_BY_VCF};
use super::tt::TranspositionTable;

/// The merit of the move that was best here before.
const FORMER_BEST: i32 = 1 << 20;
/// Estimates are blurred by this many bits, so that any of several equal moves may come out best.
const BLUR_BITS: u32 = 3;

/// What a position is searched for: its score, if between `alpha` and `beta`, else a bound on it.
#[derive(Clone, Copy)]
struct Bounds {
    alpha: Score,
    beta: Score,
    depth: Depth,
    /// Moves since the root.
    ply: u8,
}

impl Bounds {
    /// The same bounds, for the other player a move later.
    fn passed_on(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ply: self.ply + 1, ..self }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Counted from the entry's own position.
    score: i16,
    depth: i16,
    best: Option<Cell>,
    may_be_higher: bool,
    may_be_lower: bool,
}

impl Entry {
    /// A score that settles `bounds`. A proof does so at any depth.
    fn answer(&self, bounds: Bounds) -> Option<Score> {
        let score = score::seen_later(self.score.into(), -i32::from(bounds.ply));
        let deep_enough = Depth::from(self.depth) >= bounds.depth;
        let high = !self.may_be_lower && score >= bounds.beta && (deep_enough || is_win(score));
        let low = !self.may_be_higher && score <= bounds.alpha && (deep_enough || is_loss(score));
        (high || low).then_some(score)
    }
}

pub struct Pvs {
    table: TranspositionTable<Entry>,
    history: History,
    blur: u64,
}

impl Pvs {
    pub fn new(bytes: usize) -> Self {
        Self { table: TranspositionTable::new(bytes), history: History::BLANK, blur: 0 }
    }

    /// Readies the search for another position.
    pub fn restart(&mut self, rng: &mut fastrand::Rng) {
        self.history = History::BLANK;
        self.blur = rng.u64(..) | 1;
    }

    /// Searches ever deeper until the counter stops or a result is proved.
    /// Moves the best of `moves` to the front and returns its score.
    pub fn deepen(
        &mut self,
        board: &PatternBoard,
        moves: &mut [Cell],
        counter: &mut NodeCounter,
    ) -> Score {
        let mut settled = 0;
        for depth in depth::iterations(board.live().len()) {
            let mut bounds = Bounds { alpha: -WIN, beta: WIN, depth, ply: 0 };
            for rank in 0..moves.len() {
                let reduction = (rank > 0).then(|| depth::reduction(depth, rank as u32, 0));
                let score = self.try_move(board, moves[rank], bounds, reduction, counter);
                if counter.stopped() {
                    return settled;
                }
                if score > bounds.alpha {
                    bounds.alpha = score;
                    moves[..=rank].rotate_right(1);
                    if is_win(score) {
                        return score;
                    }
                }
            }
            settled = bounds.alpha;
            if is_loss(settled) {
                break;
            }
        }
        settled
    }

    /// Whether `cell` scores at least `target`, a win or loss at some distance. Nothing is skipped.
    /// `None` if the counter stops first.
    pub fn reaches(
        &mut self,
        board: &PatternBoard,
        cell: Cell,
        target: Score,
        counter: &mut NodeCounter,
    ) -> Option<bool> {
        let bounds = Bounds { alpha: target - 1, beta: target, depth: ENDLESS, ply: 0 };
        let score = self.try_move(board, cell, bounds, None, counter);
        (!counter.stopped()).then_some(score >= target)
    }

    /// Scores a move. One with a reduction gets a full search only if cheaper ones say it beats alpha.
    fn try_move(
        &mut self,
        board: &PatternBoard,
        cell: Cell,
        bounds: Bounds,
        reduction: Option<Depth>,
        counter: &mut NodeCounter,
    ) -> Score {
        let next = counter.after(board, cell);
        let Bounds { alpha, beta, depth, .. } = bounds;
        let mut look =
            |depth, beta| -self.score(&next, Bounds { depth, beta, ..bounds }.passed_on(), counter);
        if let Some(reduction) = reduction {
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

    /// Meaningless once the counter has stopped.
    fn score(&mut self, board: &PatternBoard, bounds: Bounds, counter: &mut NodeCounter) -> Score {
        let Bounds { alpha, beta, depth, ply } = bounds;
        match threats::outlook(board) {
            Outlook::Won { plies, .. } => return win_in(ply + plies),
            Outlook::Lost { plies } => return -win_in(ply + plies),
            Outlook::Drawn => return 0,
            Outlook::Forced(cell) => return self.try_move(board, cell, bounds, None, counter),
            Outlook::Open => {}
        }
        let (worst, utmost) = (-win_in(ply + LOSS_BY_FORK), win_in(ply + WIN_BY_VCF));
        if utmost <= alpha {
            return utmost;
        }
        if worst >= beta {
            return worst;
        }
        if let Some(vcf) = threats::vcf(board, counter) {
            let score = win_in(ply + vcf.plies);
            if score >= beta || depth != ENDLESS {
                return score;
            }
        }
        let blur = board.key().wrapping_mul(self.blur) >> (u64::BITS - BLUR_BITS);
        let estimate = score::estimate(board.evaluate() + blur as i32);
        let calm = board.cells(board.waiter(), Threat::Fork).is_empty();
        let ample = beta - alpha == 1 && !is_loss(beta) && estimate - depth::margin(depth) >= beta;
        if depth <= OVERDRAFT || calm && (depth <= 0 || ample) {
            return estimate;
        }
        let known = self.table.get(board.key()).copied();
        match known.and_then(|entry| entry.answer(bounds)) {
            Some(score) => score,
            None => self.branch(board, bounds, known.and_then(|entry| entry.best), counter),
        }
    }

    /// Scores an open position by its moves.
    fn branch(
        &mut self,
        board: &PatternBoard,
        bounds: Bounds,
        mut best_cell: Option<Cell>,
        counter: &mut NodeCounter,
    ) -> Score {
        let Bounds { alpha, beta, depth, ply } = bounds;
        let started = counter.nodes();
        let mut options = threats::options(board, counter);
        if depth == ENDLESS && -win_in(ply + options.others_lose_in) > alpha {
            // The other player's VCF is too slow to refute the moves that it rules out.
            options = Options::against_forks(board);
        }
        let order = MoveOrder::new(options.cells, |cell| match best_cell {
            Some(former) if former == cell => FORMER_BEST,
            _ => board.urgency(cell) + self.history.merit(board.mover(), cell),
        });
        let below = depth::below(depth, options.cells.len());
        let mut best = -win_in(ply + options.others_lose_in);
        let (mut tried, mut top_merit) = (Bitboard::NONE, FORMER_BEST);
        for (rank, (cell, merit)) in (0..).zip(order) {
            if top_merit == FORMER_BEST {
                top_merit = merit;
            }
            let reduction = (rank > 0).then(|| depth::reduction(depth, rank, top_merit - merit));
            if best >= beta || !is_loss(best) && reduction.is_some_and(|it| below - it < HOPELESS) {
                break;
            }
            let narrowed = Bounds { alpha: alpha.max(best), depth: below, ..bounds };
            let score = self.try_move(board, cell, narrowed, reduction, counter);
            if counter.stopped() {
                return 0;
            }
            if score > narrowed.alpha {
                best_cell = Some(cell);
            }
            best = best.max(score);
            tried.toggle(cell);
        }
        if let Some(cell) = best_cell.filter(|_| best >= beta && depth != ENDLESS) {
            self.history.reward(board.mover(), cell, tried, depth);
        }
        let entry = Entry {
            score: score::seen_later(best, ply.into()) as i16,
            depth: depth as i16,
            best: best_cell,
            may_be_higher: best >= beta,
            may_be_lower: best <= alpha,
        };
        self.table.put(board.key(), entry, counter.nodes() - started);
        best
    }
}
