//! Finding games in text, and mending their syntax.

use super::*;
use crate::format::sgf::{MAX_BYTES, MAX_GAMES, MAX_NODES};

#[test]
fn text_around_a_game_is_passed_over_in_silence() {
    for text in [
        "Hi (;-) see (this) and (;) or for(;;) f(AB[1]) (;B[aa];W[bb]) bye :) [x]",
        "((;B[aa];W[bb])))",
        "\u{FEFF}\u{A0}(\t;\nB [aa]\r\n;W[b\nb] )\0\0\x1A",
    ] {
        let opened = read(text);
        assert_eq!((moves(&opened.game), opened.notices), ("Baa Wbb".into(), vec![]), "{text}");
    }
}

#[test]
fn faults_of_syntax_are_mended_and_reported() {
    for text in [
        "(SZ[9];B[aa];W[bb])",
        "(B[aa];W[bb])",
        ";SZ[9];B[aa];W[bb])",
        "(;SZ[9];B[aa]W[bb])",
        "(;SZ[9];B[aa](W[bb]))",
        "(;SZ[9];B[aa]));W[bb])",
        "(;SZ[9];B[aa]];W[bb])",
        "(;sz[9];b[aa];w[bb])",
        "(;SZ[9]C[x]\n> ;B[aa]\n> ;W[bb])",
        r"(;SZ[9]C[x]\r\n;B[aa]\r\n;W[bb])",
        "(;SZ[9]X1[(;]word;B[aa];[;B[cc]W[bb])",
    ] {
        let opened = read(text);
        assert_eq!(moves(&opened.game), "Baa Wbb", "{text}");
        assert_eq!(opened.notices, [Notice::Repaired], "{text}");
    }
}

#[test]
fn a_bracket_left_unescaped_stays_in_its_value() {
    for comment in ["a [5k]: hi :)\nb [2d]: hello; again", "see [1] (the joseki)", "a ] b", "[[x]]"]
    {
        let opened = read(&format!("(;C[{comment}];B[aa])"));
        assert_eq!(root_note(&opened.game, "C"), [comment]);
        assert_eq!((moves(&opened.game), opened.notices), ("Baa".into(), vec![Notice::Repaired]));
    }
}

#[test]
fn an_opening_bracket_in_a_valid_file_swallows_nothing() {
    let opened = read("(;C[sad :-[]GameName [x];B[aa]C[[];) and [more]");
    assert_eq!(root_note(&opened.game, "C"), ["sad :-["]);
    assert_eq!((moves(&opened.game), opened.notices), ("Baa".into(), vec![]));
}

#[test]
fn line_breaks_of_every_system_are_one_and_soft_ones_vanish() {
    let game = read("(;C[a\r\nb\n\rc\rd\n\ne\\\r\nf\\:\\\\])").game;
    assert_eq!(root_note(&game, "C"), ["a\nb\nc\nd\n\nef:\\"]);
}

#[test]
fn a_file_cut_anywhere_keeps_its_complete_moves() {
    let text = "(;SZ[9];B[aa]C[x\\]y](;W[bb];B[cc])(;W[dd]))";
    for end in "(;SZ[9]".len()..text.len() {
        let cut = &text[..end];
        let complete = ["B[aa]", "W[bb]", "B[cc]"].iter().filter(|it| cut.contains(*it)).count();
        let opened = read(cut);
        assert_eq!(opened.game.position().move_count(), complete, "{cut}");
        assert_eq!(opened.notices, [Notice::Truncated], "{cut}");
    }
}

#[test]
fn any_game_of_a_collection_opens() {
    let text = "(;PB[Egle]DT[1999]RE[?];B[aa]) and (;RD[2001]RE[W+R];B[bb])\n(;GM[6])";
    let text = Text::new(text.into(), None);
    let second = open(&text, 1).unwrap();
    assert_eq!((moves(&second.game), second.notices), ("Bbb".into(), vec![Notice::Collection(3)]));
    let listed: Vec<_> = (second.games.iter())
        .map(|it| [&it.players[Side::First], &it.date, &it.result].map(Option::as_deref))
        .collect();
    assert_eq!(
        listed,
        [[Some("Egle"), Some("1999"), None], [None, Some("2001"), Some("W+R")], [None; 3]]
    );
    assert_eq!(open(&text, 2), Err(Error::OtherGame));
    assert_eq!(open(&text, 3), Err(Error::NoSuchGame));
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, error) in [
        (" \r\n", Error::Empty),
        ("<script>for(;;){f(AB[i])}</script>", Error::NotSgf),
        ("(;", Error::NotSgf),
        ("(;GM[4];B[hh])", Error::OtherGame),
        ("(;SZ[26])", Error::BoardSize),
        ("(;SZ[19:1])", Error::BoardSize),
        ("(;SZ[large])", Error::BoardSize),
    ] {
        assert_eq!(try_read(text), Err(error), "{text}");
    }
    assert_eq!(notices("(;)"), []);
}

#[test]
fn files_open_up_to_each_limit_and_no_further() {
    let nodes = |count| format!("(;GM[1]{}{})", "(;".repeat(count - 1), ")".repeat(count - 1));
    let games = |count| "(;GM[1])".repeat(count);
    let bytes = |count| format!("(;C[{}])", "x".repeat(count - "(;C[])".len()));
    let check = |text: &dyn Fn(usize) -> String, limit, error| {
        assert_eq!(try_read(&text(limit)).err(), None);
        assert_eq!(try_read(&text(limit + 1)).err(), Some(error));
    };
    check(&nodes, MAX_NODES, Error::TooManyNodes);
    check(&games, MAX_GAMES, Error::TooManyGames);
    check(&bytes, MAX_BYTES, Error::TooLarge);
}
