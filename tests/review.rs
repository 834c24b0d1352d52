//! The native engine's `review` command, run as a script would run it.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde::Deserialize;

/// Black fills one of its two eyes at move 1, and White captures the group.
///
/// ```text
/// . X X O .
/// X X X O O
/// X X X O .
/// X X X O O
/// . X X O .
/// ```
const BLUNDER: &str = "(;SZ[5]KM[0.5]RU[Chinese]AB[ba:ce][ab:ad]AW[da:de][eb][ed];B[aa];W[ae])";
const OPENING: &str = "(;SZ[5]KM[0.5];B[aa];W[cc];B[ee];W[];B[ba])";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Report {
    lead: Vec<f64>,
    mistakes: Vec<Mistake>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mistake {
    r#move: usize,
    loss: f64,
    better: String,
    reason: String,
    marked: Vec<String>,
}

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("review-{name}.sgf"))
}

fn file(name: &str, content: &str) -> PathBuf {
    fs::write(path(name), content).unwrap();
    path(name)
}

fn review(file: &Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_laukums-engine")).arg("review").arg(file).output().unwrap()
}

fn report(name: &str, record: &str) -> Report {
    let output = review(&file(name, record));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.ends_with('\n') && text.lines().count() == 1, "{text}");
    serde_json::from_str(&text).unwrap()
}

/// What the command says on refusing a file, after its own name and the file's.
fn refusal(file: &Path) -> String {
    let output = review(file);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{output:?}");
    let message = String::from_utf8(output.stderr).unwrap();
    let reason = message.strip_prefix(&format!("laukums-engine: {}: ", file.display()));
    reason.expect(&message).trim_end().to_owned()
}

#[test]
fn there_is_a_lead_before_each_move_and_after_the_last() {
    assert_eq!(report("opening", OPENING).lead.len(), 6);
}

#[test]
fn a_record_without_moves_has_one_lead_and_no_mistakes() {
    let report = report("no-moves", "(;SZ[5])");
    assert_eq!((report.lead.len(), report.mistakes.len()), (1, 0));
}

#[test]
fn the_lead_is_blacks() {
    for (name, komi, sign) in [("komi", 100, -1.0), ("reverse-komi", -100, 1.0)] {
        let report = report(name, &format!("(;SZ[5]KM[{komi}.5];B[cc])"));
        assert!(report.lead.iter().all(|lead| sign * lead > 50.0), "{:?}", report.lead);
    }
}

#[test]
fn a_mistake_has_its_number_from_one_its_loss_and_a_better_move() {
    let report = report("blunder", BLUNDER);
    let [mistake] = &report.mistakes[..] else { panic!("{} mistakes", report.mistakes.len()) };
    assert_eq!((mistake.r#move, mistake.better.as_str()), (1, "pass"));
    assert!(mistake.loss > 5.0, "{}", mistake.loss);
    assert_eq!((mistake.reason.as_str(), mistake.marked.len()), ("atari", 13));
}

#[test]
fn a_player_who_passes_again_and_again_is_told_of_their_earlier_mistakes_too() {
    let report = report("late", include_str!("cases/reports/one-late-mistake.sgf"));
    let blacks: Vec<_> =
        report.mistakes.iter().map(|it| it.r#move).filter(|it| it % 2 == 1).collect();
    assert!(blacks.iter().filter(|&&number| number < 39).count() >= 2, "{blacks:?}");
    assert_eq!(report.lead.last(), Some(&-83.5));
}

#[test]
fn every_run_prints_the_same() {
    let file = file("twice", OPENING);
    let first = review(&file);
    assert!(first.status.success());
    assert_eq!(first, review(&file));
}

#[test]
fn a_bad_file_fails_with_its_name_and_the_reason() {
    for (name, content, reason) in [
        ("empty", "", "the file is empty"),
        ("prose", "Dear reader", "the file is not SGF"),
        ("chess", "(;GM[3])", "the record is neither of Go nor of five in a row"),
        ("vast", "(;SZ[52])", "the board is not from 2×2 to 25×25"),
    ] {
        assert_eq!(refusal(&file(name, content)), reason);
    }
}

#[test]
fn a_missing_file_fails_with_its_name_and_the_reason() {
    let missing = path("missing");
    assert_eq!(refusal(&missing), fs::read(&missing).unwrap_err().to_string());
}
