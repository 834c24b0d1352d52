//! Reads a small fight to its end, so that a failure is as certain as a success.
//!
//! One side tries to force a [`Goal`], and play that goes on for ever does not reach it. A ko is
//! settled by giving one side a few threats: a result that changes with their owner is a ko.

use std::cmp::Reverse;

use laukums::engine::{PerSide, Side};
use rustc_hash::FxHashMap;

use super::bits::{Bits, SIDE};
use super::board::Board;
use super::siege::Siege;

/// Enough for a ko of two stages. They must run out, or a false eye could be retaken for ever.
const THREATS: u8 = 2;
/// A line this long is refilling the same space.
const MAX_DEPTH: usize = 200;

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// The attacker takes the target.
    Capture(Siege),
    /// The defender makes it safe even against any number of moves in a row.
    TwoEyes(Siege),
    /// After two passes this side leads by at least so much, in stones and territory.
    Lead(Side, isize),
}

impl Goal {
    pub fn side(self) -> Side {
        match self {
            Self::Capture(siege) => siege.defender.other(),
            Self::TwoEyes(siege) => siege.defender,
            Self::Lead(side, _) => side,
        }
    }

    /// Whether it is reached or out of reach; else, the points that are still worth a move.
    fn judge(self, node: &Node) -> Result<Bits, bool> {
        let board = &node.board;
        match self {
            Self::Capture(siege) | Self::TwoEyes(siege) => match siege.winner(board, node.mover) {
                Some(winner) => Err(winner == self.side()),
                None => Ok(siege.arena),
            },
            Self::Lead(side, lead) => {
                let [own, other] = [side, side.other()].map(|side| board.pass_alive(side));
                let open = board.all - own - other;
                let count = |points: Bits| points.len() as isize;
                let (settled, area) =
                    (count(own) - count(other), |it| count(board.area(it) & open));
                match () {
                    () if node.passes == 2 => {
                        Err(settled + area(side) - area(side.other()) >= lead)
                    }
                    () if settled - count(open) >= lead => Err(true),
                    () if settled + count(open) < lead => Err(false),
                    () => Ok(open),
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    mover: Side,
    threats: u8,
    /// In a row. They are counted only where two end the game.
    passes: u8,
}

type Key = (PerSide<Bits>, Bits, Side, u8, u8);

impl Node {
    fn key(&self) -> Key {
        (self.board.stones, self.board.ko, self.mover, self.threats, self.passes)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Known(bool),
    /// It is being read.
    Open,
    /// A line has come back to it meanwhile, and was taken to fail.
    Repeated,
}

pub struct Reader {
    goal: Goal,
    threatener: Side,
    table: FxHashMap<Key, Mark>,
    /// In the order in which they were found.
    failures: Vec<Key>,
    /// How often a move has been the answer, by side and point.
    history: PerSide<[u32; SIDE * SIDE]>,
    budget: usize,
    pub nodes: usize,
}

impl Reader {
    /// `threatener` has the ko threats.
    pub fn new(goal: Goal, threatener: Side, budget: usize) -> Self {
        let (table, failures) = Default::default();
        let history = PerSide::new([0; SIDE * SIDE], [0; SIDE * SIDE]);
        Self { goal, threatener, table, failures, history, budget, nodes: 0 }
    }

    /// The side that gets its way with `mover` to play. `None` once the budget is spent.
    pub fn winner(&mut self, board: &Board, mover: Side) -> Option<Side> {
        let node = Node { board: *board, mover, threats: THREATS, passes: 0 };
        let is_reached = (self.nodes < self.budget).then(|| self.read(&node, 0)).flatten();
        self.failures.clear();
        if is_reached.is_none() {
            self.budget = 0;
        }
        Some(if is_reached? { self.goal.side() } else { self.goal.side().other() })
    }

    fn read(&mut self, node: &Node, depth: usize) -> Option<bool> {
        let key = node.key();
        match self.table.get_mut(&key) {
            Some(Mark::Known(is_reached)) => return Some(*is_reached),
            Some(mark) => {
                *mark = Mark::Repeated;
                return Some(false);
            }
            None if self.nodes >= self.budget || depth > MAX_DEPTH => return None,
            None => self.nodes += 1,
        }
        let arena = match self.goal.judge(node) {
            Ok(arena) => arena,
            Err(is_reached) => {
                self.table.insert(key, Mark::Known(is_reached));
                return Some(is_reached);
            }
        };
        self.table.insert(key, Mark::Open);
        let earlier = self.failures.len();
        let wanted = node.mover == self.goal.side();
        let is_reached = self.has_move(node, arena, wanted, depth)? == wanted;
        let mark = self.table.insert(key, Mark::Known(is_reached));
        if !is_reached {
            self.failures.push(key);
        } else if mark == Some(Mark::Repeated) {
            // These may have rested on its failing.
            self.failures.drain(earlier..).for_each(|key| _ = self.table.remove(&key));
        }
        Some(is_reached)
    }

    /// Whether the mover has a move with the `wanted` result.
    fn has_move(&mut self, node: &Node, arena: Bits, wanted: bool, depth: usize) -> Option<bool> {
        let mut moves = self.moves(node, arena);
        if moves.iter().any(|(_, next)| self.table.get(&next.key()) == Some(&Mark::Known(wanted))) {
            return Some(true);
        }
        moves.sort_by_cached_key(|(at, next)| Reverse(self.promise(node, *at, &next.board)));
        for (at, next) in moves {
            let before = self.nodes;
            if self.read(&next, depth + 1)? == wanted {
                if !at.is_empty() {
                    self.history[node.mover][at.index()] += (self.nodes - before + 2).ilog2();
                }
                return Some(true);
            }
        }
        Some(false)
    }

    /// A pass is at no point.
    fn moves(&self, node: &Node, arena: Bits) -> Vec<(Bits, Node)> {
        let Node { board, mover, threats, .. } = *node;
        let next = |board| Node { board, mover: mover.other(), threats, passes: 0 };
        let mut moves: Vec<_> = board.moves(mover, arena).map(|(at, it)| (at, next(it))).collect();
        if mover == self.threatener && threats > 0 && !board.ko.is_empty() {
            let retaken = board.place(mover, board.ko).map(next);
            moves.extend(retaken.map(|it| (board.ko, Node { threats: threats - 1, ..it })));
        }
        // A pass that waits for a ko does not end the game. Any other gains the goal's side nothing.
        let is_counted = matches!(self.goal, Goal::Lead(..));
        if is_counted || mover != self.goal.side() || !board.ko.is_empty() {
            let passes = if is_counted && board.ko.is_empty() { node.passes + 1 } else { 0 };
            moves.push((Bits::NONE, Node { passes, ..next(board.pass()) }));
        }
        moves
    }

    fn promise(&self, node: &Node, at: Bits, after: &Board) -> i64 {
        let (side, before) = (node.mover, &node.board);
        if at.is_empty() {
            return if node.passes > 0 { i64::MAX } else { -8 };
        }
        let count = |points: Bits| points.len() as i64;
        let captures = count(before.stones[side.other()] - after.stones[side.other()]);
        let chain = after.chain(at);
        let self_atari =
            if after.liberties(chain).len() == 1 { 4 * count(chain).min(4) } else { 0 };
        let fills_eye = ((at.grown() & before.all) - at - before.stones[side]).is_empty();
        let space = count(at.grown() & after.empty());
        let history = i64::from((self.history[side][at.index()] + 1).ilog2());
        4 * captures.min(4) - self_atari - 12 * i64::from(fills_eye) + 2 * space + history
    }
}
