//! A copy that descends from the other replaces it. If both were edited, both are kept.

use super::*;

const RECORD: &str = "(;SZ[5]GN[Kauss]DT[2026-01-01]PB[Ana]PW[Juris];B[cc]BL[30]C[Slikts];W[bb])";
const PROBLEM: &str = "(;SZ[5]AB[aa]AW[ee]C[Melnie sāk](;B[bb]TE[1])(;B[cc]))";

/// How a copy goes from one device to another. Returns what the second says of it.
type Way = fn(&mut Tab, &mut Tab) -> String;

const WAYS: [Way; 2] = [
    |from, to| to.import(&from.export()),
    |from, to| to.go_to(&from.share()).remark().unwrap().say(english()),
];

fn with(text: &str) -> Tab {
    let mut app = Memory::default().open("#/go");
    app.open_file("a.sgf", text).send(Stage::Game);
    app
}

/// Two devices that each have `text` open.
fn pair(text: &str, way: Way) -> (Tab, Tab) {
    let (mut first, mut second) = (with(text), Memory::default().open("#/go"));
    way(&mut first, &mut second);
    second.open_latest().send(Stage::Game);
    (first, second)
}

/// Every entry as SGF, the latest first.
fn files(app: &mut Tab) -> Vec<String> {
    let rows = app.list().rows;
    let file = |row: Row| app.send(LibraryIntent::Open(row.key)).download().unwrap().text;
    rows.into_iter().map(file).collect()
}

#[test]
fn a_correction_replaces_what_it_corrects() {
    for way in WAYS {
        let (mut first, mut second) = pair(RECORD, way);
        second.run("first forward").comment("Labs").write_field(Field::Title, "Fināls");
        second
            .write_field(Field::Player(Side::First), "Anna")
            .write_field(Field::Date, "2026-02-02");
        way(&mut second, &mut first);
        let [file] = &files(&mut first)[..] else { panic!() };
        for kept in ["C[Labs]", "GN[Fināls]", "PB[Anna]", "DT[2026-02-02]", "BL[30]"] {
            assert!(file.contains(kept), "{kept} in {file}");
        }
        assert!(!file.contains("Slikts"));
    }
}

#[test]
fn an_older_copy_does_not_bring_back_a_deleted_answer() {
    let mut app = with(PROBLEM);
    let (export, link) = (app.export(), app.share());
    app.send(Stage::Edit).run("forward").send(EditIntent::Cut).run("forward");
    let edited = app.send(EditIntent::MarkRight(true)).sgf_moves();
    assert_eq!(app.import(&export), "Games imported: 0. Already here: 1.");
    assert_eq!(app.go_to(&link).remark(), Some(t!(link_outdated)));
    assert_eq!((app.sgf_moves(), app.entries().len()), (edited, 1));
}

#[test]
fn if_both_were_edited_both_are_kept_once_and_the_page_says_so() {
    for way in WAYS {
        let (mut first, mut second) = pair(RECORD, way);
        first.comment("Pirmais");
        second.comment("Otrais");
        assert!(way(&mut second, &mut first).to_lowercase().contains("both"));
        way(&mut second, &mut first);
        way(second.comment("Trešais"), &mut first);
        let has = |file: String| ["Pirmais", "Otrais", "Trešais"].map(|it| file.contains(it));
        let found: Vec<_> = files(&mut first).into_iter().map(has).collect();
        assert_eq!(found, [[false, false, true], [true, false, false]]);
    }
}

#[test]
fn a_correction_does_not_replace_a_copy_that_has_been_played_on() {
    for way in WAYS {
        let (mut first, mut second) = pair(RECORD, way);
        first.run("A1");
        way(second.comment("Beigas"), &mut first);
        assert_eq!(first.entries().len(), 2);
    }
}

#[test]
fn trials_that_a_link_left_behind_outlast_its_corrected_copy() {
    let mut home = small_go(&Memory::default(), RuleChoice::Simple);
    let mut friend = Memory::default().open(&home.run("A1 B1 first E3").share());
    home.go_to(&friend.comment("Labi").share());
    assert!(files(&mut home).iter().any(|file| file.contains("B[ea]")));
}

#[test]
fn a_game_by_links_stays_one_whatever_is_written_and_deleted_while_waiting() {
    let mut home = small_go(&Memory::default(), RuleChoice::Simple);
    let mut friend = Memory::default().open(&home.run("A1").share());
    for (theirs, ours) in [("B1", "C1"), ("D1", "E1")] {
        home.run("first E3 delete return");
        let link = friend.run(theirs).share();
        assert_eq!(home.go_to(&link).go_to(&link).remark(), Some(t!(link_known)));
        friend.run("first D3 delete return");
        friend.go_to(&home.run(ours).share());
    }
    assert_eq!(home.comment("Mans").go_to(&friend.run("C3").share()).drawn(), "..O.. ..... XOXOX");
    assert!(home.sgf_moves().contains("C[Mans]"));
    assert_eq!([home.entries().len(), friend.entries().len()], [1, 1]);
}

#[test]
fn an_untouched_file_opens_as_it_is_beside_its_edited_copy() {
    for text in [RECORD.to_owned(), [RECORD, PROBLEM].concat()] {
        let mut app = with(&text);
        app.comment("Jauns");
        assert_eq!(app.open_file("a.sgf", &text).remark(), Some(t!(file_beside_edited)));
        assert_eq!(app.open_file("a.sgf", &text).remark(), Some(t!(file_known)));
        assert!(!app.download().unwrap().text.contains("Jauns"));
        assert_eq!(app.entries().len(), 2);
    }
}

#[test]
fn a_games_own_file_is_that_game_until_either_is_edited() {
    let mut played = small_go(&Memory::default(), RuleChoice::Japanese);
    played.run("A1 B1 resign");
    let mut collection = with(&[RECORD, PROBLEM].concat());
    collection.comment("Jauns");
    for mut app in [played, with(RECORD), collection] {
        let file = app.download().unwrap().text;
        let mut app = app.site.open("#/go");
        app.run("first A3").open_file("b.sgf", &file.replace('\n', "\r\n"));
        assert_eq!((app.remark(), app.entries().len()), (Some(t!(file_known)), 1));
        assert_eq!(app.comment("Cits").open_file("b.sgf", &file).entries().len(), 2);
    }
}

#[test]
fn a_corrected_link_keeps_the_game_that_no_link_can_carry() {
    let (mut teacher, mut pupil) =
        (with(&[RECORD, "(;GM[3]C[šahs])", PROBLEM].concat()), Memory::default().open("#/"));
    pupil.go_to(&teacher.send(Intent::Share).link_from(SetIntent::SendWithoutFaulty));
    teacher.go_to(&pupil.comment("Labots").share());
    let [file] = &files(&mut teacher)[..] else { panic!() };
    assert!(file.contains("C[Labots]") && file.contains("C[šahs]"), "{file}");
}

#[test]
fn what_was_exported_from_full_storage_is_not_taken_for_a_later_edit_of_the_stored_game() {
    let mut app = with(RECORD);
    app.site.contents().is_full = true;
    let rescue = app.comment("Izglābts").export();
    app.site.contents().is_full = false;
    let mut app = app.site.open("#/go");
    assert!(app.comment("Cits").comment("Vēl cits").import(&rescue).contains("both"));
    assert!(files(&mut app).iter().any(|file| file.contains("Izglābts")));
}

#[test]
fn a_deleted_game_comes_back_as_the_copy_that_was_asked_for() {
    for (since, deleted) in [("", 0), ("Kļūda", 1)] {
        let mut app = with(RECORD);
        let export = app.export();
        assert_eq!(app.comment(since).delete_latest().import(&export), "Games imported: 1.");
        assert_eq!(app.list().deleted.len(), deleted);
        assert_eq!(files(&mut app), files(&mut with(RECORD).site.open("#/speles")));
    }
}
