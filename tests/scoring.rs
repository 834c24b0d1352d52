//! Finished positions with known totals, in all eight orientations and with colours swapped.
#![cfg(not(target_arch = "wasm32"))]

use laukums::engine::go::{Edit, Halves, Position, Rules, Score, Setup};
use laukums::engine::{PerSide, PointSet, Side, Size};
use serde_json::Value;

/// The case's board, mirrored and transposed by the three bits of `orientation`: its size, Black,
/// White and the dead stones.
fn oriented(case: &Value, orientation: u8) -> (Size, [PointSet; 3]) {
    let rows: Vec<&[u8]> = case["position"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap().as_bytes())
        .collect();
    let (width, height, transposed) = (rows[0].len(), rows.len(), orientation & 4 != 0);
    let size =
        if transposed { Size::new(height, width) } else { Size::new(width, height) }.unwrap();
    let mut sets = [PointSet::default(); 3];
    for point in size.points() {
        let (x, y) =
            if transposed { (point.row(), point.column()) } else { (point.column(), point.row()) };
        let x = if orientation & 1 != 0 { width - 1 - x } else { x };
        let y = if orientation & 2 != 0 { height - 1 - y } else { y };
        let name = String::from_utf8(vec![b'a' + x as u8, b'a' + y as u8]).unwrap();
        let dead = case["dead"].as_array().unwrap().contains(&name.into());
        for (set, holds) in sets.iter_mut().zip([rows[y][x] == b'X', rows[y][x] == b'O', dead]) {
            if holds {
                set.insert(point);
            }
        }
    }
    (size, sets)
}

#[test]
fn every_position_gives_the_listed_totals_under_both_counts() {
    let file: Value = serde_json::from_str(include_str!("cases/go-scoring.json")).unwrap();
    let cases = file["positions"].as_array().unwrap();
    for (case, variant) in cases.iter().flat_map(|case| (0..16).map(move |variant| (case, variant)))
    {
        let halves = |value: &Value| (value.as_f64().unwrap() * 2.0) as i32;
        let (size, [black, white, dead]) = oriented(case, variant);
        let swapped = variant >= 8;
        let stones = if swapped { PerSide::new(white, black) } else { PerSide::new(black, white) };
        let (komi, handicap) = (halves(&case["komi"]), halves(&case["handicap"]));
        for (rules, count) in [(Rules::Japanese, "territory"), (Rules::Chinese, "area")] {
            // A position drawn on the board has no earlier captures, so they come off the totals.
            let earlier = |field: &str| {
                if rules == Rules::Japanese { halves(&case[field]) } else { 0 }
            };
            let whites_bonus = komi + if rules == Rules::Chinese { handicap } else { 0 };
            let mut expected = [
                halves(&case[count]["black"]) - earlier("captured_by_black"),
                halves(&case[count]["white"]) - earlier("captured_by_white") - whites_bonus,
            ];
            if swapped {
                expected.reverse();
            }
            expected[1] += whites_bonus;
            let setup = Setup::new(size, rules, Halves(komi), handicap as usize / 2).unwrap();
            let score = Score::new(&Position::with_stones(setup, &Edit::new(stones, None)), dead);
            assert_eq!(
                Side::BOTH.map(|side| score.total(side).0),
                expected,
                "{} by {count}, variant {variant}",
                case["name"]
            );
        }
    }
}
