//! The grades that search: shares the budget between solver and search, and picks among what they prove.

use std::cmp::Reverse;

use super::Move;
use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::casual;
use super::dfpn::{Dfpn, Verdict};
use super::node_counter::NodeCounter;
use super::pvs::Pvs;
use super::regrets::Regrets;
use super::score::{self, Plies, Score, is_loss, is_win, win_in};
use super::shape::Threat;
use super::threats::{self, LOSS_BY_FORK, Outlook, WIN_BY_VCF};
use super::vcf;
use crate::engine::mnk::{Proof, Rules};

/// Shares of the budget. A stage that finishes early leaves its share to the later ones.
mod share {
    /// The whole of a forced move, which is searched only to tell the outcome.
    pub const FORCED: f32 = 0.2;
    /// The thorough search for a run of fours, which mostly ends at once.
    pub const FOURS: f32 = 0.1;
    /// The first search, which finds short wins and orders the moves.
    pub const GLANCE: f32 = 0.02;
    /// The solver's turns at "do I win?" and "do I lose?" where it may well finish.
    pub const SOLVE_NARROW: &[[f32; 2]] = &[[0.1, 0.1], [0.45, 0.1]];
    /// The same on a wide open board, where only an easy proof is to be had.
    pub const SOLVE_WIDE: &[[f32; 2]] = &[[0.005, 0.005]];
    /// The search when the solver knows a safe move, leaving time to check the search's own.
    pub const SEARCH_BEFORE_CHECK: f32 = 0.15;
    /// Trying to refute the move that an unfinished proof leans towards.
    pub const CHECK: f32 = 0.15;
    /// Making a proved win quicker, a loss slower or a draw trickier.
    pub const POLISH: f32 = 0.3;
    /// The same on a wide open board, where only the shortest wins can be ruled out.
    pub const POLISH_WIDE: f32 = 0.04;
    /// One question about one move while setting traps.
    pub const TRAP_QUESTION: f32 = 0.002;
    pub const REST: f32 = 1.0;
}

/// The solver gets most of the budget with no more live cells than this, or a short win length.
const NARROW_CELLS: u32 = 45;
const NARROW_WIN_LENGTH: usize = 4;

/// How many of the most promising moves are examined for traps.
const TRAP_CANDIDATES: usize = 12;
/// With more live cells than this it is not asked at all.
const MOST_CELLS_TO_SOLVE: u32 = 100;

/// One decision in the making.
pub struct HardPlayer<'a, 'clock, const W: usize> {
    pub board: &'a PatternBoard<'a, W>,
    pub search: &'a mut Pvs<W>,
    pub solver: &'a mut Dfpn<W>,
    pub regrets: &'a Regrets,
    pub counter: &'a mut NodeCounter<'clock>,
    pub rng: &'a mut fastrand::Rng,
}

impl<const W: usize> HardPlayer<'_, '_, W> {
    /// `None` only on a full board.
    pub fn choose(&mut self) -> Option<Move> {
        let board = self.board;
        let allowed = |cells| board.allowed(board.mover(), cells);
        let anywhere = || allowed(board.free());
        let (cells, proof) = match threats::outlook(board) {
            Outlook::Won { cells, plies } => (cells, won(plies)),
            Outlook::Lost { plies } => (board.cells(board.waiter(), Threat::Win), lost(plies)),
            Outlook::Drawn => (board.free(), Some(Proof::Draw)),
            Outlook::Forced(cell) => return self.weigh(Bitboard::only(cell)),
            Outlook::Open => {
                let parries = allowed(threats::parries(board));
                return self.weigh(parries.or_else(|| allowed(board.live())).or_else(anywhere));
            }
        };
        Some((allowed(cells).or_else(anywhere).pick(self.rng)?, proof))
    }

    fn is_narrow(&self) -> bool {
        self.board.live().len() <= NARROW_CELLS
            || self.board.geometry.setup.win_length() <= NARROW_WIN_LENGTH
    }

    fn solver_turns(&self) -> &'static [[f32; 2]] {
        let is_freestyle = self.board.geometry.setup.rules() == Rules::Freestyle;
        if !is_freestyle || self.board.live().len() > MOST_CELLS_TO_SOLVE {
            &[]
        } else if self.is_narrow() {
            share::SOLVE_NARROW
        } else {
            share::SOLVE_WIDE
        }
    }

    fn begin_polish(&mut self) {
        let is_wide = self.board.live().len() > MOST_CELLS_TO_SOLVE;
        self.counter.grant(if is_wide { share::POLISH_WIDE } else { share::POLISH });
    }

    /// Chooses among `cells`, where no other move is better than all of them.
    fn weigh(&mut self, cells: Bitboard<W>) -> Option<Move> {
        let board = self.board;
        let mut moves = self.search.order(board, board.distinct(cells));
        self.search.restart(self.rng);
        let (cell, proof) = self.deliberate(&mut moves)?;
        Some((board.twins(cell).pick(self.rng)?, proof))
    }

    fn deliberate(&mut self, moves: &mut [Cell]) -> Option<Move> {
        let board = self.board;
        self.counter.grant(share::FOURS);
        if let Some(vcf) = vcf::search(board, self.counter) {
            return Some(self.hasten(moves, vcf.first, vcf.plies));
        }
        if let Outlook::Forced(_) = threats::outlook(board) {
            self.counter.hurry(share::FORCED);
        }
        let score = self.deepen(moves, share::GLANCE);
        if is_win(score) || is_loss(score) {
            return self.conclude(moves, score);
        }

        let (mut cannot_win, mut safe) = (false, None);
        for &[for_win, for_loss] in self.solver_turns() {
            self.counter.grant(for_win);
            match self.solver.solve(board, board.mover(), self.counter) {
                (Verdict::Wins(plies), cells) => {
                    return Some(self.hasten(moves, cells.first()?, plies));
                }
                (verdict, _) => cannot_win = verdict == Verdict::CannotWin,
            }
            self.counter.grant(for_loss);
            match self.solver.solve(board, board.waiter(), self.counter) {
                (Verdict::Wins(plies), _) => return self.resist(moves, plies),
                (Verdict::CannotWin, cells) => safe = cells.first(),
                (Verdict::Unknown, _) => {}
            }
        }
        let favourite = self.solver.favourite(board).filter(|_| self.is_narrow());
        match safe {
            Some(safe) if cannot_win => Some((self.set_trap(moves, safe), Some(Proof::Draw))),
            Some(safe) => self.press(moves, favourite, safe),
            None => match favourite.filter(|&cell| !self.is_refuted(cell)) {
                Some(cell) => Some((cell, None)),
                None => self.judge(moves),
            },
        }
    }

    fn deepen(&mut self, moves: &mut [Cell], share: f32) -> Score {
        self.counter.grant(share);
        self.search.deepen(self.board, moves, self.counter)
    }

    /// Acts on the score that the search gave to the first of `moves`.
    fn conclude(&mut self, moves: &mut [Cell], score: Score) -> Option<Move> {
        let best = *moves.first()?;
        if is_win(score) {
            Some(self.hasten(moves, best, score::plies(score)))
        } else if is_loss(score) {
            self.resist(moves, score::plies(score))
        } else {
            Some((best, None))
        }
    }

    /// Nothing is proved: the search picks among the moves that the solver has not refuted.
    fn judge(&mut self, moves: &mut [Cell]) -> Option<Move> {
        let (mut unrefuted, mut slowest_loss) = (Vec::new(), 0);
        for &cell in &*moves {
            match self.solver.recall(self.board, cell, self.board.waiter()) {
                Verdict::Wins(plies) => slowest_loss = slowest_loss.max(plies + 1),
                _ => unrefuted.push(cell),
            }
        }
        if unrefuted.is_empty() {
            return self.resist(moves, slowest_loss);
        }
        let (regretted, mut fresh): (Vec<_>, Vec<_>) =
            unrefuted.iter().partition(|&&cell| self.regrets.has(self.board, cell));
        if let (Some(&fallback), [_, ..]) = (regretted.first(), &fresh[..]) {
            let score = self.deepen(&mut fresh, share::REST);
            return if is_loss(score) {
                Some((fallback, None))
            } else {
                self.conclude(&mut fresh, score)
            };
        }
        let score = self.deepen(&mut unrefuted, share::REST);
        if is_loss(score) {
            moves.swap(0, moves.iter().position(|cell| Some(cell) == unrefuted.first())?);
            return self.resist(moves, slowest_loss.max(score::plies(score)));
        }
        self.conclude(&mut unrefuted, score)
    }

    /// `safe` cannot lose, and a win is not ruled out: plays a bolder move if that is safe too.
    fn press(&mut self, moves: &mut [Cell], favourite: Option<Cell>, safe: Cell) -> Option<Move> {
        let score = self.deepen(moves, share::SEARCH_BEFORE_CHECK);
        if is_win(score) {
            return self.conclude(moves, score);
        }
        self.counter.grant(share::REST);
        let checked = favourite.iter().chain(&*moves).copied().find(|&cell| self.is_safe(cell));
        Some((checked.unwrap_or(safe), None))
    }

    /// Whether the other player wins after `cell`.
    fn danger(&mut self, cell: Cell) -> Verdict {
        let next = self.counter.after(self.board, cell);
        self.solver.solve(&next, next.mover(), self.counter).0
    }

    fn is_safe(&mut self, cell: Cell) -> bool {
        self.danger(cell) == Verdict::CannotWin
    }

    fn is_refuted(&mut self, cell: Cell) -> bool {
        self.counter.grant(share::CHECK);
        matches!(self.danger(cell), Verdict::Wins(_))
    }

    /// The first of `moves` that scores `target` or more: `Some(None)` if none does, `None` if unknown.
    fn first_reaching(&mut self, moves: &[Cell], target: Score) -> Option<Option<Cell>> {
        for &cell in moves {
            if self.search.reaches(self.board, cell, target, self.counter)? {
                return Some(Some(cell));
            }
        }
        Some(None)
    }

    /// `winner` wins within `plies`: looks for the quickest win, and any of several as quick.
    fn hasten(&mut self, moves: &mut [Cell], winner: Cell, plies: Plies) -> Move {
        self.begin_polish();
        self.rng.shuffle(moves);
        for sooner in (WIN_BY_VCF..=plies).step_by(2) {
            match self.first_reaching(moves, win_in(sooner)) {
                Some(Some(cell)) => return (cell, won(sooner)),
                Some(None) => {}
                None => break,
            }
        }
        (winner, won(plies))
    }

    /// Every move loses within `plies`: looks for the one that lasts longest.
    fn resist(&mut self, moves: &mut [Cell], plies: Plies) -> Option<Move> {
        self.begin_polish();
        if self.board.geometry.setup.win_length() <= NARROW_WIN_LENGTH {
            // Such games are lost too soon for the network to learn a defence: the eye does better.
            let appeal = |cell| casual::appeals(self.board, cell).iter().sum::<i32>();
            moves.sort_by_key(|&cell| Reverse(appeal(cell)));
        }
        let mut toughest = *moves.first()?;
        for sooner in (LOSS_BY_FORK..plies).step_by(2) {
            match self.first_reaching(moves, 1 - win_in(sooner)) {
                Some(Some(cell)) => toughest = cell,
                Some(None) => return Some((toughest, lost(sooner))),
                None => break,
            }
        }
        Some((toughest, lost(plies)))
    }

    /// The position is drawn and `safe` keeps it so: finds the safe move with most losing replies.
    fn set_trap(&mut self, moves: &[Cell], safe: Cell) -> Cell {
        let deadline = self.counter.used() + share::POLISH;
        let mut trickiest = (safe, None);
        for &cell in moves.iter().take(TRAP_CANDIDATES) {
            self.counter.grant(share::POLISH / TRAP_CANDIDATES as f32);
            if self.counter.used() < deadline && self.is_safe(cell) {
                let traps = Some(self.losing_replies(cell, deadline));
                if traps > trickiest.1 {
                    trickiest = (cell, traps);
                }
            }
        }
        trickiest.0
    }

    /// How many replies to `cell` are proved to lose. A four fools nobody, and counts for none.
    fn losing_replies(&mut self, cell: Cell, deadline: f32) -> usize {
        let next = self.counter.after(self.board, cell);
        if !matches!(threats::outlook(&next), Outlook::Open) {
            return 0;
        }
        let loses = |&reply: &Cell| {
            self.counter.grant(share::TRAP_QUESTION.min(deadline - self.counter.used()));
            let replied = self.counter.after(&next, reply);
            matches!(self.solver.solve(&replied, replied.mover(), self.counter).0, Verdict::Wins(_))
        };
        next.free().into_iter().filter(loses).count()
    }
}

fn won(plies: Plies) -> Option<Proof> {
    Some(Proof::Win { moves: plies.div_ceil(2).into() })
}

fn lost(plies: Plies) -> Option<Proof> {
    Some(Proof::Loss { moves: (plies / 2).into() })
}
