//! What threats settle without a search, and which moves they leave.
//!
//! Everything here is exact. Distances are in plies, counting the winning move.

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::node_counter::NodeCounter;
use super::score::Plies;
use super::shape::Threat;
use super::vcf;
use crate::engine::Side;

/// Plies to the end when the mover completes a line.
const WIN_AT_ONCE: Plies = 1;
/// Plies to the end when the mover has two lines to block, or may not block the one.
const LOSS_AT_ONCE: Plies = 2;
/// Plies to the end when the mover forks.
pub const WIN_BY_FORK: Plies = 3;
/// Plies to the end when the mover lets the other fork: the soonest loss in an open position.
pub const LOSS_BY_FORK: Plies = 4;
/// The soonest win in an open position.
pub const WIN_BY_VCF: Plies = 5;

/// The position at a glance, for the mover.
pub enum Outlook<const W: usize> {
    Won {
        cells: Bitboard<W>,
        plies: Plies,
    },
    Lost {
        plies: Plies,
    },
    /// Neither player has a live window.
    Drawn,
    /// The other player threatens to win here.
    Forced(Cell),
    Open,
}

#[inline]
pub fn outlook<const W: usize>(board: &PatternBoard<W>) -> Outlook<W> {
    let wins = board.cells(board.mover(), Threat::Win);
    if !wins.is_empty() {
        return Outlook::Won { cells: wins, plies: WIN_AT_ONCE };
    }
    let dangers = board.cells(board.waiter(), Threat::Win);
    if !dangers.is_empty() {
        let block = dangers.single().filter(|&cell| !board.is_forbidden(board.mover(), cell));
        return block.map_or(Outlook::Lost { plies: LOSS_AT_ONCE }, Outlook::Forced);
    }
    let forks = forks(board, board.mover());
    if !forks.is_empty() {
        Outlook::Won { cells: forks, plies: WIN_BY_FORK }
    } else if board.live().is_empty() {
        Outlook::Drawn
    } else {
        Outlook::Open
    }
}

/// The fours of `colour` that cannot be blocked: those that win on two cells, and those that win on
/// one which is forbidden to the other.
#[inline]
pub fn forks<const W: usize>(board: &PatternBoard<W>, colour: Side) -> Bitboard<W> {
    let forks = board.allowed(colour, board.cells(colour, Threat::Fork));
    match board.geometry.restricts(colour.other()) {
        true => forks.or_else(|| traps(board, colour)),
        false => forks,
    }
}

fn traps<const W: usize>(board: &PatternBoard<W>, colour: Side) -> Bitboard<W> {
    let victim = colour.other();
    let blocks = board.cells(victim, Threat::Suspect) | board.fours(victim);
    let is_foul =
        |&cell: &Cell| board.is_in_doubt(victim, cell) || board.is_forbidden(victim, cell);
    let mut traps = Bitboard::NONE;
    // A four and its block are the two free cells of one window, so a stone on either is a four.
    for block in (blocks & board.fours(colour)).into_iter().filter(is_foul) {
        let fours = board.wins_after(colour, block).into_iter();
        traps |= fours.filter(|&it| board.with(colour, it).is_forbidden(victim, block)).collect();
    }
    traps
}

/// The cells where one stone may undo the fork that `owner` has on `fork`.
pub fn spoilers<const W: usize>(board: &PatternBoard<W>, owner: Side, fork: Cell) -> Bitboard<W> {
    let wins = board.wins_after(owner, fork);
    match wins.len() {
        // What is forbidden can hang on a stone anywhere.
        _ if board.is_in_doubt(owner, fork) => board.geometry.cells,
        1 => board.geometry.cells,
        2 => Bitboard::only(fork) | wins,
        _ => Bitboard::only(fork),
    }
}

/// The moves worth a search in an open position. Some of them may be forbidden.
pub struct Options<const W: usize> {
    pub cells: Bitboard<W>,
    /// Every other move loses within this many plies, or is no better than a pass.
    pub others_lose_in: Plies,
}

impl<const W: usize> Options<W> {
    pub fn against_forks(board: &PatternBoard<W>) -> Self {
        Self { cells: parries(board), others_lose_in: LOSS_BY_FORK }
    }
}

/// The moves that may keep the other player from forking next.
pub fn parries<const W: usize>(board: &PatternBoard<W>) -> Bitboard<W> {
    let forks = board.cells(board.waiter(), Threat::Fork).into_iter();
    let spoil_all =
        forks.fold(board.live(), |cells, fork| cells & spoilers(board, board.waiter(), fork));
    spoil_all | board.fours(board.mover())
}

/// The moves that may meet the other player's forks or, failing those, their VCF.
pub fn options<const W: usize>(board: &PatternBoard<W>, counter: &mut NodeCounter) -> Options<W> {
    let mut options = Options::against_forks(board);
    let waiter = board.waiter();
    if board.cells(waiter, Threat::Fork).is_empty()
        && !board.cells(waiter, Threat::LinkedFour).is_empty()
    {
        let mut passed = board.clone();
        passed.pass();
        if let Some(vcf) = vcf::glance(&passed, counter) {
            options = Options { cells: options.cells & vcf.zone, others_lose_in: vcf.plies + 1 };
        }
    }
    options
}
