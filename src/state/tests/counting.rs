//! Marking dead stones and agreeing on the count.

use super::*;
use crate::state::view::{Buttons, Detail, Headline, Marks};

fn counting() -> App {
    let mut app = small_go(&Memory::default(), RuleChoice::Japanese);
    app.run(TO_COUNTING);
    app
}

fn marks(app: &App) -> Option<Marks> {
    match app.view().status.detail {
        Detail::Counting { marks, .. } => Some(marks),
        _ => None,
    }
}

#[test]
fn nobody_leads_and_nothing_is_confirmed_until_the_dead_stones_are_marked() {
    let mut app = counting();
    let view = app.run("confirm").view();
    assert_eq!((view.status.headline, view.facts.score), (Headline::SeekingDeadStones, None));
    assert_eq!(view.controls.buttons, Buttons::Count { can_confirm: false });

    assert_eq!(app.suggest(&["A1"]).drawn(), ".X.O. .X.O. oX.O.");
    assert_eq!((marks(&app), app.job()), (Some(Marks::Suggested(1)), None));
    assert!(matches!(app.run("confirm").view().status.headline, Headline::Over(_)));
    assert_eq!(app.result().unwrap(), "W+5.5");
}

#[test]
fn if_the_worker_fails_the_players_mark_and_confirm_by_themselves() {
    let mut app = counting();
    app.send(Intent::Answer(app.job().unwrap(), None));
    assert_eq!(
        (marks(&app), app.job(), app.result()),
        (Some(Marks::Unaided), None, Some("W+9.5".into()))
    );
    assert_eq!(app.run("A1 confirm").result().unwrap(), "W+5.5");
}

#[test]
fn a_players_own_mark_calls_the_suggestion_off() {
    let mut app = counting();
    assert_eq!((app.run("D1").drawn().as_str(), app.job()), (".X.o. .X.o. OX.o.", None));
    assert_eq!(app.run("C2").refusal(), Some(&Refusal::NoStoneToMark));
}

#[test]
fn coming_back_to_the_count_suggests_again() {
    for way_back in ["undo pass", "undo redo", "resume pass pass", "resume undo"] {
        let mut app = counting();
        app.suggest(&["A1"]).run("D1").run(way_back);
        assert_eq!(app.view().status.headline, Headline::SeekingDeadStones, "{way_back}");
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
