//! The hard level plays perfectly where it can, and claims only what is true.

use std::collections::HashSet;

use laukums::bot::Budget;
use laukums::bot::mnk::Bot;
use laukums::engine::mnk::{Advice, Position, Proof, Reason, Setup, Status};
use laukums::engine::{Level, Side};

use crate::minimax::{Minimax, WIN};
use crate::trials::{Setting, Tactic, Value, after, legal_moves, position, setup};

const NODES: u64 = 100_000;

fn advise(bot: &mut Bot, position: &Position, nodes: u64) -> Advice {
    bot.choose(position, Level::Hard.into(), &Budget::work(nodes)).unwrap().advice
}

/// A position with `free` cells left, reached by random moves that do not end the round.
fn random_position(setup: Setup, free: usize, random: &mut fastrand::Rng) -> Option<Position> {
    let mut position = Position::new(setup, random.choice(Side::BOTH)?);
    while legal_moves(&position).len() > free {
        let sequels = legal_moves(&position).into_iter().map(|point| after(&position, point));
        position = random
            .choice(sequels.filter(|next| next.status() == Status::Playing).collect::<Vec<_>>())?;
    }
    Some(position)
}

/// Random endings in which neither side can win at once, each with a minimax of its own.
fn endings(count: usize, free: usize) -> impl Iterator<Item = (Position, Minimax)> {
    let setups =
        [(3, 4, 3), (4, 3, 3), (4, 4, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4), (4, 6, 4), (6, 5, 5)];
    let mut random = fastrand::Rng::with_seed(1);
    let quiet = |position: &Position| {
        let advice =
            Bot::new(0).choose(position, Level::Medium.into(), &Budget::work(1)).unwrap().advice;
        !matches!(advice.reason, Some(Reason::Wins | Reason::Blocks))
    };
    let positions = setups.into_iter().cycle().filter_map(move |(columns, rows, win_length)| {
        random_position(setup(columns, rows, win_length), free, &mut random)
    });
    positions.filter(quiet).take(count).map(|position| (position, Minimax::default()))
}

fn proof_of(score: i32) -> Proof {
    let moves = (WIN - score.abs() + 1).unsigned_abs() / 2;
    match score.signum() {
        1 => Proof::Win { moves },
        -1 => Proof::Loss { moves },
        _ => Proof::Draw,
    }
}

#[test]
fn it_keeps_and_proves_the_value_of_every_solved_position() {
    let mut bot = Bot::new(1);
    for tactic in Tactic::all() {
        let decision =
            bot.choose(&tactic.position(), Level::Hard.into(), &Budget::work(NODES)).unwrap();
        assert!(tactic.keeps_value(&decision), "{}: {decision:?}", tactic.id);
        assert_eq!(Value::proved(decision.advice.proof), tactic.value, "{}", tactic.id);
    }
}

#[test]
fn it_proves_the_value_of_every_move_in_the_solved_positions() {
    let mut bot = Bot::new(1);
    for tactic in Tactic::all() {
        let position = tactic.position();
        for point in legal_moves(&position) {
            let proof = advise(&mut bot, &after(&position, point), NODES).proof;
            assert_eq!(Value::proved(proof), tactic.value_after(point), "{} {point:?}", tactic.id);
        }
    }
}

#[test]
fn it_wins_as_quickly_and_loses_as_slowly_as_minimax() {
    let mut bot = Bot::new(1);
    for (position, mut minimax) in endings(40, 10) {
        let advice = advise(&mut bot, &position, NODES);
        let best = minimax.score(&position);
        assert_eq!(minimax.score_of(&position, advice.point), best, "{position:?}");
        assert_eq!(advice.proof, Some(proof_of(best)), "{position:?}");
    }
}

#[test]
fn whatever_it_claims_on_a_starved_budget_holds_for_its_move() {
    let mut claims = 0;
    for (position, mut minimax) in endings(24, 10) {
        let mut bot = Bot::new(1);
        for nodes in [1, 30, 300, 1000] {
            let advice = advise(&mut bot, &position, nodes);
            let truth = proof_of(minimax.score(&position));
            let played = proof_of(minimax.score_of(&position, advice.point));
            let holds = match (advice.proof, truth, played) {
                (Some(Proof::Win { moves }), _, Proof::Win { moves: needed })
                | (Some(Proof::Loss { moves }), Proof::Loss { moves: needed }, _) => {
                    needed <= moves
                }
                (proof, ..) => {
                    proof.is_none() || [proof, Some(truth), Some(played)] == [Some(Proof::Draw); 3]
                }
            };
            assert!(holds, "{advice:?} where the truth is {truth:?} in {position:?}");
            claims += usize::from(advice.proof.is_some());
        }
    }
    assert!(claims > 40, "{claims}");
}

#[test]
fn no_line_of_play_takes_the_value_of_a_board_of_up_to_15_cells() {
    for setting in Setting::up_to(15) {
        assert!(setting.defend(NODES, 1).is_ok(), "{setting:?}");
    }
}

#[test]
fn against_itself_it_reaches_the_known_value_of_boards_of_up_to_30_cells() {
    for setting in Setting::up_to(30) {
        assert_eq!(setting.self_play(NODES / 4, 1), setting.value, "{setting:?}");
    }
}

#[test]
fn it_proves_big_boards_drawn_by_weight_and_by_pairing() {
    for (side, win_length) in [(10, 8), (6, 5)] {
        let empty = Position::new(setup(side, side, win_length), Side::Second);
        assert_eq!(advise(&mut Bot::new(1), &empty, NODES).proof, Some(Proof::Draw));
    }
}

#[test]
fn it_opens_the_classic_game_in_any_corner_where_seven_replies_of_eight_lose() {
    let empty = position("... ... ...", 3, Side::First);
    let mut bot = Bot::new(1);
    let name = |_| empty.setup().size().name(advise(&mut bot, &empty, NODES).point);
    let openings: HashSet<_> = (0..40).map(name).collect();
    assert_eq!(openings, ["A1", "A3", "C1", "C3"].map(String::from).into());
}

#[test]
fn it_sees_a_double_three_coming_and_wins_with_its_own() {
    let board = "O.........
                 ..........
                 ..........
                 ....X.....
                 ....X.....
                 .....XX...
                 ..........
                 ..........
                 ..........
                 O.O......O";
    let attack = advise(&mut Bot::new(1), &position(board, 5, Side::First), NODES);
    assert_eq!(attack.proof, Some(Proof::Win { moves: 3 }));
    let defence = advise(&mut Bot::new(1), &position(board, 5, Side::Second), NODES).point;
    let defended = after(&position(board, 5, Side::Second), defence);
    let proof = advise(&mut Bot::new(1), &defended, NODES).proof;
    // Every move of O's loses here, so a defence can only put the end off.
    assert!(matches!(proof, Some(Proof::Win { moves: 4.. })), "{proof:?}");
}

#[test]
fn its_advice_gives_the_plainest_reason() {
    for (board, win_length, reason) in [
        ("XX. OO. ...", 3, Some(Reason::Wins)),
        ("X.. OO. X..", 3, Some(Reason::Blocks)),
        ("XO. .X. ..O", 3, Some(Reason::DoubleThreat)),
        ("....... ..OO... ....... X.....X", 4, Some(Reason::StopsDoubleThreat)),
        ("XO. ... ...", 3, Some(Reason::Threat)),
        ("... ... ...", 3, None),
    ] {
        let advice = advise(&mut Bot::new(1), &position(board, win_length, Side::First), NODES);
        assert_eq!(advice.reason, reason, "{board}");
    }
}

#[test]
fn it_keeps_to_its_budget() {
    let empty = Position::new(setup(10, 10, 5), Side::First);
    let nodes = Bot::new(1).choose(&empty, Level::Hard.into(), &Budget::work(NODES)).unwrap().nodes;
    assert!((NODES..NODES + NODES / 50).contains(&nodes), "{nodes}");
}
