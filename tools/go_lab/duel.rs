//! A match: each random opening is played twice, with the colours exchanged.

use std::error::Error;

use fastrand::Rng;
use laukums::bot::go::Choice;
use laukums::engine::go::{Halves, Move, Outcome, Phase, Position, Rules, Score, Setup, Victory};
use laukums::engine::{PerSide, Side, Size};
use laukums::protocol::network::NetworkOption;

use crate::entrant::{Entrant, Seat};
use crate::gnugo;

/// A longer game is going round in a cycle, and is drawn.
const MOST_MOVES_PER_POINT: usize = 6;
const OPENING_MOVES: usize = 2;
/// Opening moves keep off this many lines at each edge.
const OPENING_MARGIN: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// A grade such as 3, 10:500ms (CPU time a move) or 10:400 (visits); novice, mirror, gnugo:10,
    /// or gtp: and a command line
    challenger: Entrant,
    /// Likewise
    defender: Entrant,
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u8).range(7..=19))]
    size: u8,
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// The number of the first game, which decides its opening, colours and seeds
    #[arg(long, default_value_t = 0)]
    first: u64,
    #[arg(long, default_value = "chinese", value_parser = laukums::protocol::gtp::parse_rules)]
    rules: Rules,
    /// Points that the challenger gets on top of the komi
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(i16).range(0..=80))]
    advantage: i16,
    #[command(flatten)]
    network: NetworkOption,
}

fn setup(size: Size, challenger: Side, options: &Options) -> Result<Setup, Box<dyn Error>> {
    let Halves(usual) = Setup::even(size, options.rules).komi();
    let extra = 2 * i32::from(options.advantage);
    let komi = if challenger == Side::First { usual - extra } else { usual + extra };
    Ok(Setup::new(size, options.rules, Halves(komi), 0)?)
}

/// Prints every game as it ends, with the challenger's record so far, and its processor time beside
/// the defender's.
pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let size = Size::new(options.size.into(), options.size.into())?;
    // Copying begins with the first move.
    let is_mirror_match = matches!(options.defender, Entrant::Mirror);
    let (networks, mut wins) = (options.network.load()?, 0);
    for (played, number) in (1..=options.games).zip(options.first..) {
        let challenger = Side::BOTH[usize::from(is_mirror_match || number % 2 == 1)];
        let mut position = Position::new(setup(size, challenger, options)?);
        let seat = |side| {
            let entrant = if side == challenger { &options.challenger } else { &options.defender };
            Seat::new(
                entrant,
                position.setup(),
                &networks,
                2 * number + u64::from(side == challenger),
            )
        };
        let mut seats = PerSide::new(seat(Side::First)?, seat(Side::Second)?);
        if !is_mirror_match {
            open(&mut position, &mut seats, &mut Rng::with_seed(number / 2))?;
        }
        let mut millis = PerSide::default();
        let outcomes = play(&mut position, &mut seats, &mut millis)?;
        // Where the two disagree about the dead stones, the challenger must win by both counts.
        let won = outcomes
            .iter()
            .all(|outcome| matches!(outcome, Outcome::Win(side, _) if *side == challenger));
        wins += u64::from(won);
        let (low, high) = wilson_interval(wins, played);
        let moves: Vec<_> = position.moves().map(|(_, play)| gnugo::vertex(size, play)).collect();
        let turns = (moves.len().saturating_sub(OPENING_MOVES) as f64 / 2.0).max(1.0);
        println!(
            "game {number} as {}: {}/{}; {wins} of {played} won ({:.0}–{:.0}%); {:.0} and {:.0} ms a move | {}",
            gnugo::colour(challenger),
            outcomes[0],
            outcomes[1],
            100.0 * low,
            100.0 * high,
            millis[challenger] / turns,
            millis[challenger.other()] / turns,
            moves.join(" "),
        );
    }
    Ok(())
}

fn open(
    position: &mut Position,
    seats: &mut PerSide<Seat>,
    rng: &mut Rng,
) -> Result<(), Box<dyn Error>> {
    let size = position.setup().size();
    let inner = OPENING_MARGIN..size.columns() - OPENING_MARGIN;
    let mut points: Vec<_> = size
        .points()
        .filter(|point| inner.contains(&point.column()) && inner.contains(&point.row()))
        .collect();
    rng.shuffle(&mut points);
    for &point in &points[..OPENING_MOVES] {
        for listener in Side::BOTH {
            seats[listener].hear(position, position.to_move(), Move::Place(point))?;
        }
        position.play(Move::Place(point))?;
    }
    Ok(())
}

/// The outcome as Black sees it and as White does. Adds up each side's thinking in `millis`.
fn play(
    position: &mut Position,
    seats: &mut PerSide<Seat>,
    millis: &mut PerSide<f64>,
) -> Result<[Outcome; 2], Box<dyn Error>> {
    while position.phase() == Phase::Playing {
        if position.moves().count()
            > MOST_MOVES_PER_POINT * position.setup().size().points().count()
        {
            return Ok([Outcome::Draw; 2]);
        }
        let mover = position.to_move();
        let (start, choice) = (seats[mover].clock(), seats[mover].choose(position)?);
        millis[mover] += seats[mover].clock() - start;
        let Choice::Play(play) = choice else {
            return Ok([Outcome::Win(mover.other(), Victory::Resignation); 2]);
        };
        seats[mover.other()].hear(position, mover, play)?;
        position.play(play)?;
    }
    if let Phase::Over(outcome) = position.phase() {
        return Ok([outcome; 2]);
    }
    let [black, white] = Side::BOTH.map(|side| seats[side].dead_stones(position));
    let (black, white) = (black?, white?);
    let opinions = [black.or(white), white.or(black)];
    Ok(opinions.map(|dead| Score::new(position, dead.unwrap_or_default()).outcome()))
}

/// The 95% interval of a win rate.
fn wilson_interval(wins: u64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
    let radius = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    ((centre - radius).max(0.0), centre + radius)
}
