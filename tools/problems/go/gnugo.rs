//! GNU Go's second opinion on the first moves of a problem.

use std::io;

use laukums::engine::Side;

use super::bits::Bits;
use super::fight::Kind;
use super::problem::Problem;
use crate::client::Client;

pub struct GnuGo(Client);

#[derive(Default)]
pub struct Opinion {
    /// How many first moves it judged.
    pub moves: usize,
    /// Those that it judged otherwise than the prover, or called a ko.
    pub disputed: Vec<String>,
}

impl GnuGo {
    pub fn start() -> io::Result<Self> {
        Client::gnugo(&[]).map(Self)
    }

    /// Plays each of Black's moves in the arena, and asks whether White then succeeds.
    pub fn opinion(&mut self, problem: &Problem) -> io::Result<Opinion> {
        let Problem { board, fight, .. } = problem;
        let name = |at: Bits| board.size.name(at.point(board.size));
        self.0.ask(&format!("boardsize {}", board.size.columns()))?;
        self.0.ask("clear_board")?;
        for (side, colour) in Side::BOTH.into_iter().zip(["black", "white"]) {
            for stone in board.stones[side].iter() {
                self.0.ask(&format!("play {colour} {}", name(stone)))?;
            }
        }
        let question = match (fight.kind, fight.defender) {
            (Kind::Chase, _) => "attack",
            (Kind::Hunt, _) => "defend",
            (Kind::Siege { .. }, Side::First) => "owl_attack",
            (Kind::Siege { .. }, Side::Second) => "owl_defend",
        };
        let mut opinion = Opinion::default();
        for (at, next) in board.moves(Side::First, fight.arena(board)) {
            if fight.chain(&next).is_empty() {
                continue;
            }
            self.0.ask(&format!("play black {}", name(at)))?;
            let answer = self.0.ask(&format!("{question} {}", name(fight.target)))?;
            self.0.ask("undo")?;
            let is_right = problem.solution.right_points().any(|point| at == point.into());
            opinion.moves += 1;
            if !answer.starts_with(if is_right { '0' } else { '1' }) {
                let verdict = if is_right { "right" } else { "wrong" };
                opinion.disputed.push(format!("{verdict} {} ({question}: {answer})", name(at)));
            }
        }
        Ok(opinion)
    }
}
