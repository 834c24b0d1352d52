//! Turns training games into the inputs of our network and of its teacher.

use std::error::Error;
use std::io::{self, Write};

use laukums::bot::go::lab::{Features, Inputs, LadderReader, Ladders};

use crate::game::Game;

/// Reads a game a line. For each of its turns, writes little-endian words of 32 bits: our planes,
/// our chains and the teacher's planes, a word a point each, and Black's lead in stones played.
pub fn run() -> Result<(), Box<dyn Error>> {
    let (mut ladders, mut teachers_ladders) = (LadderReader::new(), Ladders::default());
    let mut output = io::BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        let game: Game = serde_json::from_str(&line?)?;
        for &turn in &game.turns {
            let board = game.board(turn);
            let features = Features::new(&board, game.japanese, &mut ladders);
            let words = (features.planes.into_iter())
                .chain(features.chains.into_iter().map(u32::from))
                .chain(Inputs::new(&board, game.terms(), &mut teachers_ladders).planes)
                .chain([board.played_lead().cast_unsigned()]);
            for word in words {
                output.write_all(&word.to_le_bytes())?;
            }
        }
        output.flush()?;
    }
    Ok(())
}
