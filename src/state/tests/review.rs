//! Reviews, worked out by the real solver.

use super::*;
use crate::analysis::Merit;
use crate::engine::Game;
use crate::format::link;
use crate::service::{GoService, MnkService};
use crate::state::review::{Progress, ReviewView, Showing, Trial};

/// O answers the centre at an edge, and loses.
const LOST_ROUND: &str = "B2 B3 A3 C1 A1 A2 C3";

impl Tab {
    /// Lets the worker answer every job, each in one slice.
    pub fn work(&mut self) -> &mut Self {
        let mut go = GoService::default();
        while !self.work.is_empty() {
            self.work_on(0, &mut go, &|| 0.0);
        }
        self
    }

    /// Has the job with this index answered.
    pub fn work_on(
        &mut self,
        index: usize,
        go: &mut GoService,
        clock: &dyn Fn() -> f64,
    ) -> &mut Self {
        let (job, request) = self.work[index].clone();
        let reply = match link::read(&request.game).unwrap().1 {
            Game::Mnk(series) => MnkService::default().answer(&request, series.position(), clock),
            Game::Go(game) => go.answer(&request, game.position(), clock, &drop),
        };
        self.send(Intent::Answer(job, reply))
    }

    pub fn analyse(&mut self) -> &mut Self {
        self.send(Stage::Review)
    }

    pub fn review(&self) -> Option<ReviewView> {
        self.app.view(Review::view)
    }

    fn trial(&self) -> Trial {
        self.review().unwrap().focused.unwrap().trial
    }
}

fn at_the_mistake(memory: &Memory) -> Tab {
    let mut app = tic_tac_toe(memory);
    app.run(LOST_ROUND).analyse().work().send(ReviewIntent::Next);
    app
}

#[test]
fn a_review_is_offered_for_a_finished_game_and_for_a_file_but_not_during_play() {
    let mut app = tic_tac_toe(&Memory::default());
    assert!(!app.run("B2").may().review.is_granted());
    assert!(matches!(app.analyse().screen(), Screen::Game(..)));
    assert_eq!(app.page().stage, Some(Stage::Game));
    assert!(app.paste("(;SZ[5];B[cc])").may().review.is_granted());
    assert!(!app.paste("(;SZ[5]RE[B+R])").may().review.is_granted());
}

#[test]
fn a_mistake_is_shown_without_the_better_move_and_then_with_the_line_after_each() {
    let mut app = at_the_mistake(&Memory::default());
    let [mistake] = &app.review().unwrap().mistakes[..] else { panic!() };
    assert_eq!((mistake.number, &mistake.cost), (2, &t!(cost_game)));
    assert_eq!(app.detail().say(english()), "B3 lost the game: X wins in 3 moves.");
    assert_eq!(app.drawn(), "... .X. ...");
    assert!(app.at("B3").mistake && app.scene().board.shown().all(|(_, point)| !point.hint));
    assert_eq!(app.send(ReviewIntent::Show(Showing::Played)).scene().board.strikes.len(), 1);
    assert_eq!(app.send(ReviewIntent::Show(Showing::Better)).scene().board.strikes.len(), 0);
}

#[test]
fn trying_again_hides_the_answer_takes_every_right_move_and_leaves_the_game_alone() {
    let memory = Memory::default();
    let mut app = at_the_mistake(&memory);
    let saves = memory.saves();
    app.send(ReviewIntent::Show(Showing::Retry));
    assert!(app.scene().board.shown().all(|(_, point)| !point.hint && !point.mistake));
    for (name, attempt) in [("A2", Merit::Loses), ("B3", Merit::Loses), ("C1", Merit::Good)] {
        assert_eq!(app.run(name).work().trial(), Trial::Judged(attempt), "{name}");
    }
    for corner in ["A1", "A3", "C3"] {
        assert_eq!(app.run(corner).work().trial(), Trial::Judged(Merit::Good));
    }
    assert_eq!(memory.saves(), saves);
    assert_eq!(app.send(Stage::Game).result().unwrap(), "x");
}

#[test]
fn going_on_against_the_computer_is_a_new_game() {
    let memory = Memory::default();
    let mut app = at_the_mistake(&memory);
    app.run("C1").work().send(ReviewIntent::PlayOn);
    assert_eq!((app.drawn().as_str(), memory.saves().len()), ("... .X. ..O", 2));
    assert!(app.job().unwrap().is_move());
}

#[test]
fn a_winner_is_not_told_that_their_move_lost_the_game() {
    let mut app = tic_tac_toe(&Memory::default());
    let mistakes = app.run("A1 B2 B1 A3 C2 B3 C1").analyse().work().review().unwrap().mistakes;
    let index = mistakes.iter().position(|it| it.number == 5).unwrap();
    let said = app.send(ReviewIntent::Select(index)).detail().say(english());
    assert!(!said.contains("C2 lost the game") && mistakes[index].cost != t!(cost_game), "{said}");
    let index = mistakes.iter().position(|it| it.number == 6).unwrap();
    assert!(
        app.send(ReviewIntent::Select(index))
            .detail()
            .say(english())
            .ends_with("B3 lost the game.")
    );
}

#[test]
fn a_tap_on_a_taken_point_leaves_the_explanation() {
    let mut app = at_the_mistake(&Memory::default());
    let before = app.scene();
    assert!(app.run("B2").refusal().is_some());
    assert_eq!(app.scene(), before);
}

#[test]
fn a_reload_keeps_the_mistake_and_the_second_try() {
    let (memory, tab) = (Memory::default(), Memory::default());
    let mut app = memory.open_in(&tab, "#/");
    app.begin().run(LOST_ROUND).analyse().work().send(ReviewIntent::Next).run("C1").work();
    let mut app = memory.open_in(&tab, "#/");
    assert_eq!(
        (app.work().trial(), app.drawn().as_str()),
        (Trial::Judged(Merit::Good), "... .X. ..O")
    );
    assert_eq!(app.send(Stage::Game).analyse().review().unwrap().focused, None);
}

#[test]
fn a_game_begun_from_a_mistake_leads_back_to_it_by_its_button_or_by_back() {
    let back = Intent::Visit("#/".to_owned(), Some(Stage::Review));
    for way in [Errand::ReturnToReview.into(), back] {
        let (memory, tab) = (Memory::default(), Memory::default());
        let mut app = memory.open_in(&tab, "#/");
        app.begin().run(LOST_ROUND).analyse().work().send(ReviewIntent::Next).run("C1").work();
        app.send(ReviewIntent::PlayOn).work();
        let mut app = memory.open_in(&tab, "#/");
        assert!(app.play().controls.follows_review);
        assert_eq!(app.send(way).work().trial(), Trial::Judged(Merit::Good));
        assert!(!app.send(Stage::Game).play().controls.follows_review);
    }
}

#[test]
fn a_second_look_needs_no_worker_until_the_moves_differ() {
    let (memory, tab) = (Memory::default(), Memory::default());
    let mut app = memory.open_in(&tab, "#/");
    let date = app.begin().run(LOST_ROUND).entries()[0].updated;
    let first = app.analyse().work().review();
    let mut app = memory.open_in(&tab, "#/");
    assert_eq!((app.review(), app.job(), app.entries()[0].updated), (first.clone(), None, date));

    let mut elsewhere = Memory::default().open("#/");
    elsewhere.paste(&app.export());
    assert_eq!(elsewhere.open_latest().analyse().review(), first);

    app.send(Stage::Game).run("undo undo C3 A2");
    assert!(app.analyse().job().is_some());
}

#[test]
fn the_analysis_can_be_stopped_and_survives_a_failed_worker() {
    let mut app = tic_tac_toe(&Memory::default());
    app.run(LOST_ROUND).analyse().send(ReviewIntent::Stop);
    assert_eq!((app.job(), app.run("first forward").drawn().as_str()), (None, "... .X. ..."));
    let job = app.send(ReviewIntent::Resume).job().unwrap();
    assert_eq!(app.send(Intent::Answer(job, None)).refusal(), Some(t!(worker_failed)));
    assert_eq!(app.review().unwrap().progress, Progress::Stopped);
    app.send(ReviewIntent::Resume).work();
    assert_eq!(app.review().unwrap().progress, Progress::Complete { mistakes: 1 });
}

#[test]
fn an_undo_in_another_tab_ends_the_review() {
    let memory = Memory::default();
    let mut app = at_the_mistake(&memory);
    memory.open("#/").send(Stage::Game).run("undo");
    assert!(matches!(app.check_storage().screen(), Screen::Game(..)));
}

#[test]
fn the_file_of_a_review_has_its_comments_and_lines_beside_the_same_game() {
    let mut app = Memory::default().open("#/go");
    app.edit_go(|draft| draft.rules = RuleChoice::Capture);
    app.edit_go(|draft| (draft.size.columns, draft.size.rows) = ("5".into(), "5".into()));
    let played = app.begin().run("B2 A1 A2 D4 B1").sgf_moves();
    let reviewed = app.analyse().work().sgf_moves();
    assert!(reviewed.starts_with("B+ ;B[bd](;W[ae]C[Pēc šī gājiena (A1)"), "{reviewed}");
    assert_eq!(app.send(Stage::Game).sgf_moves(), played);
    app.analyse();
    let file = app.download().unwrap().text;
    assert_eq!(app.paste(&file).run("last").play().history.moves, 5);
}
