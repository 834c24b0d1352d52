//! Proves a sample of the shipped files again, and checks the provers on known positions.

use std::fs;
use std::path::Path;

use laukums::engine::Side;
use laukums::engine::go::Move;

use crate::course::{Course, Game, Goal, Set, Step};
use crate::diagram::Diagram;
use crate::go::problem;
use crate::go::{Bits, Board, Fight, Kind};
use crate::tree::{Turn, Wrong};
use crate::{DIRECTORY, Result, lesson, prove, referee};

/// One problem in so many is proved again.
const STRIDE: usize = 5;

fn course() -> Course {
    prove::read_course(Path::new(DIRECTORY)).unwrap()
}

fn sets(game: Game) -> impl Iterator<Item = (Set, String)> {
    course().sets.into_iter().filter(move |set| set.game == game).map(|set| {
        let text = fs::read_to_string(Path::new(DIRECTORY).join(&set.file)).unwrap();
        (set, text)
    })
}

fn answer(board: &str, goal: Goal) -> Result<Step> {
    let board = board.split_whitespace().map(String::from).collect();
    lesson::filled(&Step { board, goal: Some(goal), ..Step::default() }, Game::Go)
}

#[test]
fn every_lesson_step_has_the_answer_that_its_goal_gives() {
    lesson::prove_course(&course()).unwrap();
}

#[test]
fn a_sample_of_the_go_problems_is_proved_again() {
    let mut count = 0;
    for (set, text) in sets(Game::Go) {
        count += problem::games(&text).count();
        for game in problem::games(&text).step_by(STRIDE) {
            prove::go_problem(&set, game).unwrap();
        }
    }
    assert!(count >= 240, "{count} problems");
}

#[test]
fn a_sample_of_the_tic_tac_toe_problems_is_proved_again() {
    let mut count = 0;
    for (_, text) in sets(Game::Mnk) {
        let steps: Vec<Step> = serde_json::from_str(&text).unwrap();
        count += steps.len();
        for step in steps.iter().step_by(STRIDE) {
            lesson::prove(step, Game::Mnk).unwrap();
        }
    }
    assert!(count >= 100, "{count} problems");
}

#[test]
fn a_problem_with_an_altered_line_is_refused() {
    let (set, text) = sets(Game::Go).next().unwrap();
    let game = problem::games(&text).next().unwrap();
    assert!(prove::go_problem(&set, &game.replacen("C[RIGHT]", "", 1)).is_err());
}

#[test]
fn a_group_with_a_false_eye_dies_although_the_eye_looks_like_a_ko() {
    let board = "....... ....... ....... ....... XXXXXX. OOO.XX. .O.OOX.";
    assert_eq!(answer(board, Goal::Kill("A2".into())).unwrap().right, ["D2"]);
}

#[test]
fn a_group_whose_life_hangs_on_a_ko_makes_no_problem() {
    let board = "....... ....... ....... XXXXX.. XXOOXX. OOOX.X. .O.OXX.";
    let error = answer(board, Goal::Kill("A2".into())).unwrap_err();
    assert!(error.to_string().contains("a ko"), "{error}");
}

#[test]
fn a_goal_about_a_stone_of_the_wrong_side_is_refused() {
    let board = "....... ....... ....... ....... XXXXXX. OOO.XX. .O.OOX.";
    for goal in [Goal::Live("A2".into()), Goal::Escape("A2".into()), Goal::Kill("A3".into())] {
        let error = answer(board, goal).unwrap_err();
        assert!(error.to_string().contains("wrong side"), "{error}");
    }
}

#[test]
fn the_referee_replays_a_wrong_move_that_has_no_reply() {
    let diagram = Diagram::parse(&["X..", "...", "..."]).unwrap();
    for (name, is_legal) in [("B2", true), ("A3", false)] {
        let wrong = Wrong { play: Move::Place(diagram.point(name).unwrap()), reply: None };
        let turn = Turn { right: Vec::new(), wrong: vec![wrong] };
        assert_eq!(referee::check_go(diagram, Side::First, None, &turn).is_ok(), is_legal);
    }
}

/// Whether every move of White's, anywhere, leaves Black a capture within `moves`.
fn is_doomed(fight: &Fight, board: &Board, moves: usize) -> bool {
    let captures = |board: Board| {
        let mut tries = board.moves(Side::First, board.all);
        tries.any(|(_, next)| is_doomed(fight, &next, moves - 1))
    };
    match fight.liberties(board).len() {
        0 => true,
        liberties if liberties > moves => false,
        _ => {
            board.moves(Side::Second, board.all).all(|(_, it)| captures(it))
                && captures(board.pass())
        }
    }
}

#[test]
fn a_search_of_every_move_without_zones_finds_the_same_short_captures() {
    let mut compared = 0;
    for (set, text) in sets(Game::Go) {
        let is_short = |game: &&str| (1..=3).any(|n| game.contains(&format!("GN[{}-{n}-", set.id)));
        for game in problem::games(&text).filter(is_short).step_by(STRIDE) {
            let problem = prove::go_problem(&set, game).unwrap();
            if problem.fight.kind == Kind::Hunt {
                let (board, left) = (problem.board, problem.level() - 1);
                let tries = board.moves(Side::First, board.all);
                let winning = tries.filter(|(_, next)| is_doomed(&problem.fight, next, left));
                let winning: Bits = winning.map(|(at, _)| at).collect();
                assert_eq!(winning, problem.solution.right_points().collect(), "{}", problem.id());
                compared += 1;
            }
        }
    }
    assert!(compared >= 10, "only {compared} problems were compared");
}
