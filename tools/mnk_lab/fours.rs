//! Whether the opponent finds, in time, every win by continuous fours that a game of ours passes.

use std::collections::HashMap;
use std::path::PathBuf;

use cpu_time::ProcessTime;
use laukums::bot::Budget;
use laukums::bot::mnk::Bot;
use laukums::bot::mnk::lab::{self, Geometry, Outlook, PatternBoard};
use laukums::engine::Grade;
use laukums::engine::mnk::{Position, Proof};

use crate::Result;
use crate::board::{Board, WORDS};
use crate::record::Record;

/// The winner's, the five included.
const MOST_MOVES: usize = 15;
/// Shorter wins are so many, and so plain, that they are left out.
const FEWEST_MOVES: usize = 5;
const MILLIS: u32 = 100;

#[derive(clap::Args)]
pub struct Options {
    /// Files of games from self-play
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Only the games on this board are looked at
    #[arg(long, default_value = "15")]
    board: Board,
}

/// Fails if a new bot does not prove one of the wins within a tenth of a second.
pub fn run(options: &Options) -> Result<()> {
    let geometry = Geometry::<WORDS>::new(options.board.0);
    let clock = || ProcessTime::now().as_duration().as_secs_f64() * 1000.0;
    let (mut by_length, mut missed, mut slowest) = ([0; MOST_MOVES + 1], 0, 0.0_f64);
    for record in Record::read_all(&options.games)?.iter().filter(|it| it.board == options.board) {
        let mut position = record.board.start();
        for turn in &record.turns {
            position.play(turn.played)?;
            // Also for the player who has just moved, as if the other had passed.
            for is_passed in [false, true] {
                let colour = position.next_colour();
                let colour = if is_passed { colour.other() } else { colour };
                let stones = position.stones_by_colour();
                let position = Position::with_stones(options.board.0, stones, colour)?;
                let Some(length) = shortest(&PatternBoard::of(&position, &geometry)) else {
                    continue;
                };
                let started = clock();
                let decision =
                    Bot::new(0).choose(&position, Grade::HIGHEST, &Budget::time(MILLIS, &clock));
                slowest = slowest.max(clock() - started);
                by_length[length] += 1;
                if !matches!(decision.and_then(|it| it.advice.proof), Some(Proof::Win { .. })) {
                    println!("missed a win in {length} for {colour:?} in {record}");
                    missed += 1;
                }
            }
        }
    }
    println!("wins in {FEWEST_MOVES} to {MOST_MOVES} moves: {:?}", &by_length[FEWEST_MOVES..]);
    println!("{missed} missed; the slowest answer took {slowest:.0} ms");
    if missed == 0 { Ok(()) } else { Err("not every win was found".into()) }
}

/// The moves of the mover's shortest win by fours, if it is of a length that counts.
fn shortest(board: &PatternBoard<WORDS>) -> Option<usize> {
    let mut failed = HashMap::new();
    if wins(board, FEWEST_MOVES - 1, &mut failed) || !wins(board, MOST_MOVES, &mut failed) {
        return None;
    }
    (FEWEST_MOVES..=MOST_MOVES).find(|&moves| wins(board, moves, &mut failed))
}

/// Tries every four in every order. `failed` has the most moves that were too few in each position.
fn wins(board: &PatternBoard<WORDS>, moves: usize, failed: &mut HashMap<u64, usize>) -> bool {
    let fours = board.allowed(board.mover(), board.fours(board.mover()));
    let fours = match lab::outlook(board) {
        Outlook::Won { plies, .. } => return usize::from(plies.div_ceil(2)) <= moves,
        Outlook::Lost { .. } | Outlook::Drawn => return false,
        _ if moves < 2 || failed.get(&board.key()) >= Some(&moves) => return false,
        Outlook::Forced(block) => fours & lab::Bitboard::only(block),
        Outlook::Open => fours,
    };
    let is_won =
        fours.into_iter().map(|four| board.after(four)).any(|next| match lab::outlook(&next) {
            Outlook::Lost { .. } => true,
            Outlook::Forced(block) => wins(&next.after(block), moves - 1, failed),
            _ => false,
        });
    if !is_won {
        failed.insert(board.key(), moves);
    }
    is_won
}
