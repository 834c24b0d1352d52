//! The list of games, and the deleted ones.

use super::*;

const DAY: u64 = 24 * 60 * 60;

fn found(app: &mut Tab, query: &str) -> usize {
    app.go_to("#/speles").send(LibraryIntent::Search(query.into())).list().rows.len()
}

fn with_sixty_games() -> Tab {
    let mut app = Memory::default().open("#/go");
    for number in 0..60 {
        let name = if number % 20 == 0 { "Jānis Bērziņš" } else { "Anna" };
        app.open_file("kauss.sgf", &format!("(;SZ[2]PB[{name}]GN[{number}])"));
    }
    app
}

#[test]
fn the_list_is_paged_and_searched_by_name_whatever_the_case_and_accents() {
    let mut app = with_sixty_games();
    let mut list = |query: &str, page| {
        app.go_to("#/speles").send(LibraryIntent::Search(query.into()));
        let list = app.send(LibraryIntent::TurnTo(page)).list();
        (list.rows.len(), list.page, list.pages)
    };
    assert_eq!([list("", 0), list("", 9), list("KAUSS", 1)], [(25, 0, 3), (10, 2, 3), (25, 1, 3)]);
    assert_eq!([list("berzins jān", 0), list("Juris", 0)], [(3, 0, 1), (0, 0, 0)]);
}

#[test]
fn the_game_its_size_and_the_grade_are_shown_and_found() {
    let memory = Memory::default();
    tic_tac_toe(&memory);
    memory.open("#/go").paste("(;SZ[19]PB[Igors])").paste("(;SZ[9])").send(Stage::Form);
    let mut app = super::computer::against_computer(&memory);
    let conditions = app.list().rows.remove(0).preview.unwrap().conditions;
    assert_eq!(conditions.say(Language::default()), "Go 5×3 · 3. līmenis");
    for (query, games) in [
        ("go", 3),
        ("9x9", 1),
        ("19×19", 1),
        ("9", 1),
        ("krustini 3x3", 1),
        ("3. limenis", 1),
        ("4. līmenis", 0),
    ] {
        assert_eq!(found(&mut app, query), games, "{query}");
    }
}

#[test]
fn going_back_from_a_game_finds_the_search_and_the_page_as_they_were() {
    let mut app = with_sixty_games();
    found(&mut app, "anna");
    let before = app.send(LibraryIntent::TurnTo(1)).list();
    let key = before.rows[3].key.clone();
    let after = app.send(LibraryIntent::Open(key.clone())).list();
    assert_eq!(after, LibraryView { opened: Some(key), ..before });

    assert_eq!(app.go_to("#/macies").list().query, "");
}

#[test]
fn a_deleted_game_can_be_restored_for_thirty_days() {
    let memory = Memory::default();
    memory.wait(100 * DAY);
    let mut app = tic_tac_toe(&memory);
    let listed = app.run("B2").entries();
    assert_eq!(app.delete_latest().go_to("#/").screen(), Screen::Form(Kind::Mnk));
    assert!(app.entries().is_empty() && !app.export().contains("created"));

    memory.wait(30 * DAY - 1);
    let mut app = memory.open("#/");
    let key = app.list().deleted.remove(0).key;
    assert_eq!(app.send(LibraryIntent::Restore(key)).entries(), listed);

    app.delete_latest();
    memory.wait(30 * DAY);
    assert!(memory.open("#/").list().deleted.is_empty() && memory.contents().saves.is_empty());
}

#[test]
fn with_storage_full_a_game_can_still_be_deleted_for_good() {
    let mut app = tic_tac_toe(&Memory::default());
    app.site.contents().is_full = true;
    assert_eq!(app.delete_latest().refusal(), Some(t!(no_room_for_deleted)));
    let stuck = app.list().stuck;
    assert!(stuck.is_some());
    assert!(app.send(LibraryIntent::Erase(stuck)).site.contents().saves.is_empty());
}

#[test]
fn emptying_erases_the_deleted_games_and_no_others() {
    let mut app = with_sixty_games();
    (0..30).for_each(|_| _ = app.delete_latest());
    assert_eq!((app.list().deleted.len(), app.list().has_more_deleted), (25, true));
    assert_eq!(app.send(LibraryIntent::ShowMoreDeleted).list().deleted.len(), 30);
    app.send(LibraryIntent::Erase(None));
    assert_eq!((app.list().deleted.len(), app.site.contents().saves.len()), (0, 30));
}
