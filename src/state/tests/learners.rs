//! Several learners, and progress on its way between tabs, devices and releases.

use std::collections::BTreeSet;

use super::training::{DAY, device};
use super::*;
use crate::format::progress::{Mark, Progress};
use crate::state::learn::LearnerChange::{self, Add, Choose, Join, Remove, Rename};
use crate::state::teach::TeachIntent;

const OLD: &str = r#"{"version":1,"done":["capture-first","kill-1-01f39a"],"missed":[["kill-1-4256b3",2]],"tries":2,"playing":null}"#;

impl Tab {
    fn learners(&mut self, change: LearnerChange) -> &mut Self {
        self.learn("").send(LearnIntent::Learners(change))
    }

    fn names(&self) -> Vec<String> {
        self.app.view(Learn::learners).unwrap().names.iter().map(|it| it.say(english())).collect()
    }

    fn steps_done(&mut self) -> usize {
        self.contents().lessons.iter().map(|it| it.steps_done()).sum()
    }

    fn do_a_step(&mut self) -> &mut Self {
        self.go_to("#/").learn("go-capture").follow_answers();
        self
    }

    fn progress(&self) -> Progress {
        self.app.workspace().progress().read()
    }
}

#[test]
fn each_learner_has_their_own_progress_and_the_device_remembers_whose_turn_it_is() {
    let memory = device();
    let mut app = memory.open("#/");
    assert_eq!(app.do_a_step().do_a_step().names(), ["No name"]);
    assert_eq!(app.learners(Add(" Anna ".into())).do_a_step().names(), ["No name", "Anna"]);
    assert_eq!(memory.open("#/").steps_done(), 1);
    assert_eq!(app.learners(Choose(0)).learners(Rename("Tētis".into())).steps_done(), 2);
    assert_eq!(app.names(), ["Anna", "Tētis"]);
}

#[test]
fn a_name_is_neither_blank_nor_taken_and_a_removed_learner_returns_with_it() {
    let mut app = device().open("#/");
    app.learners(Add("Anna".into())).do_a_step().learners(Add("Jānis".into()));
    for (change, refusal) in
        [(Add(" ".into()), t!(name_first)), (Add("ANNA".into()), t!(name_taken))]
    {
        assert_eq!(app.learners(change).refusal(), Some(refusal));
    }
    assert_eq!(app.learners(Choose(0)).learners(Remove).names(), ["Jānis"]);
    assert_eq!(app.learners(Rename("Anna".into())).refusal(), Some(t!(name_taken)));
    assert_eq!(app.learners(Add("Anna".into())).steps_done(), 1);
}

#[test]
fn an_old_export_does_not_join_a_learner_with_whoever_has_their_old_name_now() {
    let mut app = device().open("#/");
    let old = app.learners(Add("Anna".into())).do_a_step().export();
    app.learners(Rename("Mamma".into())).learners(Add("Anna".into())).paste(&old);
    assert_eq!((app.steps_done(), app.names()), (0, vec!["Anna".to_owned(), "Mamma".to_owned()]));
}

#[test]
fn a_learner_without_a_name_joins_another_only_where_both_are_alone() {
    let tablet = device().open("#/").do_a_step().do_a_step().export();
    let mut phone = device().open("#/");
    assert_eq!(phone.do_a_step().paste(&tablet).steps_done(), 2);

    let mut phone = device().open("#/");
    phone.do_a_step().learners(Add("Anna".into())).paste(&tablet).paste(&tablet);
    assert_eq!((phone.learners(Choose(0)).steps_done(), phone.names().len()), (1, 3));
    assert_eq!(
        phone.learners(Choose(2)).learners(Join("Līga".into())).refusal(),
        Some(t!(no_such_learner))
    );
    assert_eq!(phone.learners(Join("anna".into())).paste(&tablet).steps_done(), 2);
    assert_eq!(phone.names(), ["No name", "Anna"]);
}

#[test]
fn a_game_counts_for_the_learner_who_began_it() {
    let mut app = device().open("#/");
    app.do_a_step().learners(Add("Anna".into())).send(LearnIntent::PlaySuggested).play_a_while(12);
    app.learners(Choose(0)).go_to("#/go").run("resign");
    assert_eq!(app.today().games, None);
    assert!(app.learners(Choose(1)).today().games.is_some());
}

#[test]
fn the_progress_of_the_earlier_release_is_kept_with_what_its_open_tab_adds() {
    let memory = device();
    memory.set("laukums:progress", OLD);
    let mut app = memory.open("#/");
    assert_eq!(app.do_a_step().steps_done(), 2);
    assert_eq!(app.contents().themes.iter().map(|it| it.solved).max(), Some(1));
    assert!(app.today().words.say(english()).contains("1 problem to repeat"));
    assert_eq!(memory.get("laukums:progress").unwrap(), OLD);

    memory.set("laukums:progress", &OLD.replace("capture-first", "capture-first\",\"atari-find"));
    assert_eq!((app.check_storage().steps_done(), app.names().len()), (3, 1));
}

#[test]
fn progress_that_cannot_be_read_is_left_where_it_is_and_still_travels() {
    let (memory, later) = (device(), r#"{"version":9}"#);
    memory.set("laukums:progress:2", later);
    let export = memory.open("#/").do_a_step().export();
    assert_eq!(memory.get("laukums:progress:2").unwrap(), later);
    assert_eq!(memory.open("#/").steps_done(), 1);
    assert!(export.contains(r#"{\"version\":9}"#));
}

#[test]
fn two_tabs_that_write_over_each_other_lose_nothing() {
    let memory = device();
    let [mut one, mut other] = [(); 2].map(|()| memory.open("#/"));
    one.learn("go-capture").follow_answers();
    other.learn("mnk-block").follow_answers();
    one.check_storage();
    assert_eq!(memory.open("#/").steps_done(), 2);
    assert_eq!(other.check_storage().progress(), one.progress());
}

#[test]
fn devices_that_learn_rename_and_swap_exports_in_any_order_end_alike_and_lose_nothing() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut tabs = [(); 3].map(|()| device().open("#/"));
        let mut made = BTreeSet::new();
        for _ in 0..40 {
            let export = tabs[random.usize(..3)].export();
            let (tab, name) =
                (&mut tabs[random.usize(..3)], ["Anna", "Ēriks", "Līga"][random.usize(..3)]);
            tab.site.wait(random.u64(1..DAY));
            match random.usize(..8) {
                0 => tab.learners(Add(name.into())),
                1 => tab.learners(Rename(name.into())),
                2 => tab.learners(Choose(random.usize(..2))),
                3 => tab.paste(&export),
                _ => tab.learn("capture").go_on(),
            };
            made.extend(tab.progress().everyone().iter().flat_map(|it| it.attempts.clone()));
        }
        for index in [0, 1, 2, 0, 1, 2] {
            let export = tabs[index].export();
            tabs[(index + 1) % 3].paste(&export);
        }
        assert!(tabs.iter().all(|tab| tab.progress() == tabs[0].progress()), "seed {seed}");
        let kept = tabs[0]
            .progress()
            .everyone()
            .iter()
            .flat_map(|it| it.attempts.clone())
            .collect::<BTreeSet<_>>();
        assert_eq!(kept, made, "seed {seed}");
        assert!(made.iter().any(|it| it.mark == Mark::Missed));
    }
}

#[test]
fn an_import_with_more_learners_than_can_be_read_again_changes_nothing() {
    let mut app = device().open("#/");
    let before = app.do_a_step().progress();
    let mut crowd: serde_json::Value = serde_json::from_str(&before.write()).unwrap();
    let named = |number: u32| {
        let mut learner = crowd["learners"][0].clone();
        (learner["ids"], learner["name"]) = ([number].into(), number.to_string().into());
        learner
    };
    crowd["learners"] = (1..=1000).map(named).collect();
    let export = serde_json::json!({"laukums": 2, "saves": [], "learning": [crowd.to_string()]});
    assert!(app.open_file("all.json", &export.to_string()).refusal().is_some());
    assert_eq!(app.progress(), before);
}

#[test]
fn learners_who_share_a_device_each_do_their_own_homework() {
    let (_, link) = super::homework::set_three(&Memory::default());
    let mut app = device().open("#/");
    app.learners(Add("Zane".into())).go_to(&link).run("B4 next answer");
    app.learners(Add("Anna".into())).go_to("#/go");
    assert_eq!(
        (app.tally().as_str(), app.problem().sending.unwrap().name.as_str()),
        ("0 of 3", "Anna")
    );
    assert_eq!(app.run("B4 next C3").tally(), "2 of 3");
    app.send(TeachIntent::TypeName("zane".into()));
    assert!(app.send(TeachIntent::SendReport).refusal().is_some());

    let mut elsewhere = device().open("#/");
    elsewhere.import(&app.export());
    for app in [&mut app, &mut elsewhere] {
        for (name, tally) in [("Zane", "1 of 3"), ("Anna", "2 of 3")] {
            let index = app.learn("").names().iter().position(|it| it == name);
            assert_eq!(app.learners(Choose(index.unwrap())).go_to(&link).tally(), tally);
        }
    }
}
