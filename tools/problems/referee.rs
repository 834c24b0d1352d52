//! Replays solutions under the application's own rules, which share no code with the provers.

use laukums::engine::Side;
use laukums::engine::go::{self, Edit, Move, Rules};
use laukums::engine::mnk::{self, Status};

use crate::Result;
use crate::diagram::Diagram;
use crate::tree::Turn;

/// Checks that every line is legal after `last`, a move of the opponent.
pub fn check_go(diagram: Diagram, player: Side, last: Option<Move>, turn: &Turn) -> Result<()> {
    let setup = go::Setup::even(diagram.size, Rules::Japanese);
    let mover = if last.is_some() { player.other() } else { player };
    let start = go::Position::with_stones(setup, &Edit::new(diagram.stones, Some(mover)));
    for line in [turn.right_lines(), turn.wrong_lines()].concat() {
        let mut position = start.clone();
        last.into_iter().chain(line).try_for_each(|play| position.play(play))?;
    }
    Ok(())
}

/// Checks that every line is legal, and that the right ones win if they are said to.
pub fn check_mnk(start: &mnk::Position, turn: &Turn, wins: bool) -> Result<()> {
    let end = |line: &[Move]| -> Result<Status> {
        let mut position = start.clone();
        for play in line {
            let Move::Place(point) = *play else { return Err("a line game has no pass".into()) };
            position.play(point)?;
        }
        Ok(position.status())
    };
    for line in turn.right_lines() {
        if end(&line)? != Status::Won(start.to_move()) && wins {
            return Err("a right line does not win".into());
        }
    }
    turn.wrong_lines().iter().try_for_each(|line| end(line).map(drop))
}
