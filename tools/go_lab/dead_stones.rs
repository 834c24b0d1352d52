//! Checks the suggested dead stones against a file of finished games, which KataGo can label.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use laukums::bot::Budget;
use laukums::engine::go::{Edit, Move, Position, Rules, Setup};
use laukums::engine::{PerSide, Point, PointSet, Side, Size};
use laukums::protocol::network::NetworkOption;
use serde::{Deserialize, Serialize};

use crate::entrant::cpu_millis;
use crate::katago::Referee;

/// A label is sure if KataGo holds a chain, or gives it away, this firmly whoever begins.
const SURE: f32 = 0.6;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    /// The command line of KataGo's GTP engine, to label the file anew before the check
    #[arg(long)]
    label: Option<String>,
    #[command(flatten)]
    network: NetworkOption,
}

#[derive(Deserialize, Serialize)]
struct File {
    #[serde(default)]
    about: String,
    positions: Vec<Case>,
}

#[derive(Deserialize, Serialize)]
struct Case {
    name: String,
    columns: usize,
    rows: usize,
    /// Rows from the top, of `X`, `O` and `.`.
    position: Vec<String>,
    /// In SGF coordinates.
    #[serde(default)]
    dead: Vec<String>,
    /// Stones that may be called dead or alive.
    #[serde(default)]
    either: Vec<String>,
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let mut file: File = serde_json::from_slice(&fs::read(&options.file)?)?;
    if let Some(command) = &options.label {
        let mut referee = Referee::start(command)?;
        file.positions.iter_mut().try_for_each(|case| case.label(&mut referee))?;
        fs::write(&options.file, serde_json::to_string(&file)?)?;
    }
    let (mut bot, mut right, mut slowest) = (options.network.load()?.bot(0), 0, 0.0_f64);
    for case in &file.positions {
        let mut position = case.start()?;
        let size = position.setup().size();
        position.play(Move::Pass)?;
        position.play(Move::Pass)?;

        let start = cpu_millis();
        let found = bot.survey(&position, &Budget::work(1)).dead;
        slowest = slowest.max(cpu_millis() - start);
        let points = |names: &[String]| -> PointSet {
            size.points().filter(|&at| names.contains(&sgf_name(at))).collect()
        };
        let (dead, either) = (points(&case.dead), points(&case.either));
        let [missed, wronged] = [dead - found, found - dead].map(|errors| {
            (errors - either).iter().map(|point| size.name(point)).collect::<Vec<_>>().join(" ")
        });
        if missed.is_empty() && wronged.is_empty() {
            right += 1;
        } else {
            println!("{}: left alive [{missed}], called dead [{wronged}]", case.name);
        }
    }
    println!(
        "{right} of {} entirely right; the slowest took {slowest:.0} ms",
        file.positions.len()
    );
    Ok(())
}

impl Case {
    /// With Black to move.
    fn start(&self) -> Result<Position, Box<dyn Error>> {
        let (size, symbols) = (Size::new(self.columns, self.rows)?, self.position.concat());
        let stones = |symbol| {
            let points = size.points().zip(symbols.chars());
            points.filter(|&(_, held)| held == symbol).map(|(point, _)| point).collect()
        };
        let start = Edit::new(PerSide::new(stones('X'), stones('O')), None);
        Ok(Position::with_stones(Setup::even(size, Rules::Chinese), &start))
    }

    fn label(&mut self, referee: &mut Referee) -> Result<(), Box<dyn Error>> {
        let mut position = self.start()?;
        let black_begins = referee.judge(&position)?.ownership;
        position.play(Move::Pass)?;
        let opinions = [black_begins, referee.judge(&position)?.ownership];
        (self.dead, self.either) = Default::default();
        for (side, sign) in [(Side::First, 1.0), (Side::Second, -1.0)] {
            let points = position.setup().size().points();
            let stones: PointSet =
                points.filter(|&at| position.board().at(at) == Some(side)).collect();
            for chain in stones.parts() {
                let holds = opinions.each_ref().map(|ownership| {
                    let owners =
                        chain.iter().map(|at| ownership[at.row() * self.columns + at.column()]);
                    sign * owners.sum::<f32>() / chain.len() as f32
                });
                if holds.iter().all(|&hold| hold < -SURE) {
                    self.dead.extend(chain.iter().map(sgf_name));
                } else if holds.iter().any(|&hold| hold < SURE) {
                    self.either.extend(chain.iter().map(sgf_name));
                }
            }
        }
        Ok(())
    }
}

fn sgf_name(point: Point) -> String {
    [point.column(), point.row()].map(|line| char::from(b'a' + line as u8)).iter().collect()
}
