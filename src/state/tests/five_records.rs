//! Five in a row as lists of moves, `.psq` and SGF.

use super::five::{BLACK_WINS, five};
use super::*;
use crate::engine::mnk::Rules;
use crate::format::{link, random};

fn opened(text: &str) -> Tab {
    let mut app = Memory::default().open("#/");
    app.open_file("game.txt", text);
    app
}

impl Tab {
    fn copied(&mut self) -> Option<String> {
        let pick = |it| if let Command::CopyMoves(moves) = it { Some(moves) } else { None };
        self.commands(Errand::CopyMoves, pick).pop()
    }

    fn conditions(&self) -> (usize, Rules) {
        let session = self.app.workspace().shown().unwrap().session();
        let setup = session.line_position().unwrap().setup();
        (setup.size().columns(), setup.rules())
    }

    fn notices(&self) -> Vec<String> {
        self.play().source.notices.iter().map(|it| it.say(english())).collect()
    }
}

#[test]
fn one_game_reads_the_same_however_it_is_spelled() {
    for text in [
        "h8i9g10",
        "\u{FEFF} H8, I9, G10\r\n",
        "1. h8 2. i9\n3.g10.",
        "h8-i9-g10",
        "«h8 i9 swap g10»",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,3200\r\n7,6,15\r\npbrain-a.exe\r\npbrain-b.exe\r\n-1\r\n",
        "\u{FEFF}Piskvorky 15x15, 0:0, 0\n8, 8\n\n9, 7\n7, 6",
        "(;GM[4]FF[4];B[hh];W[ig];B[gf])",
        "Mail\n(;GM[4]SZ[15];C[A game];B[hh];C[Hm];W[ig](;B[gf])(;B[aa]))",
    ] {
        let mut app = opened(text);
        assert_eq!(app.copied().as_deref(), Some("h8i9g10"), "{text}");
        assert_eq!(
            (app.page().route, app.conditions()),
            (Route::Play(Kind::Five), (15, Rules::Freestyle))
        );
        assert!(app.may().review.is_granted() && app.at("I9").stone == Some(Side::Second));
    }
}

#[test]
fn the_rules_are_the_files_or_else_the_forms_unless_the_game_goes_against_those() {
    let six = "a1h8b1h10c1h12e1j8f1j10d1";
    let read = |form, text: &str| {
        let mut app = Memory::default().open("#/pieci");
        let rules = app.edit_five(|draft| draft.rules = form).paste(text).conditions().1;
        (rules, app.scene().board.occupied().len(), app.notices().len())
    };
    assert_eq!(read(Rules::Renju, "h8i9"), (Rules::Renju, 2, 1));
    assert_eq!(read(Rules::Renju, six), (Rules::Renju, 10, 2));
    assert_eq!(read(Rules::Freestyle, &format!("{six}o1o2o3")), (Rules::Exact, 14, 1));
    assert_eq!(read(Rules::Exact, "(;SZ[15]RU[Renju];B[hh])"), (Rules::Renju, 1, 0));
    assert_eq!(read(Rules::Exact, "(;GM[4]RU[RIF];B[hh])"), (Rules::Renju, 1, 0));
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\nrenju.zip\nb.zip\n-1\n1,Standard1\n";
    assert_eq!(read(Rules::Renju, psq), (Rules::Exact, 1, 0));
}

#[test]
fn what_cannot_be_played_is_named_with_its_move() {
    let notices = |text| opened(text).notices();
    let taken = "Move 3 and all after it is left out. That point is occupied.";
    assert_eq!(notices("(;GM[4]RU[Renju];B[hh];W[ig];B[hh];W[aa])"), [taken]);
    assert!(notices("(;GM[4]RU[Renju];B[hh];B[ig])")[0].starts_with("At move 2"));
    assert_eq!(opened("h8t20").conditions().0, 20);
    for (text, refusal) in [
        ("h8i9h0", t!(sgf_off_board, number = 3_u8)),
        ("h8z9", t!(sgf_off_board, number = 2_u8)),
        ("Piskvorky 15x15, 0:0, 0\n16,1,0", t!(sgf_off_board, number = 1_u8)),
        ("Piskvorky 100x100, 0:0, 0", t!(sgf_five_board_size)),
        ("(;GM[4]SZ[21])", t!(sgf_five_board_size)),
        ("h8 and ā9", t!(sgf_not_sgf)),
        ("h8 i9 pass g7", t!(sgf_no_point, number = 3_u8)),
    ] {
        assert_eq!(opened(text).refusal(), Some(refusal), "{text}");
    }
}

#[test]
fn a_round_goes_out_by_its_colours_in_each_format_and_comes_back() {
    let mut app = five(Rules::Renju, |draft| draft.players.names[Side::Second] = "Oto".into());
    assert_eq!((app.copied(), app.refusal()), (None, Some(t!(no_moves_yet))));
    app.run(BLACK_WINS).run("next-round").run(BLACK_WINS);
    let (sgf, psq) = (app.download().unwrap(), app.file_from(Errand::SavePsq).unwrap());
    assert_eq!((sgf.name.as_str(), psq.name.as_str()), ("Oto.sgf", "Oto.psq"));
    for part in ["(;GM[4]", "SZ[15]", "PB[Oto]", "RU[Renju]", "RE[B+]", ";B[hh]\n;W[hg]"] {
        assert!(sgf.text.contains(part), "{part} in {}", sgf.text);
    }
    for again in [opened(&sgf.text), opened(&psq.text)] {
        assert_eq!(
            (again.drawn(), again.conditions(), again.notices().len()),
            (app.drawn(), (15, Rules::Renju), 0)
        );
    }
    assert_eq!(app.paste(&sgf.text).entries().len(), 1);
}

#[test]
fn a_record_keeps_its_words_and_variations_in_a_link_a_reload_and_a_file() {
    let text = "(;GM[4]RU[Renju]GN[Cup]DT[2026-03-01]RE[W+R]AB[aa]AW[bb];W[hh]C[Why?](;B[ii])(;B[jj]TR[hh]))";
    let mut app = opened(text);
    let saved = app.site.open("#/pieci").download().unwrap().text;
    for part in ["GN[Cup]", "DT[2026-03-01]", "RE[W+R]", "AB[aa]", "C[Why?]", "(;B[jj]TR[hh])"] {
        assert!(saved.contains(part), "{part} in {saved}");
    }
    let mut friend = Memory::default().open(&app.share());
    assert_eq!(
        (friend.run("back").play().comment.as_str(), friend.play().history.branches.len()),
        ("Why?", 2)
    );
    assert_eq!((app.copied(), app.refusal()), (None, Some(t!(only_in_sgf))));
}

#[test]
fn a_record_ends_as_it_says_whatever_is_tried_after_its_last_move() {
    let moves = ";B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh])";
    for (result, notation) in [("W+R", "o"), ("B+T", "x"), ("W+F", "o"), ("0", "draw")] {
        let mut app = opened(&format!("(;GM[4]RU[Renju]RE[{result}]{moves}"));
        assert_eq!(app.result().unwrap(), notation);
        assert_eq!(app.run("A1 L8").scene().board.occupied().len(), 9);
        assert_eq!(app.run("return").site.open("#/pieci").result().unwrap(), notation);
        let saved = app.download().unwrap().text;
        assert_eq!(saved.matches("RE[").count(), 1);
        assert!(saved.contains(&format!("RE[{result}]")), "{saved}");
    }
    let foul = "(;GM[4]RU[Renju];B[ih];W[aa];B[jh];W[ac];B[hg];W[ae];B[hf];W[oo];B[hh])";
    assert_eq!(opened(foul).result().unwrap(), "o");
}

#[test]
fn a_file_may_hold_several_games_or_a_problem() {
    let mut app = opened("(;GM[4]PB[A];B[hh])(;GM[1]SZ[9];B[ee])(;GM[4]RU[Renju];B[aa];W[bb])");
    assert_eq!(app.play().source.members.unwrap().labels().len(), 3);
    assert_eq!(app.send(Errand::TurnTo(2)).conditions(), (15, Rules::Renju));
    assert_eq!(app.download().unwrap().text.matches("GM[4]").count(), 2);

    let mut app =
        opened("(;GM[4]AB[hh][ih][jh][kh]AW[gh]C[Black to play](;B[lh]C[RIGHT])(;B[aa];W[lh]))");
    assert_eq!(app.run("L8").scene().headline.verdict(), Some(true));
}

#[test]
fn any_round_survives_every_format_and_a_damaged_file_opens_or_is_refused() {
    for mut rng in random::seeded(40) {
        let mut app =
            Memory::default().open(&Route::link(&link::write(1, &random::five(&mut rng).into())));
        app.run("return");
        let files = [app.download(), app.file_from(Errand::SavePsq)];
        for text in files.into_iter().flatten().map(|it| it.text) {
            let again = opened(&text);
            assert_eq!(
                (again.drawn(), again.conditions()),
                (app.drawn(), app.conditions()),
                "{text}"
            );
            let damaged =
                opened(&String::from_utf8_lossy(&random::damage(&mut rng, text.as_bytes())));
            assert!(damaged.refusal().is_some() != (damaged.entries().len() == 1), "{text}");
        }
    }
}

const RESIGNED: &str = "(;GM[4]RU[Freestyle]RE[W+R]DT[2020]EV[Cup];B[hh]C[Centre];W[ii])";

#[test]
fn a_move_tried_after_a_records_end_never_becomes_a_played_one() {
    let mut app = opened(RESIGNED);
    app.run("last A1").send(Stage::Edit).take(Tool::Move).run("first B2").send(Stage::Game);
    let mut again = opened(&app.download().unwrap().text);
    for app in [&mut app, &mut again] {
        assert_eq!(app.run("return").copied().as_deref(), Some("h8i7"));
        assert_eq!(app.result().as_deref(), Some("o"));
    }
}

#[test]
fn a_record_has_no_next_round_and_its_link_has_its_information() {
    let mut app = opened(RESIGNED);
    let link = app.run("last next-round").share();
    let saved = Memory::default().open(&link).download().unwrap().text;
    assert!(["C[Centre]", "DT[2020]", "EV[Cup]"].iter().all(|it| saved.contains(it)), "{saved}");
}

#[test]
fn a_forbidden_move_in_a_variation_decides_nothing() {
    let text = "(;GM[4]RU[Renju];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg](;W[ag])(;W[ai];B[hh]))";
    assert_eq!(opened(text).run("return").result(), None);
}

#[test]
fn comments_between_moves_are_all_kept() {
    let saved = opened("(;GM[4];B[hh];C[Move 12];C[Move 1])").download().unwrap().text;
    assert!(saved.contains("C[Move 12\n\nMove 1]"), "{saved}");
}
