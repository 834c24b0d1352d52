//! KataGo's network as we run it: against KataGo's own answers, and through the native engine.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use laukums::bot::go::lab::{FastBoard, Inputs, KataGo, Ladders, Terms};
use laukums::bot::go::{BadNetwork, Quantised, Weights};
use laukums::engine::go::{Move, Position, Rules, Setup};
use laukums::engine::{Side, Size};
use serde::Deserialize;

/// What KataGo 1.16.4 prints for `kata-raw-nn 0` after the moves, with each figure made Black's.
#[derive(Deserialize)]
struct Case {
    size: usize,
    japanese: bool,
    moves: String,
    lead: f32,
    win_rate: f32,
    /// The likeliest moves, with their probabilities.
    policy: Vec<(String, f32)>,
    ownership: Vec<f32>,
}

/// The script fetches it if need be.
fn network() -> PathBuf {
    let output = Command::new("scripts/network").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

fn engine(arguments: &[&str], files: &[&Path]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_laukums-engine")).args(arguments).args(files).output().unwrap()
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn assert_near(network: &mut KataGo, case: &Case) {
    let size = Size::new(case.size, case.size).unwrap();
    let (rules, komi) = if case.japanese { (Rules::Japanese, 6.5) } else { (Rules::Chinese, 7.5) };
    let mut position = Position::new(Setup::even(size, rules));
    case.moves
        .split(' ')
        .for_each(|it| position.play(Move::Place(size.parse(it).unwrap())).unwrap());
    let board = FastBoard::from(&position);
    let komi = komi + if case.japanese { board.played_lead() as f32 } else { 0.0 };
    let terms = Terms { counts_territory: case.japanese, komi };
    let found = network.predict(&Inputs::new(&board, terms, &mut Ladders::default()), 0);

    let sign = if position.to_move() == Side::First { 1.0 } else { -1.0 };
    let lead = sign * found.lead - komi;
    let win_rate = 1.0 / (1.0 + (-(lead + sign * found.edge) / found.spread).exp());
    assert!((lead - case.lead).abs() < 0.4, "{lead} for {}", case.lead);
    assert!((win_rate - case.win_rate).abs() < 0.03, "{win_rate} for {}", case.win_rate);
    let odds = || size.points().zip(&found.policy).filter(|it| position.check(it.0).is_ok());
    let total = odds().map(|(_, logit)| logit.exp()).sum::<f32>() + found.pass.exp();
    for (name, expected) in &case.policy {
        let (_, logit) = odds().find(|it| size.name(it.0) == *name).unwrap();
        assert!((logit.exp() / total - expected).abs() < 0.03, "{name} in {}", case.moves);
    }
    assert!(
        found
            .ownership
            .iter()
            .zip(&case.ownership)
            .all(|(ours, theirs)| (sign * ours - theirs).abs() < 0.06)
    );
}

#[test]
fn the_sites_file_is_within_its_budget_and_answers_as_katago_does() {
    let packed = scratch("katago.bin");
    assert!(engine(&["quantise"], &[&network(), &packed]).status.success());
    let file = fs::read(packed).unwrap();
    assert!(file.len() < 3_200_000);
    let mut network = KataGo::new(Weights::unpack(&file).unwrap().into());
    let cases: [Case; 4] = serde_json::from_str(include_str!("cases/katago-answers.json")).unwrap();
    cases.iter().for_each(|case| assert_near(&mut network, case));

    let mut changed = file.clone();
    changed[file.len() / 2] ^= 1;
    for damaged in [&[], &file[..file.len() / 2], &changed] {
        assert_eq!(Weights::unpack(damaged).err(), Some(BadNetwork::Damaged));
    }
    assert_eq!(Quantised::new(&file).err(), Some(BadNetwork::Damaged));
}

#[test]
fn the_engine_reviews_with_the_network_that_is_named_and_alike_on_any_number_of_threads() {
    let (record, network) = (scratch("strong-review.sgf"), network());
    fs::write(&record, "(;SZ[5]KM[0.5];B[cc];W[aa];B[cb];W[ee];B[bc];W[ae];B[dc])").unwrap();
    let review = |threads, network: &Path| {
        let output = engine(&["review", "--threads", threads, "--network"], &[network, &record]);
        assert!(output.status.success(), "{output:?}");
        output.stdout
    };
    let strong = review("1", &network);
    assert_eq!(strong, review("2", &network));
    assert_ne!(strong, review("1", Path::new("small")));
}

#[test]
fn a_file_that_is_no_network_is_refused_by_its_name() {
    let output = engine(&["gtp", "--network", "Cargo.toml"], &[]);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success() && message.contains("Cargo.toml: the file is damaged"),
        "{message}"
    );
}
