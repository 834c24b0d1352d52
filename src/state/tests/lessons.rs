//! The shipped lessons and problems, played through as the page would.

use std::collections::HashSet;

use super::*;
use crate::format::course::{self, Course};
use crate::state::view::{Detail, Headline, Screen, Setting, Shelf, Solving};
use crate::state::{Language, Topic};
use crate::text::rules;

fn shipped(file: &str) -> String {
    std::fs::read_to_string(format!("{}/public/learn/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn course() -> Course {
    course::read(&shipped("course.json")).unwrap()
}

impl App {
    /// Goes to a topic, and serves the files that it asks for.
    fn learn(&mut self, topic: &str) -> &mut Self {
        self.go_to(&Route::learn(topic).fragment());
        while let Some(file) = self.wanted_file().map(str::to_owned) {
            self.send(Intent::Fetched(file.clone(), Some(shipped(&file))));
        }
        self
    }

    fn go_on(&mut self) -> &mut Self {
        self.send(self.puzzle().unwrap().setting.onward().unwrap())
    }

    /// The move that the page shows as the answer.
    fn peek(&mut self) -> String {
        let Detail::Answer(names) = self.run("answer").view().status.detail else {
            panic!("{:?}", self.puzzle())
        };
        names.map_or("pass".into(), |names| names.split(',').next().unwrap().to_owned())
    }

    /// Returns the moves that it took.
    fn follow_answers(&mut self) -> Vec<String> {
        let mut moves = Vec::new();
        while self.solving() != Solving::Right {
            moves.push(self.peek());
            self.run(moves.last().unwrap()).run("reply");
            assert!(self.solving() != Solving::Wrong && moves.len() < 40, "{:?}", self.puzzle());
        }
        moves
    }

    /// Solves the problem at the first try, having asked a twin for the answer.
    fn solve(&mut self, memory: &Memory) -> &mut Self {
        let twin = Memory::default();
        twin.contents().values = memory.contents().values.clone();
        let topic = self.page().route.topic().unwrap();
        let moves = twin.open("#/").learn(topic.name()).follow_answers();
        moves.iter().for_each(|name| _ = self.run(name).run("reply"));
        self
    }

    fn level(&self) -> usize {
        let Setting::Problem { level, .. } = self.puzzle().unwrap().setting else { panic!() };
        level
    }

    fn finished_lessons(&mut self) -> usize {
        let Shelf::Ready(contents) = self.learn("").shelf() else { panic!() };
        contents.lessons.iter().filter(|lesson| lesson.is_finished()).count()
    }
}

#[test]
fn every_step_of_every_lesson_can_be_walked_to_its_end_in_both_languages() {
    for language in Language::ALL {
        let (mut app, Course { chapters, .. }) = (Memory::default().open("#/"), course());
        let mut preferences = app.preferences();
        preferences.language = language;
        app.send(Intent::Prefer(preferences));
        for chapter in &chapters {
            app.learn(&chapter.id);
            for step in &chapter.steps {
                let said = |text: &course::Text| Detail::Comment(text[language as usize].clone());
                assert_eq!(app.puzzle().unwrap().prompt, step.say[language as usize]);
                if app.solving() == Solving::Playing {
                    app.send(Intent::Start(Start::Lesson)).run("resign");
                    assert!(app.source().is_of_lesson);
                    continue;
                }
                assert_eq!(app.run("hint").view().status.detail, said(&step.hint), "{}", step.id);
                app.follow_answers();
                assert_eq!(app.view().status.detail, said(&step.done), "{}", step.id);
                let is_celebrated =
                    app.view().status.headline == Headline::Solving(Solving::ChapterDone);
                assert_eq!(is_celebrated, step.id == chapter.steps.last().unwrap().id);
                app.go_on();
            }
        }
        assert_eq!(app.finished_lessons(), chapters.len());
    }
}

#[test]
fn every_line_of_a_lesson_ends_as_its_file_says() {
    let mut app = Memory::default().open("#/");
    for chapter in course().chapters {
        for (index, step) in chapter.steps.iter().enumerate() {
            let lines = step
                .right
                .iter()
                .map(|it| (it, true))
                .chain(step.wrong.iter().map(|it| (it, false)));
            for (line, is_right) in lines.filter(|(line, _)| !line.contains('*')) {
                app.learn(&chapter.id)
                    .send(Intent::Act(Action::Solve(SolveAction::ShowStep(index))));
                line.split(' ').step_by(2).for_each(|name| _ = app.run(name).run("reply"));
                assert_eq!(app.solving().verdict(), Some(is_right), "{} {line}", step.id);
                assert_eq!(
                    app.puzzle().unwrap().moves,
                    line.split(' ').count(),
                    "{} {line}",
                    step.id
                );
            }
        }
    }
}

#[test]
fn every_problem_is_served_and_can_be_solved() {
    for set in course().sets {
        let (mut app, mut seen) = (Memory::default().open("#/"), HashSet::new());
        let Setting::Problem { tally: Some((0, total)), .. } =
            app.learn(&set.id).puzzle().unwrap().setting
        else {
            panic!()
        };
        // Those whose answer was shown come back, so each is then solved without it.
        let mut answers = BTreeMap::new();
        while seen.len() < total {
            let position = app.drawn() + &app.puzzle().unwrap().prompt;
            match answers.get(&position) {
                None => _ = answers.insert(position, app.follow_answers()),
                Some(moves) => {
                    moves.iter().for_each(|name: &String| _ = app.run(name).run("reply"));
                    assert!(seen.insert(position) && app.solving() == Solving::Right, "{}", set.id);
                }
            }
            app.go_on();
        }
    }
}

#[test]
fn problems_rise_with_success_and_a_missed_one_comes_back() {
    let memory = Memory::default();
    let mut app = memory.open("#/");
    let missed = app.learn(Topic::MNK).drawn();
    assert_eq!(app.level(), 1);
    app.run("answer").go_on();
    for _ in 0..5 {
        assert_ne!(app.drawn(), missed);
        app.solve(&memory).go_on();
    }
    assert_eq!(app.drawn(), missed);
    assert_eq!(app.solve(&memory).go_on().level(), 2);
}

#[test]
fn progress_outlasts_a_reload_and_a_reordering_and_travels_in_the_export() {
    let memory = Memory::default();
    let mut app = memory.open("#/");
    for _ in &course().chapters[0].steps {
        app.learn("go-capture").follow_answers();
        app.go_to("#/");
    }
    assert_eq!(Memory::default().open("#/").paste(&app.export()).finished_lessons(), 1);

    let mut later: serde_json::Value = serde_json::from_str(&shipped("course.json")).unwrap();
    later["chapters"][0]["steps"].as_array_mut().unwrap().reverse();
    later["chapters"].as_array_mut().unwrap().reverse();
    let mut app = memory.open("#/macies");
    app.send(Intent::Fetched("course.json".into(), Some(later.to_string())));
    assert_eq!(app.finished_lessons(), 1);
}

#[test]
fn progress_that_cannot_be_read_is_left_where_it_is() {
    let memory = Memory::default();
    memory.set("laukums:progress", r#"{"version":9}"#);
    memory.open("#/").learn("go-capture").follow_answers();
    assert_eq!(memory.get("laukums:progress").unwrap(), r#"{"version":9}"#);
    assert!(memory.open("#/").has_progress());
}

#[test]
fn a_file_that_fails_to_load_can_be_asked_for_again() {
    for bad in [None, Some("<!doctype html>".to_owned())] {
        let mut app = Memory::default().open("#/macies/go");
        app.send(Intent::Fetched("course.json".into(), Some(shipped("course.json"))));
        app.send(Intent::Fetched(app.wanted_file().unwrap().to_owned(), bad));
        assert_eq!((app.shelf(), app.wanted_file()), (Shelf::Failed, None));
        assert!(matches!(app.send(Intent::FetchAgain).learn("go").screen(), Screen::Puzzle(_)));
    }
}

#[test]
fn the_rules_link_only_to_lessons_that_exist() {
    let sections = Kind::BOTH.into_iter().flat_map(rules::sections);
    for id in sections.filter_map(|section| section.lesson) {
        assert!(course().chapters.iter().any(|chapter| chapter.id == id), "{id}");
    }
}
