//! The goals of Go lessons, and the answers that follow from them.

use std::cmp::Reverse;

use laukums::engine::Side;
use laukums::engine::go::Move;

use super::bits::Bits;
use super::board::Board;
use super::contest::{Contest, Prize};
use super::fight::Fight;
use super::hunt::Hunt;
use super::intuition::Intuition;
use super::prover::Prover;
use super::siege::Siege;
use super::solution::{Flaw, Solver};
use crate::Result;
use crate::course::Goal;
use crate::lines::Answer;
use crate::tree::{Right, Turn, Wrong};

const NODES: usize = 300_000;

/// What `player`, to move on `board`, must play or pick.
pub fn answer(goal: &Goal, board: &Board, player: Side) -> Result<Answer> {
    let diagram = board.diagram();
    let stone = |name: &String| -> Result<Bits> {
        let at = Bits::from(diagram.point(name)?);
        if at.meets(board.empty()) { Err(format!("{name} holds no stone").into()) } else { Ok(at) }
    };
    let stone_of = |side: Side, name: &String| -> Result<Bits> {
        let at = stone(name)?;
        if at.meets(board.stones[side]) {
            Ok(at)
        } else {
            Err(format!("{name} is a stone of the wrong side").into())
        }
    };
    let stones_of = |side: Side, names: &[String]| {
        names.iter().map(|name| stone_of(side, name)).collect::<Result<Bits>>()
    };
    let pick = |points: Bits| Answer::Pick(points.points(board.size));
    let opponent = player.other();
    let one_move = |reached: &dyn Fn(&Board) -> bool| one_move(board, player, reached);

    Ok(match goal {
        Goal::Capture(name, moves) => {
            capture(board, Fight::hunt(board, stone_of(opponent, name)?), *moves)?
        }
        Goal::Escape(name) => solve(board, player, Fight::chase(board, stone_of(player, name)?))?,
        Goal::Kill(name) => besiege(board, player, stone_of(opponent, name)?)?,
        Goal::Live(name) => besiege(board, player, stone_of(player, name)?)?,
        Goal::Take(count) => {
            one_move(&|next| (board.stones[opponent] - next.stones[opponent]).len() >= *count)
        }
        Goal::Atari(names) => {
            let targets = stones_of(opponent, names)?;
            one_move(&|next| (targets - next.in_atari(opponent)).is_empty())
        }
        Goal::Guard => one_move(&|next| {
            let safe = |(_, after): (Bits, Board)| after.stones[player] == next.stones[player];
            (board.stones[player] - next.stones[player]).is_empty()
                && next.moves(opponent, next.all).all(safe)
        }),
        Goal::Join(names) => {
            let ends = stones_of(player, names)?;
            one_move(&|next| are_joined(next, ends))
        }
        Goal::Cut(names) => {
            let ends = stones_of(opponent, names)?;
            one_move(&|next| {
                !are_joined(next, ends)
                    && !next.moves(opponent, next.all).any(|(_, after)| are_joined(&after, ends))
            })
        }
        Goal::Enclose(count) => one_move(&|next| next.territory(player).len() >= *count),

        Goal::Liberties(name) => pick(board.liberties(board.chain(stone(name)?))),
        Goal::Chain(name) => pick(board.chain(stone(name)?)),
        Goal::InAtari(mark) => pick(board.in_atari(mark.side())),
        Goal::Forbidden => {
            pick(board.empty() - board.moves(player, board.all).map(|(at, _)| at).collect())
        }
        Goal::Territory(mark) => pick(board.territory(mark.side())),
        Goal::Neutral => pick(board.empty() - board.territory(player) - board.territory(opponent)),
        Goal::Eyes(mark) => pick(eyes(board, mark.side(), true)),
        Goal::FalseEyes(mark) => pick(eyes(board, mark.side(), false)),
        Goal::Dead(mark) => pick(dead(board, mark.side())?),
        Goal::Win(_) | Goal::Fours(_) | Goal::Hold(_) | Goal::Threats(_) => {
            return Err("not a goal of Go".into());
        }
    })
}

fn capture(board: &Board, fight: Fight, moves: usize) -> Result<Answer> {
    let mut hunt = Hunt::new(fight, NODES);
    let distance = hunt.distance(board).ok_or(Flaw::Lost)?;
    if distance != moves {
        return Err(format!("the quickest capture takes {distance} moves").into());
    }
    let turn = hunt.solve(board, moves, board.all)?;
    if hunt.refuses_a_capture(board, &turn, true) {
        return Err(Flaw::Unfair.into());
    }
    Ok(Answer::Moves(turn))
}

fn besiege(board: &Board, player: Side, stone: Bits) -> Result<Answer> {
    let mut contest = Contest::of_siege(board, Siege::new(board, stone), player, NODES)?;
    if contest.prize != Prize::Outright {
        return Err("the best result is a ko or a seki".into());
    }
    Ok(Answer::Moves(contest.solve(board, usize::MAX, &mut Intuition::new())?.0))
}

fn solve(board: &Board, player: Side, fight: Fight) -> Result<Answer> {
    let mut solver = Solver::new(fight, player, NODES);
    let mut turn = solver.solve(board, usize::MAX).map_err(|flaw| match solver.undecided {
        Some((board, mover)) if flaw == Flaw::Undecided => {
            let mover = if mover == Side::First { 'X' } else { 'O' };
            format!("{flaw}, with {mover} to move:\n{}", board.diagram().rows().join("\n"))
        }
        _ => flaw.to_string(),
    })?;
    solver.refute(board, &mut turn, board.all)?;
    Ok(Answer::Moves(turn))
}

/// Tries every move. A wrong one is punished by a reply after which no move reaches the goal.
fn one_move(board: &Board, player: Side, reached: &dyn Fn(&Board) -> bool) -> Answer {
    let options = |board: &Board| {
        let size = board.size;
        let placed = board.moves(player, board.all);
        let placed = placed.map(move |(at, next)| (Move::Place(at.point(size)), next));
        placed.chain([(Move::Pass, board.pass())])
    };
    let (right, wrong): (Vec<_>, Vec<_>) = options(board).partition(|(_, next)| reached(next));
    let mut turn =
        Turn::new(right.into_iter().map(|(play, _)| Right { play, then: None }).collect());
    let missed: Bits = turn.right_points().collect();
    // Where only passing is right, a move does its own harm.
    let replies = if missed.is_empty() { Bits::NONE } else { board.all };
    for (play, next) in wrong {
        let denials = next.moves(player.other(), replies);
        let denials = denials.filter(|(_, after)| !options(after).any(|(_, last)| reached(&last)));
        let best = denials.min_by_key(|(at, after)| {
            let liberties = after.liberties(after.chain(*at)).len();
            (
                !at.meets(missed.boxed()),
                after.stones[player].len(),
                !at.meets(missed),
                Reverse(liberties),
            )
        });
        turn.wrong.push(Wrong::new(play, best.map(|(at, _)| at.point(board.size))));
    }
    Answer::Moves(turn)
}

fn are_joined(board: &Board, stones: Bits) -> bool {
    (stones - board.chain(stones.first())).is_empty()
}

/// The real or the false one-point eyes. Two enemy diagonals make an eye false, or one at the edge.
fn eyes(board: &Board, side: Side, real: bool) -> Bits {
    let is_real = |eye: Bits| {
        let enemies = (eye.boxed() & board.stones[side.other()]).len();
        enemies + usize::from(eye.meets(board.edge())) < 2
    };
    board.territory(side).parts().filter(|&eye| eye.len() == 1 && is_real(eye) == real).collect()
}

/// The chains that are captured even if their owner moves first. All others must be proved safe.
fn dead(board: &Board, side: Side) -> Result<Bits> {
    let mut dead = Bits::NONE;
    for chain in (board.stones[side] - board.pass_alive(side)).parts() {
        let winner = Prover::new(Fight::chase(board, chain), NODES).winner(board, side);
        if winner.ok_or("a chain is neither dead nor safe")? != side {
            dead |= chain;
        }
    }
    Ok(dead)
}
