//! Marking dead stones and agreeing on the count.

use super::*;

fn counting() -> Tab {
    let mut app = small_go(&Memory::default(), RuleChoice::Japanese);
    app.run(TO_COUNTING);
    app
}

#[test]
fn nobody_leads_and_nothing_is_confirmed_until_the_dead_stones_are_marked() {
    let mut app = counting();
    assert_eq!((app.run("confirm").headline(), app.play().score), (t!(seeking_dead_stones), None));
    assert!(app.phase() == Phase::Counting && !app.may().allows(Action::ConfirmCount));

    assert_eq!(app.suggest(&["A1"]).drawn(), ".X.O. .X.O. oX.O.");
    assert_eq!((app.detail(), app.job()), (t!(dead_suggested, stones = 1_u8), None));
    assert!(app.run("confirm").is_over());
    assert_eq!(app.result().unwrap(), "W+5.5");
}

#[test]
fn if_the_worker_fails_the_players_mark_and_confirm_by_themselves() {
    let mut app = counting();
    app.send(Intent::Answer(app.job().unwrap(), None));
    assert_eq!(
        (app.detail(), app.job(), app.result()),
        (t!(dead_unaided), None, Some("W+9.5".into()))
    );
    assert_eq!(app.run("A1 confirm").result().unwrap(), "W+5.5");
}

#[test]
fn a_mark_made_during_the_search_stays_and_the_suggestion_is_added() {
    let mut app = counting();
    assert_eq!(app.run("D1").drawn(), ".X.o. .X.o. OX.o.");
    assert_eq!((app.headline(), app.result()), (t!(seeking_dead_stones), None));
    assert_eq!(app.suggest(&["A1"]).drawn(), ".X.o. .X.o. oX.o.");
    assert_eq!(app.run("C2").refusal(), Some(t!(no_stone_to_mark)));
}

#[test]
fn coming_back_to_the_count_suggests_again() {
    for way_back in ["undo pass", "undo redo", "resume pass pass", "resume undo"] {
        let mut app = counting();
        app.suggest(&["A1"]).run("D1").run(way_back);
        assert_eq!(app.headline(), t!(seeking_dead_stones), "{way_back}");
        assert_eq!(app.suggest(&["A1"]).drawn(), ".X.O. .X.O. oX.O.");
    }
}

#[test]
fn the_marks_survive_looking_back_and_undoing_the_agreement() {
    for detour in ["first last", "confirm undo"] {
        let mut app = counting();
        app.suggest(&[]).run("A1").run(detour);
        assert_eq!((app.drawn().as_str(), app.job()), (".X.O. .X.O. oX.O.", None), "{detour}");
    }
}
