//! The files in `tests/cases/reports` that are about reading and showing a record.

use super::*;
use crate::format::sgf::{Error, Foreign};
use crate::state::shared::board::Window;

fn report(memory: &Memory, name: &str) -> Tab {
    let path = format!("{}/tests/cases/reports/{name}.sgf", env!("CARGO_MANIFEST_DIR"));
    let mut app = memory.open("#/go");
    app.open_file(name, &std::fs::read_to_string(path).unwrap());
    app
}

fn open(name: &str) -> Tab {
    report(&Memory::default(), name)
}

#[test]
fn the_territory_that_a_file_marks_decides_its_count() {
    let app = open("counted-marks-ignored");
    assert_eq!((app.job(), app.result().unwrap().as_str()), (None, "W+10.5"));
}

#[test]
fn a_handicap_is_compensated_as_the_files_rules_say_also_after_a_link() {
    let text = include_str!("../../../tests/cases/reports/handicap-rules.sgf");
    for (rules, result) in [("NZ", "B+2.5"), ("AGA", "W+0.5"), ("Chinese", "W+1.5")] {
        let mut app = Memory::default().open("#/go");
        app.paste(&text.replace("RU[NZ]", &format!("RU[{rules}]"))).suggest(&[]);
        assert_eq!(app.result().unwrap(), result);
        assert_eq!(Memory::default().open(&app.share()).result().unwrap(), result);
    }
}

#[test]
fn a_problem_opens_enlarged_at_its_question() {
    let mut app = open("problem-spoiled");
    assert!(matches!(app.screen(), Screen::Problem(_)) && app.at("B19").stone.is_none());
    assert_eq!(app.scene().board.window, Window { columns: 0..7, rows: 0..5 });
    assert_eq!(app.run("B19").solving(), Solving::Right);
}

#[test]
fn a_collection_is_one_entry_and_keeps_its_titles_over_a_reload() {
    let memory = Memory::default();
    report(&memory, "collection-titles").send(Errand::TurnTo(4));
    let app = memory.open("#/go");
    let titles: Vec<_> =
        (1..=6).map(|number| format!("{number}. Corner problem {number}")).collect();
    let members =
        Source::of(app.app.workspace().shown().unwrap(), app.app.workspace()).members.unwrap();
    let labels: Vec<_> = members.labels().iter().map(|it| it.say(english())).collect();
    assert_eq!((labels, members.index), (titles, 4));
    assert_eq!(report(&memory, "collection-titles").entries().len(), 1);
}

#[test]
fn branches_go_by_their_names() {
    let branches = open("problems-as-branches").play().history.branches;
    assert_eq!(branches[11].label.say(english()), "Problem 12");
}

#[test]
fn arrows_lines_and_dimmed_and_selected_points_are_drawn() {
    let mut app = open("markup");
    let arrows: Vec<_> = app.scene().board.segments.iter().map(|it| it.is_arrow).collect();
    assert_eq!(arrows, [true, false]);
    app.paste("(;SZ[5]DD[aa:bb]SL[ee];B[cc];W[dd]DD[])");
    assert!(!app.at("A5").dimmed && app.run("back").at("A5").dimmed);
    assert!(!app.at("E1").selected && app.run("back").at("E1").selected);
}

#[test]
fn only_the_part_that_a_file_names_is_shown() {
    assert_eq!(open("view").scene().board.window, Window { columns: 0..7, rows: 0..6 });
}

#[test]
fn moves_count_on_from_a_stated_number_and_set_up_stones_have_none() {
    let mut app = open("move-number");
    app.switch_on(Aid::Numbers);
    let numbers = ["E5", "E4", "D4", "C7"].map(|name| app.at(name).figure);
    assert_eq!(numbers, [Some(51), Some(52), Some(53), None].map(|it| it.map(Figure::MoveNumber)));
}

#[test]
fn other_formats_are_named() {
    let ngf = "Rated game\n19\nA 1D\nB 1D\nsite\n0\n0\n6\n20260101\n5\nWhite wins\n1\nPMABBQEEQ\n";
    for (text, format) in [
        ("\\HS\r\n\\[GAMEBLACKNAME=A\\]\r\n\\HE\r\n\\GS\r\nSTO 0 2 1 15 3\r\n\\GE", Foreign::Gib),
        ("[Header]\nVer=UGF3\n[Data]\nQD,B1,1,0", Foreign::Ugf),
        (ngf, Foreign::Ngf),
    ] {
        let mut app = Memory::default().open("#/go");
        assert_eq!(app.open_file("a", text).refusal(), Some(Error::Foreign(format).into()));
    }
    assert_eq!(sgf::plain(b"PK\x03\x04(;B[aa])").err(), Some(Error::Foreign(Foreign::Zip)));
}
