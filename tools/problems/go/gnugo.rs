//! GNU Go's second opinion on the first moves of a problem.

use std::io;

use laukums::engine::Side;

use super::bits::Bits;
use super::board::Board;
use super::fight::Kind;
use super::problem::{Problem, Task};
use super::theme::Theme;
use crate::client::Client;

/// Its default of 1,000 is for playing, and too few for the harder problems.
const FLAGS: [&str; 6] =
    ["--owl-node-limit", "5000", "--chinese-rules", "--capture-all-dead", "--seed", "1"];

pub struct GnuGo(Client);

#[derive(Default)]
pub struct Opinion {
    /// How many first moves it judged.
    pub moves: usize,
    /// The first that it judged otherwise than the prover.
    pub disputed: Option<String>,
}

impl GnuGo {
    pub fn start() -> io::Result<Self> {
        Client::gnugo(&FLAGS).map(Self)
    }

    /// Plays each of Black's moves, the right one first, and asks what White can do then.
    pub fn opinion(&mut self, problem: &Problem) -> io::Result<Opinion> {
        let (board, [target, own]) = (&problem.board, problem.marked());
        let name = |at: Bits| board.size.name(at.point(board.size));
        let right: Bits = problem.solution.right_points().collect();
        let arena = if let Task::Siege(siege) = problem.task { siege.arena } else { board.all };
        let (mut opinion, mut best) = (Opinion::default(), None);
        self.set_up(board)?;
        for (at, next) in
            board.moves(Side::First, right).chain(board.moves(Side::First, arena - right))
        {
            if target.meets(next.empty()) {
                continue;
            }
            self.0.ask(&format!("play black {}", name(at)))?;
            let answer = match problem.task {
                Task::Endgame => {
                    let lead = self.play_out()?;
                    self.set_up(board)?;
                    u8::from(lead < *best.get_or_insert(lead)).to_string()
                }
                task => {
                    let stones = [target, own].into_iter().filter(|it| !it.is_empty()).map(name);
                    let stones = stones.collect::<Vec<_>>().join(" ");
                    let answer = self.0.ask(&format!("{} {stones}", question(task)))?;
                    self.0.ask("undo")?;
                    answer
                }
            };
            opinion.moves += 1;
            if !agrees(problem.theme, at == right, &answer) {
                let verdict = if at == right { "right" } else { "wrong" };
                opinion.disputed = Some(format!("{verdict} {} ({answer})", name(at)));
                break;
            }
        }
        Ok(opinion)
    }

    fn set_up(&mut self, board: &Board) -> io::Result<()> {
        self.0.ask(&format!("boardsize {}", board.size.columns()))?;
        self.0.ask("clear_board")?;
        self.0.ask("komi 0")?;
        for (side, colour) in Side::BOTH.into_iter().zip(["black", "white"]) {
            for stone in board.stones[side].iter() {
                self.0
                    .ask(&format!("play {colour} {}", board.size.name(stone.point(board.size))))?;
            }
        }
        Ok(())
    }

    /// Black's lead when GNU Go has played both sides to the end, White first.
    fn play_out(&mut self) -> io::Result<f32> {
        let mut passes = 0;
        for colour in ["white", "black"].into_iter().cycle().take(60) {
            let has_passed = self.0.ask(&format!("genmove {colour}"))? == "PASS";
            passes = if has_passed { passes + 1 } else { 0 };
            if passes == 2 {
                break;
            }
        }
        let score = self.0.ask("final_score")?;
        let margin = score.get(2..).and_then(|margin| margin.parse().ok()).unwrap_or(0.0_f32);
        Ok(if score.starts_with('W') { -margin } else { margin })
    }
}

fn question(task: Task) -> &'static str {
    match task {
        Task::Fight(fight) if fight.kind == Kind::Chase => "attack",
        Task::Siege(race) if !race.rival.is_empty() => "analyze_semeai",
        Task::Siege(siege) if siege.defender == Side::First => "owl_attack",
        Task::Siege(_) => "owl_defend",
        _ => "defend",
    }
}

/// An answer starts with 0 if White fails, 1 if it succeeds, and another number for a ko.
fn agrees(theme: Theme, is_right: bool, answer: &str) -> bool {
    let (fails, succeeds) = (answer.starts_with("0 ") || answer == "0", answer.starts_with('1'));
    match (theme, is_right) {
        (Theme::Ko, true) => !fails && !succeeds,
        (_, true) => fails,
        (Theme::Kill | Theme::Live | Theme::Seki | Theme::Race, false) => !fails,
        (_, false) => succeeds,
    }
}
