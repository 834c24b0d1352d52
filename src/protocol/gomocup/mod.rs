//! The opponent of the line games as a Gomocup engine.

mod clock;
mod command;
mod player;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};

use self::command::{Command, Error, Listing};
use self::player::{OWN, Player};
use super::input::read_line;
use crate::engine::mnk::Illegal;
use crate::engine::{Grade, Kind, Level, PerSide, Point, PointSet, Side};

const ABOUT: &str = concat!(r#"name="Laukums", version=""#, env!("CARGO_PKG_VERSION"), r#"""#);
const STONE_FORMAT: &str = "x,y,1 or x,y,2 on each line up to DONE";

/// How the engine plays.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// How well to play: easy, medium or hard
    #[arg(long, default_value = "hard", value_parser = super::parse_level)]
    level: Level,
    /// The same in finer steps, from 1 to 12. Boards of up to 10×10 have ten
    #[arg(long, conflicts_with = "level", value_parser = parse_grade)]
    grade: Option<Grade>,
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
    while let Some(line) = read_line(&mut input)? {
        let reply = match line.parse() {
            _ if line.trim().is_empty() => continue,
            Ok(Command::Start { columns, rows }) => player.start(columns, rows).map(ok),
            Ok(Command::Restart) => player.restart().map(ok),
            Ok(Command::Begin) => player.begin().map(coordinates),
            Ok(Command::Turn(at)) => player.turn(at).map(coordinates),
            Ok(Command::TakeBack(at)) => player.take_back(at).map(ok),
            Ok(Command::Board(listing)) => match read_stones(&player, listing, &mut input)? {
                Some(stones) => {
                    match stones.and_then(|it| take_stones(&mut player, listing, &it)) {
                        Ok(None) => continue,
                        Ok(Some(text)) => Ok(text),
                        Err(error) => Err(error),
                    }
                }
                None => break,
            },
            Ok(Command::ShowForbidden) => player.forbidden().map(|points| {
                let digits = |at: Point| format!("{:02}{:02}", at.column(), at.row());
                format!("FORBID {}.", points.iter().map(digits).collect::<String>())
            }),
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

fn parse_grade(text: &str) -> Result<Grade, &'static str> {
    let number = text.parse().ok();
    Grade::of(Kind::Five).find(|it| Some(it.number()) == number).ok_or("the grades are 1 to 12")
}

fn coordinates(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}

/// A stone, and whose it is said to be.
type Stone = (Point, Side);

/// The stones up to `DONE`, or the first fault among them. `None` if the input ends first.
fn read_stones(
    player: &Player,
    listing: Listing,
    input: &mut impl BufRead,
) -> io::Result<Option<Result<Vec<Stone>, Error>>> {
    let mut stones = Ok(Vec::new());
    while let Some(line) = read_line(input)? {
        match line.trim().to_ascii_uppercase().as_str() {
            "" => {}
            "DONE" => return Ok(Some(stones)),
            "END" => break,
            line => stones = stones.and_then(|stones| with_stone(player, listing, stones, line)),
        }
    }
    Ok(None)
}

fn with_stone(
    player: &Player,
    listing: Listing,
    mut stones: Vec<Stone>,
    line: &str,
) -> Result<Vec<Stone>, Error> {
    let (at, owner) = match (listing, command::numbers(line, STONE_FORMAT)) {
        (_, Ok([column, row, 1])) => ([column, row], OWN),
        (_, Ok([column, row, 2])) => ([column, row], OWN.other()),
        (Listing::Opening, _) => (command::numbers(line, "x,y on each line up to DONE")?, OWN),
        _ => return Err(Error::Expected(STONE_FORMAT)),
    };
    let point = player.point(at)?;
    if stones.iter().any(|&(taken, _)| taken == point) {
        return Err(Illegal::Occupied.into());
    }
    stones.push((point, owner));
    Ok(stones)
}

/// The reply to a list of stones, if it has one.
fn take_stones(
    player: &mut Player,
    listing: Listing,
    stones: &[Stone],
) -> Result<Option<String>, Error> {
    let by_owner: PerSide<PointSet> =
        PerSide::from_fn(|side| stones.iter().filter(|it| it.1 == side).map(|it| it.0).collect());
    Ok(match listing {
        Listing::Position => Some(coordinates(player.answer(by_owner)?)),
        Listing::Silent => {
            player.set_up(by_owner, stones.first().map_or(OWN, |it| it.1))?;
            None
        }
        Listing::Opening => {
            let added = player.open(&stones.iter().map(|it| it.0).collect::<Vec<_>>())?;
            let added: Vec<_> = added.into_iter().map(coordinates).collect();
            Some(if added.is_empty() { "SWAP".to_owned() } else { added.join(" ") })
        }
    })
}
