//! Selective alpha-beta search, for positions that are too big to solve.
//!
//! It skips unpromising moves, but never while every move tried so far loses.
//! A score of won or lost is therefore a proof.

use std::rc::Rc;

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::bounds::{Bounds, Entry};
use super::depth::{self, DEEPEST_PLY, Depth, ENDLESS, OVERDRAFT};
use super::history::History;
use super::move_order::MoveOrder;
use super::network::{Judgement, Network, Sums};
use super::node_counter::NodeCounter;
use super::score::{self, Score, WIN, is_loss, is_win, win_in};
use super::shape::Threat;
use super::threats::{self, LOSS_BY_FORK, Options, Outlook, WIN_BY_VCF};
use super::tt::TranspositionTable;
use super::vcf;

/// Estimates are blurred by this many bits, so that any of several equal moves may come out best.
const BLUR_BITS: u32 = 3;

/// What the search keeps from one position to the next.
pub struct Pvs<const W: usize> {
    table: TranspositionTable<Entry>,
    network: Rc<Network>,
    history: History<W>,
    blur: u64,
}

/// One search in progress.
struct Search<'a, 'clock, const W: usize> {
    table: &'a mut TranspositionTable<Entry>,
    network: &'a Network,
    history: &'a mut History<W>,
    counter: &'a mut NodeCounter<'clock>,
    blur: u64,
}

/// The moves of one position that have been tried.
struct Trial<const W: usize> {
    score: Score,
    best: Option<Cell>,
    cells: Bitboard<W>,
    count: u32,
}

impl<const W: usize> Pvs<W> {
    pub fn new(network: Rc<Network>, bytes: usize) -> Self {
        Self { table: TranspositionTable::new(bytes), network, history: History::new(), blur: 0 }
    }

    /// Readies the search for another position.
    pub fn restart(&mut self, rng: &mut fastrand::Rng) {
        self.history = History::new();
        self.blur = rng.u64(..) | 1;
    }

    /// Those of `cells` that the mover may play, the likeliest first.
    pub fn order(&self, board: &PatternBoard<W>, cells: Bitboard<W>) -> Vec<Cell> {
        let policy = self.network.judge(&self.network.sums(board)).policy();
        let order = MoveOrder::new(board.allowed(board.mover(), cells), |cell| policy.merit(cell));
        order.map(|(cell, _)| cell).collect()
    }

    /// Searches ever deeper until the counter stops or a result is proved.
    /// Moves the best of `moves` to the front and returns its score.
    pub fn deepen(
        &mut self,
        board: &PatternBoard<W>,
        moves: &mut [Cell],
        counter: &mut NodeCounter,
    ) -> Score {
        let mut search = self.search(counter);
        let sums = search.network.sums(board);
        let judgement = search.network.judge(&sums);
        let (policy, mut settled) = (judgement.policy(), score::estimate(judgement.value()));
        let top_merit = moves.iter().map(|&cell| policy.merit(cell)).max().unwrap_or_default();
        for depth in depth::iterations(board.live().len()) {
            let mut bounds = Bounds { alpha: -WIN, beta: WIN, depth, ply: 0 };
            for rank in 0..moves.len() {
                let shortfall = top_merit - policy.merit(moves[rank]);
                let reduction = (rank > 0).then(|| depth::reduction(depth, rank as u32, shortfall));
                if !is_loss(bounds.alpha) && depth::is_hopeless(depth, reduction) {
                    continue;
                }
                let score = search.try_move(board, &sums, moves[rank], bounds, reduction);
                if search.counter.stopped() {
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
        board: &PatternBoard<W>,
        cell: Cell,
        target: Score,
        counter: &mut NodeCounter,
    ) -> Option<bool> {
        let bounds = Bounds { alpha: target - 1, beta: target, depth: ENDLESS, ply: 0 };
        let sums = self.network.sums(board);
        let score = self.search(counter).try_move(board, &sums, cell, bounds, None);
        (!counter.stopped()).then_some(score >= target)
    }

    fn search<'a, 'clock>(
        &'a mut self,
        counter: &'a mut NodeCounter<'clock>,
    ) -> Search<'a, 'clock, W> {
        let Self { table, network, history, blur } = self;
        Search { table, network, history, counter, blur: *blur }
    }
}

/// In each method, `sums` are those of `board` or of a position shortly before it.
impl<const W: usize> Search<'_, '_, W> {
    /// Scores a move. One with a reduction gets a full search only if cheaper ones say it beats alpha.
    fn try_move(
        &mut self,
        board: &PatternBoard<W>,
        sums: &Sums<W>,
        cell: Cell,
        bounds: Bounds,
        reduction: Option<Depth>,
    ) -> Score {
        let mut next = board.clone();
        self.counter.play(&mut next, cell);
        let Bounds { alpha, beta, depth, .. } = bounds;
        let mut look =
            |depth, beta| -self.score(&next, sums, Bounds { depth, beta, ..bounds }.passed_on());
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
    fn score(&mut self, board: &PatternBoard<W>, sums: &Sums<W>, bounds: Bounds) -> Score {
        let Bounds { alpha, beta, depth, ply } = bounds;
        match threats::outlook(board) {
            Outlook::Won { plies, .. } => return win_in(ply + plies),
            Outlook::Lost { plies } => return -win_in(ply + plies),
            Outlook::Drawn => return 0,
            Outlook::Forced(cell) => return self.try_move(board, sums, cell, bounds, None),
            Outlook::Open => {}
        }
        let (worst, utmost) = (-win_in(ply + LOSS_BY_FORK), win_in(ply + WIN_BY_VCF));
        if utmost <= alpha {
            return utmost;
        }
        if worst >= beta {
            return worst;
        }
        if let Some(vcf) = vcf::glance(board, self.counter) {
            let score = win_in(ply + vcf.plies);
            if score >= beta || depth != ENDLESS {
                return score;
            }
        }
        let sums = self.network.sums_after(sums, board);
        let judgement = self.network.judge(&sums);
        let blur = board.key().wrapping_mul(self.blur) >> (u64::BITS - BLUR_BITS);
        let estimate = score::estimate(judgement.value() + blur as Score);
        let is_calm = board.cells(board.waiter(), Threat::Fork).is_empty();
        let may_stop = bounds.are_narrow() && depth != ENDLESS;
        let is_ample = may_stop && !is_loss(beta) && estimate - depth::greatest_fall(depth) >= beta;
        let is_futile =
            may_stop && !is_win(alpha) && estimate + depth::greatest_rise(depth) <= alpha;
        let is_too_deep = depth <= OVERDRAFT || ply >= DEEPEST_PLY;
        if is_too_deep || is_futile || is_calm && (depth <= 0 || is_ample) {
            return estimate;
        }
        let known = self.table.get(board.key()).copied();
        match known.and_then(|entry| entry.answer(bounds)) {
            Some(score) => score,
            None => self.branch(board, &sums, &judgement, bounds, known.and_then(|it| it.best())),
        }
    }

    /// Scores an open position by its moves: the one that was best here before, then those near the
    /// stones, and the rest only if all of those lose.
    fn branch(
        &mut self,
        board: &PatternBoard<W>,
        sums: &Sums<W>,
        judgement: &Judgement<W>,
        bounds: Bounds,
        former: Option<Cell>,
    ) -> Score {
        let (started, mover) = (self.counter.nodes(), board.mover());
        let mut options = threats::options(board, self.counter);
        let mut score = -win_in(bounds.ply + options.others_lose_in);
        if bounds.depth == ENDLESS && score > bounds.alpha {
            // The other player's VCF is too slow to refute the moves that it rules out.
            options = Options::against_forks(board);
            score = -win_in(bounds.ply + options.others_lose_in);
        }
        let near = options.cells & board.near();
        let below = Bounds { depth: depth::below(bounds.depth, near.len()), ..bounds };
        let mut trial = Trial { score, best: former, cells: Bitboard::NONE, count: 0 };
        if let Some(cell) = former.filter(|&cell| options.cells.contains(cell)) {
            self.add(&mut trial, board, sums, cell, below, None);
        }
        let mut top_merit = None;
        for cells in [near, options.cells] {
            let is_settled = cells != near && !is_loss(trial.score) && bounds.depth != ENDLESS;
            if is_settled || trial.score >= bounds.beta || self.counter.stopped() {
                break;
            }
            let policy = judgement.policy();
            let merit = |cell| policy.merit(cell) + self.history.merit(mover, cell);
            for (cell, merit) in MoveOrder::new(cells - trial.cells, merit) {
                let shortfall = (*top_merit.get_or_insert(merit) - merit).max(0);
                let reduction = (trial.count > 0)
                    .then(|| depth::reduction(bounds.depth, trial.count, shortfall));
                if !is_loss(trial.score) && depth::is_hopeless(below.depth, reduction) {
                    break;
                }
                self.add(&mut trial, board, sums, cell, below, reduction);
                if trial.score >= bounds.beta || self.counter.stopped() {
                    break;
                }
            }
        }
        if self.counter.stopped() {
            return 0;
        }
        if trial.count == 0 && board.allowed(mover, board.free()).is_empty() {
            trial.score = 0;
        }
        if let Some(cell) = trial.best.filter(|_| trial.score >= bounds.beta) {
            self.history.reward(mover, cell, trial.cells, bounds.depth);
        }
        let entry = Entry::new(bounds, trial.score, trial.best);
        self.table.put(board.key(), entry, self.counter.nodes() - started);
        trial.score
    }

    /// Tries one more move, unless it is forbidden.
    #[inline]
    fn add(
        &mut self,
        trial: &mut Trial<W>,
        board: &PatternBoard<W>,
        sums: &Sums<W>,
        cell: Cell,
        bounds: Bounds,
        reduction: Option<Depth>,
    ) {
        if board.is_forbidden(board.mover(), cell) {
            return;
        }
        let alpha = bounds.alpha.max(trial.score);
        let score = self.try_move(board, sums, cell, Bounds { alpha, ..bounds }, reduction);
        if score > alpha {
            trial.best = Some(cell);
        }
        trial.score = trial.score.max(score);
        trial.cells.toggle(cell);
        trial.count += 1;
    }
}
