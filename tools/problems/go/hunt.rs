//! Builds the tree of a problem that asks for a capture within so many moves.
//!
//! Without such a limit few ladders or nets can be proved: a loose move may start a chase across
//! the whole board that neither side can be shown to win.

use laukums::engine::go::Move;

use super::bits::Bits;
use super::board::Board;
use super::fight::{Fight, Kind};
use super::prover::Prover;
use super::solution::Flaw;
use crate::tree::{Right, Turn, Wrong};

const MAX_MOVES: usize = 9;
/// For the search for slower captures.
const PATIENT_NODES: usize = 5_000;

pub struct Hunt {
    fight: Fight,
    prover: Prover,
}

impl Hunt {
    pub fn new(fight: Fight, nodes: usize) -> Self {
        Self { fight, prover: Prover::new(fight, nodes) }
    }

    /// The fewest moves in which a capture is found, with the attacker to move.
    pub fn distance(&mut self, board: &Board) -> Option<usize> {
        let attacker = self.fight.attacker();
        (1..=MAX_MOVES).find(|&moves| self.prover.attempt(board, attacker, moves).is_some())
    }

    /// One capturing line, found without judging any other move.
    pub fn sketch(&mut self, board: &Board, moves: usize) -> Option<Turn> {
        let at = self.prover.attempt(board, self.fight.attacker(), moves)?.play;
        let mut then = None;
        if moves > 1 {
            let (reply, next) =
                self.toughest(&board.place(self.fight.attacker(), at)?, moves - 1)?;
            then = Some((reply.point(board.size), self.sketch(&next, moves - 1)?));
        }
        Some(Turn::new(vec![Right { play: Move::Place(at.point(board.size)), then }]))
    }

    /// Every capture within `moves`, and a refutation of each other move among `shown`.
    pub fn solve(&mut self, board: &Board, moves: usize, shown: Bits) -> Result<Turn, Flaw> {
        let (attacker, defender, left) = (self.fight.attacker(), self.fight.defender, moves - 1);
        if left == 0 {
            return Ok(self.last_turn(board, shown));
        }
        let threat = self.prover.attempt(&board.pass(), defender, left).ok_or(Flaw::Undecided)?;
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for (at, next) in board.moves(attacker, shown | threat.zone) {
            let play = Move::Place(at.point(board.size));
            let escape = if at.meets(threat.zone) {
                self.prover.attempt(&next, defender, left)
            } else {
                Some(threat)
            };
            if let Some(escape) = escape {
                let reply = Some(escape.play.point(board.size));
                wrong.extend(at.meets(shown).then_some(Wrong::new(play, reply)));
                continue;
            }
            self.prover.withstand(&next, attacker, left).ok_or(Flaw::Undecided)?;
            let (reply, after) = self.toughest(&next, left).ok_or(Flaw::Undecided)?;
            let rest = self.solve(&after, left, shown)?;
            right.push(Right { play, then: Some((reply.point(board.size), rest)) });
        }
        if right.is_empty() { Err(Flaw::Lost) } else { Ok(Turn { wrong, ..Turn::new(right) }) }
    }

    /// Only the capture is right. After any other move the target gets out of atari if it can.
    fn last_turn(&self, board: &Board, shown: Bits) -> Turn {
        let Fight { defender, .. } = self.fight;
        let mut turn = Turn::new(Vec::new());
        for (at, next) in board.moves(defender.other(), shown | self.fight.liberties(board)) {
            let play = Move::Place(at.point(board.size));
            if self.fight.chain(&next).is_empty() {
                turn.right.push(Right { play, then: None });
                continue;
            }
            let mut replies = self.fight.candidates(&next, defender).into_iter();
            let reply =
                replies.find(|(at, after)| *at != next.ko && self.fight.liberties(after).len() > 1);
            turn.wrong.push(Wrong::new(play, reply.map(|(at, _)| at.point(board.size))));
        }
        turn
    }

    /// A reply after which the attacker needs all of its `moves`; if it can be, a run.
    fn toughest(&mut self, board: &Board, moves: usize) -> Option<(Bits, Board)> {
        let mut replies = self.fight.candidates(board, self.fight.defender);
        replies.sort_by_key(|(at, _)| !at.meets(self.fight.liberties(board)));
        replies.into_iter().find(|(at, next)| {
            *at != board.ko && self.prover.attempt(next, self.fight.attacker(), moves - 1).is_none()
        })
    }

    /// Whether `turn` refuses a move that is found to capture too, only later. Past the first turn
    /// only ataris count, since by then the target may be lost whatever is played.
    pub fn refuses_a_capture(&self, board: &Board, turn: &Turn, is_first: bool) -> bool {
        let (fight, attacker) = (Fight { kind: Kind::Chase, ..self.fight }, self.fight.attacker());
        let mut patient = Prover::new(fight, PATIENT_NODES);
        let right: Bits = turn.right_points().collect();
        let mut refused = fight.candidates(board, attacker);
        refused
            .retain(|(at, _)| !at.meets(right) && (is_first || at.meets(fight.liberties(board))));
        refused.iter().any(|(_, next)| patient.withstand(next, attacker, 1).is_some())
            || turn.right.iter().any(|Right { play, then }| {
                then.as_ref().is_some_and(|(reply, rest)| {
                    self.refuses_a_capture(&board.after(attacker, *play, *reply), rest, false)
                })
            })
    }
}
