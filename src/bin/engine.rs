//! The opponents as a native program, for match managers and other engines.

use std::io;
use std::process::ExitCode;

use clap::Parser;
use laukums::protocol::{gomocup, gtp, network, review};

/// The opponents of Laukums, over standard input and output
#[derive(Parser)]
#[command(name = "laukums-engine", version)]
enum Protocol {
    /// Play gomoku, renju or tic-tac-toe over the Gomocup protocol
    Gomocup(gomocup::Options),
    /// Play Go over the Go Text Protocol
    Gtp(gtp::Options),
    /// Review a game of Go, and print the lead and each player's worst moves as JSON
    Review(review::Options),
    /// Turn KataGo's network into the file that the site serves
    Quantise(network::Options),
}

fn main() -> ExitCode {
    let outcome = match Protocol::parse() {
        Protocol::Gomocup(options) => gomocup::run(&options, io::stdin().lock(), io::stdout()),
        Protocol::Gtp(options) => gtp::run(&options, io::stdout().lock()),
        Protocol::Review(options) => review::run(&options, io::stdout()),
        Protocol::Quantise(options) => network::quantise(&options),
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("laukums-engine: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
