//! Reviews, worked out by the real solver.

use super::*;
use crate::analysis::Attempt;
use crate::engine::Game;
use crate::format::link;
use crate::service::{GoService, MnkService};
use crate::state::review::{Progress, ReviewView, Showing, Trial};

/// O answers the centre at an edge, and loses.
const LOST_ROUND: &str = "B2 B3 A3 C1 A1 A2 C3";

impl Tab {
    /// Lets the worker answer every job, each in one slice.
    pub fn work(&mut self) -> &mut Self {
        while let Some((job, request)) = self.work.clone() {
            let reply = match link::read(&request.game).unwrap().1 {
                Game::Mnk(series) => {
                    MnkService::default().answer(&request, series.position(), &|| 0.0)
                }
                Game::Go(game) => {
                    GoService::default().answer(&request, game.position(), &|| 0.0, &drop)
                }
            };
            self.send(Intent::Answer(job, reply));
        }
        self
    }

    fn analyse(&mut self) -> &mut Self {
        self.send(Stage::Review)
    }

    fn review(&self) -> Option<ReviewView> {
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
    assert!(matches!(app.analyse().screen(), Screen::Game(_)));
    assert_eq!(app.page().stage, Some(Stage::Game));
    assert!(app.paste("(;SZ[5];B[cc])").may().review.is_granted());
    assert!(!app.paste("(;SZ[5]RE[B+R])").may().review.is_granted());
}

#[test]
fn a_mistake_is_shown_with_both_moves_and_the_line_after_each() {
    let mut app = at_the_mistake(&Memory::default());
    let [mistake] = &app.review().unwrap().mistakes[..] else { panic!() };
    assert_eq!((mistake.number, &mistake.cost), (2, &t!(cost_game)));
    let said = app.detail().say(english());
    let better = said.strip_prefix("B3 lost the game: X wins in 3 moves. ").unwrap();
    let better = better.strip_suffix(" would have held the draw.").unwrap();
    assert_eq!(app.drawn(), "... .X. ...");
    assert!(app.at("B3").mistake && app.at(better).hint);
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
    for (name, attempt) in [("A2", Attempt::Loses), ("B3", Attempt::Loses), ("C1", Attempt::Good)] {
        assert_eq!(app.run(name).work().trial(), Trial::Judged(attempt), "{name}");
    }
    for corner in ["A1", "A3", "C3"] {
        assert_eq!(app.run(corner).work().trial(), Trial::Judged(Attempt::Good));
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
    assert!(matches!(app.check_storage().screen(), Screen::Game(_)));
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
