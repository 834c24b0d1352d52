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
    let protocol = Protocol::parse();
    warn_of_a_slow_build();
    let outcome = match protocol {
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

/// `cargo install --git` does not read `.cargo/config.toml`, which asks for the processor's vectors.
fn warn_of_a_slow_build() {
    #[cfg(all(target_arch = "x86_64", not(target_feature = "avx2")))]
    if is_x86_feature_detected!("avx2") {
        eprintln!(
            "laukums-engine: this build does not use the processor's AVX2, which would make it up \
             to twice as fast. Install it again with --config \"build.rustflags=['-Ctarget-cpu=native']\""
        );
    }
}
