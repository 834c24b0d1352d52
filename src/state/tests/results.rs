//! Results on their way back to the teacher.

use super::homework::{set_three, three};
use super::*;
use crate::state::teach::TeachIntent;

impl Tab {
    pub fn report(&mut self, name: &str) -> String {
        self.send(TeachIntent::TypeName(name.to_owned())).link_from(TeachIntent::SendReport)
    }

    /// A line for each pupil.
    pub fn table(&self) -> Vec<String> {
        let results = self.set().results.unwrap();
        let rows = results.pupils.iter().map(|pupil| {
            let cells = pupil
                .cells
                .iter()
                .map(|it| format!("{:?} {}", it.grade, it.miss).trim().to_owned());
            format!("{}: {}", pupil.name, cells.collect::<Vec<_>>().join(", "))
        });
        rows.collect()
    }
}

fn pupil(link: &str, script: &str) -> Tab {
    let mut pupil = Memory::default().open(link);
    pupil.run(script);
    pupil
}

#[test]
fn reports_fill_one_table_in_any_order_and_any_number_of_times() {
    let (mut teacher, link) = set_three(&Memory::default());
    let (export, mut zane) = (teacher.export(), pupil(&link, "B5 reply retry A1"));
    let mut reports =
        vec![zane.report("Zane"), zane.run("retry B4 next answer C3").report(" Zane ")];
    reports.push(pupil(&link, "B4 next C3 next E5").report("Ēriks"));
    reports.push(pupil(&link, "next C3").report("Fricis"));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..10 {
        let memory = Memory::default();
        memory.open("#/").import(&export);
        let mut order = [reports.clone(), reports.clone()].concat();
        rng.shuffle(&mut order);
        order.iter().for_each(|report| _ = memory.open(report));
        assert_eq!(
            memory.open("#/go").table(),
            [
                "Ēriks: Solved, Solved, Missed E5",
                "Fricis: Untried, Solved, Untried",
                "Zane: Corrected B5, Shown, Untried"
            ]
        );
        assert_eq!(memory.saves().len(), 1);
    }
}

#[test]
fn a_cell_shows_what_was_played_and_the_teachers_words_on_it() {
    let (mut teacher, link) = set_three(&Memory::default());
    teacher.go_to(&pupil(&link, "B5").report("Anna")).send(SetIntent::Inspect(Some((0, 0))));
    let played = teacher.set().played.unwrap();
    assert_eq!(played.words.say(english()), "Not solved, first mistake: B5. Lēni.");
    assert_eq!(draw(&played.board.unwrap()), "XX... ..... ..... ..... ....O");
}

#[test]
fn a_report_needs_a_name_which_is_remembered_for_the_next_set() {
    let (_, link) = set_three(&Memory::default());
    let mut anna = pupil(&link, "B4");
    assert_eq!(anna.send(TeachIntent::SendReport).refusal(), Some(t!(name_first)));
    assert!(
        anna.send(TeachIntent::TypeName("a".repeat(41)))
            .send(TeachIntent::ShowCode)
            .refusal()
            .is_some()
    );
    let report = anna.report("Anna");
    assert!(
        anna.send(TeachIntent::ShowCode)
            .problem()
            .sending
            .unwrap()
            .code
            .unwrap()
            .ends_with(&report)
    );
    assert_eq!(anna.site.open("#/go").paste(&three()).problem().sending.unwrap().name, "Anna");
    assert_eq!(
        Memory::default().open(&report[..report.len() - 3]).refusal(),
        Some(t!(link_damaged))
    );
}

#[test]
fn namesakes_keep_their_rows_and_a_removed_one_returns_only_by_its_link() {
    let (mut teacher, link) = set_three(&Memory::default());
    let reports = [pupil(&link, "B4").report("Anna"), pupil(&link, "B4").report("anna")];
    let export = teacher.go_to(&reports[0]).go_to(&reports[1]).export();
    assert!(teacher.table()[1].to_lowercase().starts_with("anna (2): solved"));
    assert_eq!(
        teacher.send(SetIntent::RemovePupil(0)).send(SetIntent::RestorePupil).table().len(),
        2
    );
    teacher.send(SetIntent::RemovePupil(0)).import(&export);
    assert_eq!(teacher.open_latest().table().len(), 1);
    assert_eq!(teacher.go_to(&reports[0]).go_to(&reports[1]).table().len(), 2);
}

#[test]
fn results_follow_their_problems_and_a_changed_problem_says_so() {
    let (mut teacher, link) = set_three(&Memory::default());
    let mut anna = pupil(&link, "B4 next A1 next D2");
    teacher.go_to(&anna.report("Anna")).send(SetIntent::Select(0));
    teacher.send(SetIntent::Arrange(Arrangement::MoveLater)).send(SetIntent::Select(2));
    assert_eq!(teacher.table(), ["Anna: Missed A1, Solved, Solved"]);
    teacher.send(SetIntent::Arrange(Arrangement::Rotate));
    assert_eq!(teacher.table(), ["Anna: Missed A1, Solved, Outdated"]);
    anna.go_to(&teacher.share()).run("C3 next B2");
    assert_eq!(teacher.go_to(&anna.report("Anna")).table(), ["Anna: Corrected A1, Solved, Solved"]);
}

#[test]
fn results_wait_in_a_browser_that_lacks_the_set_and_travel_in_the_export() {
    let (mut laptop, link) = set_three(&Memory::default());
    let mut phone = Memory::default().open(&pupil(&link, "next C3").report("Anna"));
    assert!(phone.set().results.unwrap().lacks_set);
    laptop.go_to(&pupil(&link, "B4").report("Juris")).import(&phone.export());
    let both = ["Anna: Untried, Solved, Untried", "Juris: Solved, Untried, Untried"];
    assert_eq!(
        (laptop.open_latest().table(), laptop.entries().len()),
        (both.map(String::from).into(), 1)
    );

    assert_eq!(phone.go_to(&link).send(Stage::Set).table(), both[..1]);
    laptop.send(SetIntent::Rename("Labots".into()));
    phone.import(&laptop.export());
    assert_eq!(
        (phone.open_latest().table(), phone.entries().len()),
        (both.map(String::from).into(), 1)
    );
}

#[test]
fn reports_opened_in_two_tabs_at_once_are_both_kept() {
    let memory = Memory::default();
    let (_, link) = set_three(&memory);
    let mut tabs = ["Anna", "Juris"].map(|name| {
        let mut tab = memory.open("#/go");
        tab.is_slow = true;
        tab.go_to(&pupil(&link, "B4").report(name));
        tab
    });
    while tabs.iter_mut().map(Tab::hear_database).fold(false, |any, heard| any | heard) {}
    assert_eq!((memory.open("#/go").table().len(), memory.saves().len()), (2, 1));
}

#[test]
fn no_link_or_file_for_pupils_holds_anybodys_results() {
    let (mut teacher, link) = set_three(&Memory::default());
    teacher.go_to(&pupil(&link, "B4").report("Anna"));
    assert_eq!(teacher.share(), link);
    for errand in [Errand::SaveSgf, Errand::SaveInsteadOfLink] {
        assert!(!teacher.file_from(errand).unwrap().text.contains("Anna"));
    }
}

#[test]
fn a_pupil_who_was_given_the_sgf_reports_to_the_same_set() {
    let (mut teacher, _) = set_three(&Memory::default());
    let file = teacher.comment("Jautājums").download().unwrap().text;
    let report = Memory::default().open("#/").open_file("a", &file).run("B4").report("Anna");
    assert_eq!(teacher.go_to(&report).table(), ["Anna: Solved, Untried, Untried"]);
}

#[test]
fn in_the_csv_a_name_stays_text() {
    let (mut teacher, link) = set_three(&Memory::default());
    for name in ["=1+1", "007", "Bērziņš, \"Jānis\";@x"] {
        teacher.go_to(&pupil(&link, "B5").report(name));
    }
    let file =
        teacher.prefer(|it| it.language = english()).file_from(SetIntent::SaveResults).unwrap();
    let cells = "0,\"not solved, first mistake: B5\",not tried,not tried";
    let names = ["'007", "'=1+1", "\"Bērziņš, \"\"Jānis\"\";'@x\""];
    let rows = names.map(|name| format!("{name},{cells}\n")).concat();
    assert_eq!(file.text, format!("\u{FEFF}Pupil,Solved,Problem 1,Problem 2,Problem 3\n{rows}"));
}
