//! Makes and proves the lessons and problems in `public/learn`. See `docs/lessons.md`.

#[path = "../go_lab/client.rs"]
mod client;
mod course;
mod diagram;
mod go;
mod lesson;
mod lines;
mod mnk;
mod prove;
mod referee;
mod selection;
#[cfg(test)]
mod tests;
mod tree;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

const DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/learn");
const MAX_LEVEL: usize = 7;

/// Makes and proves the lessons and problems in public/learn
#[derive(Parser)]
enum Command {
    /// Replace the problem files of one family
    Generate {
        family: Family,
        /// How many seeds to try, from 0; by default as many as for the shipped files
        #[arg(long)]
        seeds: Option<u64>,
    },
    /// Write the answer of each lesson step from its goal
    Fill,
    /// Prove every step and problem again, and ask GNU Go about the Go problems
    Prove,
}

#[derive(Clone, Copy, ValueEnum)]
enum Family {
    /// Go: capture, escape, ladder, net, snapback, connect and cut
    Chases,
    /// Go: kill and live
    Sieges,
    /// Tic-tac-toe: win and hold
    Mnk,
}

fn run(directory: &Path) -> Result<()> {
    match Command::parse() {
        Command::Generate { family, seeds } => match family {
            Family::Chases => go::generate::chases(directory, seeds.unwrap_or(14_000)),
            Family::Sieges => go::generate::sieges(directory, seeds.unwrap_or(40_000)),
            Family::Mnk => mnk::generate::run(directory, seeds.unwrap_or(100_000)),
        },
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
