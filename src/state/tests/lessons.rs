//! The shipped lessons and problems, played through as the page would.

use std::collections::HashSet;

use std::collections::BTreeMap;

use super::*;
use crate::format::course::{self, Course};
use crate::state::learn::{ExerciseView, Overview};
use crate::state::rules;

pub fn shipped(file: &str) -> String {
    std::fs::read_to_string(format!("{}/public/learn/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn course() -> Course {
    course::read(&shipped("course.json")).unwrap()
}

impl Tab {
    /// Goes to a topic, and serves the files that it asks for.
    fn learn(&mut self, topic: &str) -> &mut Self {
        self.go_to(&Route::learn(topic).fragment());
        self.serve()
    }

    fn serve(&mut self) -> &mut Self {
        while let Some(file) = self.wanted_file() {
            self.send(LearnIntent::Fetched(file.clone(), Some(shipped(&file))));
        }
        self
    }

    /// Takes the next request for a file.
    pub fn wanted_file(&mut self) -> Option<String> {
        self.unanswered
            .drain(..)
            .find_map(|it| if let Command::Fetch(_, file) = it { Some(file) } else { None })
    }

    fn go_on(&mut self) -> &mut Self {
        self.run("next").serve()
    }

    fn exercise(&self) -> ExerciseView {
        self.app.view(Learn::exercise).unwrap()
    }

    /// The number that follows `words` in the exercise's title.
    fn number_after(&self, words: &str) -> usize {
        let title = self.exercise().title.say(english());
        title.rsplit_once(words).unwrap().1.split(' ').next().unwrap().parse().unwrap()
    }

    /// The move that the page shows as the answer.
    fn peek(&mut self) -> String {
        let said = self.run("answer").detail().say(english());
        said.strip_prefix("The answer: ").unwrap().split([',', '.']).next().unwrap().to_owned()
    }

    /// Returns the moves that it took.
    fn follow_answers(&mut self) -> Vec<String> {
        let mut moves = Vec::new();
        while self.solving() != Solving::Right {
            moves.push(self.peek());
            self.run(moves.last().unwrap()).run("reply");
            assert!(self.solving() != Solving::Wrong && moves.len() < 40, "{:?}", self.exercise());
        }
        moves
    }

    /// Solves the problem at the first try, having asked a twin for the answer.
    fn solve(&mut self, memory: &Memory) -> &mut Self {
        let twin = Memory::default();
        twin.contents().values = memory.values();
        let topic = self.page().route.topic().unwrap();
        let moves = twin.open("#/").learn(topic.name()).follow_answers();
        moves.iter().for_each(|name| _ = self.run(name).run("reply"));
        self
    }

    fn level(&self) -> usize {
        self.number_after("level ")
    }

    fn finished_lessons(&mut self) -> usize {
        let Some(Overview::Ready(contents)) = self.learn("").app.view(Learn::overview) else {
            panic!()
        };
        contents.lessons.iter().filter(|lesson| lesson.is_finished()).count()
    }
}

#[test]
fn every_step_of_every_lesson_can_be_walked_to_its_end_in_both_languages() {
    for language in Language::all() {
        let (mut app, Course { chapters, .. }) = (Memory::default().open("#/"), course());
        app.prefer(|it| it.language = language);
        let column = usize::from(language.tag() != "lv");
        for chapter in &chapters {
            app.learn(&chapter.id);
            for step in &chapter.steps {
                assert_eq!(app.exercise().prompt.say(language), step.say[column]);
                if app.solving() == Solving::Playing {
                    app.send(LearnIntent::StartGame).run("resign");
                    assert!(app.play().controls.ends_lesson);
                    continue;
                }
                assert_eq!(
                    app.run("hint").detail().say(language),
                    step.hint[column],
                    "{}",
                    step.id
                );
                app.follow_answers();
                assert_eq!(app.detail().say(language), step.done[column], "{}", step.id);
                let is_celebrated = app.headline() == t!(lesson_finished);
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
                app.learn(&chapter.id).send(LearnIntent::ShowStep(index));
                line.split(' ').step_by(2).for_each(|name| _ = app.run(name).run("reply"));
                assert_eq!(app.solving().verdict(), Some(is_right), "{} {line}", step.id);
                assert_eq!(
                    app.exercise().controls.moves,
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
        let total = app.learn(&set.id).number_after("Solved: 0 of ");
        // Those whose answer was shown come back, so each is then solved without it.
        let mut answers = BTreeMap::new();
        while seen.len() < total {
            let position = app.drawn() + &app.exercise().prompt.say(english());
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
    app.send(LearnIntent::Fetched("course.json".into(), Some(later.to_string())))
        .unanswered
        .clear();
    assert_eq!(app.finished_lessons(), 1);
}

#[test]
fn progress_that_cannot_be_read_is_left_where_it_is() {
    let memory = Memory::default();
    memory.set("laukums:progress", r#"{"version":9}"#);
    memory.open("#/").learn("go-capture").follow_answers();
    assert_eq!(memory.get("laukums:progress").unwrap(), r#"{"version":9}"#);
    assert!(memory.open("#/").app.workspace().has_progress());
}

#[test]
fn a_file_that_fails_to_load_can_be_asked_for_again() {
    for bad in [None, Some("<!doctype html>".to_owned())] {
        let mut app = Memory::default().open("#/macies/go");
        let course = app.wanted_file().unwrap();
        let set =
            app.send(LearnIntent::Fetched(course.clone(), Some(shipped(&course)))).wanted_file();
        app.send(LearnIntent::Fetched(set.unwrap(), bad));
        assert_eq!(
            (app.app.view(Learn::overview), app.wanted_file()),
            (Some(Overview::Failed), None)
        );
        assert!(matches!(app.send(LearnIntent::FetchAgain).serve().solving(), Solving::Turn(_)));
    }
}

#[test]
fn the_rules_link_only_to_lessons_that_exist() {
    let sections = Kind::BOTH.into_iter().flat_map(rules::sections);
    for id in sections.filter_map(|section| section.lesson) {
        assert!(course().chapters.iter().any(|chapter| chapter.id == id), "{id}");
    }
}
