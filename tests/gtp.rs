//! The native engine's `gtp` command, spoken to as a controller would.
#![cfg(not(target_arch = "wasm32"))]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

/// Sends the commands, which `;` separates, and returns the replies.
fn session(flags: &str, commands: &str) -> Vec<String> {
    seeded_session(1, flags, commands)
}

fn start(seed: u64, flags: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_laukums-engine"))
        .args(format!("gtp --seed {seed} --playouts 200 {flags}").split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn seeded_session(seed: u64, flags: &str, commands: &str) -> Vec<String> {
    let mut engine = start(seed, flags);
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

/// The stones as `showboard` draws them, in the form that [`board`] takes.
fn diagram(picture: &str) -> String {
    let rows = picture.lines().skip(2).map(|row| row.replace(|symbol| !".XO".contains(symbol), ""));
    rows.collect::<Vec<_>>().join(" ")
}

/// One move in a line of `lz-analyze`.
#[derive(Debug)]
struct Info {
    vertex: String,
    visits: u32,
    win_rate: u32,
}

/// Reads a line of `lz-analyze`, and checks its form.
fn infos(line: &str) -> Vec<Info> {
    assert!(line.starts_with("info "), "{line}");
    let read = |(place, info): (usize, &str)| {
        let words: Vec<&str> = info.split_whitespace().collect();
        let keys: Vec<&str> = words.iter().copied().step_by(2).take(6).collect();
        assert_eq!(keys, ["move", "visits", "winrate", "prior", "order", "pv"]);
        let [visits, win_rate, prior, order] = [3, 5, 7, 9].map(|at| words[at].parse().unwrap());
        assert!(visits > 0 && win_rate <= 10_000 && prior <= 10_000, "{info}");
        assert_eq!((order as usize, words[11]), (place, words[1]));
        Info { vertex: words[1].into(), visits, win_rate }
    };
    let infos: Vec<Info> = line.split("info ").skip(1).enumerate().map(read).collect();
    assert!(infos.is_sorted_by(|one, next| one.visits >= next.visits), "{line}");
    infos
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
        ("boardsize 9 26", "unacceptable size"),
        ("boardsize 9 nine", "syntax error"),
        ("kgs-genmove_cleanup", "syntax error"),
        ("lz-analyze red 10", "syntax error"),
        ("lz-analyze b -1", "syntax error"),
        ("lz-analyze b 10 avoid b A1 1", "syntax error"),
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
fn a_ko_and_the_move_to_undo_outlast_a_change_of_komi() {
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
    for grade in ["0", "15", "easy"] {
        let run = Command::new(env!("CARGO_BIN_EXE_laukums-engine"))
            .args(["gtp", "--grade", grade])
            .output()
            .unwrap();
        assert!(!run.status.success());
        assert!(String::from_utf8_lossy(&run.stderr).contains("the grades are 1 to 14"));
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

#[test]
fn a_second_number_gives_the_board_its_rows() {
    assert_eq!(diagram(&last("", "boardsize 2 3;play b A3;showboard")), "X. .. ..");
}

/// With [`WHITE_STONES`], 15 points of area to 10, and nothing that can be captured.
const BLACK_STONES: &str = "boardsize 5;komi 0.5;set_free_handicap \
    B5 C5 A4 B4 C4 B3 C3 A2 B2 C2 B1 C1";
const WHITE_STONES: [&str; 7] = ["D5", "D4", "E4", "D3", "D2", "E2", "D1"];

#[test]
fn a_position_set_up_as_sabaki_sends_it_has_no_handicap() {
    let white = WHITE_STONES.map(|at| format!("play w {at}")).join(";");
    let game = format!("{BLACK_STONES};{white}");
    assert_eq!(diagram(&last("", &format!("{game};showboard"))), ".XXO. XXXOO .XXO. XXXOO .XXO.");
    assert_eq!(last("", &format!("{game};final_score")), "= B+4.5");
    assert_eq!(last("", &format!("{game};komi 1.5;final_score")), "= B+3.5");
}

#[test]
fn a_set_up_with_one_white_stone_or_none_has_no_handicap_either() {
    assert_eq!(last("", &format!("{BLACK_STONES};final_score")), "= B+24.5");
    assert_eq!(last("", &format!("{BLACK_STONES};play w E3;play b D3;final_score")), "= B+24.5");
    let black_begins = "boardsize 5;komi 0.5;set_free_handicap B2 D4;play b C3;final_score";
    assert_eq!(last("", black_begins), "= B+24.5");
}

#[test]
fn a_free_handicap_is_compensated_where_the_players_take_turns() {
    let (handicap, turns) =
        ("boardsize 5;komi 0.5;set_free_handicap B2 D4", "play w pass;play b C3");
    let taken_back = "play w E5;play w E1;undo;undo";
    assert_eq!(last("", &format!("{handicap};{turns};final_score")), "= B+22.5");
    assert_eq!(last("", &format!("{handicap};{taken_back};{turns};final_score")), "= B+22.5");
}

#[test]
fn the_controller_may_repeat_a_position_but_the_engine_does_not() {
    // After two passes, taking the ko back brings back an earlier board.
    let ko =
        format!("{};play b C3;play w pass;play b pass", board("..... .XO.. XO.O. .XO.. ....."));
    assert_eq!(
        diagram(&last("", &format!("{ko};play w B3;showboard"))),
        "..... .XO.. XO.O. .XO.. ....."
    );
    assert_ne!(last("", &format!("{ko};genmove w")), "= B3");
    assert_eq!(last("", &format!("{ko};play w B3;play b C3")), "? illegal move");
}

#[test]
fn cleaning_up_captures_the_dead_stones_and_then_passes() {
    let game = board(".XXXO.O XXXXOOO .X.XO.O XXXXOOO ..XXOOO O.XXO.O ..XXOOO");
    // The territory count, under which `genmove` would sooner pass than capture.
    let turns = ";play w pass;kgs-genmove_cleanup b".repeat(6);
    let mut replies = session("--rules japanese", &format!("{game};komi 0{turns};showboard"));
    let stones = diagram(&replies.pop().unwrap());
    assert!(stones.split(' ').all(|row| !row[..4].contains('O')), "{stones}");
    assert_eq!(replies.last().unwrap(), "= pass");
}

#[test]
fn analysis_streams_until_the_next_command() {
    let mut engine = start(1, "");
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "boardsize 5\n7 lz-analyze B 1").unwrap();
    assert_eq!(lines.by_ref().take(3).collect::<Vec<_>>(), ["= ", "", "=7 "]);
    let total = |line: String| infos(&line).iter().map(|info| info.visits).sum();
    let visits: Vec<u32> = lines.by_ref().take(3).map(total).collect();
    assert!(visits[0] < visits[1] && visits[1] < visits[2], "{visits:?}");

    writeln!(input, "8 name\nquit").unwrap();
    let rest: Vec<String> = lines.skip_while(|line| line.starts_with("info ")).collect();
    assert_eq!(rest, ["", "=8 Laukums", "", "= ", ""]);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn analysis_takes_its_arguments_in_each_usual_form_and_ends_with_the_input() {
    for arguments in ["", "50", "b", "W 0", "interval 50", "black interval 50"] {
        let reply = last("", &format!("boardsize 5;lz-analyze {arguments}"));
        assert!(!infos(reply.lines().nth(1).unwrap()).is_empty(), "{arguments}");
    }
}

#[test]
fn the_win_rate_is_that_of_the_colour_asked_for() {
    let best =
        |flags, commands: String| infos(last(flags, &commands).lines().last().unwrap()).remove(0);
    for (colour, win_rate) in [("b", 0), ("w", 10_000)] {
        let info = best("", format!("boardsize 5;komi 600;lz-analyze {colour}"));
        assert!(info.win_rate.abs_diff(win_rate) < 100, "{colour} {info:?}");
    }
    let info = best("--rules capture", board("OX. ... ...") + ";lz-analyze b");
    assert_eq!((info.vertex.as_str(), info.win_rate), ("A2", 10_000));
}

#[test]
fn a_game_that_is_over_has_no_analysis() {
    assert_eq!(last("--rules capture", &(board("OX. X.. ...") + ";lz-analyze w")), "=");
}

#[test]
fn analysis_changes_neither_the_board_nor_the_moves_to_come() {
    let game = |between| {
        let commands = format!("boardsize 7;genmove b;{between};genmove w;genmove b;showboard");
        last("", &commands)
    };
    assert_eq!(game("lz-analyze w 1"), game("name"));
}
