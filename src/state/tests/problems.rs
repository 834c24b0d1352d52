//! Problems as sites and teachers write them, with the files in `tests/cases/problems`.

use super::*;
use crate::state::teach::{ProblemView, Teach, TeachIntent};

pub fn case(name: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/tests/cases/problems/{name}.sgf",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn open(text: &str) -> Tab {
    let mut app = Memory::default().open("#/go");
    app.open_file("a.sgf", text);
    app
}

/// `lines` follow a root with a stone of each colour and a question.
fn problem(lines: &str) -> Tab {
    open(&format!("(;SZ[5]AB[aa]AW[ee]C[Black to play.]{lines})"))
}

impl Tab {
    pub fn solving(&self) -> Solving {
        match self.screen() {
            Screen::Problem(_) => self.problem().controls.solving,
            _ => self.app.view(Learn::exercise).unwrap().controls.solving,
        }
    }

    pub fn problem(&self) -> ProblemView {
        self.app.view(Teach::view).unwrap()
    }

    /// The verdict on these moves of the solver's, tried from the start.
    pub fn verdict(&mut self, moves: &str) -> Option<bool> {
        self.run("retry retry");
        moves.split(' ').for_each(|point| _ = self.run(point).run("reply"));
        self.solving().verdict()
    }

    fn says(&self) -> String {
        self.detail().say(english())
    }
}

#[test]
fn each_sites_convention_is_marked_rightly_in_a_file_a_collection_and_a_link() {
    let names = "no-question colour-names glued-right site-words good-for wrong-mark plus-mark right-word other-words";
    for name in names.split(' ') {
        let (mut alone, mut second) =
            (open(&case(name)), open(&format!("(;SZ[9];B[ee]){}", case(name))));
        second.send(Errand::TurnTo(1));
        let mut linked = Memory::default().open(&alone.share());
        let mut saved = open(&alone.download().unwrap().text);
        for app in [&mut alone, &mut second, &mut linked, &mut saved] {
            assert_eq!((app.at("E9").stone, app.problem().doubt), (None, None), "{name}");
            for (point, is_right) in [("D9", false), ("F9", false), ("E9", true)] {
                assert_eq!(app.verdict(point), Some(is_right), "{name} {point}");
                let has = |token| app.says().contains(token);
                assert!(!["RIGHT", "CHOICE", "NOTTHIS", "+"].into_iter().any(has), "{name}");
            }
        }
    }
}

#[test]
fn a_problem_may_follow_the_moves_of_a_game_with_names_and_a_result() {
    for more in ["", "PB[Anna]PW[Juris]RE[B+R]"] {
        let mut app = open(&case("from-game").replace("SZ[7]", &format!("SZ[7]{more}")));
        assert!(app.at("F2").last && app.at("D3").stone.is_none());
        assert!(app.problem().prompt.say(english()).ends_with("Melnie sāk un nosit."));
        assert_eq!((app.verdict("B6"), app.verdict("D3")), (Some(false), Some(true)));
        assert_eq!(draw(&app.entries()[0].preview.clone().unwrap().board).matches('X').count(), 3);
    }
}

#[test]
fn a_question_may_come_after_set_up_stones_and_moves() {
    for lead_in in [
        "AB[aa]AW[ee];W[dd]C[Melnie sāk]",
        "AB[aa]AW[ee];B[ba];W[dd]C[Kā atbildēt?]",
        ";B[ba];W[dd]C[Kur?]",
    ] {
        let mut app = open(&format!("(;SZ[5]{lead_in}(;B[cc]C[Nepareizi.])(;B[bb]))"));
        assert_eq!((app.verdict("C3"), app.verdict("B4")), (Some(false), Some(true)), "{lead_in}");
    }
}

#[test]
fn the_right_line_is_found_however_a_teacher_has_marked_it() {
    for (lines, right, wrong) in [
        ("(;B[bb])(;B[cc]TE[1])", "C3", "B4"),
        (";PL[W](;W[bb]C[RIGHT])(;W[cc])", "B4", "C3"),
        ("PB[Anna]RE[B+];AB[ab](;B[cc])(;B[bb]N[Correct])", "B4", "C3"),
        ("PL[B](;W[cc])(;B[cc])(;B[bb]C[That is correct!])", "B4", "C3"),
        ("(;B[bb]C[RIGHT])(;B[cc];W[bb]TE[1])", "B4", "C3"),
        ("(;B[cc]C[Gandrīz pareizi, bet baltie dzīvo.])(;B[bb]C[Pareizi!])", "B4", "C3"),
        ("(;B[cc];W[bb]C[Baltie atbild pareizi un dzīvo.])(;B[bb]TE[1])", "B4", "C3"),
        ("(;B[cc]C[Nepareizi!])(;B[bb])", "B4", "C3"),
        ("(;B[cc];W[dd]C[Wrong.])(;B[bb];W[cc];B[dd])", "B4 D2", "C3"),
        ("(;B[cc]C[Wrong.];W[dd]C[Correct.])(;B[bb])", "B4", "C3"),
        ("(;N[失败];B[cc])(;N[正解];B[bb])", "B4", "C3"),
        ("(;N[正解];B[bb];W[cc];B[cd])(;N[失败];B[dd])", "B4 C2", "B4 D2"),
        ("(;B[cc]TE[1]C[Nepareizi!])(;B[bb])", "B4", "C3"),
        ("(;B[bb];W[cc]C[Kļūda.];B[cd])(;B[cc];W[bb]C[Nepareizi.])", "B4 C2", "C3"),
        (";W[dd](;B[cc])(;B[bb]C[RIGHT])", "B4", "C3"),
        ("(;B[cc]BM[1])(;B[dd])(;B[bb])", "B4", "C3"),
        (";B[bb]TE[1];W[cc](;B[dd])(;B[cd]TE[1])", "B4 C2", "B4 D2"),
        (";B[bb]TE[1];W[cc](;B[dd]C[Nepareizi])(;B[cd])", "B4 C2", "B4 D2"),
        (";B[bb](;W[dd]C[Wrong];B[cc]C[RIGHT])(;W[cc]C[CHOICE];B[cd]C[RIGHT])", "B4 C2", "B4 D2"),
    ] {
        let mut app = problem(lines);
        assert_eq!((app.verdict(wrong), app.verdict(right)), (Some(false), Some(true)), "{lines}");
        assert_eq!(app.problem().doubt, None, "{lines}");
    }
}

#[test]
fn what_a_file_leaves_open_is_said_until_the_teacher_marks_it() {
    let mut app = problem("(;B[bb])(;B[cc])");
    assert_eq!((app.problem().doubt, app.verdict("B4")), (Some(t!(answer_guessed)), Some(true)));
    app.send(Stage::Edit).run("C3").send(EditIntent::MarkRight(true)).send(Stage::Solve);
    assert_eq!((app.problem().doubt, app.verdict("B4")), (None, Some(false)));

    let mut app = problem(";B[bb]C[Nepareizi!]");
    assert_eq!((app.problem().doubt, app.verdict("B4")), (Some(t!(no_answer_yet)), Some(false)));
}

#[test]
fn a_game_stays_a_game_and_what_may_be_a_problem_opens_before_its_moves() {
    let long: String = (0..40)
        .map(|it| {
            format!(
                ";{}[{}{}]",
                ["B", "W"][it % 2],
                ('a'..).nth(it % 19).unwrap(),
                ('c'..).nth(it / 19 * 2).unwrap()
            )
        })
        .collect();
    for (text, moves) in [
        (case("move-verdicts"), 3),
        (
            "(;SZ[9]PB[A]RE[W+R];B[ee];W[cc]C[Labi sākts.];B[gg]C[Pareizi!];W[ec];B[ed])"
                .to_owned(),
            5,
        ),
        ("(;SZ[9]PB[A]RE[W+R];B[ee];W[cc](;B[gg];W[ec];B[ed])(;B[dc]C[Correct]))".to_owned(), 5),
        ("(;SZ[9]AB[cc][gg];W[ee]C[Wrong.];B[ef])".to_owned(), 2),
        ("(;SZ[5]AB[aa]AW[ee]DT[2020-01-01](;B[bb])(;B[cc]))".to_owned(), 0),
        (format!("(;SZ[19];B[aa];W[ba]({long})(;B[ss]C[Correct]))"), 42),
        ("(;SZ[9]HA[2]AB[cc][gg]PB[A]PW[B](;W[ee]C[Wrong.];B[ef])(;W[cg]))".to_owned(), 2),
        ("(;SZ[5]AB[aa]AW[ee]PB[Anna]C[Kas tālāk?];B[bb])".to_owned(), 0),
    ] {
        assert_eq!(open(&text).play().history.at_move, moves, "{text}");
    }
}

#[test]
fn the_tree_answers_each_move_and_a_wrong_one_is_taken_back_alone() {
    let mut app = problem(";B[bb];W[cc](;B[dd]C[Too slow.];W[cb]C[White is out.])(;B[cd]C[RIGHT])");
    assert!(app.scene().board.shown().all(|(_, point)| point.figure.is_none()));
    assert_eq!(app.run("B4").solving(), Solving::Replying(Side::Second));
    assert_eq!(app.run("reply D2 reply").solving(), Solving::Wrong);
    assert_eq!(app.says(), "Too slow. White is out.");
    assert_eq!(app.run("C2").refusal(), Some(t!(retry_first)));
    assert_eq!(app.run("retry").drawn(), "X.... .X... ..O.. ..... ....O");
    assert!(app.run("answer").at("C2").hint);
    assert_eq!(app.run("C2").solving(), Solving::Right);
}

#[test]
fn stones_set_up_within_a_line_are_shown_and_cropping_keeps_the_labels() {
    let mut app = problem("(;B[bb];AW[dd]AE[aa];W[cc];B[cd]C[RIGHT])(;AB[ea]B[db])");
    assert_eq!(app.run("B4 reply").drawn(), "..... .X... ..O.. ...O. ....O");
    assert_eq!(app.verdict("B4 C2"), Some(true));
    assert_eq!(app.run("retry D4").drawn(), "X...X ...X. ..... ..... ....O");

    let mut app = open("(;SZ[19]AB[aa]AW[ba]LB[jb:A](;B[bb]C[RIGHT])(;B[ab]LB[bk:B]))");
    assert_eq!(
        app.run("A18").scene().board.shown().filter(|(_, it)| it.figure.is_some()).count(),
        2
    );
}

#[test]
fn no_token_shows_among_all_the_lines_in_the_editor_or_in_a_picture() {
    let mut app = open(&case("site-words"));
    app.send(TeachIntent::ShowAll(true)).run("D9 forward");
    assert_eq!(
        (app.problem().answers.unwrap().comment.as_str(), app.headline()),
        ("Divas acis.", t!(wrong_variation))
    );
    app.send(Stage::Edit).run("E9");
    assert!(!app.file_from(Intent::Picture(PictureUse::SaveSvg)).unwrap().text.contains("RIGHT"));
    assert!(app.editor().is_right && app.editor().text(Field::Comment).is_empty());
    app.write(Field::Comment, "Viena acs.").send(Errand::Rehearse(0));
    assert_eq!((app.verdict("E9"), app.says().as_str()), (Some(true), "Viena acs."));
}

#[test]
fn a_book_kept_as_branches_lists_every_position_by_name() {
    let branches = open(&case("many-branches")).play().history.branches;
    assert_eq!(
        (branches.len(), branches[109].label.say(english()).as_str()),
        (110, "110. uzdevums")
    );

    let mut book = open(
        "(;SZ[5]C[Grāmata](;AB[aa]AW[ba]C[Viens];B[bb]C[RIGHT])(;AW[ee]AB[de]N[Divi](;W[aa])(;W[dd]C[+])))",
    );
    assert_eq!(
        (book.verdict("B4"), book.entries()[0].name.clone()),
        (Some(true), Text::typed("Grāmata"))
    );
    assert_eq!(book.run("next").drawn(), "..... ..... ..... ..... ...XO");
    assert_eq!((book.verdict("A5"), book.verdict("D2")), (Some(false), Some(true)));
}

#[test]
fn a_records_times_show_and_its_clock_goes_on_with_the_next_move() {
    let (memory, text) = (Memory::default(), case("record-times"));
    memory.wait(1);
    let mut app = memory.open("#/go");
    let faces = |app: &Tab| {
        let clock = app.play().clock.unwrap();
        Side::BOTH
            .map(|side| clock.face(side, app.app.workspace().now))
            .map(|it| (it.digits(), it.periods))
    };
    app.open_file("a", &text);
    memory.wait(500);
    assert_eq!(faces(&memory.open("#/go")), [("0:30".into(), Some(2)), ("1:37".into(), None)]);
    app.run("A1");
    memory.wait(7);
    assert_eq!(faces(app.run("back"))[1], ("1:30".into(), None));

    let notes = |app: &Tab| {
        Side::BOTH.map(|side| app.play().cards[side].note.clone().unwrap().say(english()))
    };
    let mut over = open(&text.replace("TM[", "RE[B+R]TM["));
    assert_eq!(notes(&over), ["0:30 ×2", "1:37"]);
    assert_eq!(notes(over.run("back back")), ["4:47", "2:23"]);
}

#[test]
fn a_records_verdict_on_a_move_is_said_also_after_a_link() {
    let mut app = Memory::default().open(&open(&case("move-verdicts")).share());
    assert!(app.run("back forward").says().ends_with("A9. A very bad move."), "{}", app.says());
    assert!(app.run("back back").says().ends_with("A good move."));
}
