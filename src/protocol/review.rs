//! The review of an SGF file, as one line of JSON.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use serde::Serialize;

use super::network::{NetworkOption, Networks};
use super::record;
use crate::analysis::{Analysis, Cost, Mistake, Network, PointsReview, Reading, Reason};
use crate::bot::review::ProofReview;
use crate::engine::go::{Outcome, Position, Rules};
use crate::engine::{Side, Size};

/// Each has a search's memory of its own.
const MOST_THREADS: usize = 8;

/// What to review.
#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// A record of Go in SGF; of a collection, the first game
    file: PathBuf,
    #[command(flatten)]
    network: NetworkOption,
    /// How many threads to use, up to 8; the review is the same [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

/// What the command prints.
#[derive(Debug, Serialize)]
pub struct Report {
    /// Black's, before each move and after the last.
    pub lead: Vec<f64>,
    /// In the order of play.
    pub mistakes: Vec<Named>,
}

/// A mistake.
#[derive(Debug, Serialize)]
pub struct Named {
    /// Moves count from 1.
    pub r#move: usize,
    /// In points.
    pub loss: f64,
    /// A point's name, or `pass`.
    pub better: String,
    /// A word for its kind.
    pub reason: &'static str,
    /// The points that the reason is about.
    pub marked: Vec<String>,
    /// What they are worth, where the reason says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<u16>,
}

/// Reviews the file's main line at the page's effort. Fails if the file gives no game.
pub fn run(options: &Options, mut output: impl Write) -> io::Result<()> {
    let game = record::read(&options.file).map_err(|error| {
        io::Error::new(error.kind(), format!("{}: {error}", options.file.display()))
    })?;
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = options.threads.map_or_else(cores, usize::from).min(MOST_THREADS);
    let report = Report::new(game.position(), game.outcome(), &options.network.load()?, threads);
    writeln!(output, "{}", serde_json::to_string(&report)?)
}

impl Report {
    /// Of the line that led to `end`. There must be a thread at least.
    pub fn new(
        end: &Position,
        outcome: Option<Outcome>,
        networks: &Networks,
        threads: usize,
    ) -> Self {
        let mut analysis = match end.setup().rules() {
            Rules::Capture(_) => by_proof(end, networks),
            _ => in_points(end, networks, threads),
        };
        analysis.end_at(outcome);
        Self {
            lead: analysis.readings.iter().map(|&reading| lead(reading, Side::First)).collect(),
            mistakes: analysis.mistakes.iter().map(|it| named(it, end.setup().size())).collect(),
        }
    }
}

fn by_proof(end: &Position, networks: &Networks) -> Analysis {
    let (mut review, mut bot) = (ProofReview::new(end.clone()), networks.bot(0));
    while !review.analysis().is_complete() {
        review.step(&mut bot);
    }
    review.analysis().clone()
}

fn in_points(end: &Position, networks: &Networks, threads: usize) -> Analysis {
    let network = networks.strong().map_or(Network::Small, |_| Network::best_for(end.setup()));
    let mut bots: Vec<_> = (0..threads).map(|_| networks.bot(0)).collect();
    let mut review = PointsReview::new(end.setup().size());
    review.judge_by(network);
    while !review.analysis().is_complete() {
        let (questions, (found, findings)) = (review.questions(), mpsc::channel());
        thread::scope(|scope| {
            for (bot, first) in bots.iter_mut().zip(0..) {
                let (share, found) = (questions.iter().skip(first).step_by(threads), &found);
                scope.spawn(move || {
                    share.for_each(|&it| _ = found.send(bot.find(end, it, network, &|| 0.0)))
                });
            }
        });
        findings.try_iter().for_each(|finding| review.learn(finding));
    }
    review.analysis().clone()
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
    let Mistake { number, side, played, better, changed, .. } = mistake;
    let loss = match mistake.cost() {
        Cost::Points(tenths) => f64::from(tenths) / 10.0,
        _ => lead(better.reading, *side) - lead(played.reading, *side),
    };
    let point = better.first.and_then(|place| place.on(size));
    Named {
        r#move: *number,
        loss,
        better: point.map_or("pass".to_owned(), |at| size.name(at)),
        reason: mistake.reason_word(),
        marked: changed.iter().filter_map(|place| Some(size.name(place.on(size)?))).collect(),
        worth: match mistake.reason {
            Some(Reason::Needless(worth) | Reason::Elsewhere(worth)) => Some(worth),
            _ => None,
        },
    }
}
