//! Checks the suggested dead stones against a file of finished games.

use std::error::Error;
use std::path::Path;

use laukums::bot::Budget;
use laukums::bot::go::Bot;
use laukums::engine::go::{Edit, Move, Position, Rules, Setup};
use laukums::engine::{PerSide, PointSet, Size};
use serde::Deserialize;

use crate::entrant::cpu_millis;

#[derive(Deserialize)]
struct File {
    positions: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    columns: usize,
    rows: usize,
    /// Rows from the top, of `X`, `O` and `.`.
    position: Vec<String>,
    /// In SGF coordinates.
    dead: Vec<String>,
    /// Stones that may be called dead or alive.
    either: Vec<String>,
}

pub fn run(path: &Path) -> Result<(), Box<dyn Error>> {
    let file: File = serde_json::from_slice(&std::fs::read(path)?)?;
    let (mut right, mut slowest) = (0, 0.0_f64);
    for case in &file.positions {
        let size = Size::new(case.columns, case.rows)?;
        let symbols = case.position.concat();
        let stones = |symbol| {
            size.points()
                .zip(symbols.chars())
                .filter(|&(_, held)| held == symbol)
                .map(|(point, _)| point)
                .collect()
        };
        let start = Edit::new(PerSide::new(stones('X'), stones('O')), None);
        let mut position = Position::with_stones(Setup::even(size, Rules::Chinese), &start);
        position.play(Move::Pass)?;
        position.play(Move::Pass)?;

        let start = cpu_millis();
        let found = Bot::new(0).survey(&position, &Budget::work(1)).dead;
        slowest = slowest.max(cpu_millis() - start);
        let dead = points(size, &case.dead);
        let [missed, wronged] = [dead - found, found - dead].map(|errors| {
            (errors - points(size, &case.either))
                .iter()
                .map(|point| size.name(point))
                .collect::<Vec<_>>()
                .join(" ")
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

fn points(size: Size, names: &[String]) -> PointSet {
    let line = |letter: &u8| usize::from(letter.wrapping_sub(b'a'));
    let point = |name: &String| match name.as_bytes() {
        [column, row] => size.point(line(column), line(row)),
        _ => None,
    };
    names.iter().filter_map(point).collect()
}
