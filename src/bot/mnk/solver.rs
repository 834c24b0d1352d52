//! Depth-first proof-number search for one question: can this player force a win?

use super::board::Board;
use super::cells::{Cell, Cells, MAX_CELLS};
use super::draws::{self, Windows};
use super::meter::Meter;
use super::prospects::{self, Effort, Efforts};
use super::table::Table;
use super::threats::{self, Outlook};
use crate::engine::Side;

const IMPOSSIBLE: Effort = Effort::MAX / 4;

/// A move is a favourite once its failure looks this many times harder to prove than its success.
const FAVOURITE_ODDS: Effort = 2;

/// Sets apart the answers for the two attackers.
const ATTACKER_KEYS: [u64; 2] = [0, 0x5851_f42d_4c95_7f2d];

/// What was proved about the attacker's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The attacker wins within this many plies.
    Wins(u8),
    CannotWin,
    Unknown,
}

impl Efforts {
    const UNLIMITED: Self = Self { success: IMPOSSIBLE, failure: IMPOSSIBLE };

    fn are_below(self, limits: Self) -> bool {
        self.success < limits.success && self.failure < limits.failure
    }
}

/// The state of the proof in one position.
#[derive(Clone, Copy, Default)]
struct Node {
    efforts: Efforts,
    /// The moves to search; once the mover has succeeded, those known to do it.
    moves: Cells,
    /// The length of the attacker's win; until one is proved, that after any move left out.
    plies: u8,
}

impl Node {
    fn succeeded(moves: Cells, plies: u8) -> Self {
        Self { efforts: Efforts { success: 0, failure: IMPOSSIBLE }, moves, plies }
    }

    fn failed(plies: u8) -> Self {
        Self { efforts: Efforts { success: IMPOSSIBLE, failure: 0 }, moves: Cells::NONE, plies }
    }

    fn unexplored(moves: Cells, plies: u8) -> Self {
        if moves.is_empty() {
            return Self::failed(plies);
        }
        Self { efforts: Efforts { success: 1, failure: moves.len() }, moves, plies }
    }

    fn verdict(&self, attacker_moves: bool) -> Verdict {
        match (self.efforts.success, self.efforts.failure, attacker_moves) {
            (0, _, true) | (_, 0, false) => Verdict::Wins(self.plies),
            (0, _, false) | (_, 0, true) => Verdict::CannotWin,
            _ => Verdict::Unknown,
        }
    }
}

/// A move, with the state of the position that it leads to.
#[derive(Clone, Copy, Default)]
struct Branch {
    cell: Cell,
    efforts: Efforts,
    plies: u8,
}

pub(super) struct Solver {
    table: Table<Node>,
    windows: Windows,
}

impl Solver {
    pub fn new(bytes: usize) -> Self {
        Self { table: Table::new(bytes), windows: Windows::default() }
    }

    /// Works on the question until it is settled or the meter stops. Asking again resumes the work.
    ///
    /// If the verdict favours the mover, the set holds moves that bring it about.
    pub fn solve(&mut self, board: &Board, attacker: Side, meter: &mut Meter) -> (Verdict, Cells) {
        let node = self.visit(board, attacker, Efforts::UNLIMITED, meter);
        (node.verdict(board.mover() == attacker), node.moves)
    }

    /// What earlier work has proved about the position after `cell`.
    pub fn recall(&self, board: &Board, cell: Cell, attacker: Side) -> Verdict {
        self.known(board.key_after(cell), attacker)
            .map_or(Verdict::Unknown, |node| node.verdict(board.waiter() == attacker))
    }

    /// The move that an unfinished proof of the mover's win clearly leans towards.
    pub fn favourite(&self, board: &Board) -> Option<Cell> {
        let reply = |cell| Some((cell, self.known(board.key_after(cell), board.mover())?.efforts));
        let (cell, reply) =
            board.live().into_iter().filter_map(reply).max_by_key(|(_, reply)| reply.success)?;
        (reply.success / FAVOURITE_ODDS >= reply.failure).then_some(cell)
    }

    fn known(&self, key: u64, attacker: Side) -> Option<Node> {
        self.table.get(key ^ ATTACKER_KEYS[attacker as usize]).copied()
    }

    /// Deepens the proof below `board` until one of its efforts reaches its limit.
    fn visit(&mut self, board: &Board, attacker: Side, limits: Efforts, meter: &mut Meter) -> Node {
        let started = meter.nodes();
        let mut node = match (threats::outlook(board), self.known(board.key(), attacker)) {
            (Outlook::Won { cells, plies }, _) => Node::succeeded(cells, plies),
            (Outlook::Lost { plies }, _) => Node::failed(plies),
            (Outlook::Drawn, _) if board.mover() == attacker => Node::failed(0),
            (Outlook::Drawn, _) => Node::succeeded(board.free(), 0),
            (_, Some(node)) if !node.efforts.are_below(Efforts::UNLIMITED) => return node,
            // Other lines may have changed the branches since, so the old efforts count for nothing.
            (_, Some(node)) => Node { efforts: Efforts { success: 1, failure: 1 }, ..node },
            (Outlook::Forced(cell), None) => Node::unexplored(Cells::only(cell), 0),
            (Outlook::Open, None) => self.assess(board, attacker, meter),
        };
        if node.efforts.are_below(limits) {
            node = self.expand(board, attacker, node, limits, meter);
        }
        self.table.put(
            board.key() ^ ATTACKER_KEYS[attacker as usize],
            node,
            meter.nodes() - started,
        );
        node
    }

    /// A first look at an open position.
    fn assess(&mut self, board: &Board, attacker: Side, meter: &mut Meter) -> Node {
        if let Some(chain) = threats::chain(board, meter) {
            return Node::succeeded(Cells::only(chain.first), chain.plies);
        }
        let options = threats::options(board, meter);
        if options.cells.is_empty()
            || board.mover() == attacker && self.windows.mover_cannot_win(board)
        {
            return Node::failed(options.others_lose_in);
        }
        Node::unexplored(
            board.distinct(draws::undominated(board, options.cells)),
            options.others_lose_in,
        )
    }

    fn expand(
        &mut self,
        board: &Board,
        attacker: Side,
        node: Node,
        limits: Efforts,
        meter: &mut Meter,
    ) -> Node {
        let mut branches = [Branch::default(); MAX_CELLS];
        let branches = &mut branches[..node.moves.len() as usize];
        for (branch, (cell, guess)) in
            branches.iter_mut().zip(prospects::guess(board, node.moves, attacker))
        {
            let known = self.known(board.key_after(cell), attacker);
            let (efforts, plies) = known.map_or((guess, 0), |node| (node.efforts, node.plies));
            *branch = Branch { cell, efforts, plies };
        }
        loop {
            let (efforts, easiest, runner_up) = survey(branches);
            let Branch { cell, efforts: below, plies } = branches[easiest];
            if efforts.success == 0 {
                return Node::succeeded(Cells::only(cell), plies + 1);
            }
            if efforts.failure == 0 {
                return Node::failed(
                    branches.iter().fold(node.plies, |plies, it| plies.max(it.plies + 1)),
                );
            }
            if !efforts.are_below(limits) || meter.stopped() {
                return Node { efforts, ..node };
            }
            // Staying until well past the runner-up spares a switch of branches at every step.
            let limits = Efforts {
                success: limits.failure - efforts.failure + below.success,
                failure: limits.success.min(runner_up + runner_up / 2 + 1),
            };
            let next = meter.after(board, cell);
            let Node { efforts, plies, .. } = self.visit(&next, attacker, limits, meter);
            branches[easiest] = Branch { cell, efforts, plies };
        }
    }
}

/// The mover's efforts, the branch that is easiest to succeed by, and the effort of the next easiest.
fn survey(branches: &[Branch]) -> (Efforts, usize, Effort) {
    let mut efforts = Efforts { success: IMPOSSIBLE, failure: 0 };
    let (mut easiest, mut runner_up) = (0, IMPOSSIBLE);
    for (index, branch) in branches.iter().enumerate() {
        runner_up = runner_up.min(branch.efforts.failure.max(efforts.success));
        if branch.efforts.failure < efforts.success {
            (easiest, efforts.success) = (index, branch.efforts.failure);
        }
        efforts.failure = (efforts.failure + branch.efforts.success).min(IMPOSSIBLE - 1);
    }
    (efforts, easiest, runner_up)
}
