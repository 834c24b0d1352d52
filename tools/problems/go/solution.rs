//! Builds the tree of an escape from the prover's verdicts.

use std::cmp::Reverse;

use laukums::engine::go::Move;
use laukums::engine::{Point, Side};

use super::bits::Bits;
use super::board::Board;
use super::fight::{Fight, SAFE_LIBERTIES};
use super::prover::Prover;
use crate::tree::{Right, Turn, Wrong};

/// With more winning moves than this, a turn asks nothing.
const MAX_RIGHT: usize = 4;
pub const MAX_LENGTH: usize = 8;

/// Why a position makes no problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("no move wins")]
    Lost,
    #[error("passing wins too")]
    Settled,
    #[error("too many moves win")]
    TooEasy,
    #[error("the solution is too long")]
    TooLong,
    #[error("a move leads to a ko, a seki or a fight too deep to prove")]
    Undecided,
    #[error("the fight is too deep to read")]
    TooDeep,
    #[error("a move that captures later would be refused")]
    Unfair,
}

pub struct Solver {
    fight: Fight,
    player: Side,
    prover: Prover,
    /// The last position for which neither side had a proof, and who was to move.
    pub undecided: Option<(Board, Side)>,
}

impl Solver {
    pub fn new(fight: Fight, player: Side, nodes: usize) -> Self {
        Self { fight, player, prover: Prover::new(fight, nodes), undecided: None }
    }

    /// The right lines, from a first turn with at most `max_right` winning moves.
    pub fn solve(&mut self, board: &Board, max_right: usize) -> Result<Turn, Flaw> {
        if self.winner(&board.pass(), self.player.other())? == self.player {
            return Err(Flaw::Settled);
        }
        let turn = self.turn(board, max_right, MAX_LENGTH)?;
        if self.prover.is_exhausted() { Err(Flaw::Undecided) } else { Ok(turn) }
    }

    /// One line of an escape against the likeliest replies, found without judging any other move.
    pub fn sketch(&mut self, board: &Board) -> Option<Turn> {
        let opponent = self.player.other();
        let at = self.prover.proof(board, self.player)?.play;
        let next = board.place(self.player, at)?;
        let mut then = None;
        if self.fight.liberties(&next).len() < SAFE_LIBERTIES {
            let mut replies = self.fight.candidates(&next, opponent).into_iter();
            let threat = replies.find(|(at, after)| {
                *at != next.ko && self.prover.attempt(&after.pass(), opponent, 0).is_some()
            });
            if let Some((reply, after)) = threat {
                then = Some((reply.point(board.size), self.sketch(&after)?));
            }
        }
        Some(Turn::new(vec![Right { play: Move::Place(at.point(board.size)), then }]))
    }

    fn winner(&mut self, board: &Board, mover: Side) -> Result<Side, Flaw> {
        let winner = self.prover.winner(board, mover);
        if winner.is_none() {
            self.undecided = Some((*board, mover));
        }
        winner.ok_or(Flaw::Undecided)
    }

    /// A turn at which passing is known to lose.
    fn turn(&mut self, board: &Board, max_right: usize, moves_left: usize) -> Result<Turn, Flaw> {
        let opponent = self.player.other();
        let threat = self.prover.proof(&board.pass(), opponent).ok_or(Flaw::Undecided)?;
        let mut winning = Vec::new();
        for (at, next) in board.moves(self.player, threat.zone) {
            if self.winner(&next, opponent)? == self.player {
                winning.push((at, next));
            }
            if winning.len() > max_right {
                return Err(Flaw::TooEasy);
            }
        }
        if winning.is_empty() {
            return Err(Flaw::Lost);
        }
        let moves_left = moves_left.checked_sub(1).ok_or(Flaw::TooLong)?;
        let mut right = Vec::new();
        for (at, next) in winning {
            let play = Move::Place(at.point(board.size));
            right.push(Right { play, then: self.toughest(&next, moves_left)? });
        }
        Ok(Turn::new(right))
    }

    /// Of the replies that the player must answer, the one that holds out longest.
    fn toughest(
        &mut self,
        board: &Board,
        moves_left: usize,
    ) -> Result<Option<(Point, Turn)>, Flaw> {
        let opponent = self.player.other();
        let liberties = self.fight.liberties(board).len();
        if self.fight.won(board, self.player, 0).is_some() || liberties >= SAFE_LIBERTIES {
            return Ok(None);
        }
        let (mut replies, mut flaw) = (Vec::new(), None);
        for (at, next) in self.fight.candidates(board, opponent) {
            if at == board.ko || self.prover.winner(&next.pass(), opponent) == Some(self.player) {
                continue;
            }
            match self.turn(&next, MAX_RIGHT, moves_left) {
                Ok(turn) => replies.push((at, next, turn)),
                Err(Flaw::TooEasy) if liberties > 2 => {}
                Err(found) => flaw = Some(found),
            }
        }
        let toughest = replies.into_iter().min_by_key(|(_, next, turn)| {
            (Reverse(turn.length()), next.stones[self.player].len(), turn.right.len())
        });
        match (toughest, flaw) {
            (Some((at, _, turn)), _) => Ok(Some((at.point(board.size), turn))),
            (None, Some(flaw)) => Err(flaw),
            (None, None) => Ok(None),
        }
    }

    /// Adds the losing moves among `shown`, each refuted, to `turn` and to all that follows it.
    pub fn refute(&mut self, board: &Board, turn: &mut Turn, shown: Bits) -> Result<(), Flaw> {
        let opponent = self.player.other();
        let threat = self.prover.proof(&board.pass(), opponent).ok_or(Flaw::Undecided)?;
        let right: Bits = turn.right_points().collect();
        for (at, next) in board.moves(self.player, shown - right) {
            let proof = if at.meets(threat.zone) {
                self.prover.proof(&next, opponent)
            } else {
                Some(threat)
            };
            let reply = proof.ok_or(Flaw::Undecided)?.play.point(board.size);
            turn.wrong.push(Wrong::new(Move::Place(at.point(board.size)), Some(reply)));
        }
        for Right { play, then } in &mut turn.right {
            if let Some((reply, rest)) = then {
                self.refute(&board.after(self.player, *play, *reply), rest, shown)?;
            }
        }
        Ok(())
    }
}
