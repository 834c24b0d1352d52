//! The Go opponent as an engine for the Go Text Protocol, version 2.

mod analysis;
mod clock;
mod command;
mod game;
mod status;

use std::io::{self, Write};

use self::command::{Answer, Engine, Error};
use super::input::BackgroundStdin;
use super::network::NetworkOption;
use crate::engine::go::{Rules, Setup};
use crate::engine::{Grade, Level};

/// How the engine plays.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The rule set: chinese, japanese, simple, capture, or capture:N to play to N stones
    #[arg(long, default_value = "chinese", value_parser = parse_rules)]
    rules: Rules,
    /// How well to play: easy, medium or hard
    #[arg(long, default_value = "hard", value_parser = super::parse_level)]
    level: Level,
    /// How well to play, from 1 to 14; easy is 3, medium 6 and hard 14
    #[arg(long, conflicts_with = "level", value_parser = parse_grade)]
    grade: Option<Grade>,
    /// Milliseconds a move may take [default: what time_settings allows, or 1000]
    #[arg(long)]
    move_ms: Option<u32>,
    /// Visits of the search that a move may take, in place of any time limit; with --seed, games repeat exactly
    #[arg(long, conflicts_with = "move_ms")]
    playouts: Option<u64>,
    /// Seed for the choices made by chance [default: random]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    network: NetworkOption,
}

impl Options {
    fn grade(&self) -> Grade {
        let of_level = if self.level == Level::Hard { Grade::HIGHEST } else { self.level.into() };
        self.grade.unwrap_or(of_level)
    }
}

/// A rule set as the command line names it.
pub fn parse_rules(name: &str) -> Result<Rules, &'static str> {
    let name = name.to_ascii_lowercase();
    let goal = name.strip_prefix("capture:").and_then(|goal| goal.parse::<u8>().ok());
    match (name.as_str(), goal) {
        ("chinese", _) => Ok(Rules::Chinese),
        ("japanese", _) => Ok(Rules::Japanese),
        ("simple", _) => Ok(Rules::Simple),
        ("capture" | "atari", _) => Ok(Rules::Capture(1)),
        (_, Some(goal)) if Setup::CAPTURE_GOALS.contains(&goal.into()) => Ok(Rules::Capture(goal)),
        _ => {
            Err("the rule sets are chinese, japanese, simple, capture and capture:1 to capture:99")
        }
    }
}

fn parse_grade(number: &str) -> Result<Grade, &'static str> {
    number.parse().ok().and_then(Grade::new).ok_or("the grades are 1 to 14")
}

/// Answers commands on standard input until `quit` or its end. Fails only if reading or writing
/// does, or if the network is refused.
pub fn run(options: &Options, mut output: impl Write) -> io::Result<()> {
    let bot = options.network.load()?.bot(options.seed.unwrap_or_else(super::fresh_seed));
    // `lz-analyze` goes on until a line arrives.
    let mut input = BackgroundStdin::spawn();
    let mut engine = Engine::new(options, bot);
    while let Some(line) = input.read_line()? {
        let line = clean(&line);
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        let (id, words) = match &words[..] {
            [] => continue,
            [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            words => ("", words),
        };
        let reply = words.split_first().ok_or(Error::Unknown);
        match reply.and_then(|(name, arguments)| engine.answer(name, arguments)) {
            Ok(Answer::Text(text)) => write!(output, "={id} {text}\n\n")?,
            Ok(Answer::Analysis(analysis)) => {
                writeln!(output, "={id} ")?;
                output.flush()?;
                analysis.stream(engine.bot(), &mut output, || input.is_due())?;
                writeln!(output)?;
            }
            Err(error) => write!(output, "?{id} {error}\n\n")?,
        }
        output.flush()?;
        if words.first() == Some(&"quit") {
            break;
        }
    }
    Ok(())
}

/// The line without its comment and its control characters (section 3.1 of the specification).
fn clean(line: &str) -> String {
    let code = line.chars().take_while(|&character| character != '#');
    code.filter(|&character| character == '\t' || !character.is_ascii_control()).collect()
}
