//! The opponent's behaviour, on boards drawn as text, with seeds and budgets of work.

mod board;
mod grades;
mod play;
mod survey;

use fastrand::Rng;

use super::board::FastBoard;
use super::*;
use crate::engine::diagram::diagram;
use crate::engine::go::{Edit, Halves, Outcome, Phase, Rules, Score, Setup};
use crate::engine::{Level, PointSet, Side, Size};

const SETTLED: &str = "...XO.. .O.XO.. ...XO.. XXXXOOO ...XO.. ...XO.. ...XO..";
/// Five black stones need G6.
const IN_ATARI: &str =
    "......... ...X..X.. .OOOOO... OXXXXX.X. .OOOOO... ......X.. ..X.X.... ......... .........";
const RULES: [Rules; 4] = [Rules::Simple, Rules::Japanese, Rules::Chinese, Rules::Capture(1)];

/// Black to move, with half a point of komi.
fn position(text: &str, rules: Rules) -> Position {
    let board = diagram(text);
    Position::with_stones(
        Setup::new(board.size, rules, Halves(1), 0).unwrap(),
        &Edit::new(board.stones, None),
    )
}

fn empty(columns: usize, rows: usize, rules: Rules) -> Position {
    Position::new(Setup::even(Size::new(columns, rows).unwrap(), rules))
}

fn answer(position: &Position, level: Level) -> String {
    match Bot::new(1).choose(position, level.into(), &Budget::work(200)).choice {
        Choice::Play(Move::Place(point)) => position.setup().size().name(point),
        Choice::Play(Move::Pass) => "pass".into(),
        Choice::Resign => "resign".into(),
    }
}

/// Plays until play stops, which it must before the board could have been filled four times.
fn play_out(position: &mut Position, mut choose: impl FnMut(&Position) -> Choice) {
    for _ in 0..4 * position.setup().size().area() + 20 {
        match choose(position) {
            Choice::Play(play) => position.play(play).unwrap(),
            Choice::Resign => return,
        }
        if position.phase() != Phase::Playing {
            return;
        }
    }
    panic!("the game goes on: {position:?}");
}

fn grades() -> impl Iterator<Item = Grade> {
    (1..).map_while(Grade::new)
}

fn play_all(position: &mut Position, moves: &str) {
    for name in moves.split(' ') {
        let point = position.setup().size().parse(name);
        position.play(point.map_or(Move::Pass, Move::Place)).unwrap();
    }
}
