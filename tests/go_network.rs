//! The shipped, quantised network against what the trained one answered in PyTorch.
#![cfg(not(target_arch = "wasm32"))]

#[expect(dead_code, reason = "only games are read here")]
#[path = "../tools/go_lab/game.rs"]
mod game;

use laukums::bot::go::lab::{Features, LadderReader, Network, Weights};
use serde::Deserialize;

/// Written by `tools/network/export.py`.
#[derive(Deserialize)]
struct Case {
    game: game::Game,
    /// With the pass.
    policy: Vec<f32>,
    ownership: Vec<f32>,
    lead: f32,
    spread: f32,
}

/// NaN if any number is: `f32::max` would pass over it.
fn largest_difference(one: &[f32], other: &[f32]) -> f32 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).map(|(one, other)| (one - other).abs()).max_by(f32::total_cmp).unwrap()
}

#[test]
fn the_shipped_network_answers_as_the_trained_one() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("cases/go-network.json")).unwrap();
    let mut network = Network::new(Weights::shipped());
    for Case { game, policy, ownership, lead, spread } in cases {
        let board = game.board(game.moves.len());
        let mut found =
            network.predict(&Features::new(&board, game.japanese, &mut LadderReader::new()));
        found.policy.push(found.pass);
        let errors = [
            (largest_difference(&found.policy, &policy), 0.3),
            (largest_difference(&found.ownership, &ownership), 0.06),
            ((found.lead - lead).abs(), f32::from(game.cols) / 15.0),
            ((found.spread / spread - 1.0).abs(), 0.1),
        ];
        assert!(errors.iter().all(|(error, limit)| error < limit), "{}: {errors:?}", game.cols);
    }
}
