//! The teacher's page of a set: adding to it, arranging it, printing it and showing it.

use super::homework::{set_three, three};
use super::lessons::{course, shipped};
use super::*;
use crate::state::homework::{Selection, SetView, Sets};
use crate::state::projector::Projector;
use crate::state::shared::puzzle::Problem;

impl Tab {
    pub fn set(&self) -> SetView {
        self.app.view(Sets::view).unwrap()
    }

    fn arrange(&mut self, how: Arrangement) -> &mut Self {
        self.send(SetIntent::Arrange(how))
    }

    fn add_built_in(&mut self, choice: Selection) -> &mut Self {
        self.send(SetIntent::Choose(choice)).send(SetIntent::AddBuiltIn);
        while let Some(file) = self.wanted_file() {
            self.send(SetIntent::Fetched(file.clone(), Some(shipped(&file))));
        }
        self
    }

    /// Plays the right line of every problem, as its record has it.
    fn solve_all(&mut self) -> &mut Self {
        loop {
            let problem =
                Problem::of(self.app.workspace().shown().unwrap().session().game()).unwrap();
            let line = problem
                .solution
                .line_from(problem.solution.next(crate::engine::NodeId::ROOT).unwrap());
            line.into_iter()
                .step_by(2)
                .for_each(|play| _ = self.send(Action::play(play)).run("reply"));
            assert_eq!(self.solving(), Solving::Right);
            if !self.problem().controls.has_next {
                return self;
            }
            self.run("next");
        }
    }
}

fn new_set() -> Tab {
    let mut teacher = Memory::default().open("#/majasdarbi");
    teacher.send(SetIntent::Open(None));
    teacher
}

#[test]
fn every_built_in_theme_and_lesson_makes_a_set_that_can_be_sent_and_solved() {
    let course = course();
    for source in 0..course.sets.len() + course.chapters.len() {
        let mut teacher = new_set();
        let count = teacher.add_built_in(Selection { source, level: 3, count: 6 }).set().count;
        let steps = source.checked_sub(course.sets.len()).map(|at| &course.chapters[at].steps);
        assert_eq!(
            count,
            steps.map_or(6, |it| it.iter().filter(|it| !it.right.is_empty()).count()),
            "{source}"
        );
        let link = teacher.share();
        assert!(link.len() < 2900, "{source}: {}", link.len());
        assert_eq!(
            Memory::default().open(&link).solve_all().tally(),
            format!("{count} of {count}")
        );
    }
}

#[test]
fn built_in_problems_are_never_added_twice_and_a_failed_download_says_so() {
    let mut teacher = new_set();
    let file = teacher.send(SetIntent::AddBuiltIn).wanted_file().unwrap();
    assert_eq!(teacher.send(SetIntent::Fetched(file, None)).refusal(), Some(t!(lessons_failed)));
    let choice = Selection { count: 20, ..Selection::default() };
    let all = sgf::split(&shipped("go-capture.sgf")).len();
    (0..all.div_ceil(20)).for_each(|_| _ = teacher.add_built_in(choice));
    assert_eq!(teacher.set().count, all);
    assert_eq!(teacher.add_built_in(choice).refusal(), Some(t!(none_to_add)));
}

#[test]
fn a_set_of_both_games_outlasts_a_reload_and_travels_as_a_file() {
    let (mut teacher, win) =
        (new_set(), course().sets.iter().position(|it| it.id == "win").unwrap());
    teacher
        .add_built_in(Selection { count: 1, ..Selection::default() })
        .send(SetIntent::Rename("3. nedēļa".into()));
    teacher.add_built_in(Selection { source: win, level: 1, count: 1 });
    let mut teacher = teacher.site.open("#/go");
    let kinds: Vec<_> =
        teacher.set().cards.iter().map(|it| it.board.clone().unwrap().kind).collect();
    assert_eq!(kinds, [Kind::Go, Kind::Mnk]);
    assert_eq!(sgf::split(&teacher.download().unwrap().text).len(), 1);
    assert_eq!(teacher.refusal(), Some(t!(not_in_sgf, problems = 1_usize)));

    let mut pupil = Memory::default().open("#/");
    pupil.import(&teacher.file_from(Errand::SaveInsteadOfLink).unwrap().text);
    assert_eq!(pupil.open_latest().solve_all().tally(), "2 of 2");
    assert_eq!(
        pupil
            .go_to(&teacher.share())
            .entries()
            .iter()
            .map(|it| it.name.clone())
            .collect::<Vec<_>>(),
        [Text::typed("3. nedēļa")]
    );
}

#[test]
fn problems_are_titled_moved_duplicated_and_deleted_and_that_is_undone() {
    let (mut teacher, _) = set_three(&Memory::default());
    let titles =
        |app: &Tab| app.set().cards.iter().map(|it| it.title.clone() + ".").collect::<String>();
    teacher.send(Stage::Set).send(SetIntent::Select(0)).arrange(Arrangement::Retitle("A".into()));
    assert_eq!(
        titles(teacher.arrange(Arrangement::MoveLater).arrange(Arrangement::Duplicate)),
        ".A.A.."
    );
    assert_eq!(
        Memory::default().open(&teacher.share()).run("C3 next B4 next B4 next D2").tally(),
        "4 of 4"
    );
    for _ in 0..4 {
        teacher.send(SetIntent::Select(0)).arrange(Arrangement::Delete);
    }
    assert_eq!(
        (teacher.set().count, teacher.send(Intent::Share).refusal()),
        (0, Some(t!(set_is_empty)))
    );
    (0..4).for_each(|_| _ = teacher.send(SetIntent::Undo));
    assert_eq!(titles(&teacher), ".A.A..");
}

#[test]
fn a_rotated_problem_with_swapped_colours_keeps_its_marks_and_its_words_true() {
    let mut teacher = Memory::default().open("#/go");
    let text = "(;SZ[5:3]AB[aa]AW[ba]TR[ba]C[Melnie sāk. Baltajiem nelīdz C3; Baltijā gan.](;B[ca])(;B[bb];W[ca]GB[1]))";
    teacher.open_file("a", text).send(Stage::Set).send(SetIntent::Select(0));
    teacher.arrange(Arrangement::Rotate).arrange(Arrangement::SwapColours);
    let mut pupil = Memory::default().open(&teacher.share());
    assert_eq!(
        pupil.problem().prompt.say(english()),
        "Baltie sāk. Melnajiem nelīdz C3; Baltijā gan."
    );
    assert_eq!(
        (pupil.drawn().as_str(), pupil.at("C4").figure.is_some()),
        ("..O ..X ... ... ...", true)
    );
    assert_eq!((pupil.verdict("C3"), pupil.verdict("B4")), (Some(false), Some(true)));
    teacher.arrange(Arrangement::Rotate);
    assert!(teacher.download().unwrap().text.contains("nelīdz C1;"));
}

#[test]
fn a_position_of_either_game_and_a_reviews_mistake_join_a_set() {
    let memory = Memory::default();
    let mut teacher = small_go(&memory, RuleChoice::Simple);
    teacher.run("A2 A1 D3 back").send(Errand::AddToSet(None)).run("B1");
    let key = teacher.entries()[0].key.clone();

    teacher.go_to("#/").begin().run("B2 B3 A3 C1 A1 A2 C3 back").send(Errand::AddToSet(None));
    assert!(teacher.app.view(Sets::list).unwrap().offered.is_some());
    teacher.send(SetIntent::Open(Some(key.clone()))).run("C3").write(Field::Question, "Uzvari!");
    teacher.go_to("#/").run("return").send(Stage::Review).work().send(ReviewIntent::Next);
    teacher.send(ReviewIntent::AddToSet).send(SetIntent::Open(Some(key)));
    assert!(matches!(teacher.screen(), Screen::Review(_)));
    teacher.go_to("#/go");

    let mut pupil = Memory::default().open(&teacher.share());
    assert_eq!((pupil.drawn().as_str(), pupil.verdict("B1")), ("..... X.... O....", Some(true)));
    assert_eq!(
        (pupil.run("next").drawn().as_str(), pupil.verdict("C3")),
        ("XO. OX. X.O", Some(true))
    );
    assert_eq!(pupil.run("next").verdict("B3"), Some(false));
    assert_eq!(
        (pupil.run("retry").solve_all().tally().as_str(), memory.saves().len()),
        ("3 of 3", 3)
    );
}

#[test]
fn problems_are_picked_from_a_book_without_leaving_it() {
    let (mut teacher, _) = set_three(&Memory::default());
    teacher
        .send(Stage::Set)
        .send(SetIntent::Select(2))
        .send(SetIntent::CopyTo)
        .send(SetIntent::Open(None));
    let key = teacher.entries()[0].key.clone();
    teacher.send(SetIntent::Select(0)).send(SetIntent::CopyTo).send(SetIntent::Open(Some(key)));
    assert_eq!((teacher.remark(), teacher.set().count), (Some(t!(added_as, number = 2_usize)), 3));
    assert_eq!(
        Memory::default().open(&teacher.open_latest().share()).run("D2 next B4").tally(),
        "2 of 2"
    );
}

#[test]
fn a_worksheet_has_every_question_a_link_that_opens_and_no_token() {
    let mut teacher = Memory::default().open("#/go");
    teacher.open_file("a", &(super::problems::case("site-words") + "(;GM[3])" + &three()));
    assert!(teacher.commands(Errand::PrintSet, Some).contains(&Command::Print));
    assert!(teacher.remark().unwrap().say(english()).ends_with("Problem 2: cannot be opened."));
    let sheet = teacher.set().worksheet.unwrap();
    let answers: Vec<_> =
        sheet.answers.iter().map(|it| (it.number, it.heading.say(english()))).collect();
    assert_eq!(
        answers,
        [(1, "E9"), (3, "B4"), (4, "C3"), (5, "D2")].map(|(at, it)| (at, it.to_owned()))
    );
    assert_eq!(sheet.questions[1].svg.matches("<circle").count(), 2);
    assert!(!format!("{sheet:?}").contains("RIGHT"));
    let link = sheet.link.clone().unwrap().replace("https://example.org/", "");
    let mut pupil = Memory::default().open(&link);
    assert_eq!(pupil.tally(), "0 of 4");
    assert_eq!(pupil.send(Errand::PrintSet).set().worksheet.unwrap().answers, []);
}

#[test]
fn two_keys_lead_through_each_question_and_its_answer_and_change_nothing() {
    let (mut teacher, _) = set_three(&Memory::default());
    let file = teacher.send(Stage::Projector).download();
    let stones = |app: &mut Tab, key| app.run(key).drawn().matches(['X', 'O']).count();
    let steps = ["forward", "forward", "B5", "forward", "back", "back", "back"];
    assert_eq!(steps.map(|key| stones(&mut teacher, key)), [3, 2, 3, 4, 3, 2, 2]);
    assert_eq!(teacher.app.view(Projector::view).unwrap().title.say(english()), "1 of 3");
    assert_eq!(teacher.download(), file);
}

#[test]
fn no_run_of_slips_loses_a_set_or_leaves_a_screen_blank() {
    let (mut rng, names) =
        (fastrand::Rng::with_seed(7), ["from-game", "site-words", "many-branches", "record-times"]);
    for _ in 0..60 {
        let mut app = new_set();
        app.add_built_in(Selection { source: rng.usize(..26), level: 1, count: 3 });
        if rng.bool() {
            app.open_file(
                "a",
                &(super::problems::case(rng.choice(names).unwrap()) + "(;GM[3])" + &three()),
            );
        }
        for _ in 0..60 {
            let point = app
                .app
                .scene()
                .and_then(|it| rng.choice(it.board.size.points().collect::<Vec<_>>()));
            let arrangements = [
                Arrangement::Delete,
                Arrangement::Duplicate,
                Arrangement::MoveLater,
                Arrangement::Rotate,
                Arrangement::SwapColours,
            ];
            let edits = [
                EditIntent::Cut,
                EditIntent::Promote,
                EditIntent::AskHere,
                EditIntent::AddPosition,
                EditIntent::Declare(rng.bool()),
                EditIntent::MarkRight(rng.bool()),
                EditIntent::GiveTurn(Side::Second),
                EditIntent::Choose(rng.choice(Tool::ALL).unwrap()),
            ];
            let intent: Intent = match rng.u8(..12) {
                0 | 1 => rng
                    .choice([Stage::Set, Stage::Edit, Stage::Solve, Stage::Game, Stage::Projector])
                    .unwrap()
                    .into(),
                2 => SetIntent::Select(rng.usize(..4)).into(),
                3 => SetIntent::Arrange(rng.choice(arrangements).unwrap()).into(),
                4 | 5 => rng.choice(edits).unwrap().into(),
                6 => rng
                    .choice([
                        Errand::TurnTo(rng.clone().usize(..4)),
                        Errand::PrintSet,
                        Errand::Rehearse(0),
                        Errand::ShareMembers,
                    ])
                    .unwrap()
                    .into(),
                7 => rng
                    .choice([
                        Action::Undo,
                        Action::Look(Travel::Back),
                        Action::Look(Travel::Forward),
                        Action::DeleteVariation,
                    ])
                    .unwrap()
                    .into(),
                8 => SetIntent::Undo.into(),
                _ => Action::play(point).into(),
            };
            app.send(intent);
            assert!(
                app.app.scene().is_some() || app.app.view(Sets::view).is_some(),
                "{:?}",
                app.screen()
            );
        }
        let games = |app: &Tab| {
            let members = app.app.workspace().shown().unwrap().members();
            members
                .iter()
                .map(|it| it.unpack().ok().map(|it| crate::format::link::hash(it.game.borrowed())))
                .collect::<Vec<_>>()
        };
        assert_eq!(games(&app.site.open_in(&app.own, "#/go")), games(&app));
    }
}

#[test]
fn a_link_that_left_a_problem_out_cannot_come_back_and_delete_it() {
    let (mut teacher, _) = set_three(&Memory::default());
    teacher.send(Stage::Set).send(SetIntent::Draw(9)).run("C3").send(Stage::Set);
    let mut other = Memory::default().open(&teacher.link_from(SetIntent::SendWithoutFaulty));
    teacher.go_to(&other.send(Stage::Edit).comment("Labots").share());
    let keys: Vec<_> = teacher.entries().into_iter().map(|row| row.key).collect();
    let count = |key| {
        teacher.go_to("#/majasdarbi").send(SetIntent::Open(Some(key))).send(Stage::Set).set().count
    };
    assert!(keys.into_iter().map(count).any(|count| count == 4));
}

#[test]
fn a_position_that_asks_nothing_is_not_left_to_be_solved() {
    let mut pupil = Memory::default().open("#/go");
    pupil.open_file("set.sgf", &(three() + "(;SZ[5]PB[A]PW[B];B[cc];W[dd])")).solve_all();
    assert_eq!(pupil.tally(), "3 of 3");
    assert!(pupil.problem().sending.unwrap().is_due);
}

#[test]
fn undo_takes_back_a_title_by_itself() {
    let (mut teacher, _) = set_three(&Memory::default());
    teacher.send(Stage::Set).send(SetIntent::Select(2)).arrange(Arrangement::Delete);
    teacher.send(SetIntent::Select(0));
    for title in ["K", "Ko"] {
        teacher.arrange(Arrangement::Retitle(title.into()));
    }
    assert_eq!(teacher.send(SetIntent::Undo).set().count, 2);
    assert_eq!(teacher.send(SetIntent::Undo).set().count, 3);
}

#[test]
fn swapping_colours_leaves_the_marks_that_a_comment_of_go_names() {
    let mut teacher = Memory::default().open("#/go");
    teacher.open_file("a.sgf", "(;SZ[5]AB[aa]AW[ee]C[黑先: Black takes X];B[bb]C[RIGHT])");
    teacher.send(Stage::Set).send(SetIntent::Select(0)).arrange(Arrangement::SwapColours);
    assert_eq!(teacher.send(Stage::Solve).problem().prompt.say(english()), "白先: White takes X");
}
