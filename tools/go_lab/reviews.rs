//! Scores the review against the leads that KataGo has given a set of games, and its reasons
//! against KataGo's ownership along KataGo's own lines.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;

use laukums::engine::go::{Move, Position};
use laukums::engine::{Point, Side};
use laukums::protocol::network::NetworkOption;
use laukums::protocol::review::{Named, Report};

use crate::katago::Referee;
use crate::set::Set;

/// A named mistake is real if it cost so many points. A player's worst are the three largest
/// losses, of those that cost so many.
const REAL: f32 = 2.0;
const LARGE: f32 = 5.0;
const WORST: usize = 3;
/// Ownership is the mean over a position and so many of KataGo's moves after it.
const LINE: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    set: PathBuf,
    /// The command line of KataGo's GTP engine, to check the reasons with
    #[arg(long)]
    referee: Option<String>,
    #[command(flatten)]
    network: NetworkOption,
}

/// How often something held, for each thing by its name.
#[derive(Default)]
struct Tally(BTreeMap<String, (usize, usize)>);

impl Tally {
    fn add(&mut self, name: &str, holds: bool) {
        let (held, all) = self.0.entry(name.to_owned()).or_default();
        (*held, *all) = (*held + usize::from(holds), *all + 1);
    }
}

pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let networks = options.network.load()?;
    let mut referee = options.referee.as_deref().map(Referee::start).transpose()?;
    let (mut tally, mut errors) = (Tally::default(), Vec::new());
    for (game, number) in Set::read(&options.set)?.games.iter().zip(1..) {
        let positions = game.positions()?;
        let report = Report::new(&positions[positions.len() - 1], None, &networks, 1);
        errors.extend(
            report.lead.iter().zip(&game.lead).map(|(&ours, theirs)| (ours as f32 - theirs).abs()),
        );
        let signs = [1.0, -1.0].into_iter().cycle();
        let losses: Vec<f32> =
            game.lead.windows(2).zip(signs).map(|(it, sign)| sign * (it[0] - it[1])).collect();
        for first in 0..2 {
            let mut worst: Vec<_> =
                (first..losses.len()).step_by(2).filter(|&at| losses[at] >= LARGE).collect();
            worst.sort_by(|&one, &other| losses[other].total_cmp(&losses[one]));
            worst.truncate(WORST);
            if !worst.is_empty() {
                let is_told = report.mistakes.iter().any(|it| worst.contains(&(it.r#move - 1)));
                tally.add("players told of one of their three worst", is_told);
            }
        }
        for mistake in &report.mistakes {
            let loss = losses.get(mistake.r#move - 1).ok_or("the set is not labelled")?;
            tally.add("mistakes that are real", *loss >= REAL);
            tally.add("mistakes with a reason", mistake.reason != "points");
            print!("game {number}: KataGo's loss {loss:.1}; {}", serde_json::to_string(mistake)?);
            if let Some(referee) = referee.as_mut().filter(|_| mistake.reason != "points") {
                let holds = check(referee, mistake, *loss, &positions[mistake.r#move - 1..])?;
                tally.add("reasons that hold", holds);
                tally.add(&format!("reasons that hold: {}", mistake.reason), holds);
            }
            println!();
        }
    }
    errors.sort_by(f32::total_cmp);
    println!("median error of the lead: {:.1}", errors.get(errors.len() / 2).ok_or("no games")?);
    tally.0.iter().for_each(|(name, (held, all))| println!("{name}: {held} of {all}"));
    Ok(())
}

/// `loss` is KataGo's, and `positions` begin with those before and after the mistake.
fn check(
    referee: &mut Referee,
    mistake: &Named,
    loss: f32,
    positions: &[Position],
) -> Result<bool, Box<dyn Error>> {
    let (size, mover) = (positions[0].setup().size(), positions[0].to_move());
    let marked: Vec<_> = mistake.marked.iter().filter_map(|name| size.parse(name)).collect();
    let mut better = positions[0].clone();
    better.play(size.parse(&mistake.better).map_or(Move::Pass, Move::Place))?;
    let good = hold(referee, better, &marked, mover)?;
    let bad = hold(referee, positions[1].clone(), &marked, mover)?;
    let worth = (good - bad) * marked.len() as f32;
    let holds = match (mistake.reason, mistake.worth.map(f32::from)) {
        ("atari" | "dies" | "kill", _) => good > 0.0 && bad < 0.0,
        ("ladder", _) => bad < 0.0,
        ("cut" | "danger" | "attack", _) => good - bad > 0.4,
        (_, Some(said)) => {
            let is_about = |points| (said / 2.0..=said * 2.0).contains(&points);
            let choice = referee.judge(&positions[0])?.first_choice;
            is_about(worth) || is_about(loss) && choice.is_some_and(|it| marked.contains(&it))
        }
        _ => worth >= REAL,
    };
    print!("; held {good:.2} or {bad:.2}, worth {worth:.0}: {holds}");
    Ok(holds)
}

/// From 1 if the points end as this side's to -1.
fn hold(
    referee: &mut Referee,
    mut position: Position,
    points: &[Point],
    side: Side,
) -> Result<f32, Box<dyn Error>> {
    let (columns, mut holds) = (position.setup().size().columns(), Vec::new());
    for _ in 0..=LINE {
        let opinion = referee.judge(&position)?;
        holds.extend(points.iter().map(|at| opinion.ownership[at.row() * columns + at.column()]));
        if opinion.first_choice.is_none_or(|point| position.play(Move::Place(point)).is_err()) {
            break;
        }
    }
    let black = holds.iter().sum::<f32>() / holds.len() as f32;
    Ok(if side == Side::First { black } else { -black })
}
