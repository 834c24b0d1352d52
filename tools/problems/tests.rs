//! Proves a sample of the shipped files again, and checks the provers on known positions.

use std::fs;
use std::path::Path;

use laukums::engine::Side;
use laukums::engine::go::Move;

use crate::course::{Course, Game, Goal, Set, Step};
use crate::diagram::Diagram;
use crate::go::{Difficulty, Intuition, record};
use crate::tree::{Turn, Wrong};
use crate::{DIRECTORY, Result, lesson, prove, ratings, referee};

/// One problem in so many is proved again.
pub const STRIDE: usize = 10;

fn course() -> Course {
    prove::read_course(Path::new(DIRECTORY)).unwrap()
}

pub fn sets(game: Game) -> impl Iterator<Item = (Set, String)> {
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
    let (mut count, mut intuition) = (0, Intuition::new());
    let ratings = ratings::read(Path::new(DIRECTORY)).unwrap();
    for (set, text) in sets(Game::Go) {
        count += record::games(&text).count();
        for game in record::games(&text).step_by(STRIDE) {
            let record = prove::go_problem(&set, game, &mut intuition).unwrap();
            assert_eq!(Difficulty::of(&record.problem, &mut intuition).rating, ratings[&record.id]);
        }
    }
    assert!(count >= 1000, "{count} problems");
}

#[test]
fn a_sample_of_the_line_games_problems_is_proved_again() {
    let ratings = ratings::read(Path::new(DIRECTORY)).unwrap();
    for (game, least) in [(Game::Mnk, 100), (Game::Five, 200)] {
        let mut count = 0;
        for (set, text) in sets(game) {
            let steps: Vec<Step> = serde_json::from_str(&text).unwrap();
            count += steps.len();
            for step in steps.iter().step_by(STRIDE) {
                assert_eq!(prove::line_problem(&set, step).unwrap(), ratings[&step.id]);
            }
        }
        assert!(count >= least, "{count} problems of {game:?}");
    }
}

#[test]
fn the_two_line_provers_agree_on_the_small_boards_of_five() {
    let steps = sets(Game::Mnk).flat_map(|it| serde_json::from_str::<Vec<Step>>(&it.1).unwrap());
    let is_short = |step: &Step| matches!(step.goal, Some(Goal::Win(..=4) | Goal::Hold(..=4)));
    let steps: Vec<_> = steps.filter(|step| step.length == Some(5) && is_short(step)).collect();
    assert!(steps.len() >= 20, "{} problems", steps.len());
    for step in steps {
        let first = |step: &Step| step.right[0].split(' ').next().map(str::to_owned);
        let again = lesson::filled(&step, Game::Five).unwrap();
        assert!(again.right.iter().all(|line| line.split(' ').next() == first(&step).as_deref()));
    }
}

#[test]
fn a_problem_with_an_altered_line_is_refused() {
    let (set, text) = sets(Game::Go).next().unwrap();
    let game = record::games(&text).next().unwrap();
    assert!(
        prove::go_problem(&set, &game.replacen("C[RIGHT]", "", 1), &mut Intuition::new()).is_err()
    );
}

#[test]
fn a_group_with_a_false_eye_dies_although_the_eye_looks_like_a_ko() {
    let board = "....... ....... ....... ....... XXXXXX. OOO.XX. .O.OOX.";
    assert_eq!(answer(board, Goal::Kill("A2".into())).unwrap().right, ["D2"]);
}

#[test]
fn a_group_whose_life_hangs_on_a_ko_makes_no_lesson_step() {
    let board = "....... ....... ....... XXXXXX. OOOOXX. ...OXX. ...O.X.";
    let error = answer(board, Goal::Kill("A3".into())).unwrap_err();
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
        let wrong = Wrong::new(Move::Place(diagram.point(name).unwrap()), None);
        let turn = Turn { right: Vec::new(), wrong: vec![wrong] };
        assert_eq!(referee::check_go(diagram, Side::First, None, &turn).is_ok(), is_legal);
    }
}
