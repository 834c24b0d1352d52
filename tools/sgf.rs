//! Shows what the SGF reader makes of a file, or checks a folder against its `expected.json`.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use expected::Reading;
use laukums::format::sgf;

#[path = "../tests/sgf/expected.rs"]
mod expected;

/// Reads SGF files as the page does.
#[derive(Parser)]
enum Command {
    /// Compares every file that a folder's expected.json lists with what is read.
    Check { folder: PathBuf },
    /// Prints what is read from a file; notices go to standard error.
    Show { file: PathBuf },
    /// Prints a file as the page would save it.
    Rewrite { file: PathBuf },
}

fn main() -> ExitCode {
    run(Command::parse()).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Check { folder } => check(&folder)?,
        Command::Show { file } => {
            let opened = expected::open(&fs::read(file)?)?;
            opened.notices.iter().for_each(|notice| eprintln!("{notice:?}"));
            println!("{:#?}", Reading::of(&Ok(opened)));
        }
        // An opened record is given no date.
        Command::Rewrite { file } => {
            print!("{}", sgf::write(&expected::open(&fs::read(file)?)?.game, ""));
        }
    }
    Ok(())
}

fn check(folder: &Path) -> Result<(), Box<dyn Error>> {
    let cases = expected::cases(folder)?;
    let mut right = 0;
    for case in &cases {
        let opened = expected::open(&fs::read(folder.join(&case.file))?);
        let reading = Reading::of(&opened);
        if reading == case.reading {
            right += 1;
        } else {
            println!("{}: {:?}", case.file, opened.map(|opened| opened.notices));
            println!("  expected {:?}\n  read     {reading:?}", case.reading);
        }
    }
    println!("{right} of {} files read as expected", cases.len());
    if right == cases.len() { Ok(()) } else { Err("some files differ".into()) }
}
