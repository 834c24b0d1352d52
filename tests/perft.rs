//! Move-sequence counts, compared with those of other programs.
//!
//! The full depths run with `cargo test --release --test perft -- --ignored`.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::HashSet;

use laukums::engine::{PerSide, PointSet, Side, Size, go, mnk};
use serde_json::Value;

/// The quick tests stop at the last depth with no more sequences than these.
const SHALLOW_MNK: u64 = 240_000;
const SHALLOW_GO: u64 = 60_000;

fn cases(json: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(json).unwrap()["cases"].as_array().unwrap().clone()
}

fn size(case: &Value) -> Size {
    Size::new(case["columns"].as_u64().unwrap() as usize, case["rows"].as_u64().unwrap() as usize)
        .unwrap()
}

/// The listed `fields` at each depth, as deep as `limit` allows.
fn expected<const N: usize>(case: &Value, limit: u64, fields: [&str; N]) -> Vec<[u64; N]> {
    let depths = case["depths"].as_array().unwrap().iter();
    let depths = depths.take_while(|depth| depth["sequences"].as_u64().unwrap() <= limit);
    depths.map(|depth| fields.map(|field| depth[field].as_u64().unwrap())).collect()
}

/// Counts first wins, second wins, draws and sequences, and collects the boards, at each depth.
fn walk_mnk(position: &mut mnk::Position, depths: &mut [([u64; 4], HashSet<PerSide<PointSet>>)]) {
    let Some(((counts, boards), deeper)) = depths.split_first_mut() else {
        return;
    };
    for point in position.setup().size().points() {
        if position.play(point).is_ok() {
            counts[3] += 1;
            boards
                .insert(PerSide::new(position.stones(Side::First), position.stones(Side::Second)));
            match position.status() {
                mnk::Status::Playing => walk_mnk(position, deeper),
                mnk::Status::Won(side) => counts[side as usize] += 1,
                mnk::Status::Full | mnk::Status::Hopeless => counts[2] += 1,
            }
            position.retract();
        }
    }
}

fn check_mnk(limit: u64) {
    for case in cases(include_str!("cases/mnk-perft.json")) {
        let expected = expected(
            &case,
            limit,
            ["first_wins", "second_wins", "draws", "sequences", "positions"],
        );
        let count = |early_draw| {
            let setup =
                mnk::Setup::new(size(&case), case["k"].as_u64().unwrap() as usize, early_draw)
                    .unwrap();
            let mut depths = vec![Default::default(); expected.len()];
            walk_mnk(&mut mnk::Position::new(setup, Side::First), &mut depths);
            depths
                .into_iter()
                .map(|([a, b, c, d], boards)| [a, b, c, d, boards.len() as u64])
                .collect::<Vec<_>>()
        };
        assert_eq!(count(false), expected, "{:?}", size(&case));
        for (early, full) in count(true).iter().zip(&expected) {
            assert_eq!(early[..2], full[..2], "the early draw lost a win on {:?}", size(&case));
        }
    }
}

/// Counts sequences, those that end in a capture, and refusals for ko, at each depth.
fn walk_go(position: &mut go::Position, depths: &mut [[u64; 3]]) {
    let Some((counts, deeper)) = depths.split_first_mut() else {
        return;
    };
    let (mover, captures) = (position.to_move(), position.captures(position.to_move()));
    for point in position.setup().size().points() {
        match position.play(go::Move::Place(point)) {
            Ok(()) => {
                counts[0] += 1;
                counts[1] += u64::from(position.captures(mover) > captures);
                walk_go(position, deeper);
                position.retract();
            }
            Err(go::Illegal::Ko | go::Illegal::Superko) => counts[2] += 1,
            Err(_) => {}
        }
    }
}

fn check_go(limit: u64) {
    for case in cases(include_str!("cases/go-perft.json")) {
        let size = size(&case);
        let stones = |symbol| {
            size.points()
                .filter(|p| {
                    case["board"][p.row()].as_str().unwrap().as_bytes()[p.column()] == symbol
                })
                .collect()
        };
        let to_move = if case["to_move"] == "X" { Side::First } else { Side::Second };
        let rules =
            if case["ko_rule"] == "simple" { go::Rules::Simple } else { go::Rules::Chinese };
        let start = go::Edit::new(PerSide::new(stones(b'X'), stones(b'O')), Some(to_move));
        let expected = expected(&case, limit, ["sequences", "last_move_captures", "refused_by_ko"]);
        let mut depths = vec![[0; 3]; expected.len()];
        walk_go(&mut go::Position::with_stones(go::Setup::even(size, rules), &start), &mut depths);
        assert_eq!(depths, expected, "{} under {rules:?}", case["board"]);
    }
}

#[test]
fn tic_tac_toe_counts_match_at_shallow_depths() {
    check_mnk(SHALLOW_MNK);
}

#[test]
fn go_counts_match_at_shallow_depths() {
    check_go(SHALLOW_GO);
}

#[test]
#[ignore = "takes minutes"]
fn tic_tac_toe_counts_match_at_every_depth() {
    check_mnk(u64::MAX);
}

#[test]
#[ignore = "takes minutes"]
fn go_counts_match_at_every_depth() {
    check_go(u64::MAX);
}
