//! Homework: setting it in the editor, sending it, and solving it.

use super::editing::{WHITE, study};
use super::*;
use crate::state::teach::TeachIntent;

/// Three problems, whose answers are B4, C3 and D2.
pub fn three() -> String {
    let problem = |at| format!("(;SZ[5]AB[aa]AW[ee](;B[ba]C[Lēni.];W[{at}])(;B[{at}]C[RIGHT]))");
    ["bb", "cc", "dd"].map(problem).concat()
}

/// The teacher's tab with that file, and the link to it.
pub fn set_three(memory: &Memory) -> (Tab, String) {
    let mut teacher = memory.open("#/go");
    let link = teacher.open_file("set.sgf", &three()).share();
    (teacher, link)
}

impl Tab {
    /// How many problems the page counts as solved.
    pub fn tally(&self) -> String {
        self.problem().title.say(english()).split_once("Solved: ").unwrap().1.to_owned()
    }

    /// Sets a problem whose answer is `answer`.
    fn compose(&mut self, answer: &str) -> &mut Self {
        self.run("A1").take(WHITE).run("E3").write(Field::Comment, "Kur iet?");
        self.take(Tool::Move).run(answer)
    }

    /// A pupil who has opened its link.
    fn pupil(&mut self) -> Tab {
        Memory::default().open(&self.share())
    }
}

#[test]
fn a_link_carries_comments_markup_variations_and_the_marks_of_right_lines() {
    let mut teacher = study(&Memory::default());
    teacher.compose("B2 back C2").send(EditIntent::MarkRight(true)).take(Tool::Letter).run("D1");
    let mut pupil = teacher.pupil();
    assert_eq!(pupil.remark(), Some(t!(you_have_problems, problems = 1_usize)));
    assert_eq!(pupil.problem().prompt.say(english()), "Kur iet?");
    assert_eq!((pupil.verdict("B2"), pupil.verdict("C2")), (Some(false), Some(true)));
    assert_eq!(pupil.sgf_moves(), teacher.sgf_moves());
}

#[test]
fn being_a_problem_is_the_teachers_choice() {
    let mut teacher = study(&Memory::default());
    teacher.run("A1").take(Tool::Move).run("B2 C2");
    assert!(matches!(teacher.pupil().screen(), Screen::Game(..)));
    teacher.send(EditIntent::MarkRight(true)).write(Field::Question, "Kur iet?");
    assert_eq!(teacher.pupil().problem().prompt.say(english()), "Kur iet?");
    teacher.write(Field::Question, "").write(Field::Player(Side::First), "Anna");
    assert_eq!(teacher.pupil().verdict("B2"), Some(true));
    teacher.run("back").send(EditIntent::AskHere).run("forward").send(EditIntent::MarkRight(true));
    assert_eq!(teacher.pupil().verdict("C2"), Some(true));
    assert_eq!(teacher.send(EditIntent::Cut).editor().advice, t!(how_to_set_a_problem));

    let mut teacher = study(&Memory::default());
    teacher.compose("B2").send(EditIntent::Declare(false)).run("C2");
    assert!(matches!(teacher.pupil().screen(), Screen::Game(..)));
}

#[test]
fn no_slip_in_the_editor_breaks_a_problem_in_silence() {
    let mut teacher = study(&Memory::default());
    teacher.compose("B2 back C2").send(EditIntent::MarkRight(true));
    assert_eq!(teacher.take(WHITE).run("D1").remark(), Some(t!(set_up_in_line)));
    for place in ["last", "first"] {
        teacher.run(place).send(EditIntent::GiveTurn(Side::Second));
        assert_eq!(teacher.refusal(), Some(t!(turn_is_fixed)));
    }
    let exit = teacher.editor().exit;
    teacher.send(exit).run("undo").send(Stage::Game).run("undo D2");
    let mut pupil = teacher.pupil();
    assert_eq!((pupil.verdict("D2"), pupil.verdict("C2")), (Some(false), Some(true)));
    assert_eq!(pupil.drawn(), "....O ..X.. X..O.");
}

#[test]
fn an_edit_can_be_undone_after_a_look_at_another_position() {
    let mut app = study(&Memory::default());
    app.compose("B2").send(EditIntent::AddPosition).compose("C2").send(EditIntent::Cut);
    app.send(Errand::TurnTo(0)).send(Stage::Set).send(Stage::Edit).send(Errand::TurnTo(1));
    assert_eq!(app.run("undo").drawn(), "....O ..X.. X....");
}

#[test]
fn a_member_that_no_pupil_could_solve_is_named_and_not_sent() {
    let mut teacher = study(&Memory::default());
    teacher.compose("B2").send(EditIntent::AddPosition).run("A1").send(EditIntent::AddPosition);
    assert!(
        teacher
            .commands(Intent::Share, |it| matches!(it, Command::Share(_)).then_some(()))
            .is_empty()
    );
    assert_eq!(
        teacher.refusal().unwrap().say(english()),
        "No link was made. Problem 2: no right answer. Problem 3: the board is blank."
    );
    assert!(matches!(teacher.screen(), Screen::Set(_)));
    let link = teacher.link_from(SetIntent::SendWithoutFaulty);
    assert_eq!(Memory::default().open(&link).problem().source.members, None);

    teacher.open_file("b", &(three() + "(;GM[3])")).send(Intent::Share);
    assert!(teacher.refusal().unwrap().say(english()).ends_with("Problem 4: cannot be opened."));
}

#[test]
fn one_link_carries_ten_problems_and_the_tally_outlasts_a_reload() {
    let mut teacher = study(&Memory::default());
    for _ in 0..9 {
        teacher.compose("B2").send(EditIntent::AddPosition);
    }
    let link = teacher.compose("B2").send(Errand::TurnTo(3)).share();
    let memory = Memory::default();
    let mut pupil = memory.open(&link);
    assert_eq!(pupil.problem().source.members.unwrap().index, 0);
    assert_eq!(pupil.run("B2").tally(), "1 of 10");
    pupil.send(Errand::TurnTo(9)).run("B2");
    assert_eq!((memory.open(&link).tally().as_str(), memory.saves().len()), ("2 of 10", 1));
}

#[test]
fn seeing_the_answer_by_any_route_is_not_solving_even_after_a_reload() {
    let (_, link) = set_three(&Memory::default());
    let routes: [&dyn Fn(&mut Tab) -> &mut Tab; 9] = [
        &|app| app.run("answer"),
        &|app| app.send(TeachIntent::ShowAll(true)),
        &|app| app.send(Stage::Edit),
        &|app| app.send(Errand::AddToSet(None)),
        &|app| {
            app.send(Stage::Set)
                .send(SetIntent::Rename("Mans".into()))
                .send(SetIntent::Select(0))
                .send(SetIntent::Arrange(Arrangement::Duplicate))
                .send(SetIntent::Undo)
        },
        &|app| {
            app.send(Stage::Set)
                .send(SetIntent::Rename("Mans".into()))
                .send(SetIntent::Select(0))
                .send(SetIntent::Arrange(Arrangement::Rotate))
                .send(SetIntent::Undo)
        },
        &|app| app.send(Stage::Projector).run("forward"),
        &|app| app.send(Errand::Rehearse(0)),
        &|app| app.send(Stage::Set).send(SetIntent::PrintAnswers(true)).send(Errand::PrintSet),
    ];
    for (number, route) in routes.into_iter().enumerate() {
        let memory = Memory::default();
        route(&mut memory.open(&link));
        let mut pupil = memory.open(&link);
        assert_eq!(
            (pupil.verdict("B4"), pupil.tally().as_str()),
            (Some(true), "0 of 3"),
            "{number}"
        );
        assert_eq!(pupil.detail().say(english()).matches("does not count").count(), 1);
    }
    let mut pupil = Memory::default().open(&link);
    pupil.send(Stage::Projector).send(Errand::PrintSet).send(Stage::Solve);
    assert_eq!(pupil.run("B4 answer").tally(), "1 of 3");
}

#[test]
fn neither_the_list_nor_going_back_shows_an_answer() {
    let (_, link) = set_three(&Memory::default());
    let mut pupil = Memory::default().open(&link);
    for stage in [Stage::Game, Stage::Edit, Stage::Review, Stage::Projector] {
        pupil.send(Intent::Visit("#/go".into(), Some(stage)));
        assert_eq!(pupil.screen(), Screen::Form(Kind::Go));
    }
    assert!(matches!(pupil.send(Stage::Game).screen(), Screen::Problem(_)));
    assert_eq!(pupil.run("B4").tally(), "1 of 3");
    assert_eq!(
        draw(&pupil.entries()[0].preview.clone().unwrap().board),
        "X.... ..... ..... ..... ....O"
    );
}

#[test]
fn the_teachers_trial_starts_from_nothing_each_time() {
    let (mut teacher, _) = set_three(&Memory::default());
    teacher.send(Stage::Edit).send(Errand::TurnTo(2));
    for _ in 0..2 {
        teacher.send(Stage::Set).send(Errand::Rehearse(0));
        assert_eq!((teacher.tally().as_str(), teacher.problem().sending), ("0 of 3", None));
        assert_eq!(teacher.run("B4 next C3").tally(), "2 of 3");
    }
}

#[test]
fn a_corrected_set_replaces_the_pupils_and_keeps_what_is_unchanged_solved() {
    let (mut teacher, link) = set_three(&Memory::default());
    let mut pupil = Memory::default().open(&link);
    assert_eq!(pupil.run("B4 next C3 next D2").tally(), "3 of 3");

    teacher.send(Stage::Edit).write(Field::Comment, "Labāki vārdi").run("A1");
    teacher
        .send(Errand::TurnTo(1))
        .run("C3")
        .send(EditIntent::Cut)
        .run("C2")
        .send(EditIntent::MarkRight(true));
    teacher
        .send(Stage::Set)
        .send(SetIntent::Select(2))
        .send(SetIntent::Arrange(Arrangement::MoveEarlier));
    assert_eq!(pupil.go_to(&teacher.share()).remark(), Some(t!(set_corrected)));
    assert_eq!((pupil.tally().as_str(), pupil.entries().len()), ("2 of 3", 1));
    assert_eq!((pupil.run("next").verdict("C3"), pupil.verdict("C2")), (Some(false), Some(true)));
    assert_eq!(pupil.go_to(&link).tally(), "3 of 3");
}

#[test]
fn a_pupil_who_has_edited_the_set_keeps_the_results_beside_a_correction() {
    let (mut teacher, link) = set_three(&Memory::default());
    let mut pupil = Memory::default().open(&link);
    pupil.run("B4 next").send(Stage::Edit).run("A1");
    pupil.go_to(&teacher.comment("Labots").share());
    assert_eq!((pupil.tally().as_str(), pupil.entries().len()), ("1 of 3", 2));
}

#[test]
fn a_corrected_comment_does_not_pile_up_with_the_old_one() {
    let (mut teacher, file) = (Memory::default().open("#/go"), "(;SZ[5];B[aa]C[Old])");
    let mut pupil = teacher.open_file("a", file).pupil();
    pupil.go_to(&teacher.send(Stage::Edit).write(Field::Comment, "New").share());
    assert_eq!(pupil.play().comment, "New");
    assert_eq!(teacher.open_file("a", file).open_file("a", file).play().comment, "Old");
    assert_eq!(teacher.entries().len(), 2);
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

#[test]
fn typing_in_a_large_collection_is_saved_at_a_pause_or_by_whatever_comes_first() {
    let memory = Memory::default();
    memory.wait(1);
    let mut app = memory.open("#/go");
    app.open_file("book.sgf", &three().repeat(10)).send(Stage::Edit);
    let is_stored = |word| memory.saves().values().any(|save| save.contains(word));
    app.write(Field::Comment, "vien").write(Field::Comment, "viens");
    assert!(!is_stored("vien") && app.alarm.is_some());
    memory.wait(1);
    app.send(Intent::Alarm);
    assert!(is_stored("viens"));
    app.write(Field::Comment, "divi").send(Intent::Hidden(true));
    assert!(is_stored("divi"));

    let mut pupil = app.pupil();
    pupil.go_to(&app.write(Field::Comment, "trīs").share());
    assert_eq!(pupil.problem().prompt.say(english()), "trīs");
}

#[test]
fn a_pupil_who_taps_a_card_goes_to_solve_it() {
    let mut pupil = Memory::default().open(&set_three(&Memory::default()).1);
    pupil.send(Stage::Set).send(SetIntent::Select(2)).run("D2");
    assert_eq!(pupil.site.open("#/go").tally(), "1 of 3");
}
