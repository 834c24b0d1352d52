//! The review of an SGF file, as one line of JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::record;
use crate::analysis::{Analysis, Cost, Mistake, Reading};
use crate::bot::go::{Bot, Review};
use crate::engine::{Side, Size};

/// What to review.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// A record of Go in SGF; of a collection, the first game
    file: PathBuf,
}

#[derive(Serialize)]
struct Report {
    lead: Vec<f64>,
    mistakes: Vec<Named>,
}

#[derive(Serialize)]
struct Named {
    r#move: usize,
    loss: f64,
    better: String,
}

/// Reviews the file's main line at the page's effort. Fails if the file gives no game.
pub fn run(options: &Options, mut output: impl Write) -> io::Result<()> {
    let game = record::read(&options.file).map_err(|error| {
        io::Error::new(error.kind(), format!("{}: {error}", options.file.display()))
    })?;
    let (mut review, mut bot) = (Review::new(game.position()), Bot::new(0));
    while !review.analysis().is_complete() {
        review.step(&mut bot);
    }
    let Analysis { readings, mistakes, .. } = review.analysis();
    let report = Report {
        lead: readings.iter().map(|&reading| lead(reading, Side::First)).collect(),
        mistakes: mistakes.iter().map(|mistake| named(mistake, game.setup().size())).collect(),
    };
    writeln!(output, "{}", serde_json::to_string(&report)?)
}

/// Capture Go has no points: there a forced win counts as 1, and a forced loss as -1.
fn lead(reading: Reading, side: Side) -> f64 {
    match reading.winner() {
        Some(winner) if winner == side => 1.0,
        Some(_) => -1.0,
        None => f64::from(reading.lead_of(side).unwrap_or_default()) / 10.0,
    }
}

fn named(mistake: &Mistake, size: Size) -> Named {
    let Mistake { number, side, played, better, .. } = mistake;
    let loss = match mistake.cost() {
        Cost::Points(tenths) => f64::from(tenths) / 10.0,
        _ => lead(better.reading, *side) - lead(played.reading, *side),
    };
    let point = better.first.and_then(|place| place.on(size));
    Named { r#move: *number, loss, better: point.map_or("pass".to_owned(), |at| size.name(at)) }
}
