//! Reviews, worked out by the real solver.

use super::*;
use crate::analysis::{Attempt, Cost};
use crate::engine::Game;
use crate::format::link;
use crate::service::{GoService, MnkService};
use crate::state::view::{Progress, Screen, Showing, Trial};
use crate::state::{ReviewAction, Stage};

/// O answers the centre at an edge, and loses.
const LOST_ROUND: &str = "B2 B3 A3 C1 A1 A2 C3";

impl App {
    /// Lets the worker answer every job, each in one slice.
    pub fn work(&mut self) -> &mut Self {
        while let Some((job, request)) = self.job().zip(self.request(0)) {
            let reply = match link::read(&request.game).unwrap().1 {
                Game::Mnk(series) => {
                    MnkService::default().answer(&request, series.position(), &|| 0.0)
                }
                Game::Go(game) => {
                    GoService::default().answer(&request, game.position(), &|| 0.0, &drop)
                }
            };
            self.dispatch(Intent::Answer(job, reply));
        }
        self
    }

    fn analyse(&mut self) -> &mut Self {
        self.send(Intent::Show(Stage::Review))
    }

    fn press(&mut self, action: ReviewAction) -> &mut Self {
        self.send(Intent::Act(Action::Review(action)))
    }

    fn trial(&self) -> Trial {
        self.review().unwrap().focused.unwrap().trial
    }
}

fn at_the_mistake(memory: &Memory) -> App {
    let mut app = tic_tac_toe(memory);
    app.run(LOST_ROUND).analyse().work().press(ReviewAction::Next);
    app
}

#[test]
fn a_review_is_offered_for_a_finished_game_and_for_a_file_but_not_during_play() {
    let mut app = tic_tac_toe(&Memory::default());
    assert!(!app.run("B2").view().facts.can_review);
    assert!(matches!(app.analyse().screen(), Screen::Game(_)));
    assert_eq!(app.page().stage, Some(Stage::Game));
    assert!(app.paste("(;SZ[5];B[cc])").view().facts.can_review);
    assert!(!app.paste("(;SZ[5]RE[B+R])").view().facts.can_review);
}

#[test]
fn a_mistake_is_shown_with_both_moves_and_the_line_after_each() {
    let mut app = at_the_mistake(&Memory::default());
    let [mistake] = &app.review().unwrap().mistakes[..] else { panic!() };
    assert_eq!((mistake.number, mistake.cost), (2, Cost::Lost { moves: 3, could_draw: true }));
    assert_eq!(app.drawn(), "... .X. ...");
    assert!(app.at("B3").mistake && app.at(mistake.better.as_ref().unwrap()).hint);
    assert_eq!(app.press(ReviewAction::Show(Showing::Played)).view().board.strikes.len(), 1);
    assert_eq!(app.press(ReviewAction::Show(Showing::Better)).view().board.strikes.len(), 0);
}

#[test]
fn trying_again_hides_the_answer_takes_every_right_move_and_leaves_the_game_alone() {
    let memory = Memory::default();
    let mut app = at_the_mistake(&memory);
    let saves = memory.saves();
    app.press(ReviewAction::Show(Showing::Retry));
    assert!(app.view().board.shown().all(|(_, point)| !point.hint && !point.mistake));
    for (name, attempt) in [("A2", Attempt::Loses), ("B3", Attempt::Loses), ("C1", Attempt::Good)] {
        assert_eq!(app.run(name).work().trial(), Trial::Judged(attempt), "{name}");
    }
    for corner in ["A1", "A3", "C3"] {
        assert_eq!(app.run(corner).work().trial(), Trial::Judged(Attempt::Good));
    }
    assert_eq!(memory.saves(), saves);
    assert_eq!(app.send(Intent::Show(Stage::Game)).result().unwrap(), "x");
}

#[test]
fn going_on_against_the_computer_is_a_new_game() {
    let memory = Memory::default();
    let mut app = at_the_mistake(&memory);
    app.run("C1").work().send(Intent::Start(Start::FromMistake));
    assert_eq!((app.drawn().as_str(), memory.saves().len()), ("... .X. ..O", 2));
    assert!(app.job().unwrap().is_move());
}

#[test]
fn a_second_look_needs_no_worker_until_the_moves_differ() {
    let (memory, tab) = (Memory::default(), Memory::default());
    let mut app = memory.open_in(&tab, "#/");
    let date = app.begin().run(LOST_ROUND).listed()[0].1;
    let first = app.analyse().work().review();
    let mut app = memory.open_in(&tab, "#/");
    assert_eq!((app.review(), app.job(), app.listed()[0].1), (first.clone(), None, date));

    let mut elsewhere = Memory::default().open("#/");
    elsewhere.paste(&app.export());
    let key = elsewhere.entries()[0].key.clone();
    assert_eq!(elsewhere.send(Intent::Open(Incoming::Saved(key))).analyse().review(), first);

    app.send(Intent::Show(Stage::Game)).run("undo undo C3 A2");
    assert!(app.analyse().job().is_some());
}

#[test]
fn the_analysis_can_be_stopped_and_survives_a_failed_worker() {
    let mut app = tic_tac_toe(&Memory::default());
    app.run(LOST_ROUND).analyse().press(ReviewAction::Stop);
    assert_eq!((app.job(), app.run("first forward").drawn().as_str()), (None, "... .X. ..."));
    let job = app.press(ReviewAction::Resume).job().unwrap();
    assert_eq!(app.send(Intent::Answer(job, None)).refusal(), Some(&Refusal::WorkerFailed));
    assert_eq!(app.review().unwrap().progress, Progress::Stopped);
    app.press(ReviewAction::Resume).work();
    assert_eq!(app.review().unwrap().progress, Progress::Complete { mistakes: 1 });
}

#[test]
fn an_undo_in_another_tab_ends_the_review() {
    let memory = Memory::default();
    let mut app = at_the_mistake(&memory);
    memory.open("#/").send(Intent::Show(Stage::Game)).run("undo");
    assert!(matches!(app.send(Intent::CheckStorage).screen(), Screen::Game(_)));
}

#[test]
fn the_file_of_a_review_has_its_comments_and_lines_beside_the_same_game() {
    let mut app = Memory::default().open("#/go");
    app.edit_go(|draft| draft.rules = RuleChoice::Capture);
    app.edit_go(|draft| (draft.size.columns, draft.size.rows) = ("5".into(), "5".into()));
    let played = app.begin().run("B2 A1 A2 D4 B1").sgf_moves();
    let reviewed = app.analyse().work().sgf_moves();
    assert!(reviewed.starts_with("B+ ;B[bd](;W[ae]C[note]"), "{reviewed}");
    assert_eq!(app.send(Intent::Show(Stage::Game)).sgf_moves(), played);
    app.analyse();
    let file = app.download().unwrap().text;
    assert_eq!(app.paste(&file).run("last").view().history.moves, 5);
}
