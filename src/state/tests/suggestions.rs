//! The computer's suggestions, in a record, a review and the editor.

use std::cell::Cell;

use super::points::ATARI;
use super::*;
use crate::service::GoService;
use crate::state::review::Showing;
use crate::state::suggest::{Suggest, SuggestIntent, SuggestView};

impl Tab {
    fn suggestions(&self) -> SuggestView {
        self.app.view(Suggest::view).unwrap()
    }

    /// Lets the worker report once, after some twenty visits.
    fn ponder(&mut self) -> &mut Self {
        let now = Cell::new(0.0);
        self.work_on(0, &mut GoService::default(), &|| now.replace(now.get() + 12.0))
    }

    /// The points that are suggested on the board, with their losses.
    fn candidates(&self) -> Vec<(String, u16)> {
        let board = self.scene().board;
        let loss = |(at, point): (_, &PointView)| match point.figure {
            Some(Figure::Candidate(loss)) => Some((board.size.name(at), loss)),
            _ => None,
        };
        board.shown().filter_map(loss).collect()
    }
}

fn suggesting(memory: &Memory, tab: &Memory) -> Tab {
    let mut app = memory.open_in(tab, "#/go");
    app.paste(ATARI).run("first").send(SuggestIntent::Switch(true));
    app
}

#[test]
fn the_best_few_moves_show_with_their_losses_and_follow_any_move() {
    let mut app = suggesting(&Memory::default(), &Memory::default());
    let first = app.job().unwrap();
    let candidates = app.ponder().candidates();
    assert!(
        candidates.iter().any(|(name, loss)| ["C4", "D2"].contains(&name.as_str()) && *loss == 0)
    );
    assert!(candidates.len() > 2 && candidates.iter().any(|&(_, loss)| loss > 0), "{candidates:?}");
    assert!(app.at("A4").claim.is_some() && app.job().is_some_and(|next| next != first));

    assert_eq!(app.run("A1").candidates(), []);
    assert!(app.ponder().candidates().contains(&("C4".to_owned(), 0)));
    assert_eq!((app.send(SuggestIntent::Switch(false)).candidates(), app.job()), (vec![], None));
}

#[test]
fn a_line_is_stepped_through_and_changes_the_record_only_if_it_is_kept() {
    let memory = Memory::default();
    let mut app = suggesting(&memory, &Memory::default());
    let (saves, stones) = (memory.saves(), app.drawn());
    let line = app.ponder().send(SuggestIntent::Show(Some(0))).drawn();
    assert_ne!(app.run("back").drawn(), line);
    assert_eq!(app.run("forward forward").drawn(), line);
    assert_eq!((app.run("A1").drawn(), memory.saves()), (stones, saves));

    app.send(SuggestIntent::Show(Some(0))).send(SuggestIntent::Keep);
    let mut again = memory.open("#/go");
    let branches = again.run("first").play().history.branches;
    assert_eq!(again.send(Action::Look(Travel::To(branches[1].id))).run("last").drawn(), line);
    assert_eq!(again.run("return").play().history.moves, 5);
}

#[test]
fn in_a_review_a_move_may_be_tried_and_is_kept_with_the_line_after_it() {
    let mut app = Memory::default().open("#/go");
    let played = app.paste(ATARI).analyse().work().run("first").drawn();
    assert_eq!(app.run("A1").drawn(), played);
    assert_ne!(app.send(SuggestIntent::Switch(true)).run("A1").drawn(), played);
    assert_eq!(app.run("A2 back back").drawn(), played);
    app.run("A1").ponder().send(SuggestIntent::Show(Some(0))).send(SuggestIntent::Keep);
    assert!(app.review().unwrap().summary.is_some());

    app.send(ReviewIntent::Next);
    assert_eq!((app.candidates(), app.job()), (vec![], None));
    assert!(app.send(Stage::Game).sgf_moves().contains("(;B[ag];W[cd]"));
}

#[test]
fn in_the_editor_as_much_of_a_line_as_is_shown_is_kept_as_one_edit() {
    let mut app = suggesting(&Memory::default(), &Memory::default());
    let nodes = |app: &Tab| app.app.workspace().shown().unwrap().session().game().nodes();
    let before = nodes(app.send(Stage::Edit).run("A1"));
    app.ponder().send(SuggestIntent::Show(Some(0)));
    while app.detail().say(english()).matches(',').count() > 1 {
        app.run("back");
    }
    assert_eq!(nodes(app.send(SuggestIntent::Keep)), before + 2);
    assert_eq!(nodes(app.run("undo")), before);
    assert_eq!(nodes(app.run("undo")), before - 1);
}

#[test]
fn a_mistakes_line_is_stepped_through_and_questioned_and_a_reload_keeps_the_question() {
    let (memory, tab) = (Memory::default(), Memory::default());
    let mut app = suggesting(&memory, &tab);
    app.send(SuggestIntent::Switch(false)).analyse().work().send(ReviewIntent::Next);
    let whole = app.send(ReviewIntent::Show(Showing::Played)).drawn();
    assert_ne!(app.run("back").drawn(), whole);
    assert_eq!(app.run("forward forward").drawn(), whole);
    app.run("back back back back back back").send(SuggestIntent::Switch(true));
    assert!(app.ponder().candidates().contains(&("C4".to_owned(), 0)));
    let asked = app.run("A1").drawn();
    assert_eq!((app.headline(), memory.open_in(&tab, "#/go").drawn()), (t!(what_if), asked));
}

#[test]
fn they_stay_on_over_a_reload_and_in_the_editor_but_not_in_another_game() {
    let (memory, tab) = (Memory::default(), Memory::default());
    suggesting(&memory, &tab);
    let mut app = memory.open_in(&tab, "#/go");
    assert!(!app.ponder().candidates().is_empty());
    assert!(!app.send(Stage::Edit).ponder().candidates().is_empty());
    assert!(!app.send(Stage::Game).paste("(;SZ[5];B[cc])").suggestions().is_on);
    assert_eq!(app.job(), None);
}

#[test]
fn they_are_never_on_in_a_game_under_way_or_in_a_problem() {
    for opponent in [Opponent::Friend, Opponent::Person] {
        let mut app = Memory::default().open("#/go");
        app.edit_go(|draft| draft.players.choose_opponent(opponent));
        app.begin().run("E5").send(SuggestIntent::Switch(true));
        assert!(!app.may().suggest.is_granted() && app.job().is_none());
    }
    let mut app = Memory::default().open("#/go");
    app.paste("(;SZ[5]AB[ba]AW[aa](;B[ab]C[Correct])(;B[cc]))").send(SuggestIntent::Switch(true));
    assert!(matches!(app.screen(), Screen::Problem(_)) && app.job().is_none());
}
