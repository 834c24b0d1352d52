//! When the worker is asked, and which of its answers count.

use super::*;
use crate::engine::go::{Halves, Move};
use crate::engine::{Level, PerSide};
use crate::format::worker::{Answer, Reply, Survey, Task};
use crate::state::view::Control;
use crate::state::{Job, Refusal};

/// Black is a person and has played C2.
fn against_computer() -> App {
    let memory = Memory::default();
    memory.open("#/go").set(&[(Field::Seat(Kind::Go, Side::Second), "easy")]);
    let mut app = small_go(&memory, "japanese");
    app.run("C2");
    app
}

fn reply(app: &mut App, job: Job, answer: Answer) {
    app.dispatch(Intent::Answer(job, Some(Reply { work: 0, answer })));
}

fn stone(app: &mut App, job: Job, name: &str) {
    let point = app.board().unwrap().size.parse(name).unwrap();
    reply(app, job, Answer::Go(Move::Place(point)));
}

#[test]
fn undo_returns_to_the_persons_turn_and_redo_to_the_next() {
    let mut app = against_computer();
    let job = app.job().unwrap();
    assert_eq!(job.task, Task::Move(Level::Easy));
    assert_eq!(app.run("A1").refusal(), Some(&Refusal::ComputersTurn));
    stone(&mut app, job, "B2");
    assert_eq!((app.run("undo").drawn().as_str(), app.job()), ("..... ..... .....", None));
    assert_eq!((app.run("redo").drawn().as_str(), app.job()), ("..... .OX.. .....", None));
}

#[test]
fn an_answer_to_an_older_position_is_dropped() {
    let mut app = against_computer();
    let stale = app.job().unwrap();
    app.run("undo A1");
    stone(&mut app, stale, "B2");
    assert_eq!(app.drawn(), "..... ..... X....");
}

#[test]
fn stepping_through_history_does_not_set_the_computer_playing() {
    let mut app = against_computer();
    assert_eq!(app.run("back forward").job(), None);
    assert_eq!(app.panel().unwrap().controls, [Control::Unpause]);
    app.dispatch(Intent::Act(Action::Unpause));
    assert!(app.job().is_some());
}

#[test]
fn leaving_cancels_the_job_and_returning_renews_it() {
    let mut app = against_computer();
    app.dispatch(Intent::ShowForm);
    assert_eq!(app.job(), None);
    app.dispatch(Intent::ShowGame);
    assert!(app.job().is_some());
}

#[test]
fn a_failure_or_an_illegal_answer_is_reported_and_keeps_the_game() {
    let fail = |app: &mut App, job| app.dispatch(Intent::Answer(job, None));
    for answer in [fail, |app: &mut App, job| stone(app, job, "C2")] {
        let mut app = against_computer();
        let job = app.job().unwrap();
        answer(&mut app, job);
        assert_eq!((app.refusal(), app.job()), (Some(&Refusal::WorkerFailed), None));
        assert_eq!(app.drawn(), "..... ..X.. .....");
    }
}

#[test]
fn the_person_resigns_even_while_the_computer_thinks() {
    assert_eq!(against_computer().run("resign").result().unwrap(), "W+R");
}

#[test]
fn dead_stones_are_suggested_unless_a_player_has_marked_first() {
    for (marks, expected) in [(None, ".X.O. .X.O. oX.O."), (Some("D1"), ".X.o. .X.o. OX.o.")] {
        let mut app = small_go(&Memory::default(), "chinese");
        let job = app.run(TO_COUNTING).job().unwrap();
        if let Some(marks) = marks {
            app.run(marks);
        }
        let dead = app.board().unwrap().size.parse("A1").unwrap().into();
        reply(
            &mut app,
            job,
            Answer::Survey(Box::new(Survey { owned: PerSide::default(), dead, lead: Halves(0) })),
        );
        assert_eq!((app.drawn().as_str(), app.job()), (expected, None));
    }
}

#[test]
fn a_hint_is_shown_and_not_played() {
    let mut app = small_go(&Memory::default(), "simple");
    let job = app.run("hint").job().unwrap();
    stone(&mut app, job, "A3");
    assert_eq!(
        (app.drawn().as_str(), app.board().unwrap().cells[0].hint),
        ("..... ..... .....", true)
    );
    assert!(!app.run("B2").board().unwrap().cells[0].hint);
}

#[test]
fn looking_at_an_earlier_count_leaves_the_marks_of_the_last() {
    let mut app = small_go(&Memory::default(), "chinese");
    app.run(TO_COUNTING).run("resume pass pass A1 back back back");
    assert_eq!((app.board().unwrap().counting, app.job()), (true, None));
    assert_eq!(app.run("forward forward forward").drawn(), ".X.O. .X.O. oX.O.");
}
