//! Problems in files and links, and collections.

use super::editing::{WHITE, study};
use super::*;
use crate::state::teach::{ProblemView, Teach};

/// `lines` follow a root with a stone of each colour and a question.
fn problem(lines: &str) -> Tab {
    let mut app = Memory::default().open("#/go");
    app.paste(&format!("(;SZ[5]AB[aa]AW[ee]C[Black to play.]{lines})"));
    app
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

    fn title(&self) -> String {
        self.problem().title.say(english())
    }

    /// Sets a problem whose answer is `answer`.
    fn compose(&mut self, answer: &str) -> &mut Self {
        self.run("A1").take(WHITE).run("E3").write(Field::Comment, "Kur iet?");
        self.take(Tool::Move).run(answer)
    }
}

#[test]
fn a_problem_opens_at_its_question_with_no_answer_in_sight() {
    let app = problem("(;B[bb]C[Yes])(;B[cc]C[No])");
    assert_eq!(app.problem().prompt.say(english()), "Black to play.");
    assert_eq!(app.drawn(), "X.... ..... ..... ..... ....O");
    assert!(app.scene().board.shown().all(|(_, point)| point.figure.is_none()));
}

#[test]
fn players_a_result_or_a_lack_of_moves_make_it_a_record() {
    for lines in ["PB[Anna];B[bb]", "RE[B+R];B[bb]", ""] {
        assert!(matches!(problem(lines).screen(), Screen::Game(_)), "{lines}");
    }
}

#[test]
fn right_lines_are_the_marked_ones_or_else_the_main_line() {
    for (mark, right, wrong) in [
        ("", "B4", "C3"),
        ("TE[1]", "C3", "B4"),
        ("C[RIGHT]", "C3", "B4"),
        ("C[Correct!]", "C3", "B4"),
    ] {
        let mut app = problem(&format!("(;B[bb])(;B[cc]{mark})"));
        assert_eq!(app.run(wrong).solving(), Solving::Wrong, "{mark}");
        assert_eq!(app.run("retry D4").solving(), Solving::Outside, "{mark}");
        assert_eq!(app.run("retry").run(right).solving(), Solving::Right, "{mark}");
    }
}

#[test]
fn the_solver_and_the_right_line_are_found_however_an_editor_has_written_them() {
    for (lines, right, wrong) in [
        (";PL[W](;W[bb]C[RIGHT])(;W[cc])", "B4", "C3"),
        ("PB[Black]PW[White];AB[ab](;B[cc])(;B[bb]N[Correct])", "B4", "C3"),
        ("PL[B](;W[cc])(;B[cc])(;B[bb]C[That is correct!])", "B4", "C3"),
        ("(;B[bb]C[RIGHT])(;B[cc];W[bb]TE[1])", "B4", "C3"),
        ("(;B[bb])(;B[cc]C[Wrong. Correct is B4.])", "B4", "C3"),
    ] {
        let mut app = problem(lines);
        assert_eq!(app.run(wrong).run("reply").solving(), Solving::Wrong, "{lines}");
        assert_eq!(app.run("retry").run(right).solving(), Solving::Right, "{lines}");
    }
}

#[test]
fn a_corrected_comment_does_not_pile_up_with_the_old_one() {
    let (mut teacher, file) = (Memory::default().open("#/go"), "(;SZ[5];B[aa]C[Old])");
    let mut pupil = Memory::default().open(&teacher.open_file("a", file).share());
    pupil.go_to(&teacher.send(Stage::Edit).write(Field::Comment, "New").share());
    assert_eq!(pupil.play().comment, "New");
    assert_eq!(teacher.open_file("a", file).open_file("a", file).play().comment, "Old");
    assert_eq!(teacher.entries().len(), 2);
}

#[test]
fn an_edit_can_be_undone_after_a_look_at_another_position() {
    let mut app = study(&Memory::default());
    app.compose("B2").send(EditIntent::AddPosition).compose("C2").send(EditIntent::Cut);
    app.send(Errand::TurnTo(0)).send(Stage::Game).send(Stage::Edit).send(Errand::TurnTo(1));
    assert_eq!(app.run("undo").drawn(), "....O ..X.. X....");
}

#[test]
fn the_tree_answers_each_move_and_a_wrong_one_is_taken_back_alone() {
    let mut app = problem(";B[bb];W[cc](;B[dd];W[cb]C[Too slow.])(;B[cd]C[RIGHT])");
    assert_eq!(app.run("B4").solving(), Solving::Replying(Side::Second));
    assert_eq!(app.run("reply D2 reply").solving(), Solving::Wrong);
    assert_eq!(app.detail(), Text::typed("Too slow."));
    assert_eq!(app.run("C2").refusal(), Some(t!(retry_first)));
    assert_eq!(app.run("retry").drawn(), "X.... .X... ..O.. ..... ....O");
    assert!(app.run("answer").at("C2").hint);
    assert_eq!(app.run("C2").solving(), Solving::Right);
    assert_eq!(app.send(Stage::Game).play().history.at_move, 0);
}

#[test]
fn a_link_carries_comments_markup_variations_and_the_marks_of_right_lines() {
    let mut teacher = study(&Memory::default());
    teacher.compose("B2 back C2").send(EditIntent::MarkRight(true)).take(Tool::Letter).run("D1");
    let mut pupil = Memory::default().open(&teacher.share());
    assert_eq!(pupil.problem().prompt.say(english()), "Kur iet?");
    assert_eq!(pupil.run("B2").solving(), Solving::Wrong);
    assert_eq!(pupil.run("retry C2").solving(), Solving::Right);
    assert_eq!(pupil.sgf_moves(), teacher.sgf_moves());
}

#[test]
fn a_corrected_problem_does_not_inherit_the_old_answer() {
    let mut teacher = study(&Memory::default());
    let mut pupil = Memory::default().open(&teacher.compose("B2").share());
    pupil.go_to(&teacher.send(EditIntent::Cut).run("C2").share());
    assert_eq!(pupil.run("B2").solving(), Solving::Outside);
}

#[test]
fn one_link_carries_ten_problems_and_the_tally_outlasts_a_reload() {
    let mut teacher = study(&Memory::default());
    for _ in 0..10 {
        teacher.compose("B2").send(EditIntent::AddPosition);
    }
    let link = teacher.send(Errand::TurnTo(3)).share();
    let memory = Memory::default();
    let mut pupil = memory.open(&link);
    assert_eq!(pupil.problem().source.members.unwrap().index, 0);
    assert_eq!(pupil.run("B2").title(), "Problem · Solved: 1 of 10");
    assert_eq!(pupil.run("next answer B2").title(), "Problem · Solved: 1 of 10");
    pupil.send(Errand::TurnTo(9)).run("B2");
    assert_eq!(memory.open(&link).title(), "Problem · Solved: 2 of 10");
    assert_eq!(memory.saves().len(), 1);
}

#[test]
fn a_collection_saves_whole_with_its_edits_and_is_imported_once() {
    let memory = Memory::default();
    let mut app = memory.open("#/go");
    app.open_file("book.sgf", "(;SZ[5]GN[One];B[aa])(;GM[3]GN[Chess])(;SZ[7]GN[Three])");
    let export = app.send(Stage::Edit).write(Field::Comment, "Mine").export();
    assert!(app.send(Errand::TurnTo(1)).refusal().is_some());
    let file = app.send(Errand::TurnTo(2)).download().unwrap();
    let titles: Vec<_> =
        sgf::split(&file.text).into_iter().map(|(_, it)| it.title.unwrap()).collect();
    assert_eq!(titles, ["One", "Chess", "Three"]);
    assert!(file.text.contains("C[Mine]") && file.name == "book.sgf");
    assert_eq!(app.paste(&export).entries().len(), 1);
}
