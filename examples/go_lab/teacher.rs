//! Has KataGo's network play itself and writes down its opinion of every position.
//!
//! A game is a line with the board's side, a line for each move, and an empty line. A move's line is
//! `point played | point:probability ... | ownership ...`. Points are numbered in reading order and
//! the number after the last is a pass. Ownership is White's, in hundredths, and often left out.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use fastrand::Rng;

use crate::client::Client;

/// Board sides, in the proportion in which they are played.
const SIDES: [usize; 8] = [19, 9, 13, 9, 19, 9, 13, 7];
/// The share of moves drawn from a flattened policy, so that the pupil sees mistakes punished.
const CARELESS_SHARE: f32 = 0.07;
const CARELESS_POWER: f32 = 0.3;
const SMALLEST_PROBABILITY: f32 = 0.0005;
const OWNERSHIP_INTERVAL: usize = 8;
/// KataGo refuses a larger komi.
const KOMI_LIMIT: f32 = 150.0;
const SETTINGS: &str = "rules=chinese,numSearchThreads=1,numEigenThreadsPerModel=1,maxVisits=1,\
    nnCacheSizePowerOfTwo=10,ponderingEnabled=false,logAllGTPCommunication=false,\
    logSearchInfo=false,logToStderr=false";

pub fn run(katago: &Path, model: &Path, games: usize, seed: u64) -> io::Result<()> {
    let mut teacher = Client::start(
        Command::new(katago)
            .args(["gtp", "-config", "/dev/null", "-override-config", SETTINGS])
            .arg("-model")
            .arg(model),
    )?;
    let mut rng = Rng::with_seed(seed);
    for game in 0..games {
        // A change of size reloads the network, so each size gets a run of games.
        let side = SIDES[game / SIDES.len() % SIDES.len()];
        io::stdout().write_all(play(&mut teacher, side, &mut rng)?.as_bytes())?;
    }
    Ok(())
}

fn play(teacher: &mut Client, side: usize, rng: &mut Rng) -> io::Result<String> {
    teacher.ask(&format!("boardsize {side}"))?;
    teacher.ask("clear_board")?;
    let pass = side * side;
    let mut record = format!("{side}\n");
    let mut komi = 7.5_f32;
    for turn in 0..pass * 5 / 4 {
        teacher.ask(&format!("komi {komi}"))?;
        let opinion = teacher.ask(&format!("kata-raw-nn {}", rng.u8(..8)))?;
        let mut policy = numbers_after(&opinion, "policy");
        policy.extend(numbers_after(&opinion, "policyPass"));
        let careless = rng.f32() < CARELESS_SHARE;
        let played = draw(&policy, if careless { CARELESS_POWER } else { 1.0 }, rng);

        let _ = write!(record, "{played} |");
        for (point, probability) in policy.iter().enumerate() {
            if *probability >= SMALLEST_PROBABILITY {
                let _ = write!(record, " {point}:{probability:.4}");
            }
        }
        record.push_str(" |");
        if rng.usize(..OWNERSHIP_INTERVAL) == 0 {
            for share in numbers_after(&opinion, "whiteOwnership") {
                let _ = write!(record, " {:.0}", share * 100.0);
            }
        }
        record.push('\n');
        if played == pass {
            break;
        }

        // Komi follows the lead: in a level game the network wastes no moves.
        let lead: f32 = numbers_after(&opinion, "whiteLead").iter().sum();
        komi = (komi - (lead / 2.0).round()).clamp(0.5 - KOMI_LIMIT, KOMI_LIMIT - 0.5);
        let colour = ["b", "w"][turn % 2];
        let column = char::from(b"ABCDEFGHJKLMNOPQRST"[played % side]);
        teacher.ask(&format!("play {colour} {column}{}", side - played / side))?;
    }
    Ok(record + "\n")
}

/// The numbers that follow a heading, with 0 where KataGo marks an illegal move as not a number.
fn numbers_after(text: &str, heading: &str) -> Vec<f32> {
    text.split_whitespace()
        .skip_while(|word| *word != heading)
        .skip(1)
        .map_while(|word| word.parse::<f32>().ok())
        .map(|number| if number.is_nan() { 0.0 } else { number })
        .collect()
}

fn draw(policy: &[f32], power: f32, rng: &mut Rng) -> usize {
    let weights = policy.iter().map(|probability| probability.powf(power));
    let mut left = rng.f32() * weights.clone().sum::<f32>();
    weights
        .into_iter()
        .position(|weight| {
            left -= weight;
            left < 0.0
        })
        .unwrap_or(policy.len() - 1)
}
