//! Proves forced wins in Capture Go.
//!
//! The attacker tries only moves close to chains that are short of liberties, so a win may be
//! missed. The defender tries every move, so none is ever invented.

use crate::bot::go::Bot;
use crate::bot::go::board::{Colour, FastBoard, Vertex};
use crate::bot::go::nn::Terms;
use crate::bot::go::scoring::Scoring;
use crate::bot::review::{Prover, Verdict};
use crate::engine::PointSet;
use crate::engine::go::{Phase, Position};
use crate::engine::mnk::Proof;

/// The most moves in a proof that leave the defender free to play anywhere, as a net does.
const QUIET_MOVES: u32 = 2;
/// The most moves of the attacker in a proof: a ladder across a large board.
const LONGEST_WIN: u32 = 40;
/// The positions read for one question.
const NODES: usize = 15_000;

impl Prover<Position> for Bot {
    fn prove(&mut self, position: &Position) -> Option<Verdict> {
        let (board, size) = (FastBoard::from(position), position.setup().size());
        let scoring = Scoring::new(position.setup());
        let target = scoring.capture_target().filter(|_| position.phase() == Phase::Playing)?;
        let verdict = |vertex, proof| {
            Some(Verdict { point: board.layout().move_at(vertex, size).point(), proof })
        };
        if let Some((first, moves)) = forced_win(&board, target) {
            return verdict(first, Some(Proof::Win { moves }));
        }
        // Of the moves that are not refuted, the network's favourite is the most natural.
        let policy = &self.predictor.predict(&board, Terms::default()).policy;
        let mut moves: Vec<_> = board.empties().filter(|&vertex| board.is_legal(vertex)).collect();
        let logit = |vertex| policy[board.layout().point(vertex)];
        moves.sort_by(|&one, &other| logit(other).total_cmp(&logit(one)));
        let mut toughest = (Vertex::PASS, 0);
        for vertex in moves.into_iter().chain([Vertex::PASS]) {
            let mut next = board.clone();
            next.play(vertex);
            match forced_win(&next, target) {
                Some((_, moves)) if moves > toughest.1 => toughest = (vertex, moves),
                Some(_) => {}
                None => return verdict(vertex, None),
            }
        }
        verdict(toughest.0, Some(Proof::Loss { moves: toughest.1 }))
    }
}

/// The mover's chains that were in atari `before` a move, and are not `after` it.
pub fn rescued(before: &Position, after: &Position) -> PointSet {
    let in_atari = |position: &Position| -> PointSet {
        let board = position.board();
        let chains = board.stones(before.to_move()).parts();
        chains.filter(|&it| board.liberties(it).len() == 1).flat_map(|it| it.iter()).collect()
    };
    in_atari(before) - in_atari(after)
}

/// The first move and the length of a win for the side to move.
fn forced_win(board: &FastBoard, target: u32) -> Option<(Vertex, u32)> {
    let mut hunt = Hunt { target, nodes: 0, spare: Vec::new() };
    let (quiet, mut win) = (0..=QUIET_MOVES).find_map(|quiet| {
        hunt.attack(board, Limits { quiet, moves: LONGEST_WIN }).map(|win| (quiet, win))
    })?;
    while let Some(quicker) = hunt.attack(board, Limits { quiet, moves: win.1 - 1 }) {
        win = quicker;
    }
    Some(win)
}

/// What the attacker may still use.
#[derive(Clone, Copy)]
struct Limits {
    quiet: u32,
    moves: u32,
}

struct Hunt {
    target: u32,
    nodes: usize,
    spare: Vec<Box<FastBoard>>,
}

impl Hunt {
    fn attack(&mut self, board: &FastBoard, limits: Limits) -> Option<(Vertex, u32)> {
        if limits.moves == 0 || board.turn.passes >= 2 {
            return None;
        }
        if let Some(winning) = self.winning_move(board) {
            return Some((winning, 1));
        }
        let limits = Limits { moves: limits.moves - 1, ..limits };
        attacks(board, limits.quiet > 0).into_iter().find_map(|vertex| {
            let moves = self.after(board, vertex, |hunt, next| hunt.defend(next, limits))?;
            Some((vertex, moves + 1))
        })
    }

    /// The moves that the attacker still needs against the best defence, if every defence fails.
    fn defend(&mut self, board: &FastBoard, limits: Limits) -> Option<u32> {
        if limits.moves == 0 || self.winning_move(board).is_some() {
            return None;
        }
        let (attacker, target) = (board.turn.mover.opponent(), self.target);
        let is_threat = |vertex| board.wins_by_capture(vertex, attacker, target);
        let mut defences: Vec<_> = board.empties().collect();
        let limits = if defences.iter().any(|&vertex| is_threat(vertex)) {
            // A threat to win can be met only at its point or by a capture.
            defences.retain(|&vertex| is_threat(vertex) || board.is_capture(vertex));
            limits
        } else {
            defences.sort_by_key(|&at| board.layout().distance(at, board.turn.last()));
            defences.insert(0, Vertex::PASS);
            Limits { quiet: limits.quiet.checked_sub(1)?, ..limits }
        };
        defences.retain(|&vertex| vertex == Vertex::PASS || board.is_legal(vertex));
        defences.into_iter().try_fold(1, |longest, vertex| {
            let (_, moves) = self.after(board, vertex, |hunt, next| hunt.attack(next, limits))?;
            Some(moves.max(longest))
        })
    }

    fn winning_move(&self, board: &FastBoard) -> Option<Vertex> {
        let wins = |&at: &Vertex| board.wins_by_capture(at, board.turn.mover, self.target);
        board.empties().filter(wins).find(|&vertex| board.is_legal(vertex))
    }

    /// `None` also once the nodes have run out, which counts against the attacker.
    fn after<T>(
        &mut self,
        board: &FastBoard,
        vertex: Vertex,
        read: impl FnOnce(&mut Self, &FastBoard) -> Option<T>,
    ) -> Option<T> {
        self.nodes += 1;
        if self.nodes > NODES {
            return None;
        }
        let mut next = self.spare.pop().unwrap_or_default();
        next.copy_from(board);
        next.play(vertex);
        let outcome = read(self, &next);
        self.spare.push(next);
        outcome
    }
}

/// Captures and ataris; and if `quiet`, also moves at or beside the liberties of weak chains.
fn attacks(board: &FastBoard, quiet: bool) -> Vec<Vertex> {
    let enemy = board.turn.mover.opponent();
    let heads = board.vertices().filter(|&at| board.colour(at) == enemy && board.head(at) == at);
    let (mut forcing, mut others) = (Vec::new(), Vec::new());
    for liberties in heads.map(|head| board.liberties::<4>(head)) {
        match liberties.len() {
            1 | 2 => {
                forcing.extend(liberties.iter());
                others.extend(liberties.iter().flat_map(|&liberty| board.neighbours(liberty)));
            }
            3 => others.extend(liberties.iter()),
            _ => {}
        }
    }
    let mut moves = Vec::new();
    for vertex in forcing.into_iter().chain(others.into_iter().filter(|_| quiet)) {
        if board.colour(vertex) == Colour::Empty
            && board.is_legal(vertex)
            && !moves.contains(&vertex)
        {
            moves.push(vertex);
        }
    }
    moves
}
