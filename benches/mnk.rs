//! Measures the tic-tac-toe opponent: `cargo bench --bench mnk -- --help`.

#[path = "../tests/mnk_opponent/trials.rs"]
mod trials;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use cpu_time::ProcessTime;
use laukums::bot::Budget;
use laukums::bot::mnk::{Bot, Decision};
use laukums::engine::mnk::{Position, Rules, Setup};
use laukums::engine::{Grade, Side, Size};
use trials::{LADDER, Setting, Tactic, Value};

/// About what a native build searches in half a second.
const FULL_NODES: u64 = 1_000_000;
const SELF_PLAY_NODES: u64 = 400_000;
/// For the trials that make tens of thousands of moves.
const BRIEF_NODES: u64 = 20_000;

const SMALL_BOARD_CELLS: usize = 16;
const SCORE_AGAINST_RANDOM: f64 = 0.9;
const SCORE_AGAINST_LEVEL_BELOW: f64 = 0.75;

/// Measures the tic-tac-toe opponent, and fails if it misses a target
#[derive(Parser)]
struct Arguments {
    /// What to measure [default: everything]
    trials: Vec<Trial>,
    /// Hard's budget for a move [default: each trial's own]
    #[arg(long)]
    nodes: Option<u64>,
    /// Seed for choices among equal moves, in all trials but the levels
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds in each match between levels
    #[arg(long, default_value_t = 200)]
    rounds: usize,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Trial {
    /// Nodes a second with five, in the openings of 10×10 and 15×15 that the browser is timed in
    Speed,
    /// The solved positions
    Tactics,
    /// Hard against every line of play on boards of up to 16 cells
    Exhaustive,
    /// Hard against hard on every setting whose value is known
    Values,
    /// Each level against the one below
    Levels,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let trials =
        if arguments.trials.is_empty() { Trial::value_variants() } else { &arguments.trials };
    let mut passed = true;
    for trial in trials {
        match trial {
            Trial::Speed => speed(&arguments),
            Trial::Tactics => passed &= tactics(&arguments),
            Trial::Exhaustive => passed &= exhaustive(&arguments),
            Trial::Values => passed &= values(&arguments),
            Trial::Levels => passed &= levels(&arguments),
        }
    }
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A new bot's decision, and the processor seconds that it took with its tables to build.
fn timed(position: &Position, arguments: &Arguments) -> (Decision, f64) {
    let started = ProcessTime::now();
    let decision = Bot::new(arguments.seed).choose(
        position,
        Grade::HIGHEST,
        &Budget::work(arguments.nodes.unwrap_or(FULL_NODES)),
    );
    (decision.unwrap(), started.elapsed().as_secs_f64())
}

fn speed(arguments: &Arguments) {
    const RUNS: usize = 5;
    let five = Setup::five(Size::new(15, 15).unwrap(), Rules::Freestyle).unwrap();
    for (board, setup, moves) in
        [("10×10", trials::setup(10, 10, 5), "F5"), ("15×15", five, "D12 E14 I14")]
    {
        let points = moves.split(' ').map(|name| setup.size().parse(name).unwrap());
        let position =
            points.fold(Position::new(setup, Side::First), |it, point| trials::after(&it, point));
        let rates = (0..RUNS)
            .map(|_| timed(&position, arguments))
            .map(|(decision, seconds)| decision.nodes as f64 / seconds);
        println!(
            "speed on {board}: {:.0} nodes a second, best of {RUNS}",
            rates.fold(0.0, f64::max)
        );
    }
}

fn tactics(arguments: &Arguments) -> bool {
    let tactics = Tactic::all();
    let (mut kept, mut proved) = (0, 0);
    for tactic in &tactics {
        let (decision, seconds) = timed(&tactic.position(), arguments);
        kept += usize::from(tactic.keeps_value(&decision));
        proved += usize::from(Value::proved(decision.advice.proof) == tactic.value);
        println!(
            "  {} {:>8} nodes {:>5.0} ms  {:?}",
            tactic.id,
            decision.nodes,
            seconds * 1000.0,
            decision.advice.proof
        );
    }
    println!("tactics: value kept in {kept} and proved in {proved} of {}", tactics.len());
    kept == tactics.len()
}

fn exhaustive(arguments: &Arguments) -> bool {
    let settings = Setting::up_to(SMALL_BOARD_CELLS);
    let (mut held, mut positions) = (0, 0);
    for setting in &settings {
        match setting.defend(arguments.nodes.unwrap_or(BRIEF_NODES), arguments.seed) {
            Ok(met) => (held, positions) = (held + 1, positions + met),
            Err(moves) => println!("  {setting:?} given away by {moves:?}"),
        }
    }
    println!(
        "exhaustive: value held on {held} of {} boards, over {positions} positions",
        settings.len()
    );
    held == settings.len()
}

fn values(arguments: &Arguments) -> bool {
    let settings = Setting::up_to(usize::MAX);
    let mut kept = 0;
    for setting in &settings {
        match setting.self_play(arguments.nodes.unwrap_or(SELF_PLAY_NODES), arguments.seed) {
            value if value == setting.value => kept += 1,
            value => println!("  {setting:?} ended as {value:?}"),
        }
    }
    println!("values: {kept} of {} end with the listed value", settings.len());
    kept == settings.len()
}

fn levels(arguments: &Arguments) -> bool {
    let mut passed = true;
    for (side, win_length) in [(7, 4), (10, 5)] {
        for (level, below) in LADDER {
            let score = trials::score(
                trials::setup(side, side, win_length),
                (level, below),
                arguments.rounds,
                arguments.nodes.unwrap_or(BRIEF_NODES),
            );
            let name = below.map_or("random moves".to_owned(), |below| format!("{below:?}"));
            println!(
                "levels: {side}×{side} with {win_length}, {level:?} scores {:.1}% against {name}",
                score * 100.0
            );
            passed &= score
                >= if below.is_some() { SCORE_AGAINST_LEVEL_BELOW } else { SCORE_AGAINST_RANDOM };
        }
    }
    passed
}
