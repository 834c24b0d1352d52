//! What is written, and that it reads back.

use super::*;
use crate::engine::go::{Edit, Outcome, Rules, Setup, Step, Victory};
use crate::engine::{PerSide, Size};
use crate::format::sgf::write;
use crate::format::{random, round_trip};

const DATE: &str = "2026-01-31";

/// Without the header that every file has, and on one line.
fn written(game: &Game) -> String {
    let header = format!("GM[1]FF[4]CA[UTF-8]AP[Laukums:{}]", env!("CARGO_PKG_VERSION"));
    let text = write(game, DATE).replace('\n', "");
    format!("(;{}", text.strip_prefix(&format!("(;{header}")).unwrap())
}

fn played(actions: &str) -> Game {
    let size = Size::new(3, 2).unwrap();
    let mut game =
        Game::new(Setup::even(size, Rules::Chinese), &Edit::default(), PerSide::default());
    for action in actions.split(' ') {
        match action {
            "pass" => game.play(Move::Pass).unwrap(),
            "undo" => assert!(game.record.undo()),
            "resume" => game.record.play(Step::Resume),
            "resign" => game.record.play(Step::Resign(game.position().to_move())),
            "count" => game.record.play(Step::Count(Box::default())),
            name => game.play(Move::Place(size.parse(name).unwrap())).unwrap(),
        }
    }
    game
}

/// Each node's step, notes and number of children, depth first: the same for equal trees.
fn outline(game: &Game) -> Vec<String> {
    let record = game.record.tree();
    let (mut lines, mut stack) = (Vec::new(), vec![NodeId::ROOT]);
    while let Some(id) = stack.pop() {
        let children = record.children(id);
        lines.push(format!(
            "{:?} {:?} {}",
            record.step(id),
            record.annotations(id),
            children.len()
        ));
        stack.extend(children.iter().rev());
    }
    lines
}

#[test]
fn a_game_played_here_has_the_line_really_played_first() {
    let root = "SZ[3:2]RU[Chinese]KM[7.5]DT[2026-01-31]";
    for (actions, rest) in [
        ("A1 B1 undo C2", ";B[ab](;W[ca])(;W[bb])"),
        ("A1 pass pass resume B1 resign", "RE[W+R];B[ab];W[];B[];W[bb]"),
        ("A1 resign undo", ";B[ab](;)(;)"),
        ("A1 B1 undo", ";B[ab](;)(;W[bb])"),
        ("A1 B1 undo resign", "RE[B+R];B[ab](;)(;W[bb])"),
        ("B1 pass B2 pass pass", ";B[bb];W[];B[ba];W[];B[]"),
        ("B1 pass pass count", "RE[W+1.5];B[bb];W[];B[];TB[aa][ba][ca][ab][cb]"),
    ] {
        assert_eq!(written(&played(actions)), format!("(;{root}{rest})"));
    }
}

#[test]
fn a_comment_on_a_resignation_gets_a_node_of_its_own() {
    let mut game = played("A1");
    game.record.rewrite(game.record.head().node(), |said| said.comment = "Bold".into());
    game.record.play(Step::Resign(Side::Second));
    game.record.rewrite(game.record.head().node(), |said| said.comment = "Too soon".into());
    let text = written(&game);
    assert!(text.ends_with(";B[ab]C[Bold];C[Too soon])"), "{text}");
}

#[test]
fn an_opened_record_keeps_its_order_its_words_and_its_silence() {
    let text =
        r"(;SZ[9]PB[a\]]RU[AGA]RE[?]XY[1][2:3](;B[aa]LB[aa:x\:y]C[\\:])(;B[bb];AE[bb]PL[B]))";
    assert_eq!(written(&read(text).game), text);
}

#[test]
fn a_stated_turn_is_kept_even_where_it_is_implied() {
    for text in [
        "(;SZ[9]AB[aa]PL[W];W[bb])",
        "(;SZ[9]AB[aa]PL[B])",
        "(;SZ[9]HA[2]AB[aa][bb]PL[W])",
        "(;SZ[9];B[aa]PL[W])",
    ] {
        assert_eq!(written(&read(text).game), text);
    }
}

#[test]
fn clocks_and_values_that_name_no_point_are_kept_to_the_letter() {
    let text = "(;SZ[9];B[aa]BL[600.000];W[bb]WL[-3]TR[aa][zz];B[cc]BL[0.5])";
    assert_eq!(written(&read(text).game), text);
}

#[test]
fn a_file_is_named_after_its_original_its_players_or_its_date() {
    let name = |text, original| {
        crate::format::sgf::file_name(
            crate::engine::Game::Go(&read(text).game),
            original,
            DATE,
            "sgf",
        )
    };
    assert_eq!(name("(;PB[Anna])", Some("fināls.v2.SGF")), "fināls.v2.sgf");
    assert_eq!(
        name("(;PB[Anna Ozola]PW[../Jānis]DT[1999-05-01])", None),
        "Anna-Ozola-Jānis-1999-05-01.sgf"
    );
    assert_eq!(name("(;PB[?])", None), "laukums-2026-01-31.sgf");
}

#[test]
fn a_guessed_komi_is_written_plainly() {
    assert_eq!(written(&read("(;KM[375]AP[foxwq])").game), "(;SZ[19]KM[7.5])");
}

#[test]
fn a_record_played_to_its_end_gets_its_result() {
    let mut game = read("(;RE[?];B[aa])").game;
    game.record.play(Step::Resign(Side::Second));
    assert_eq!(written(&game), "(;SZ[19]RE[B+R];B[aa])");
}

#[test]
fn a_game_played_here_reads_back_with_its_setup_position_and_result() {
    for mut rng in random::seeded(500) {
        let game = random::played(&mut rng);
        let text = write(&game, DATE);
        let opened = read(&text);
        let (mine, theirs) = (game.position(), opened.game.position());
        assert_eq!(opened.notices, [], "{text}");
        assert_eq!((mine.setup(), mine.start()), (theirs.setup(), theirs.start()), "{text}");
        assert_eq!((moves(&game), mine.board()), (moves(&opened.game), theirs.board()), "{text}");
        for side in Side::BOTH {
            assert_eq!(game.players[side].name, opened.game.players[side].name);
        }
        match game.outcome() {
            Some(Outcome::Win(winner, Victory::Captures)) => {
                assert_eq!(opened.game.outcome(), Some(Outcome::Win(winner, Victory::Unstated)));
            }
            _ => assert_eq!(opened.game.outcome(), game.outcome(), "{text}"),
        }
    }
}

#[test]
fn a_record_reads_back_with_every_variation_and_note() {
    for mut rng in random::seeded(300) {
        let game = random::record(&mut rng);
        let again = read(&write(&game, DATE)).game;
        assert_eq!(outline(&again), outline(&game));
        assert_eq!(again.position().start(), game.position().start());
        assert_eq!(again.players, game.players);
    }
}

#[test]
fn whatever_opens_after_damage_is_saved_and_shared_without_further_change() {
    let mut opened_files = 0;
    for mut rng in random::seeded(3000) {
        let game = if rng.bool() { random::record(&mut rng) } else { random::played(&mut rng) };
        let bytes = random::damage(&mut rng, write(&game, DATE).as_bytes());
        opened_files += usize::from(round_trip::check_sgf(&bytes, 0));
    }
    assert!(opened_files > 2000, "{opened_files}");
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn every_sample_file_that_opens_makes_the_round_trips() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/sgf");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let opened = files.filter(|file| round_trip::check_sgf(&std::fs::read(file).unwrap(), 0));
    assert!(opened.count() >= 40);
}
