//! Reviews and the reasons for hints, on small games with one clear mistake.

use super::*;
use crate::analysis::{Analysis, Cost, Mistake, Place, PointsReview};
use crate::bot::review::ProofReview;
use crate::engine::go::{Edit, Setup, Step};
use crate::engine::{PerSide, Replay, Side, Size};

fn game(side: usize, rules: Rules, stones: [&str; 2], moves: &str) -> Position {
    let size = Size::new(side, side).unwrap();
    let points = |names: &str| names.split_whitespace().map(|it| size.parse(it).unwrap()).collect();
    let start = Edit::new(PerSide::new(points(stones[0]), points(stones[1])), None);
    let mut position = Position::with_stones(Setup::even(size, rules), &start);
    for name in moves.split_whitespace() {
        position.play(size.parse(name).map_or(Move::Pass, Move::Place)).unwrap();
    }
    position
}

fn review_by(bot: &mut Bot, end: &Position) -> Analysis {
    if is_capture_go(end) {
        let mut review = ProofReview::new(end.clone());
        while !review.analysis().is_complete() {
            review.step(bot);
        }
        return review.analysis().clone();
    }
    let mut review = PointsReview::new(end.setup().size());
    review.judge_by(Network::Small);
    while let Some(question) = review.questions().pop() {
        review.learn(bot.find(end, question, Network::Small, &|| 0.0));
    }
    review.analysis().clone()
}

fn review(end: &Position) -> Analysis {
    review_by(&mut Bot::new(0), end)
}

fn place(position: &Position, name: &str) -> Place {
    position.setup().size().parse(name).unwrap().into()
}

/// Black's four stones have C4 as their last liberty. Joining there saves them, as does D2.
/// ```text
/// 7 . . X O . . .
/// 6 . . X O . O .
/// 5 . . X O O O .
/// 4 . X . X X X O
/// 3 . . X O X O .
/// 2 . X X . O O .
/// 1 . . . X O . .
/// ```
const ATARI: [&str; 2] =
    ["C7 C6 C5 B4 D4 E4 F4 C3 E3 B2 C2 D1", "D7 D6 F6 D5 E5 F5 G4 D3 F3 E2 F2 E1"];

#[test]
fn stones_left_to_be_captured_are_named_with_the_move_that_saved_them() {
    let end = game(7, Rules::Chinese, ATARI, "A7 C4");
    let analysis = review(&end);
    assert_eq!(analysis.readings.len(), 3);
    let Mistake { number: 1, better, played, changed, .. } = &analysis.mistakes[0] else {
        panic!("{analysis:?}")
    };
    assert!([place(&end, "C4"), place(&end, "D2")].contains(&better.first.unwrap()));
    assert_eq!(played.sequel[0], Some(place(&end, "C4")));
    assert!(["D4", "E4", "F4", "E3"].iter().all(|name| changed.contains(&place(&end, name))));
}

#[test]
fn a_review_is_the_same_whatever_the_bot_has_done_before() {
    let (end, mut bot) = (game(7, Rules::Japanese, ATARI, "A7 C4"), Bot::new(7));
    bot.hint(&end, &crate::bot::Budget::work(50));
    assert_eq!(review_by(&mut bot, &end), review(&end));
}

#[test]
fn final_passes_and_handicap_stones_are_never_mistakes() {
    assert_eq!(review(&game(7, Rules::Chinese, ATARI, "pass pass")).mistakes, []);
    assert_eq!(review(&game(7, Rules::Chinese, ["", ""], "A1 pass A7 pass G1")).mistakes, []);
}

#[test]
fn a_record_with_moves_out_of_turn_and_on_stones_is_read_to_its_end() {
    let mut end = game(5, Rules::Chinese, ["", ""], "C3 C2");
    let point = |name| Move::Place(Size::new(5, 5).unwrap().parse(name).unwrap());
    for (side, name) in [(Side::Second, "A1"), (Side::First, "C2"), (Side::First, "C3")] {
        end.execute(&Step::Move(side, point(name)));
    }
    let analysis = review(&end);
    assert_eq!(analysis.readings.iter().filter(|it| matches!(it, Reading::Lead(_))).count(), 6);
    assert!(analysis.mistakes.iter().all(|mistake| mistake.number <= 2));
}

#[test]
fn the_simple_count_is_read_in_its_own_points() {
    let walls = ["B1 B2 B3 B4 B5 C1 C2 C3 C4 C5 A2 A4", "D1 D2 D3 D4 D5 E2 E4"];
    let end = game(5, Rules::Simple, walls, "pass pass");
    let komi = end.setup().komi().0 as f32 / 2.0;
    assert_eq!(review(&end).readings[2], Reading::lead(12.0 - 7.0 - komi));
}

#[test]
fn capture_go_names_the_move_after_which_the_capture_could_not_be_stopped() {
    // White's stone under the second line is chased along the edge.
    let end = game(9, Rules::Capture(1), ["", ""], "E2 E1 D1 F1 F2 G1 G2 H1 H2 J1 J2");
    let analysis = review(&end);
    assert_eq!(analysis.readings[0], Reading::Unknown);
    assert_eq!(analysis.readings[11], Reading::Wins(Side::First, 0));
    let [mistake] = &analysis.mistakes[..] else { panic!("{analysis:?}") };
    assert_eq!(mistake.number, 2);
    assert!(matches!(mistake.cost(), Cost::Lost { could_draw: false, .. }));
}

/// Whether the side to move can force a capture within so many of its moves, by trying everything.
fn can_force(position: &mut Position, moves: u8) -> bool {
    let attacker = position.to_move();
    let plays: Vec<_> = position.board().empty().iter().map(Some).chain([None]).collect();
    let after = |position: &mut Position, play, test: &mut dyn FnMut(&mut Position) -> bool| {
        position.try_move(play).then(|| (test(position), position.retract()).0)
    };
    moves > 0
        && plays.iter().any(|&play| {
            after(position, play, &mut |position| match position.turn() {
                None => position.winner() == Some(attacker),
                Some(_) => plays.iter().all(|&reply| {
                    let mut still_wins =
                        |it: &mut Position| it.turn().is_some() && can_force(it, moves - 1);
                    after(position, reply, &mut still_wins) != Some(false)
                }),
            }) == Some(true)
        })
}

#[test]
fn every_short_forced_capture_that_is_claimed_survives_trying_all_defences() {
    let (mut rng, mut bot, mut claims) = (fastrand::Rng::with_seed(3), Bot::new(0), 0);
    for goal in [1, 2].repeat(15) {
        let mut position = game(4, Rules::Capture(goal), ["", ""], "");
        let mut points: Vec<_> = position.setup().size().points().collect();
        rng.shuffle(&mut points);
        for point in points {
            if let [Reading::Wins(side, moves @ 2..=3), _] = bot.read(&position, None)
                && side == position.to_move()
            {
                assert!(can_force(&mut position, moves), "{position:?}");
                claims += 1;
            }
            position.try_move(Some(point));
        }
    }
    assert!(claims > 30, "only {claims} claims were checked");
}

#[test]
fn a_hint_names_the_stones_that_it_saves() {
    let position = game(7, Rules::Chinese, ATARI, "");
    let capture = Move::Place(position.setup().size().parse("C4").unwrap());
    let at_stake = Place::list(Bot::new(0).explain(&position, capture).at_stake);
    assert!(at_stake.contains(&place(&position, "E4")));
}
