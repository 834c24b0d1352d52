//! The engine's network against PyTorch, on the shipped weights and on those that were trained.
#![cfg(not(target_arch = "wasm32"))]

#[expect(dead_code, reason = "only games are read here")]
#[path = "../tools/go_lab/game.rs"]
mod game;

use laukums::bot::go::lab::{Features, LadderReader, SmallNetwork};
use serde::Deserialize;

/// Written by `tools/network/export.py`.
#[derive(Deserialize)]
struct Case {
    game: game::Game,
    trained: Answer,
    quantised: Answer,
    /// The standard deviation of the spread's relative error under random rounding of the weights.
    spread_noise: f32,
}

#[derive(Deserialize)]
struct Answer {
    /// With the pass.
    policy: Vec<f32>,
    ownership: Vec<f32>,
    lead: f32,
    spread: f32,
}

/// How far the engine may be from an answer.
struct Limits {
    policy: f32,
    ownership: f32,
    lead: f32,
    /// As a share of it.
    spread: f32,
}

fn cases() -> [Case; 4] {
    serde_json::from_str(include_str!("cases/go-network.json")).unwrap()
}

/// NaN if any number is: `f32::max` would pass over it.
fn largest_difference(one: &[f32], other: &[f32]) -> f32 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).map(|(one, other)| (one - other).abs()).max_by(f32::total_cmp).unwrap()
}

fn assert_near(game: &game::Game, expected: &Answer, limits: &Limits) {
    let board = game.board(game.moves.len());
    let features = Features::new(&board, game.japanese, &mut LadderReader::new());
    let mut found = SmallNetwork::new().predict(&features, 0);
    found.policy.push(found.pass);
    for (output, error, limit) in [
        ("policy", largest_difference(&found.policy, &expected.policy), limits.policy),
        ("ownership", largest_difference(&found.ownership, &expected.ownership), limits.ownership),
        ("lead", (found.lead - expected.lead).abs(), limits.lead),
        ("spread", (found.spread / expected.spread - 1.0).abs(), limits.spread),
    ] {
        assert!(error < limit, "{}×{}: the {output} is off by {error}", game.cols, game.rows);
    }
}

/// Only the rounding within the convolutions is between the two.
#[test]
fn the_engine_answers_as_pytorch_does_with_the_same_weights() {
    let limits = Limits { policy: 0.04, ownership: 0.005, lead: 0.07, spread: 0.006 };
    for case in cases() {
        assert_near(&case.game, &case.quantised, &limits);
    }
}

#[test]
fn the_shipped_network_answers_as_the_trained_one() {
    for case in cases() {
        let (lead, spread) = (f32::from(case.game.cols) / 15.0, 3.0 * case.spread_noise);
        let limits = Limits { policy: 0.3, ownership: 0.06, lead, spread };
        assert_near(&case.game, &case.trained, &limits);
    }
}
