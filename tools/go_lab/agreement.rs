//! Our running of KataGo's network beside KataGo's own, on positions from a set of games.

use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use laukums::bot::go::lab::{FastBoard, Inputs, KataGo, Ladders, Terms};
use laukums::engine::go::Position;
use laukums::engine::{Point, Side};
use laukums::protocol::network::NetworkOption;

use crate::entrant::cpu_millis;
use crate::katago::Referee;
use crate::set::Set;

const KOMI: f32 = 7.5;

#[derive(clap::Args)]
pub struct Options {
    set: PathBuf,
    /// The command line of KataGo's GTP engine, with the same network
    katago: String,
    #[arg(long, default_value_t = 500)]
    positions: usize,
    #[command(flatten)]
    network: NetworkOption,
}

/// The two take turns, so that a change in the machine's speed touches both alike.
pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let mut network = KataGo::new(options.network.load()?.strong().ok_or("no network is named")?);
    let (mut referee, mut ladders) = (Referee::start(&options.katago)?, Ladders::default());
    let mut all = Vec::new();
    for game in Set::read(&options.set)?.games {
        all.extend(game.positions()?);
    }
    let (mut same, mut differences) = (0, Vec::new());
    let (mut our_millis, mut their_time) = (0.0, Duration::ZERO);
    for position in
        (0..options.positions).filter_map(|at| all.get(at * all.len() / options.positions))
    {
        referee.show(position)?;
        let before = referee.processor_time()?;
        let theirs = referee.opinion()?;
        their_time += referee.processor_time()? - before;

        let (board, start) = (FastBoard::from(position), cpu_millis());
        let terms = Terms { counts_territory: false, komi: KOMI };
        let ours = network.predict(&Inputs::new(&board, terms, &mut ladders), 0);
        our_millis += cpu_millis() - start;

        same += usize::from(first_choice(position, &ours.policy, ours.pass) == theirs.first_choice);
        let area_lead = if position.to_move() == Side::First { ours.lead } else { -ours.lead };
        differences.push((area_lead - KOMI - theirs.lead).abs());
    }
    differences.sort_by(f32::total_cmp);
    let (count, median) =
        (differences.len(), differences.get(differences.len() / 2).ok_or("no games")?);
    println!(
        "the same first choice in {same} of {count}; the leads differ by a median {median:.2}"
    );
    let (ours, theirs) =
        (1000.0 * count as f64 / our_millis, count as f64 / their_time.as_secs_f64());
    println!(
        "evaluations a second: ours {ours:.0}, KataGo's {theirs:.0}; {:.1} times",
        ours / theirs
    );
    Ok(())
}

fn first_choice(position: &Position, policy: &[f32], pass: f32) -> Option<Point> {
    let logits = position.setup().size().points().zip(policy);
    let legal = logits.filter(|&(point, &logit)| logit > pass && position.check(point).is_ok());
    legal.max_by(|one, other| one.1.total_cmp(other.1)).map(|(point, _)| point)
}
