//! A question that can be read to its end, and the tree of its answer.

use laukums::engine::Side;
use laukums::engine::go::Move;

use super::bits::Bits;
use super::board::Board;
use super::intuition::Intuition;
use super::reader::{Goal, Reader};
use super::siege::Siege;
use super::solution::{Flaw, MAX_LENGTH};
use crate::tree::{Right, Turn, Wrong};

/// With more winning moves than this, a turn asks nothing.
const MAX_RIGHT: usize = 3;
/// A reply that is less likely than this is no resistance that a person would try.
const LEAST_PRIOR: f32 = 0.04;

/// What the player can get, and so is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// Death or life, or the best count, whoever has the ko threats.
    Outright,
    Ko,
    Seki,
}

pub struct Contest {
    pub prize: Prize,
    pub arena: Bits,
    player: Side,
    /// The player wins this by a right move.
    asked: Reader,
    /// And this only if the opponent errs.
    better: Option<Reader>,
    /// And this by some wrong moves too, with the ko threats.
    by_ko: Option<Reader>,
}

impl Contest {
    /// The best that `player` can get by moving first in a siege.
    pub fn of_siege(board: &Board, siege: Siege, player: Side, nodes: usize) -> Result<Self, Flaw> {
        let reader = |goal, threatener| Reader::new(goal, threatener, nodes);
        let [mut outright, mut by_ko] =
            [player.other(), player].map(|side| reader(Goal::Capture(siege), side));
        let wins = |reader: &mut Reader| wins(reader, board, player, player);
        let contest = |prize, asked, better, by_ko| {
            Ok(Self { prize, arena: siege.arena, player, asked, better, by_ko })
        };
        if !wins(&mut outright)? {
            return match wins(&mut by_ko)? {
                true => contest(Prize::Ko, by_ko, Some(outright), None),
                false => Err(Flaw::Lost),
            };
        }
        let mut two_eyes = reader(Goal::TwoEyes(siege), player);
        if player == siege.defender && !wins(&mut two_eyes)? {
            return contest(Prize::Seki, outright, Some(two_eyes), Some(by_ko));
        }
        contest(Prize::Outright, outright, None, Some(by_ko))
    }

    /// The largest lead that `player` can get by moving first, looked for around `guess`.
    pub fn of_endgame(
        board: &Board,
        player: Side,
        guess: isize,
        nodes: usize,
    ) -> Result<Self, Flaw> {
        let reader = |lead, threatener| Reader::new(Goal::Lead(player, lead), threatener, nodes);
        let wins = |reader: &mut Reader| wins(reader, board, player, player);
        let mut lead = guess;
        while !wins(&mut reader(lead, player.other()))? {
            lead -= 1;
        }
        while wins(&mut reader(lead + 1, player.other()))? {
            lead += 1;
        }
        let mut better = reader(lead + 1, player);
        if wins(&mut better)? {
            return Err(Flaw::Undecided);
        }
        let arena = board.all - Side::BOTH.map(|side| board.pass_alive(side)).into_iter().collect();
        let (asked, by_ko) = (reader(lead, player.other()), Some(reader(lead, player)));
        Ok(Self { prize: Prize::Outright, arena, player, asked, better: Some(better), by_ko })
    }

    /// Every right line from a first turn with at most `max_right` winning moves, and a refutation
    /// of every other move. Also gives the number of positions that the first turn took.
    pub fn solve(
        &mut self,
        board: &Board,
        max_right: usize,
        intuition: &mut Intuition,
    ) -> Result<(Turn, usize), Flaw> {
        if self.holds(&board.pass())? {
            return Err(Flaw::Settled);
        }
        let first = self.winning(board, max_right)?.ok_or(Flaw::TooEasy)?;
        let effort = self.asked.nodes;
        Ok((self.turn(board, first, MAX_LENGTH, intuition)?, effort))
    }

    /// Whether the player gets the prize with the opponent to move.
    fn holds(&mut self, board: &Board) -> Result<bool, Flaw> {
        wins(&mut self.asked, board, self.player.other(), self.player)
    }

    /// `None` if there are more than `most`.
    fn winning(&mut self, board: &Board, most: usize) -> Result<Option<Bits>, Flaw> {
        let mut winning = Bits::NONE;
        for (at, next) in board.moves(self.player, self.arena) {
            if self.holds(&next)? {
                winning |= at;
            }
            if winning.len() > most {
                return Ok(None);
            }
        }
        if winning.is_empty() { Err(Flaw::Lost) } else { Ok(Some(winning)) }
    }

    fn turn(
        &mut self,
        board: &Board,
        winning: Bits,
        moves_left: usize,
        intuition: &mut Intuition,
    ) -> Result<Turn, Flaw> {
        let moves_left = moves_left.checked_sub(1).ok_or(Flaw::TooLong)?;
        let mut right = Vec::new();
        for (at, next) in board.moves(self.player, winning) {
            let then = match self.resistance(&next, intuition)? {
                Some((reply, _, Bits::NONE)) => {
                    Some((reply.point(board.size), Turn::new(Vec::new())))
                }
                Some((reply, after, answers)) => {
                    let turn = self.turn(&after, answers, moves_left, intuition)?;
                    Some((reply.point(board.size), turn))
                }
                None => None,
            };
            right.push(Right { play: Move::Place(at.point(board.size)), then });
        }
        let mut turn = Turn::new(right);
        let usual = self.refutation(&board.pass(), winning, intuition)?;
        for (at, next) in board.moves(self.player, self.arena - winning) {
            let reply = self.refutation(&next, usual.unwrap_or_default(), intuition)?;
            let by_ko =
                self.by_ko.as_mut().map(|it| wins(it, &next, self.player.other(), self.player));
            turn.wrong.push(Wrong {
                play: Move::Place(at.point(board.size)),
                reply: reply.map(|at| at.point(board.size)),
                is_ko: by_ko.transpose()? == Some(true),
            });
        }
        let reply = usual.map(|at| at.point(board.size));
        turn.wrong.push(Wrong { play: Move::Pass, reply, is_ko: false });
        Ok(turn)
    }

    /// The reply that a person would try, of those that give nothing away and must be answered:
    /// its point, the board after it, and the answers. `None` ends the line, and so does the taking
    /// of a ko, which has no answers.
    fn resistance(
        &mut self,
        board: &Board,
        intuition: &mut Intuition,
    ) -> Result<Option<(Bits, Board, Bits)>, Flaw> {
        let (player, is_ko) = (self.player, self.prize == Prize::Ko);
        if is_ko && !board.ko.is_empty() {
            return Ok(None);
        }
        let mut best = None;
        for (at, prior) in intuition.priors(board, player.other(), self.arena) {
            let Some(after) = board.place(player.other(), at) else { continue };
            if prior < LEAST_PRIOR && !is_ko {
                break;
            }
            let better = self.better.as_mut().map(|it| wins(it, &after, player, player));
            if better.transpose()? == Some(true) {
                continue;
            }
            if is_ko && !after.ko.is_empty() {
                return Ok(Some((at, after, Bits::NONE)));
            }
            if self.holds(&after.pass())? {
                continue;
            }
            // The only answer may be to retake a ko.
            let Ok(Some(answers)) = self.winning(&after, MAX_RIGHT) else { continue };
            let surprise = 1.0 - intuition.share(&after, player, self.arena, answers);
            let worth = prior * (0.15 + surprise) / answers.len() as f32;
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, (at, after, answers)));
            }
        }
        match best {
            // A ko must come onto the board, or the solver cannot see it.
            None if is_ko => Err(Flaw::Undecided),
            best => Ok(best.map(|(_, reply)| reply)),
        }
    }

    /// A move after which the prize stays lost: one of `preferred`, or else the likeliest. `None`
    /// if the opponent does best to pass.
    fn refutation(
        &mut self,
        board: &Board,
        preferred: Bits,
        intuition: &mut Intuition,
    ) -> Result<Option<Bits>, Flaw> {
        let (player, opponent) = (self.player, self.player.other());
        let mut replies = intuition.priors(board, opponent, self.arena);
        replies.sort_by_key(|&(at, prior)| !at.meets(preferred) || prior < LEAST_PRIOR);
        // One that leaves not even a ko comes first.
        for reader in self.by_ko.iter_mut().chain([&mut self.asked]) {
            for &(at, _) in &replies {
                let Some(after) = board.place(opponent, at) else { continue };
                if !wins(reader, &after, player, player)? {
                    return Ok(Some(at));
                }
            }
        }
        Ok(None)
    }
}

fn wins(reader: &mut Reader, board: &Board, mover: Side, side: Side) -> Result<bool, Flaw> {
    Ok(reader.winner(board, mover).ok_or(Flaw::TooDeep)? == side)
}
