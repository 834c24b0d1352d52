//! The shipped lessons, played through as the page would, and the ways in which tests solve things.

use super::*;
use crate::format::course::{self, Course};
use crate::format::progress::Mark;
use crate::state::learn::{Contents, ExerciseView, Extra, Lesson, Overview};
use crate::state::play::Sequel;
use crate::state::rules;
use crate::state::setup::{Resume, Setup};

pub fn shipped(file: &str) -> String {
    std::fs::read_to_string(format!("{}/public/learn/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn course() -> Course {
    course::read(&shipped("course.json")).unwrap()
}

impl Tab {
    /// Goes to a topic, and serves the files that it asks for.
    pub fn learn(&mut self, topic: &str) -> &mut Self {
        self.go_to(&Route::learn(topic).fragment()).serve()
    }

    pub fn serve(&mut self) -> &mut Self {
        while let Some(file) = self.wanted_file() {
            self.send(LearnIntent::Fetched(file.clone(), Some(shipped(&file))));
        }
        self
    }

    /// Takes the next request for a file.
    pub fn wanted_file(&mut self) -> Option<String> {
        let request = self.unanswered.extract_if(.., |it| matches!(it, Command::Fetch(..))).next();
        if let Some(Command::Fetch(_, file)) = request { Some(file) } else { None }
    }

    pub fn go_on(&mut self) -> &mut Self {
        self.run("next").serve()
    }

    pub fn exercise(&self) -> ExerciseView {
        self.app.view(Learn::exercise).unwrap()
    }

    pub fn contents(&mut self) -> Contents {
        let Some(Overview::Contents(it)) = self.learn("").app.view(Learn::overview) else {
            panic!()
        };
        it
    }

    /// The log of the first learner.
    pub fn marks(&self) -> Vec<(String, Mark)> {
        let progress = self.app.workspace().progress().read();
        let attempts = progress.learners().take(1).flat_map(|learner| &learner.attempts);
        attempts.map(|it| (it.id.clone(), it.mark)).collect()
    }

    /// Plays the answers that the page shows. Returns the moves that it took.
    pub fn follow_answers(&mut self) -> Vec<String> {
        let mut moves = Vec::new();
        while self.solving() != Solving::Right {
            let said = self.run("answer").detail().say(english());
            let name = said.strip_prefix("The answer: ").unwrap().split([',', '.']).next().unwrap();
            self.run(name).run("reply");
            moves.push(name.to_owned());
            assert!(self.solving() != Solving::Wrong && moves.len() < 40, "{:?}", self.exercise());
        }
        moves
    }

    /// The moves that a twin of this device is shown.
    pub fn answers(&self) -> Vec<String> {
        let twin = Memory::default();
        *twin.contents() = self.site.contents().clone();
        let mut twin = twin.open("#/");
        twin.learn(self.page().route.topic().unwrap().name());
        if !self.exercise().steps.is_empty() {
            twin.send(LearnIntent::ShowStep(self.exercise().step));
        }
        twin.follow_answers()
    }

    /// At the first try.
    pub fn solve(&mut self) -> &mut Self {
        self.answers().iter().for_each(|name| _ = self.run(name).run("reply"));
        assert_eq!(self.solving(), Solving::Right);
        self
    }

    /// The player fills the board from the top, and the computer from the bottom.
    pub fn play_a_while(&mut self, moves: usize) -> &mut Self {
        for _ in 0..moves {
            let (board, job) = (self.scene().board, self.job());
            let empty: Vec<_> =
                board.size.points().filter(|&it| board.at(it).unwrap().stone.is_none()).collect();
            match job {
                Some(_) => self.reply(Answer::Move(Some(empty[empty.len() - 1].into()))),
                None => self.send(Action::Pick(empty[0])),
            };
        }
        self
    }

    fn lesson(&mut self, id: &str) -> Lesson {
        self.contents().lessons.into_iter().find(|it| it.topic.name() == id).unwrap()
    }

    fn at_the_game(&mut self) -> &mut Self {
        let last = self.learn("go-territory").exercise().steps.len() - 1;
        self.send(LearnIntent::ShowStep(last))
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
                    app.send(LearnIntent::PlayGame)
                        .play_a_while(18)
                        .run("resign")
                        .learn(&chapter.id);
                } else {
                    assert_eq!(
                        app.run("hint").detail().say(language),
                        step.hint[column],
                        "{}",
                        step.id
                    );
                    app.follow_answers();
                }
                assert_eq!(app.detail().say(language), step.done[column], "{}", step.id);
                let is_celebrated =
                    app.headline().say(english()).starts_with(&t!(lesson_finished).say(english()));
                assert_eq!(is_celebrated, step.id == chapter.steps.last().unwrap().id);
                app.go_on();
            }
        }
        assert_eq!(app.contents().next_lesson, None);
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
fn help_is_a_reason_then_the_place_and_then_the_answer() {
    let mut app = Memory::default().open("#/");
    let shaded = |app: &Tab| app.scene().board.shown().filter(|(_, it)| it.selected).count();
    app.learn("go-capture").run("hint");
    assert_eq!(
        (shaded(&app), app.at("D3").hint, app.exercise().controls.has_hint),
        (0, false, true)
    );
    app.run("A1 reply hint");
    assert_eq!((shaded(&app), app.at("D3").selected, app.at("D3").hint), (9, true, false));
    assert_eq!((app.at("A1").stone, app.exercise().controls.has_hint), (None, false));
    assert!(app.run("hint").at("D3").hint);
}

#[test]
fn the_place_of_every_step_holds_its_answer() {
    for chapter in course().chapters {
        let mut app = Memory::default().open("#/");
        for (index, step) in chapter.steps.iter().enumerate() {
            let first = step.right.first().and_then(|line| line.split(' ').next());
            app.learn(&chapter.id).send(LearnIntent::ShowStep(index)).run("hint hint");
            for name in step.pick.iter().map(String::as_str).chain(first).filter(|&it| it != "pass")
            {
                assert!(app.at(name).selected, "{} {name}", step.id);
            }
        }
    }
}

#[test]
fn stars_are_for_the_steps_that_were_solved_without_being_shown() {
    let mut app = Memory::default().open("#/");
    for (unaided, stars) in [(0, 0), (3, 1), (6, 2), (7, 3)] {
        for step in 0..7 {
            app.learn("go-capture").send(LearnIntent::ShowStep(step)).run("hint");
            if step < unaided { _ = app.solve() } else { _ = app.follow_answers() }
        }
        assert_eq!(app.headline().say(english()).matches('★').count(), stars);
        let lesson = app.lesson("go-capture");
        assert_eq!((lesson.is_finished(), lesson.stars()), (true, stars));
    }
}

#[test]
fn an_answer_that_was_shown_before_a_reload_earns_no_star() {
    let memory = Memory::default();
    memory.open("#/").learn("go-capture").run("answer");
    let lesson = memory.open("#/").learn("go-capture").run("D3").lesson("go-capture");
    assert_eq!((lesson.steps_done(), lesson.unaided), (1, 0));
}

#[test]
fn a_child_who_finishes_the_fence_and_passes_completes_the_step_and_mostly_wins() {
    let wins = |&seed: &u64| {
        let mut app = Memory::default().open("#/");
        app.at_the_game().send(LearnIntent::PlayGame);
        for fence in ["D6 C6", "D2 C2", "D7 C7", "D1 C1"] {
            let free = fence.split(' ').find(|name| app.at(name).stone.is_none());
            if let Some((_, request)) = free.and_then(|name| app.run(name).work.first_mut()) {
                request.seed = seed;
            }
            app.work();
        }
        assert_eq!(app.run("pass").work().phase(), Phase::Counting);
        let is_won = app.run("confirm").headline().say(english()).starts_with("You won!");
        assert!(app.play().score.unwrap().total(Side::Second) > go::Halves(2));
        assert_eq!(app.lesson("go-territory").steps_done(), 1);
        is_won
    };
    assert!((0..12).filter(wins).count() > 6);
}

#[test]
fn the_first_game_of_territory_comes_within_thirty_steps() {
    let steps = course().chapters.into_iter().flat_map(|chapter| chapter.steps);
    assert!(steps.take(30).any(|step| step.play.is_some_and(|it| it.rules == "japanese")));
}

#[test]
fn a_lessons_game_is_begun_by_a_tap_and_is_the_same_game_on_coming_back() {
    let memory = Memory::default();
    let drawn = memory.open("#/").at_the_game().run("D6").play_a_while(3).drawn();
    assert_eq!(drawn.matches(['X', 'O']).count(), 10 + 4);

    let mut app = memory.open("#/");
    assert_eq!(
        (app.at_the_game().drawn(), app.exercise().extra),
        (drawn.clone(), Some(Extra::ResumeGame))
    );
    assert_eq!(app.send(LearnIntent::PlayGame).send(LearnIntent::PlayGame).drawn(), drawn);
    assert_eq!((app.setup().rules(), app.entries().len()), (go::Rules::Japanese, 1));
}

#[test]
fn a_lessons_game_counts_once_it_has_been_played_and_leads_back_to_the_lesson() {
    let mut app = Memory::default().open("#/");
    for (moves, done) in [(0, 0), (18, 1)] {
        app.at_the_game().send(LearnIntent::PlayGame).play_a_while(moves).run("resign");
        assert_eq!(app.phase(), Phase::Over(Sequel::Lessons(Topic::new("go-territory"))));
        assert_eq!(app.lesson("go-territory").steps_done(), done);
    }
    app.go_to("#/go").send(PlayIntent::Rematch);
    assert_eq!(
        (app.setup().rules(), app.go_draft().rules),
        (go::Rules::Japanese, RuleChoice::Simple)
    );
    assert!(app.scene().players[Side::Second].seat.grade().is_some());
}

#[test]
fn a_form_offers_the_lesson_or_the_game_that_was_left_last() {
    let memory = Memory::default();
    let offer = || {
        memory
            .open("#/")
            .send(Stage::Form)
            .app
            .view(Setup::view)
            .map(|it| (it.resume, it.has_trained))
    };
    assert_eq!(offer(), Some((None, None)));
    memory.open("#/").learn("go-atari").solve();
    let offered = memory.open("#/").app.view(Setup::view).unwrap();
    assert_eq!(
        (offered.resume, offered.has_trained),
        (Topic::new("go-atari").map(Resume::Lesson), Some(false))
    );
    memory.open("#/go").begin().run("E5");
    assert_eq!(offer(), Some((Some(Resume::Game(Kind::Go)), Some(false))));
}

#[test]
fn progress_outlasts_a_reordering_of_the_course() {
    let memory = Memory::default();
    let mut app = memory.open("#/");
    for _ in &course().chapters[0].steps {
        app.learn("go-capture").follow_answers();
        app.go_to("#/");
    }
    let mut later: serde_json::Value = serde_json::from_str(&shipped("course.json")).unwrap();
    later["chapters"][0]["steps"].as_array_mut().unwrap().reverse();
    later["chapters"].as_array_mut().unwrap().reverse();
    let mut app = memory.open("#/macies");
    app.send(LearnIntent::Fetched("course.json".into(), Some(later.to_string())));
    assert!(app.lesson("go-capture").is_finished());
}

#[test]
fn a_file_that_fails_to_load_holds_up_only_what_needs_it_and_can_be_asked_for_again() {
    for bad in [None, Some("<!doctype html>".to_owned())] {
        let mut app = Memory::default().open("#/");
        app.learn("").go_to("#/macies/capture");
        let file = app.wanted_file().unwrap();
        app.send(LearnIntent::Fetched(file, bad));
        assert_eq!(
            (app.app.view(Learn::overview), app.wanted_file()),
            (Some(Overview::Failed), None)
        );
        assert!(!app.contents().lessons.is_empty());
        for topic in ["go-atari", "kill", "go", Topic::TRAINING] {
            assert!(matches!(
                app.learn(topic).solving(),
                Solving::Turn(_) | Solving::Picking { .. }
            ));
        }
        app.learn("capture").send(LearnIntent::FetchAgain).serve();
        assert!(matches!(app.solving(), Solving::Turn(_)));
    }
}

#[test]
fn lessons_go_on_without_the_ratings() {
    let mut app = Memory::default().open("#/macies");
    while let Some(file) = app.wanted_file() {
        app.send(LearnIntent::Fetched(
            file.clone(),
            (file != "ratings.json").then(|| shipped(&file)),
        ));
    }
    assert_eq!(app.contents().rating, None);
    assert_eq!(app.learn("go-capture").solve().marks().len(), 1);
}

#[test]
fn the_rules_link_only_to_lessons_that_exist() {
    let sections = Kind::ALL.into_iter().flat_map(rules::sections);
    for id in sections.filter_map(|section| section.lesson) {
        assert!(course().chapters.iter().any(|chapter| chapter.id == id), "{id}");
    }
}
