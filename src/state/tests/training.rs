//! Problems and the day's training, over several days.

use std::collections::HashSet;

use super::lessons::{course, shipped};
use super::*;
use crate::format::course::{self, Ratings};
use crate::format::progress::Mark;
use crate::state::headless::UTC_OFFSET;
use crate::state::learn::{Overview, Today, Training};
use crate::state::setup::Setup;
use crate::state::shared::course::{LEVELS, level as level_of};

pub const DAY: u64 = 24 * 60 * 60;

/// At noon, local time.
pub fn device() -> Memory {
    let memory = Memory::default();
    memory.contents().now = Some(1000 * (20_000 * DAY + DAY / 2) - UTC_OFFSET as u64);
    memory
}

fn ratings() -> Ratings {
    course::read(&shipped("ratings.json")).unwrap()
}

impl Tab {
    pub fn today(&mut self) -> Today {
        let Some(Overview::Today(it)) = self.go_to("#/sodien").serve().app.view(Learn::overview)
        else {
            panic!()
        };
        it
    }

    pub fn last_id(&self) -> String {
        self.marks().pop().unwrap().0
    }

    /// A whole training, of which the problems with these numbers are skipped. Returns their ids.
    fn train(&mut self, skipped: &[usize]) -> Vec<String> {
        self.learn(Topic::TRAINING);
        let next = |number| {
            if skipped.contains(&number) { self.go_on() } else { self.solve().go_on() }.last_id()
        };
        (1..=10).map(next).collect()
    }
}

#[test]
fn every_problem_is_served_and_can_be_solved_also_when_it_comes_back_turned() {
    let ratings = ratings();
    for set in course().sets {
        let own = ratings.keys().filter(|id| id.starts_with(&format!("{}-", set.id))).count();
        let (mut app, mut seen) = (device().open("#/"), HashSet::new());
        app.learn(&set.id);
        for round in 0..own + own / 4 {
            app.follow_answers();
            assert_eq!(seen.insert(app.last_id()), round < own, "{}", app.last_id());
            app.go_on();
        }
    }
}

#[test]
fn a_training_is_ten_problems_goes_on_after_a_reload_and_ends_with_a_summary() {
    let memory = device();
    let mut app = memory.open("#/");
    assert_eq!(app.today().training, Training::Waiting);
    let third = app.learn(Topic::TRAINING).solve().go_on().go_on().drawn();

    let mut app = memory.open("#/");
    assert_eq!(app.today().training, Training::UnderWay);
    assert_eq!(app.learn(Topic::TRAINING).drawn(), third);
    (3..=10).for_each(|_| _ = app.solve().go_on());
    assert_eq!(app.page().route.fragment(), "#/sodien");
    let today = app.today();
    assert_eq!((today.training, today.run), (Training::Done, 1));
    let gain = today.problems.value - 700;
    assert_eq!(
        today.words.say(english()),
        format!(
            "Solved at the first try: 9 of 10. Your rating today: +{gain}. Tomorrow you can repeat 1 problem."
        )
    );
    assert_eq!(app.go_to("#/").app.view(Setup::view).unwrap().has_trained, Some(true));
    assert_eq!(app.learn(Topic::TRAINING).page().route.fragment(), "#/sodien");
}

#[test]
fn a_missed_problem_comes_back_turned_at_growing_intervals_and_then_no_more() {
    let memory = device();
    let mut app = memory.open("#/");
    let mut pictures = vec![app.learn("kill").drawn()];
    let missed = app.go_on().last_id();
    let mut days = Vec::new();
    for day in 1..=60 {
        memory.wait(DAY);
        if app.today().words.say(english()).contains("to repeat") {
            pictures.push(app.learn(Topic::TRAINING).drawn());
            assert_eq!(app.solve().last_id(), missed);
            days.push(day);
        }
    }
    assert_eq!(days, [1, 4, 11, 32]);
    assert_eq!(pictures.iter().collect::<HashSet<_>>().len(), pictures.len());
}

#[test]
fn a_learner_who_misses_everything_still_gets_new_problems() {
    let memory = device();
    let (mut app, all) = (memory.open("#/"), Vec::from_iter(1..=10));
    let mut seen: HashSet<_> = app.train(&all).into_iter().collect();
    assert_eq!(seen.len(), 10);
    memory.wait(DAY);
    seen.extend(app.train(&all));
    assert_eq!(seen.len(), 14);
}

#[test]
fn a_training_begins_with_a_capture_and_varies_its_themes_at_any_level() {
    for skipped in [Vec::new(), Vec::from_iter(1..=10)] {
        let ids = device().open("#/").train(&skipped);
        let themes: HashSet<_> = ids.iter().filter_map(|id| id.split('-').next()).collect();
        assert!(ids[0].starts_with("capture") && themes.len() >= 4, "{ids:?}");
    }
}

#[test]
fn only_a_first_try_counts_and_the_page_says_so() {
    let mut app = device().open("#/");
    let before = app.today().problems.value;
    let answers = app.learn("capture").answers();
    app.run("hint hint");
    answers.iter().for_each(|name| _ = app.run(name).run("reply"));
    assert_eq!((app.headline(), app.detail()), (t!(right), t!(first_try_counts)));
    assert!(app.today().problems.value < before);

    // A reload does not forget the hint.
    app.learn("capture").run("hint").site.open("#/").learn("capture").solve();
    app.check_storage();
    let marks: Vec<_> = app.marks().into_iter().map(|(_, mark)| mark).collect();
    assert_eq!(marks, [Mark::Asked, Mark::Missed, Mark::Corrected, Mark::Asked, Mark::Hinted]);
}

#[test]
fn a_wrong_move_is_a_miss_even_if_the_page_is_reloaded_at_once() {
    let memory = device();
    let mut app = memory.open("#/");
    let (right, board) = (app.learn("win").answers().remove(0), app.scene().board);
    let is_wrong = |&(at, it): &(_, &PointView)| it.stone.is_none() && board.size.name(at) != right;
    app.send(Action::Pick(board.shown().find(is_wrong).unwrap().0)).run("reply");
    assert_eq!(memory.open("#/").marks()[0].1, Mark::Missed);
}

#[test]
fn the_run_of_days_forgives_one_missed_day_but_not_two() {
    let memory = device();
    let mut app = memory.open("#/");
    for (days, before) in [(0, 0), (1, 1), (2, 2), (3, 0)] {
        memory.wait(days * DAY);
        assert_eq!(app.today().run, before);
        assert_eq!(app.learn("capture").solve().today().run, before + 1);
    }
}

#[test]
fn the_daily_problem_hides_its_theme_shows_as_solved_and_changes_at_local_midnight() {
    let memory = device();
    let mut app = memory.open("#/");
    let drawn = app.learn(Topic::DAILY).drawn();
    assert_eq!(app.exercise().title.say(english()), t!(daily_problem).say(english()));
    let moves = app.follow_answers();
    assert!(!app.contents().is_daily_solved);
    app.learn(Topic::DAILY);
    moves.iter().for_each(|name| _ = app.run(name).run("reply"));
    assert!(app.contents().is_daily_solved);

    memory.wait(DAY / 2 - 1);
    assert_eq!(app.learn(Topic::DAILY).drawn(), drawn);
    assert_eq!(app.alarm, memory.contents().now.map(|now| now + 1000));
    memory.wait(1);
    assert!(!app.contents().is_daily_solved);
    assert_ne!(app.learn(Topic::DAILY).drawn(), drawn);
}

#[test]
fn a_theme_and_a_level_can_be_chosen() {
    let (mut app, ratings) = (device().open("#/"), ratings());
    for level in 1..=LEVELS {
        let themes = app.learn("").send(LearnIntent::ChooseLevel(Some(level))).contents().themes;
        let kill = themes.iter().find(|it| it.topic.name().starts_with("kill")).unwrap();
        let id = app.learn(kill.topic.name()).go_on().last_id();
        assert_eq!((&id[..4], level_of(ratings[&id])), ("kill", level));
    }
}

#[test]
fn themes_that_go_well_and_badly_are_named_and_the_rating_has_a_trend() {
    let memory = device();
    let mut app = memory.open("#/");
    for _ in 0..3 {
        memory.wait(DAY);
        app.learn("live").solve().go_on().solve();
        app.learn("net").go_on().go_on();
        app.train(&[3, 7]);
    }
    let today = app.today();
    assert_eq!(today.themes.map(|it| it.unwrap().0.name().to_owned()), ["live", "net"]);
    assert_eq!((today.problems.line.len(), today.problems.line[2]), (3, today.problems.value));
    let change = (today.problems.value - today.problems.line[0]).abs();
    assert!(today.problems.note.say(english()).ends_with(&format!("{change} in the last week")));
}

#[test]
fn someone_who_has_only_played_tic_tac_toe_trains_in_that() {
    let mut app = tic_tac_toe(&device());
    assert!(
        app.run("B2").train(&[]).iter().all(|id| id.starts_with("win") || id.starts_with("hold"))
    );
    assert_eq!(app.send(LearnIntent::PlaySuggested).scene().board.kind, Kind::Mnk);
}
