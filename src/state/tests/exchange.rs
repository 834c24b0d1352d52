//! Links, files and exports, which never make a second copy of a game.

use super::*;

/// Home has played C2 and sent it, and the friend has opened the link.
fn friends() -> (Tab, Tab, String) {
    let mut home = small_go(&Memory::default(), RuleChoice::Simple);
    let first = home.run("C2").share();
    let friend = Memory::default().open(&first);
    (home, friend, first)
}

fn arrival(app: &mut Tab, link: &str) -> (String, Text, usize) {
    (app.go_to(link).drawn(), app.remark().unwrap(), app.entries().len())
}

#[test]
fn a_link_sent_back_and_forth_stays_one_game_and_an_older_one_says_so() {
    let (mut home, mut friend, first) = friends();
    let (answer, board) = (friend.run("B2").share(), "..... .OX.. .....".to_owned());
    assert_eq!(arrival(&mut home, &answer), (board.clone(), t!(link_continued), 1));
    let listed = home.entries();
    assert_eq!(arrival(&mut home, &answer), (board.clone(), t!(link_known), 1));
    assert_eq!(arrival(&mut friend, &first), (board, t!(link_older), 1));
    assert_eq!(home.entries(), listed);
}

#[test]
fn the_friends_move_prevails_over_whatever_was_tried_while_waiting() {
    for (tried, remark) in [
        ("A1 A2", t!(link_diverged)),
        ("B2 undo", t!(link_continued)),
        ("back E1", t!(link_continued)),
    ] {
        let (mut home, mut friend, _) = friends();
        let answer = friend.run("B2").share();
        assert_eq!(
            arrival(home.run(tried), &answer),
            ("..... .OX.. .....".into(), remark, 1),
            "{tried}"
        );
    }
}

#[test]
fn a_replaced_move_is_merged_and_its_old_link_does_not_bring_it_back() {
    let (mut home, mut friend, _) = friends();
    let (old, new) = (friend.run("B2").share(), friend.run("undo D2").share());
    let board = "..... ..XO. .....".to_owned();
    assert_eq!(arrival(home.go_to(&old), &new), (board.clone(), t!(link_diverged), 1));
    assert_eq!(home.sgf_moves(), ";B[cb](;W[db])(;W[bb])");
    assert_eq!(arrival(&mut home, &old), (board, t!(link_older), 1));
}

#[test]
fn the_last_of_a_friends_replaced_moves_stands_in_whatever_order_the_links_are_opened() {
    let (_, mut friend, first) = friends();
    let links = ["B2", "undo D2", "undo B2", "undo A1"].map(|script| friend.run(script).share());
    for (order, board) in [
        (&[1, 0][..], "..... ..XO. ....."),
        (&[0, 1, 2], "..... .OX.. ....."),
        (&[0, 3, 2, 1], "..... ..X.. O...."),
    ] {
        let mut home = Memory::default().open(&first);
        order.iter().for_each(|&index| _ = home.go_to(&links[index]));
        assert_eq!((home.drawn().as_str(), home.entries().len()), (board, 1), "{order:?}");
    }
}

#[test]
fn an_older_export_brings_back_neither_a_deleted_variation_nor_an_undone_move() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    let export = app.run("A1 B1 C1 first E3").export();
    app.run("delete return undo");
    assert_eq!(app.import(&export), "Games imported: 0. Already here: 1.");
    assert_eq!(app.go_to("#/go").drawn(), "..... ..... XO...");
    assert!(!app.sgf_moves().contains("B[ea]"));
}

#[test]
fn rounds_tried_while_waiting_are_set_aside_and_kept() {
    let mut home = tic_tac_toe(&Memory::default());
    let answer = Memory::default().open(&home.run("A1 A2 B1").share()).run("C1").share();
    home.run("B2 C1 next-round C3");
    assert_eq!(arrival(&mut home, &answer), ("... O.. XXO".into(), t!(link_diverged), 1));
    assert_eq!(home.run("B2 A3 B3 next-round redo").drawn(), "..O ... ...");
}

#[test]
fn a_link_to_a_game_under_way_holds_the_played_line_alone_and_opens_at_its_end() {
    for detour in ["back", "C1 D1 undo undo", "first E3 E2 undo"] {
        let link =
            small_go(&Memory::default(), RuleChoice::Simple).run("A1 B1").run(detour).share();
        let mut friend = Memory::default().open(&link);
        assert_eq!(
            (friend.drawn(), friend.sgf_moves()),
            ("..... ..... XO...".into(), ";B[ac];W[bc]".into())
        );
    }
}

#[test]
fn sharing_stores_nothing() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    let before = app.run("A1 B1").site.saves();
    app.share();
    assert_eq!(app.site.saves(), before);
}

#[test]
fn a_link_that_could_not_be_opened_is_not_written() {
    let long_game = format!("(;SZ[2]{})", ";".repeat(90_000));
    let mut app = Memory::default().open("#/go");
    app.paste(&long_game.repeat(3));
    let shared = app.commands(Intent::Share, |it| matches!(it, Command::Share(_)).then_some(()));
    assert_eq!((shared, app.refusal()), (vec![], Some(t!(link_impossible))));
}

#[test]
fn a_file_is_known_by_its_content_and_not_by_its_name() {
    let export = format!("\u{FEFF}\r\n{}", tic_tac_toe(&Memory::default()).export());
    let mut app = Memory::default().open("#/speles");
    for (name, text) in [("spēles.sgf", export.as_str()), ("partija.JSON", "(;SZ[2];B[aa])")] {
        app.send(Errand::Open(Incoming::File { name: name.into(), bytes: text.into() }));
    }
    assert_eq!((app.drawn().as_str(), app.entries().len()), ("X. ..", 2));
}

#[test]
fn a_records_own_link_leaves_variations_that_begin_alike_and_their_notes_as_they_are() {
    let mut app = Memory::default().open("#/go");
    let before = app.paste("(;SZ[9](;B[aa];W[bb])(;B[aa];W[cc]C[kept]))").sgf_moves();
    let link = app.share();
    assert_eq!(app.go_to(&link).sgf_moves(), before);
    assert_eq!(Memory::default().open(&link).sgf_moves(), before);
}

#[test]
fn a_link_opens_however_a_messenger_has_mangled_it() {
    let link = tic_tac_toe(&Memory::default()).run("B2").share();
    let (start, end) = link.split_at(12);
    let encoded = link.replace('#', "%23").replace('/', "%2F");
    for tail in ["%22", "%29", "\u{200B}", "%E2%80%8B", "?fbclid=IwAR0_x-y", "&utm=1", ")."] {
        assert_eq!(
            Memory::default().open(&format!("{link}{tail}")).drawn(),
            "... .X. ...",
            "{tail}"
        );
    }
    for text in [
        format!("Your move: https://example.org/{link}. Good luck!"),
        format!("https://example.org/{start}\r\n{end}\nsee you"),
        format!("https://example.org/{start}%0A{end}"),
        format!("https://l.example.org/?u=https%3A%2F%2Fexample.org%2F{encoded}&h=AT0"),
        encoded.replace('%', "%25"),
    ] {
        assert_eq!(Memory::default().open("#/go").paste(&text).drawn(), "... .X. ...", "{text}");
    }
}

#[test]
fn a_cut_link_or_a_bad_file_leaves_the_game() {
    let mut app = tic_tac_toe(&Memory::default());
    let link = app.run("B2").share();
    assert_eq!(app.go_to(&link[..link.len() - 1]).refusal(), Some(t!(link_damaged)));
    assert_eq!(app.paste("hello").refusal(), Some(t!(sgf_not_sgf)));
    assert_eq!(app.drawn(), "... .X. ...");
}

#[test]
fn a_file_opened_twice_is_one_game_with_its_later_moves_and_its_name() {
    let mut app = Memory::default().open("#/go");
    let listed = app.open_file("mācība.sgf", "(;SZ[3];B[bb])").run("A1").entries();
    app.open_file("copy.sgf", "(;SZ[3]\r\n;B[bb])\r\n");
    assert_eq!((app.remark(), app.entries()), (Some(t!(file_known)), listed));
    assert_eq!(app.download().unwrap().name, "mācība.sgf");
}

#[test]
fn leafing_through_a_collection_keeps_it_one_entry_and_passes_over_a_bad_one() {
    let mut app = Memory::default().open("#/go");
    assert_eq!(app.paste("(;GM[3])(;SZ[2];B[aa])(;SZ[2];B[bb])").drawn(), "X. ..");
    for index in [2, 1, 2, 0] {
        app.send(Errand::TurnTo(index));
    }
    assert_eq!(app.refusal(), Some(t!(sgf_other_game)));
    assert_eq!((app.drawn().as_str(), app.entries().len()), (".. .X", 1));
}

#[test]
fn an_export_imported_again_changes_nothing_whatever_was_done_since() {
    for since in ["back", "C3", "undo", "undo C3", "back C3"] {
        let mut app = tic_tac_toe(&Memory::default());
        let export = app.run("B2 A1").export();
        let listed = app.run(since).entries();
        assert_eq!(app.import(&export), "Games imported: 0. Already here: 1.", "{since}");
        assert_eq!(app.entries(), listed, "{since}");
    }
}

#[test]
fn a_game_continued_elsewhere_is_continued_by_its_import() {
    let (mut home, mut elsewhere) = (tic_tac_toe(&Memory::default()), Memory::default().open("#/"));
    assert_eq!(elsewhere.import(&home.run("B2").export()), "Games imported: 1.");
    assert_eq!(elsewhere.entries(), home.entries());
    elsewhere.open_latest().run("A1");
    assert_eq!(home.import(&elsewhere.export()), "Games imported: 0. Updated: 1.");
    assert_eq!(
        (home.entries(), home.go_to("#/").drawn()),
        (elsewhere.entries(), "... .X. O..".into())
    );
}

#[test]
fn an_import_reports_only_what_storage_took() {
    let (export, memory) = (tic_tac_toe(&Memory::default()).export(), Memory::default());
    memory.contents().is_full = true;
    let mut app = memory.open("#/");
    assert_eq!(
        app.import(&export),
        "Games imported: 0. Not stored, since storage is full or blocked: 1."
    );
    assert_eq!((app.entries(), app.unsaved()), (vec![], None));
}
