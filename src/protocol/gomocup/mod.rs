//! The tic-tac-toe opponent as a Gomocup engine.

mod command;
mod player;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};

use self::command::{Command, Error};
use self::player::{OWN, Player};
use super::input::read_line;
use crate::engine::mnk::Illegal;
use crate::engine::{Level, PerSide, Point, PointSet};

const ABOUT: &str = concat!(r#"name="Laukums", version=""#, env!("CARGO_PKG_VERSION"), r#"""#);
const STONE_FORMAT: &str = "x,y,1 or x,y,2 on each line up to DONE";

/// How the engine plays.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// How well to play: easy, medium or hard
    #[arg(long, default_value = "hard", value_parser = super::parse_level)]
    level: Level,
    /// Milliseconds a move may take [default: INFO timeout_turn, or 1000]
    #[arg(long)]
    move_ms: Option<u64>,
    /// Seed for choices among equal moves [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

/// Answers commands until `END` or the end of the input. Fails only if reading or writing does.
pub fn run(options: &Options, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut player = Player::new(options);
    let ok = |()| "OK".to_owned();
    let coordinates = |point: Point| format!("{},{}", point.column(), point.row());
    while let Some(line) = read_line(&mut input)? {
        let reply = match line.parse() {
            _ if line.trim().is_empty() => continue,
            Ok(Command::Start { columns, rows }) => player.start(columns, rows).map(ok),
            Ok(Command::Restart) => player.restart().map(ok),
            Ok(Command::Begin) => player.begin().map(coordinates),
            Ok(Command::Turn(at)) => player.turn(at).map(coordinates),
            Ok(Command::TakeBack(at)) => player.take_back(at).map(ok),
            Ok(Command::Board) => match read_board(&player, &mut input)? {
                Some(stones) => stones.and_then(|stones| player.answer(stones)).map(coordinates),
                None => break,
            },
            Ok(Command::Info(info)) => match player.note(info) {
                Ok(()) => continue,
                Err(error) => Err(error),
            },
            Ok(Command::About) => Ok(ABOUT.to_owned()),
            Ok(Command::End) => break,
            Err(error) => Err(error),
        };
        match reply {
            Ok(text) => writeln!(output, "{text}")?,
            Err(error @ Error::Unknown) => writeln!(output, "UNKNOWN {error}")?,
            Err(error) => writeln!(output, "ERROR {error}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// The stones up to `DONE`, or the first fault among them. `None` if the input ends first.
fn read_board(
    player: &Player,
    input: &mut impl BufRead,
) -> io::Result<Option<Result<PerSide<PointSet>, Error>>> {
    let mut stones = Ok(PerSide::default());
    while let Some(line) = read_line(input)? {
        match line.trim().to_ascii_uppercase().as_str() {
            "" => {}
            "DONE" => return Ok(Some(stones)),
            "END" => break,
            stone => stones = stones.and_then(|stones| with_stone(player, stones, stone)),
        }
    }
    Ok(None)
}

fn with_stone(
    player: &Player,
    mut stones: PerSide<PointSet>,
    line: &str,
) -> Result<PerSide<PointSet>, Error> {
    let (at, owner) = match command::numbers(line, STONE_FORMAT)? {
        [column, row, 1] => ([column, row], OWN),
        [column, row, 2] => ([column, row], OWN.other()),
        _ => return Err(Error::Expected(STONE_FORMAT)),
    };
    let point = player.point(at)?;
    if (stones[OWN] | stones[OWN.other()]).contains(point) {
        return Err(Illegal::Occupied.into());
    }
    stones[owner].insert(point);
    Ok(stones)
}
