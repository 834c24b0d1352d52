//! From properties to a game: komi, handicap, rules, set-up, and moves that break the rules.

use super::*;
use crate::engine::Size;
use crate::engine::diagram::diagram;
use crate::engine::go::{Halves, Rules, Step};
use crate::format::sgf::open_first;
use crate::format::sgf::value::{label, points};

fn komi(root: &str) -> (Halves, Vec<Notice>) {
    let opened = read(&format!("(;{root})"));
    (opened.game.position().setup().komi(), opened.notices)
}

#[test]
fn a_plain_komi_is_taken_as_written() {
    for (root, halves) in [
        ("KM[ +6.50 ]", 13),
        ("KM[-100]", -200),
        ("KM[6.5]AP[foxwq]", 13),
        ("KM[7]AP[foxwq]", 14),
        ("KM[375]AP[Laukums:0.1.0]", 750),
        ("KM[]KO[]", 0),
    ] {
        assert_eq!(komi(root), (Halves(halves), vec![]), "{root}");
    }
}

#[test]
fn any_other_komi_is_guessed_with_a_notice() {
    for (root, halves) in [
        ("KM[325]AP[foxwq]", 13),
        ("KM[350]AP[foxwq]", 14),
        ("KM[650]AP[foxwq]", 13),
        ("KM[700]AP[foxwq]", 14),
        ("KM[-50]AP[foxwq]", -1),
        ("KM[750]", 15),
        ("KM[3.75]", 15),
        ("KM[6.25]", 13),
        ("KM[-0.1]", -1),
        ("KM[0,5]", 1),
        ("KO[5.5]", 11),
    ] {
        assert_eq!(
            komi(root),
            (Halves(halves), vec![Notice::KomiGuessed(Halves(halves))]),
            "{root}"
        );
    }
    for root in ["KM[six]", "KM[9999]", "KM[6.5.1]"] {
        assert_eq!(komi(root), (Halves(0), vec![Notice::KomiUnreadable]), "{root}");
    }
}

#[test]
fn a_handicap_adds_no_stones_and_says_when_they_are_missing() {
    assert_eq!(notices("(;HA[2];AB[aa][bb];W[cc])"), []);
    assert_eq!(notices("(;HA[2];B[aa];W[];B[bb];W[cc])"), []);
    assert_eq!(notices("(;HA[3]AB[aa][bb];W[cc];B[dd])"), [Notice::HandicapWithoutStones(3)]);
    assert_eq!(notices("(;HA[2])"), [Notice::HandicapWithoutStones(2)]);
    assert_eq!(notices("(;SZ[2]HA[5])"), [Notice::HandicapUnreadable]);
}

#[test]
fn the_turn_after_set_up_follows_pl_then_the_next_move_then_the_handicap() {
    for (text, side) in [
        ("(;AB[aa]PL[W];B[bb])", Side::Second),
        ("(;AB[aa];C[x](;W[bb])(;B[cc]))", Side::Second),
        ("(;HA[2];B[aa];B[bb])", Side::First),
        ("(;HA[2]AB[aa][bb])", Side::Second),
        ("(;AB[aa])", Side::First),
    ] {
        assert_eq!(read(text).game.position().start().to_move, Some(side), "{text}");
    }
    let mut game = read("(;;B[aa];AW[bb];B[cc])").game;
    game.record.undo();
    assert_eq!(game.position().to_move(), Side::First);
}

#[test]
fn pl_beside_a_move_is_no_set_up() {
    let game = read("(;;B[aa]PL[W];W[bb]PL[W])").game;
    assert_eq!((game.position().steps().len(), game.position().to_move()), (2, Side::First));
}

#[test]
fn a_node_with_set_up_and_a_move_becomes_two_with_the_notes_at_the_move() {
    let game = read("(;SZ[3];B[ca]AW[aa:ab]AB[cc]C[both])").game;
    let steps: Vec<_> = game.position().steps().collect();
    assert!(matches!(steps[..], [Step::Edit(_), Step::Move(..)]));
    assert_eq!(note(&game, game.record.head().node(), "C"), ["both"]);
    let expected = diagram("O.X O.. ..X").stones;
    assert!(Side::BOTH.iter().all(|&side| game.position().board().stones(side) == expected[side]));
}

#[test]
fn game_information_counts_in_any_node_before_the_first_fork() {
    let game = read("(;PB[];SZ[9]PB[Egle\nEgle];B[aa]RE[B+R](;PW[Osis])(;PW[Goba]))").game;
    assert_eq!(game.position().setup().size().columns(), 9);
    assert_eq!(game.players[Side::First].name.as_deref(), Some("Egle Egle"));
    assert_eq!(game.players[Side::Second].name, None);
    assert_eq!(game.recorded_result(), Some("B+R"));
}

#[test]
fn values_that_name_no_point_are_counted_and_left_out() {
    let opened = read("(;SZ[9]AB[aa][jj][a][];B[zz];W[bb][cc];B[pass];W[A1];B[tt])");
    assert_eq!(moves(&opened.game), "Wbb B B");
    assert_eq!(opened.notices, [Notice::MovesDropped(3), Notice::StonesDropped(2)]);
}

#[test]
fn rule_sets_that_count_area_become_chinese_and_all_others_japanese() {
    let rules = |name| read(&format!("(;RU[{name}])")).game.position().setup().rules();
    for name in ["chinese", "AGA", "New Zealand", "GOE", "Tromp-Taylor", "Ing", "中国规则"] {
        assert_eq!(rules(name), Rules::Chinese, "{name}");
    }
    for name in ["", "Korean", "territory scoring", "Capture Go to 0"] {
        assert_eq!(rules(name), Rules::Japanese, "{name}");
    }
}

#[test]
fn a_move_is_flagged_only_where_the_files_own_rules_forbid_it() {
    // Sending two and returning one repeats the board, with the other side to move.
    let repeat = "AB[ca][db][ea]AW[aa][ab][bb][cb];B[ba];W[da];B[ca]";
    let repeat_with_turn = format!("{repeat};W[];B[ba]");
    let suicide = "AB[aa]AW[ab][bb][ca];B[ba];W[ee];B[aa];B[ba]";
    for (rules, moves, expected) in [
        ("Chinese", repeat, vec![Notice::Superko(3)]),
        ("AGA", repeat, vec![]),
        ("AGA", &repeat_with_turn, vec![Notice::Superko(5)]),
        ("Japanese", &repeat_with_turn, vec![]),
        ("Chinese", suicide, vec![Notice::Suicide(1)]),
        ("NZ", suicide, vec![]),
        ("NZ", ";B[aa];W[aa];B[aa]", vec![Notice::Occupied(2)]),
    ] {
        assert_eq!(notices(&format!("(;RU[{rules}]{moves})")), expected, "{rules} {moves}");
    }
}

#[test]
fn markup_values_give_their_points_and_labels() {
    let board = diagram(".xx .xx ...");
    assert_eq!(points(board.size, "ba:cb"), board.marked);
    assert_eq!(points(board.size, "cb:ba"), board.marked);
    assert!(points(board.size, "ba:dd").is_empty());
    let size = Size::new(9, 9).unwrap();
    assert_eq!(label(size, "ai:1:0"), Some((size.parse("A1").unwrap(), "1:0")));
    assert_eq!((label(size, "aj:x"), label(size, "aa")), (None, None));
}

#[test]
fn a_collection_opens_at_its_first_game_that_can_be_opened() {
    let long = format!("({})", ";".repeat(100_001));
    for (first, error) in [
        ("(;GM[2])", Error::OtherGame),
        ("(;SZ[52])", Error::BoardSize),
        (&long, Error::TooManyNodes),
    ] {
        let text = Text::new(format!("{first}(;SZ[9];B[aa])"), None);
        let opened = open_first(&text, Default::default()).unwrap();
        let crate::engine::Game::Go(game) = &opened.game else { panic!() };
        assert_eq!((moves(game).as_str(), opened.index), ("Baa", 1));
        assert_eq!(opened.notices, [Notice::Collection(2), Notice::GamesSkipped(1)]);
        assert_eq!(open(&text, 0).err(), Some(error));
        assert_eq!(
            open_first(&Text::new(first.repeat(2), None), Default::default()).err(),
            Some(error)
        );
    }
}

#[test]
fn a_game_is_known_again_in_any_layout_and_by_a_number_that_never_changes() {
    let fingerprint = |text| read(text).fingerprint;
    assert_eq!(
        fingerprint("(;SZ[9];B[aa])"),
        fingerprint("\u{FEFF}(;CA[UTF-8]SZ[9]\r\n;B[aa]\r\n)")
    );
    assert_ne!(fingerprint("(;SZ[9];B[aa])"), fingerprint("(;SZ[9];B[aa]C[!])"));
    // Saves are stored under it.
    assert_eq!(fingerprint("(;SZ[9];B[aa])"), 0x9AB6_6DCD_294C_3965);
}
