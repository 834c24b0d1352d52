//! The mistakes of reviewed games, as they come back in training.

use super::training::{DAY, device};
use super::*;
use crate::analysis::{Branch, Finding, Mistake, Reading, Scanned};
use crate::engine::Size;
use crate::format::progress::Mark;
use crate::format::unread::Unread;
use crate::service::GoService;
use crate::state::learn::LearnerChange;

/// O answers the centre at an edge, where any corner holds the draw.
const LOST_ROUND: &str = "B2 B3 A3 C1 A1 A2 C3";

/// The next day's training, after a review of `LOST_ROUND`.
fn retrying() -> Tab {
    let memory = device();
    let mut app = tic_tac_toe(&memory);
    app.run(LOST_ROUND).send(Stage::Review).work();
    assert!(!app.today().words.say(english()).contains("from your games"));
    memory.wait(DAY);
    let mut app = memory.open("#/");
    assert!(app.today().words.say(english()).contains("1 mistake from your games"));
    app.learn(Topic::TRAINING);
    app
}

#[test]
fn every_move_that_is_as_good_is_accepted_and_no_other() {
    for name in ["A1", "A2", "A3", "B1", "B3", "C1", "C2", "C3"] {
        let mut app = retrying();
        assert_eq!(app.drawn(), "... .X. ...");
        let is_corner = !name.contains(['B', '2']);
        assert_eq!(app.run(name).work().solving().verdict(), Some(is_corner), "{name}");
        assert_eq!(app.marks()[0].1, if is_corner { Mark::Solved } else { Mark::Missed });
    }
}

#[test]
fn a_worker_that_fails_costs_no_try() {
    let mut app = retrying();
    let unknown = ["A1", "C3"].into_iter().find(|name| app.run("retry").run(name).job().is_some());
    app.send(Intent::Answer(app.job().unwrap(), None));
    assert_eq!((app.refusal(), app.at(unknown.unwrap()).stone), (Some(t!(worker_failed)), None));
    assert!(app.marks().iter().all(|(_, mark)| *mark == Mark::Solved));
}

#[test]
fn a_mistake_that_is_dropped_stays_away_even_after_another_review() {
    let mut app = retrying();
    app.send(LearnIntent::DropMistake)
        .serve()
        .go_to("#/")
        .send(Stage::Game)
        .send(Stage::Review)
        .work();
    app.site.wait(DAY);
    assert!(!app.today().words.say(english()).contains("from your games"));
}

/// A review that finds one loss of so many points for each side, with a stone at stake or nothing.
fn review_record(app: &mut Tab, names: &str, points: i16, has_stake: bool) {
    let size = Size::new(9, 7).unwrap();
    let place = |name| Place::from(size.parse(name).unwrap());
    let mistake = |number, side, played, sign: i16| {
        let branch = |name, lead| Branch {
            first: Some(place(name)),
            sequel: Vec::new(),
            reading: Reading::Lead(lead),
        };
        let changed = Vec::from_iter(has_stake.then(|| place("A7")));
        Mistake {
            number,
            side,
            played: branch(played, -10 * sign * points),
            better: branch("B5", 0),
            changed,
            reason: None,
        }
    };
    app.paste(&format!("(;SZ[9:7]{names};B[aa];W[ba];B[ca];W[da])")).send(Stage::Review);
    app.work_on(0, &mut GoService::default(), &|| 0.0);
    let scan = |lead| Scanned {
        reading: Reading::Lead(lead),
        best: None,
        rival: Reading::Unknown,
        likelihood: 0,
    };
    for finding in [
        Finding::Scan(0, [0, 0, 0, -10 * points, 0].map(scan).into()),
        Finding::Examined(2, Some(mistake(3, Side::First, "C7", 1))),
        Finding::Examined(3, Some(mistake(4, Side::Second, "D7", -1))),
    ] {
        app.reply(Answer::Find(Unread::new(&finding)));
    }
}

#[test]
fn only_the_learners_own_clear_mistakes_are_kept() {
    for (names, points, has_stake, kept) in
        [("", 9, true, 2), ("PW[anna]", 9, true, 1), ("", 5, true, 0), ("", 9, false, 0)]
    {
        let mut app = device().open("#/macies");
        app.send(LearnIntent::Learners(LearnerChange::Add("Anna".into())));
        review_record(&mut app, names, points, has_stake);
        let progress = app.app.workspace().progress().read();
        assert_eq!(progress.everyone()[0].mistakes.len(), kept, "{names} {points}");
    }
}

#[test]
fn a_mistake_in_go_comes_back_turned_and_is_judged_as_it_was_played() {
    let mut app = device().open("#/macies");
    app.send(LearnIntent::Learners(LearnerChange::Add("Anna".into())));
    review_record(&mut app, "PB[Anna]", 9, true);
    app.site.wait(DAY);
    let board = app.learn(Topic::TRAINING).scene().board;
    assert_ne!(app.drawn()[..9], *"XO.......");

    let (centre, _) = board.shown().nth(31).unwrap();
    app.send(Action::Pick(centre));
    let (_, asked) = crate::format::link::read(&app.request().game).unwrap();
    assert!(
        draw(&BoardView::of(asked.borrowed()))
            .starts_with("XO....... ......... ......... ....X....")
    );
    assert_eq!(
        app.reply(Answer::Read(Reading::Lead(-60), Reading::Unknown)).solving(),
        Solving::Wrong
    );
    assert_eq!(
        app.run("retry")
            .send(Action::Pick(centre))
            .reply(Answer::Read(Reading::Lead(-10), Reading::Unknown))
            .solving(),
        Solving::Right
    );
    assert_eq!(app.run("retry").follow_answers().len(), 1);
}
