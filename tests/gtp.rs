//! The native engine's `gtp` command, spoken to as a controller would.
#![cfg(not(target_arch = "wasm32"))]

use std::io::Write;
use std::process::{Command, Stdio};

/// Sends the commands, which `;` separates, and returns the replies.
fn session(flags: &str, commands: &str) -> Vec<String> {
    seeded_session(1, flags, commands)
}

fn seeded_session(seed: u64, flags: &str, commands: &str) -> Vec<String> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_laukums-engine"))
        .args(format!("gtp --seed {seed} --playouts 200 {flags}").split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    engine.stdin.take().unwrap().write_all(commands.replace(';', "\n").as_bytes()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

fn last(flags: &str, commands: &str) -> String {
    session(flags, commands).pop().unwrap()
}

/// The commands that set up a square board drawn as text.
fn board(diagram: &str) -> String {
    let rows: Vec<&str> = diagram.split_whitespace().collect();
    let mut commands = format!("boardsize {}", rows.len());
    for (row, symbols) in (1..=rows.len()).rev().zip(&rows) {
        for (letter, symbol) in
            "ABCDEFGHJ".chars().zip(symbols.chars()).filter(|(_, symbol)| *symbol != '.')
        {
            commands += &format!(";play {} {letter}{row}", if symbol == 'X' { 'b' } else { 'w' });
        }
    }
    commands
}

#[test]
fn ids_comments_and_blank_lines_follow_the_specification() {
    let replies = session(
        "",
        "7 protocol_version # two;;  \t;# nothing;name\r;8 dance;9;known_command\tundo;quit;name",
    );
    assert_eq!(
        replies,
        ["=7 2", "= Laukums", "?8 unknown command", "?9 unknown command", "= true", "="]
    );
}

#[test]
fn every_required_command_is_listed() {
    let list = last("", "list_commands");
    let required = "protocol_version name version known_command list_commands quit boardsize clear_board komi \
        play genmove undo loadsgf fixed_handicap time_settings final_score final_status_list";
    for command in required.split_whitespace() {
        assert!(list.split_whitespace().any(|listed| listed == command), "{command}");
    }
}

#[test]
fn bad_input_is_refused_in_the_standard_words() {
    for (commands, error) in [
        ("boardsize 26", "unacceptable size"),
        ("boardsize nine", "syntax error"),
        ("komi NaN", "syntax error"),
        ("play b", "syntax error"),
        ("play red A1", "syntax error"),
        ("play b Ā1", "syntax error"),
        ("boardsize 9;play b T19", "illegal move"),
        ("play b A1;play w a1", "illegal move"),
        ("undo", "cannot undo"),
        ("fixed_handicap 2;undo", "cannot undo"),
        ("fixed_handicap 1", "invalid number of stones"),
        ("fixed_handicap 10", "invalid number of stones"),
        ("play b A1;fixed_handicap 2", "board not empty"),
        ("set_free_handicap A1 A1", "bad vertex list"),
        ("loadsgf no-such-file.sgf", "cannot load file"),
        ("time_settings -1 0 0", "syntax error"),
        ("boardsize 2;final_status_list asleep", "syntax error"),
    ] {
        assert_eq!(last("", commands), format!("? {error}"), "{commands}");
    }
}

#[test]
fn a_ko_holds_through_a_change_of_komi_and_goes_with_undo() {
    let ko = board(".XO. XO.O .XO. ....");
    let replies = session(
        "--rules japanese",
        &format!("{ko};play b C3;komi 3;play w B3;undo;play w B3;play b C3"),
    );
    assert_eq!(replies[replies.len() - 4..], ["? illegal move", "=", "? illegal move", "="]);
}

#[test]
fn it_moves_for_either_colour_and_after_two_passes() {
    let replies = session(
        "",
        "boardsize 9;genmove w;genmove W;play b pass;play w PASS;genmove black;showboard",
    );
    let picture = replies.last().unwrap();
    assert_eq!((picture.matches('O').count(), picture.matches('X').count()), (2, 1));
}

#[test]
fn handicap_stones_go_on_the_standard_points() {
    assert_eq!(last("", "fixed_handicap 3"), "= D16 Q16 D4");
}

#[test]
fn the_score_removes_dead_stones_and_follows_the_rules() {
    let game = board("..XO... ..XO.X. ..XO... ..XO... ..XO... ..XO... ..XO...") + ";komi 0.5";
    assert_eq!(last("", &format!("{game};final_status_list dead")), "= F6");
    assert_eq!(last("", &format!("{game};final_score")), "= W+7.5");
    assert_eq!(last("--rules japanese", &format!("{game};final_score")), "= W+8.5");
    assert_eq!(last("--rules simple", &format!("{game};final_score")), "= B+0.5");
}

#[test]
fn stones_in_seki_are_listed_as_such() {
    let game = board(".OOOO.X XXXXXXX OOOOOOO ....... OOOOOOO ....... .......");
    assert_eq!(last("", &format!("{game};final_status_list dead")), "=");
    assert!(last("", &format!("{game};final_status_list seki")).contains("B7 C7 D7 E7"));
}

#[test]
fn a_record_loads_up_to_the_move_asked_for() {
    let path = format!("{}/gtp.sgf", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "(;SZ[3]KM[2]RE[B+R];B[bb];W[aa];B[ab])").unwrap();
    let picture = |commands: &str| {
        last("", &format!("loadsgf {path} {commands};showboard"))
            .replace(|symbol| !".XO".contains(symbol), "")
    };
    assert_eq!(picture(""), "O..XX....");
    assert_eq!(picture("2"), "....X....");
    assert_eq!(picture(";undo"), "O...X....");
}

#[test]
fn a_level_plays_as_its_grade() {
    let game = |flags| session(flags, "boardsize 9;genmove b;genmove w;genmove b;genmove w");
    assert_eq!(game("--grade 3"), game("--level easy"));
    assert_ne!(game("--grade 3"), game("--grade 10"));
}

#[test]
fn a_grade_off_the_ladder_is_refused() {
    for grade in ["0", "11", "easy"] {
        let run = Command::new(env!("CARGO_BIN_EXE_laukums-engine"))
            .args(["gtp", "--grade", grade])
            .output()
            .unwrap();
        assert!(!run.status.success());
        assert!(String::from_utf8_lossy(&run.stderr).contains("the grades are 1 to 10"));
    }
}

#[test]
fn sekis_live_and_bent_four_dies() {
    for (file, command, expected) in [
        ("seki-one-eye", "final_score", "= B+6.5"),
        ("seki-open-dame", "final_status_list dead", "="),
        ("bent-four", "final_score", "= W+10.5"),
    ] {
        let commands = format!("loadsgf tests/cases/reports/{file}.sgf;{command}");
        for seed in 0..3 {
            assert_eq!(
                seeded_session(seed, "--rules japanese", &commands)[1],
                expected,
                "{file} {seed}"
            );
        }
    }
}

#[test]
fn it_neither_passes_nor_resigns_while_a_large_capture_is_left() {
    for seed in 0..3 {
        let commands = "loadsgf tests/cases/reports/early-pass.sgf;genmove w";
        let answer = &seeded_session(seed, "--rules japanese", commands)[1];
        // The two liberties of the black stones; either begins the same capture.
        assert!(["= H9", "= H7"].contains(&answer.as_str()), "{answer}");
    }
}
