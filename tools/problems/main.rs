//! Makes and proves the lessons and problems in `public/learn`. See `docs/development.md`.

#[expect(dead_code, reason = "only GNU Go is started here")]
#[path = "../go_lab/client.rs"]
mod client;
mod course;
mod diagram;
mod five;
mod go;
mod lesson;
mod lines;
mod mnk;
mod prove;
mod ratings;
mod referee;
mod selection;
#[cfg(test)]
mod tests;
mod tree;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

const DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/learn");
const MAX_LEVEL: usize = 7;

/// Makes and proves the lessons and problems in public/learn
#[derive(Parser)]
enum Command {
    /// Add Go problems of one family, until its sets have their quotas
    Generate {
        family: go::generate::Family,
        /// How many games to look through
        #[arg(long, default_value_t = 20_000)]
        seeds: u64,
        /// The seed of the first
        #[arg(long, default_value_t = 0)]
        first: u64,
        /// Add only problems of at least this rating, whatever the quotas
        #[arg(long)]
        least_rating: Option<u32>,
    },
    /// Replace the tic-tac-toe problems
    GenerateMnk,
    /// Replace the problems of five in a row
    GenerateFive,
    /// Write the answer of each lesson step from its goal
    Fill,
    /// Prove every step and problem again, ask GNU Go about the Go problems, and write the ratings
    Prove,
}

fn run(directory: &Path) -> Result<()> {
    match Command::parse() {
        Command::Generate { family, seeds, first, least_rating } => {
            go::generate::run(directory, family, first..first + seeds, least_rating)
        }
        Command::GenerateMnk => mnk::generate::run(directory, 100_000),
        Command::GenerateFive => five::generate::run(directory, 100_000),
        Command::Fill => {
            let mut course = prove::read_course(directory)?;
            let outcome = lesson::fill(&mut course);
            let text = serde_json::to_string_pretty(&course)? + "\n";
            fs::write(directory.join(course::FILE), text)?;
            outcome
        }
        Command::Prove => prove::run(directory),
    }
}

fn main() -> ExitCode {
    match run(Path::new(DIRECTORY)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
