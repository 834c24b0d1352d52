//! A match, in which each even opening is played from both sides.

use std::time::Instant;

use laukums::bot::Budget;
use laukums::bot::mnk::Bot;
use laukums::engine::mnk::{Position, Proof, Status};
use laukums::engine::{Grade, PerSide, Side};

use crate::Result;
use crate::board::Board;
use crate::entrant::{Entrant, Seat};

#[derive(clap::Args)]
pub struct Options {
    /// A grade such as 3, or 12:20000 with so many nodes a move, or 12::FILE with other weights;
    /// script; or gomocup: and a command line
    challenger: Entrant,
    /// Likewise
    defender: Entrant,
    /// Such as 15, renju15, exact20 or 4x10-4
    #[arg(long, default_value = "15")]
    board: Board,
    /// For each move
    #[arg(long, default_value_t = 500)]
    millis: u32,
    #[arg(long, default_value_t = 60)]
    games: u64,
    /// The number of the first game, which decides its opening, colours and seeds
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// What evening out an opening may take
    #[arg(long, default_value_t = 200_000)]
    opening_nodes: u64,
    /// End a game as soon as one of our own players has proved its result
    #[arg(long)]
    adjudicate: bool,
}

/// Prints every game as it ends, with the challenger's wins, draws and losses so far.
pub fn run(options: &Options) -> Result<()> {
    let (board, millis, mut tally) = (options.board, options.millis, [0_u32; 3]);
    let mut start = opening(options, options.first / 2)?;
    for (played, number) in (1..=options.games).zip(options.first..) {
        let challenger = Side::BOTH[number as usize % 2];
        if challenger == Side::First && played > 1 {
            start = opening(options, number / 2)?;
        }
        let seat = |side: Side| {
            let entrant = if side == challenger { &options.challenger } else { &options.defender };
            Seat::new(entrant, board.0, millis, 2 * number + side as u64)
        };
        let seats = PerSide::new(seat(Side::First)?, seat(Side::Second)?);
        let mut game = Game { position: start.clone(), seats, seconds: PerSide::default() };
        let winner = game.play(options)?;
        tally[winner.map_or(1, |side| if side == challenger { 0 } else { 2 })] += 1;

        let ([wins, draws, losses], moves) = (tally, game.position.moves());
        let score = 100.0 * f64::from(2 * wins + draws) / (2 * played) as f64;
        let turns = (moves.len() - start.moves().len()) as f64 / 2.0;
        let [own, other] =
            [challenger, challenger.other()].map(|it| 1e3 * game.seconds[it] / turns);
        let moves: String = moves.iter().map(|&point| board.0.size().name(point)).collect();
        println!(
            "game {number}: +{wins} ={draws} -{losses}, {score:.1}%; {own:.0} and {other:.0} ms a move | {}",
            moves.to_lowercase()
        );
    }
    Ok(())
}

/// The three stones that our own engine would set out in Swap2.
fn opening(&Options { board, opening_nodes, .. }: &Options, seed: u64) -> Result<Position> {
    let (mut bot, mut position) = (Bot::new(seed), board.start());
    let mut swap2 = Position::new(board.0.with_swap2(true), Side::First);
    while swap2.opening().is_some()
        && let Some(decision) = bot.choose(&swap2, Grade::HIGHEST, &Budget::work(opening_nodes))
    {
        swap2.play(decision.advice.point)?;
        position.play(decision.advice.point)?;
    }
    Ok(position)
}

struct Game {
    position: Position,
    seats: PerSide<Seat>,
    /// By the clock.
    seconds: PerSide<f64>,
}

impl Game {
    /// The winner. An illegal move loses.
    fn play(&mut self, options: &Options) -> Result<Option<Side>> {
        while self.position.status() == Status::Playing {
            let (mover, started) = (self.position.to_move(), Instant::now());
            let (point, proof) = self.seats[mover].choose(&self.position, options.millis)?;
            self.seconds[mover] += started.elapsed().as_secs_f64();
            match (self.position.play(point), proof.filter(|_| options.adjudicate)) {
                (Err(_), _) | (_, Some(Proof::Loss { .. })) => return Ok(Some(mover.other())),
                (_, Some(Proof::Win { .. })) => return Ok(Some(mover)),
                (_, Some(Proof::Draw)) => return Ok(None),
                (_, None) => {}
            }
        }
        Ok(if let Status::Won(side) = self.position.status() { Some(side) } else { None })
    }
}
