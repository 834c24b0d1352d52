//! Depth-first proof-number search for one question: can this player force a win?

use super::board::Board;
use super::cells::{Cell, Cells, MAX_CELLS};
use super::draws::{self, Windows};
use super::meter::Meter;
use super::table::Table;
use super::threats::{self, Outlook};
use crate::engine::Side;

/// An estimate of the positions still to be settled before something is proved.
type Effort = u32;
const IMPOSSIBLE: Effort = Effort::MAX / 4;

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

/// The state of the proof in one position. The attacker succeeds by winning, the other by not losing.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The effort to prove that the mover succeeds.
    success: Effort,
    /// The effort to prove that the mover fails.
    failure: Effort,
    /// The moves to search; once the mover has succeeded, those known to do it.
    moves: Cells,
    /// The length of the attacker's win; until one is proved, that after any move left out.
    plies: u8,
}

impl Node {
    fn succeeded(moves: Cells, plies: u8) -> Self {
        Self { success: 0, failure: IMPOSSIBLE, moves, plies }
    }

    fn failed(plies: u8) -> Self {
        Self { success: IMPOSSIBLE, failure: 0, moves: Cells::NONE, plies }
    }

    fn open(moves: Cells, plies: u8) -> Self {
        Self { success: 1, failure: moves.len(), moves, plies }
    }
}

/// A move, with the numbers of the position that it leads to.
#[derive(Clone, Copy, Default)]
struct Branch {
    success: Effort,
    failure: Effort,
    cell: Cell,
    plies: u8,
}

impl Branch {
    fn new(cell: Cell, node: &Node) -> Self {
        Self { success: node.success, failure: node.failure, cell, plies: node.plies }
    }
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
        let node = self.visit(board, attacker, IMPOSSIBLE, IMPOSSIBLE, meter);
        (verdict(&node, board.mover() == attacker), node.moves)
    }

    /// What earlier work has proved about the position after `cell`.
    pub fn recall(&self, board: &Board, cell: Cell, attacker: Side) -> Verdict {
        let node = self.table.get(board.key_after(cell) ^ ATTACKER_KEYS[attacker as usize]);
        node.map_or(Verdict::Unknown, |node| verdict(node, board.waiter() == attacker))
    }

    /// Deepens the proof below `board` until one of its efforts reaches its limit.
    fn visit(
        &mut self,
        board: &Board,
        attacker: Side,
        success_limit: Effort,
        failure_limit: Effort,
        meter: &mut Meter,
    ) -> Node {
        let started = meter.nodes();
        let mut node = match threats::outlook(board) {
            Outlook::Won { cells, plies } => Node::succeeded(cells, plies),
            Outlook::Lost { plies } => Node::failed(plies),
            Outlook::Drawn if board.mover() == attacker => Node::failed(0),
            Outlook::Drawn => Node::succeeded(board.free(), 0),
            outlook => {
                match (self.table.get(board.key() ^ ATTACKER_KEYS[attacker as usize]), outlook) {
                    (Some(node), _) if node.success == 0 || node.failure == 0 => return *node,
                    (Some(node), _) => Node { success: 1, failure: 1, ..*node },
                    (None, Outlook::Forced(cell)) => Node::open(Cells::only(cell), 0),
                    (None, _) => self.assess(board, attacker, meter),
                }
            }
        };
        if node.success < success_limit && node.failure < failure_limit {
            node = self.expand(board, attacker, node, (success_limit, failure_limit), meter);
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
        if options.cells.is_empty() {
            return Node::failed(options.others_lose_in);
        }
        if board.mover() == attacker && self.windows.mover_cannot_win(board) {
            return Node::failed(0);
        }
        let moves = draws::undominated(board, options.cells);
        if moves.is_empty() {
            return Node::failed(options.others_lose_in);
        }
        Node::open(moves, options.others_lose_in)
    }

    fn expand(
        &mut self,
        board: &Board,
        attacker: Side,
        node: Node,
        (success_limit, failure_limit): (Effort, Effort),
        meter: &mut Meter,
    ) -> Node {
        let mut branches = [Branch::default(); MAX_CELLS];
        let branches = &mut branches[..node.moves.len() as usize];
        let ranking = draws::heaviest_first(board, node.moves, attacker);
        for ((branch, (cell, _)), rank) in branches.iter_mut().zip(ranking).zip(0..) {
            let unseen = Node { success: 1, failure: 1 + rank, ..node };
            let known = self.table.get(board.key_after(cell) ^ ATTACKER_KEYS[attacker as usize]);
            *branch = Branch::new(cell, known.unwrap_or(&unseen));
        }
        loop {
            let (mut best, mut success, mut runner_up) = (0, IMPOSSIBLE, IMPOSSIBLE);
            let (mut unsettled, mut sum) = (0, 0);
            for (index, branch) in branches.iter().enumerate() {
                if branch.failure < success {
                    (best, runner_up, success) = (index, success, branch.failure);
                } else {
                    runner_up = runner_up.min(branch.failure);
                }

                unsettled += Effort::from(branch.success != 0);
                sum = (sum + branch.success).min(IMPOSSIBLE - 1);
            }
            if success == 0 {
                return Node::succeeded(Cells::only(branches[best].cell), branches[best].plies + 1);
            }
            if unsettled == 0 {
                return Node::failed(
                    branches.iter().fold(node.plies, |plies, branch| plies.max(branch.plies + 1)),
                );
            }
            let failure = sum;
            if success >= success_limit || failure >= failure_limit || meter.stopped() {
                return Node { success, failure, ..node };
            }
            let Branch { cell, success: share, .. } = branches[best];
            let stay_until = (runner_up + runner_up.min(1 << 20) * 4 / 8 + 1).min(success_limit);
            let next = meter.after(board, cell);
            let limit = failure_limit - failure + share;
            let reached = self.visit(&next, attacker, limit, stay_until, meter);
            branches[best] = Branch::new(cell, &reached);
        }
    }
}

fn verdict(node: &Node, attacker_moves: bool) -> Verdict {
    let (win, no_win) =
        if attacker_moves { (node.success, node.failure) } else { (node.failure, node.success) };
    match (win, no_win) {
        (0, _) => Verdict::Wins(node.plies),
        (_, 0) => Verdict::CannotWin,
        _ => Verdict::Unknown,
    }
}
