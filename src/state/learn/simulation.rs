//! Simulated players of a known strength, served the shipped problems as the page would serve them.

use super::serving::{Server, Stock};
use super::standing::Standing;
use crate::engine::Kind;
use crate::format::progress::{Attempt, Learner, Mark};
use crate::state::shared::course::{File, Shelf};

const STRENGTHS: [i32; 4] = [700, 1000, 1300, 1500];
/// Too few problems are hard enough for this one.
const BEYOND: i32 = 1800;
const PLAYERS: u64 = 25;
const PROBLEMS: usize = 100;

struct Career {
    /// After each problem.
    ratings: Vec<i32>,
    solved: Vec<bool>,
}

fn shelf() -> Shelf {
    let mut shelf = Shelf::default();
    for file in [File::Course, File::Ratings] {
        let name = shelf.request(file).unwrap();
        let text =
            std::fs::read_to_string(format!("{}/public/learn/{name}", env!("CARGO_MANIFEST_DIR")));
        shelf.receive(&name, text.ok().as_deref());
    }
    shelf
}

/// The player solves a problem with the chance that Elo's formula gives.
fn career(shelf: &Shelf, strength: i32, seed: u64) -> Career {
    let (mut random, mut learner) = (fastrand::Rng::with_seed(seed), Learner::new(0));
    let (mut ratings, mut solved, mut standing) = (Vec::new(), Vec::new(), Standing::default());
    for at in 0..PROBLEMS as u64 {
        let server = Server { shelf, standing: &standing, today: 1, first_kind: Kind::Go };
        let id = server.next(Stock::Game(Kind::Go, None)).unwrap().to_owned();
        let gap = f64::from(shelf.ratings()[&id] as i32 - strength);
        let is_solved = random.f64() < 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
        let mark = if is_solved { Mark::Solved } else { Mark::Missed };
        learner.attempts.insert(Attempt { at, day: 1, id, mark, is_training: false });
        standing = Standing::of(learner.clone(), shelf.ratings());
        ratings.push(standing.problems.value());
        solved.push(is_solved);
    }
    Career { ratings, solved }
}

/// With `--nocapture` it prints the table of `docs/figures.md`.
#[test]
fn a_rating_finds_its_level_within_ten_problems_and_three_in_four_are_then_solved() {
    let shelf = shelf();
    for strength in STRENGTHS.into_iter().chain([BEYOND]) {
        let careers: Vec<_> =
            (0..PLAYERS).map(|seed| career(&shelf, strength, seed + strength as u64)).collect();
        let median_error = |after: usize| {
            let mut errors: Vec<_> =
                careers.iter().map(|it| it.ratings[after - 1].abs_diff(strength)).collect();
            errors.sort_unstable();
            errors[errors.len() / 2]
        };
        let later: Vec<_> = careers.iter().flat_map(|it| &it.solved[10..]).collect();
        let percent = 100 * later.iter().filter(|&&&it| it).count() / later.len();
        let (early, late) = (median_error(10), median_error(PROBLEMS));
        println!("| {strength} | {early} | {late} | {percent}% |");
        match strength {
            BEYOND => assert!(late <= 100),
            _ => assert!(early <= 150 && late <= 60 && (70..=80).contains(&percent), "{strength}"),
        }
    }
}
