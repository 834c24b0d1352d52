//! What the earlier releases kept in web storage moves into the database whole.
//!
//! `tests/record/release.js` made the cases from their real builds. They are never to be edited.

use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Release {
    storage: Values,
    export: String,
    /// What an open tab wrote with each of its later actions.
    later: Vec<Values>,
    /// The board that it then showed.
    last_board: String,
    friend: Option<Friend>,
}

#[derive(Deserialize)]
struct Friend {
    /// A link from the friend's device, which the stored game has not yet read.
    reply: String,
}

fn releases() -> [Release; 2] {
    [
        include_str!("../../../tests/cases/releases/1.json"),
        include_str!("../../../tests/cases/releases/2.json"),
    ]
    .map(|text| serde_json::from_str(text).unwrap())
}

fn saves(mut values: Values) -> Values {
    values.retain(|key, _| key.starts_with(store::PREFIX));
    values
}

fn device(release: &Release) -> Memory {
    let memory = Memory::default();
    memory.contents().values.clone_from(&release.storage);
    memory
}

#[test]
fn every_save_is_moved_as_it_is_wherever_the_moving_is_broken_off() {
    for (release, answers) in
        releases().iter().flat_map(|it| (0..4).map(move |answers| (it, answers)))
    {
        let memory = device(release);
        let mut killed = memory.blank_tab(&Memory::default());
        killed.is_slow = true;
        killed.go_to("#/");
        (0..answers).for_each(|_| _ = killed.hear_database());
        let mut both = memory.saves();
        both.extend(saves(memory.values()));
        assert_eq!(both, saves(release.storage.clone()));

        let mut app = memory.open("#/speles");
        assert_eq!((memory.saves(), saves(memory.values())), (both, Values::new()));
        assert!(app.list().rows.iter().all(|row| row.preview.is_ok()));
        assert!(app.import(&release.export).starts_with("Games imported: 0. "));
        assert_eq!(memory.saves(), saves(release.storage.clone()));
    }
}

#[test]
fn while_the_database_refuses_them_the_saves_stay_where_they_are_and_open() {
    for release in releases() {
        let memory = device(&release);
        memory.contents().is_blocked = true;
        let mut app = memory.open("#/go");
        assert!(app.app.scene().is_some());
        assert_eq!(app.list().rows.len(), saves(release.storage.clone()).len());
        assert_eq!(saves(memory.values()), saves(release.storage));
    }
}

#[test]
fn what_an_old_tab_goes_on_to_write_is_taken_over_as_the_same_game() {
    for (release, is_slow) in
        [false, true].into_iter().flat_map(|it| releases().map(|release| (release, it)))
    {
        let memory = device(&release);
        let mut app = memory.open("#/go");
        let entries = app.entries().len();
        app.is_slow = is_slow;
        for written in &release.later {
            memory.contents().values.extend(written.clone());
            app.send(Intent::ValuesChanged(memory.values()));
        }
        while app.hear_database() {}
        assert_eq!((app.drawn(), app.entries().len()), (release.last_board, entries));
        assert_eq!(saves(memory.values()), Values::new());
    }
}

#[test]
fn if_both_tabs_go_on_each_keeps_one_copy() {
    for release in releases() {
        let memory = device(&release);
        let mut app = memory.open("#/go");
        let (entries, own) = (app.entries().len(), app.run("E5").comment("Jaunajā").drawn());
        for written in &release.later {
            memory.contents().values.extend(written.clone());
            app.check_storage();
        }
        assert_eq!((app.drawn(), app.entries().len()), (own, entries + 1));
        let boards = app.entries().into_iter().map(|row| draw(&row.preview.unwrap().board));
        assert!(boards.collect::<Vec<_>>().contains(&release.last_board));
    }
}

#[test]
fn a_later_export_of_an_earlier_release_goes_on_with_the_game_and_an_older_one_changes_nothing() {
    for release in releases() {
        let mut app = device(&release).open("#/go");
        let moved = saves(release.later[0].clone()).into_values().next().unwrap();
        assert_eq!(app.import(&moved), "Games imported: 0. Updated: 1.");
        let before = app.site.saves();
        app.import(&release.export);
        assert_eq!(app.site.saves(), before);
    }
}

#[test]
fn a_game_with_a_friend_goes_on_in_messages_that_their_older_release_can_read() {
    let [_, release] = releases();
    let mut app = device(&release).open(&release.friend.as_ref().unwrap().reply);
    let payload = Route::payload(&app.run("A1").message()).unwrap();
    let link = crate::format::link::read_shared(&payload).unwrap();
    let message = link.message.unwrap();
    assert_eq!((link.game.plies().len(), message.seats, message.pass), (3, None, None));
    assert_eq!(link.ancestry, Default::default());
}

#[test]
fn homework_that_was_sent_earlier_is_corrected_and_comes_back() {
    #[derive(Deserialize)]
    struct Case {
        teacher: Values,
        link: String,
        pupil: Values,
    }
    let case: Case =
        serde_json::from_str(include_str!("../../../tests/cases/releases/2-homework.json"))
            .unwrap();
    let [mut teacher, mut pupil] = [case.teacher, case.pupil].map(|values| {
        let memory = Memory::default();
        memory.contents().values = values;
        memory.open("#/go")
    });
    assert_eq!(Memory::default().open(&case.link).run("B4 next C3 next D2").tally(), "3 of 3");
    teacher.go_to(&pupil.go_to(&case.link).report("Anna"));
    assert_eq!(teacher.table(), ["Anna: Untried, Solved, Untried"]);

    teacher.send(SetIntent::Select(0)).send(SetIntent::Arrange(Arrangement::Delete));
    assert_eq!(
        (pupil.go_to(&teacher.share()).tally().as_str(), pupil.entries().len()),
        ("1 of 2", 1)
    );
    teacher.send(SetIntent::Select(1)).send(SetIntent::Arrange(Arrangement::Rotate));
    pupil.go_to(&case.link).go_to(&teacher.share());
    assert_eq!((pupil.tally().as_str(), pupil.entries().len()), ("1 of 2", 1));
}
