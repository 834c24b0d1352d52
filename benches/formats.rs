//! Times the readers and writers on a long record and at the limits: `cargo bench --bench formats`.

use std::error::Error;
use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use laukums::format::{link, save, sgf};

const LONG_RECORD: &str = include_str!("../tests/cases/sgf/03-nested-5000.sgf");
const ANY_SAVE: &str = include_str!("../tests/cases/version-1/go.json");
const OPENING_TARGET: Duration = Duration::from_millis(200);
const RUNS: usize = 5;

/// Each is repeated, after a root, up to the limit of bytes or of nodes.
const STRAINS: [(&str, &str, usize); 7] = [
    ("100,000 nested moves", "(;B[aa](;W[ab](;B[ba](;W[bb](;B[ca]", 19_999),
    ("100,000 variations", "(;B[aa])", 99_999),
    ("too many nodes", ";", usize::MAX),
    ("5 MB of whole-board set-up", "AB[aa:yy]", usize::MAX),
    ("5 MB of properties", "A[]C[]D[]", usize::MAX),
    ("5 MB of unescaped brackets", "C[[] ] ] ] ] ] ] ]", usize::MAX),
    ("5 MB of opening brackets", "(", usize::MAX),
];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let text = sgf::Text::new(LONG_RECORD.into(), None);
    let game = sgf::open(&text, 0)?.game;
    let mut saved = save::read(ANY_SAVE)?;
    saved.game = game.clone().into();
    let stored = save::write(&saved);

    let shared = link::write(0, &saved.game);
    println!("5,000 moves: a save of {} bytes, a link of {}", stored.len(), shared.len());
    let opening = time("open SGF", || sgf::open(&text, 0));
    time("write SGF", || sgf::write(&game, ""));
    time("write a save", || save::write(&saved));
    time("read a save", || save::read(&stored));

    println!("Opening or refusing SGF at the limits");
    let root = "(;SZ[25]RU[AGA]";
    for (name, piece, most) in STRAINS {
        let count = most.min((sgf::MAX_BYTES - root.len()) / piece.len());
        let text = sgf::Text::new(root.to_owned() + &piece.repeat(count), None);
        time(name, || sgf::open(&text, 0));
    }
    Ok(if opening < OPENING_TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints and returns the fastest run, which other work on the machine disturbs least.
fn time<T>(name: &str, work: impl Fn() -> T) -> Duration {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let fastest = (0..RUNS).map(run).min().unwrap_or_default();
    println!("  {name:28}{:8.1} ms", fastest.as_secs_f64() * 1e3);
    fastest
}
