//! Whole conversations with the engine.

use super::*;

/// The replies to `script`, whose lines are separated by semicolons.
fn replies(script: &str) -> Vec<String> {
    replies_to_bytes(script.replace("; ", "\r\n").as_bytes())
}

fn replies_to_bytes(input: &[u8]) -> Vec<String> {
    let options = Options { level: Level::Hard, grade: None, move_ms: Some(0), seed: Some(1) };
    let mut output = Vec::new();
    run(&options, input, &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

#[test]
fn it_completes_its_own_line_before_blocking_and_counts_columns_first() {
    let script = "RECTSTART 7,3; INFO win_length 3; BOARD; 6,0,1; 6,1,1; 0,0,2; 1,0,2; DONE";
    assert_eq!(replies(script), ["OK", "6,2"]);
}

#[test]
fn it_remembers_the_stones_of_earlier_turns() {
    let script = "start 3; board; 0,0,2; 0,1,2; 1,1,1; done; turn 2,0";
    assert_eq!(replies(script), ["OK", "0,2", "1,0"]);
}

#[test]
fn five_in_a_row_wins_unless_told_otherwise() {
    let board = "BOARD; 0,0,1; 1,0,1; 2,0,1; 0,5,2; 1,5,2; 2,5,2; 3,5,2; DONE";
    assert_eq!(replies(&format!("START 10; {board}")), ["OK", "4,5"]);
    let over = "ERROR the round is over";
    assert_eq!(replies(&format!("INFO win_length 4; START 10; {board}")), ["OK", over]);
}

#[test]
fn restart_and_takeback_free_the_cells() {
    let board = "BOARD; 0,0,2; 0,1,2; DONE";
    for undo in ["RESTART", "TAKEBACK 0,2; TAKEBACK 0,1; TAKEBACK 0,0"] {
        let replies = replies(&format!("START 3; {board}; {undo}; BEGIN"));
        let (opening, answers) = replies.split_last().unwrap();
        assert_eq!(answers[..2], ["OK", "0,2"]);
        assert_eq!(answers[2..], vec!["OK"; undo.split("; ").count()]);
        assert!(matches!(opening.as_bytes(), [b'0'..=b'2', b',', b'0'..=b'2']), "{opening}");
    }
}

#[test]
fn information_and_blank_lines_get_no_reply_and_nothing_follows_end() {
    let script = "INFO timeout_turn 50; INFO time_left -3; INFO folder a b; INFO rule 0;  ; ABOUT; END; ABOUT";
    assert_eq!(replies(script), [ABOUT]);
    assert_eq!(replies("START 3; BOARD; 0,0,1; END; ABOUT"), ["OK"]);
}

#[test]
fn a_bad_command_gets_one_error_and_changes_nothing() {
    for bad in [
        "START",
        "START 1",
        "START 21",
        "START 99999999999999999999999",
        "RECTSTART 5",
        "RECTSTART 5,0",
        "BEGIN",
        "RESTART now",
        "TURN 0,0",
        "TURN 3,0",
        "TURN -1,0",
        "TURN 1,2,3",
        "TAKEBACK 2,2",
        "INFO",
        "INFO win_length 1",
        "INFO win_length 4",
        "INFO timeout_turn soon",
        "INFO max_memory -1",
        "SWAP2BOARD; DONE",
        "YXBOARD; 0,0; DONE",
        "BOARD; 0,0,1; 0,0,2; DONE",
        "BOARD; 0,0,3; 9,9,1; DONE",
        "BOARD; 0,0,2; 0,1,2; 0,2,2; DONE",
    ] {
        let replies =
            replies(&format!("START 3; BOARD; 0,0,2; 0,1,2; 1,1,1; DONE; {bad}; TURN 2,0"));
        assert!(replies[2].starts_with("ERROR "), "{bad}: {replies:?}");
        assert_eq!(replies[3..], ["1,0"], "{bad}");
    }
}

#[test]
fn an_unknown_command_is_called_so_and_play_goes_on() {
    let script = "START 3; PONDER; BOARD; 0,0,2; 0,1,2; 1,1,1; DONE";
    assert_eq!(replies(script), ["OK", "UNKNOWN no such command", "0,2"]);
}

#[test]
fn another_rule_is_refused_at_each_move_until_freestyle_returns() {
    let refusal = "ERROR the rules played are 0 (freestyle), 1 (exactly five) and 4 (renju)";
    for rule in ["3", "9", "renju"] {
        let script = format!("INFO rule {rule}; START 3; BEGIN; TURN 0,0; BOARD; DONE");
        assert_eq!(replies(&script), ["OK", refusal, refusal, refusal], "{rule}");
    }
    let script =
        "START 3; BOARD; 0,0,2; 0,1,2; 1,1,1; DONE; INFO rule 8; TURN 2,0; INFO rule 0; TURN 2,0";
    assert_eq!(replies(script), ["OK", "0,2", refusal, "1,0"]);
}

/// Its own stones would make six on 3,7. The opponent has a four, with five on 4,0.
const OVERLINE: &str = "0,7,1; 1,7,1; 2,7,1; 4,7,1; 5,7,1; 0,0,2; 1,0,2; 2,0,2; 3,0,2; 9,14,2";

#[test]
fn six_in_a_row_wins_in_freestyle_and_for_white_in_renju() {
    for (rule, more, answer) in
        [(0, "", "3,7"), (1, "", "4,0"), (4, "", "4,0"), (2, "", "4,0"), (4, "; 14,9,2", "3,7")]
    {
        let script = format!("START 15; INFO rule {rule}; BOARD; {OVERLINE}{more}; DONE");
        assert_eq!(replies(&script), ["OK", answer], "rule {rule}{more}");
    }
}

#[test]
fn a_silent_board_gets_no_move_and_its_forbidden_points_are_blacks() {
    let shown = |rule, stones: &str| {
        replies(&format!("START 20; INFO rule {rule}; YXBOARD; {stones}; DONE; YXSHOWFORBID"))
    };
    assert_eq!(shown(2, OVERLINE), ["OK", "FORBID 0307."]);
    assert_eq!(shown(0, OVERLINE), ["OK", "FORBID ."]);
    let threes = "10,11,2; 0,0,1; 10,12,2; 0,2,1; 11,10,2; 0,4,1; 12,10,2";
    assert_eq!(shown(4, threes), ["OK", "FORBID 1010."]);
    assert_eq!(shown(4, &format!("{threes}; 0,9,1")), ["OK", "FORBID 1010."]);
}

#[test]
fn a_forbidden_move_of_the_opponent_is_refused() {
    let stones = "7,8,2; 0,0,1; 7,9,2; 0,2,1; 8,7,2; 0,4,1; 9,7,2; 0,9,1";
    let script = format!("START 15; INFO rule 4; YXBOARD; {stones}; DONE; TURN 7,7");
    assert_eq!(replies(&script), ["OK", "ERROR the point is forbidden to Black"]);
}

#[test]
fn in_swap2_it_sets_out_three_stones_and_takes_the_colour_that_stands_better() {
    let reply = |stones: &str| replies(&format!("START 15; SWAP2BOARD; {stones}DONE")).remove(1);
    let stones = reply("");
    assert_eq!(stones.split(' ').collect::<std::collections::HashSet<_>>().len(), 3, "{stones}");
    assert_eq!(reply("7,7; 0,0; 8,7; "), "SWAP");
    assert_eq!(reply("7,7; 0,0; 8,7; 14,14; 8,8; "), "SWAP");
    for whites in ["0,0; 7,7; 14,14; ", "0,0; 7,7; 14,14; 8,7; 0,14; "] {
        assert!(command::numbers::<usize, 2>(&reply(whites), "").is_ok(), "{whites}");
    }
    for odd in ["7,7; ", "1,1; 2,2; 3,3; 4,4; ", "1,1; 2,2; 3,3; 4,4; 5,5; 6,6; "] {
        assert_eq!(reply(odd), "ERROR expected 0, 3 or 5 stones");
    }
}

#[test]
fn there_is_no_play_without_a_board() {
    for command in ["BEGIN", "TURN 0,0", "RESTART", "BOARD; DONE"] {
        assert_eq!(replies(command), ["ERROR no board yet: send START or RECTSTART"]);
    }
}

#[test]
fn binary_and_endless_lines_get_one_error_each() {
    let input = [b"\xff\0\xfe\nSTART 3".as_slice(), &[b' '; 100_000], b"4\nSTART 3"].concat();
    assert_eq!(
        replies_to_bytes(&input),
        ["UNKNOWN no such command", "ERROR expected a size", "OK"]
    );
}
