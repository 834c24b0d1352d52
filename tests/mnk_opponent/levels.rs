//! What all levels share, and how they rank.

use std::collections::HashSet;

use laukums::bot::Budget;
use laukums::bot::mnk::Bot;
use laukums::engine::mnk::{Position, Reason, Setup, Status};
use laukums::engine::{Level, Side, Size};

use crate::trials::{self, Contestant, LADDER, position, setup};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const NODES: u64 = 2_000;

/// In how many of a hundred tries the move has this reason.
fn percent(board: &str, level: Level, reason: Reason) -> usize {
    let position = position(board, 3, Side::First);
    let mut bot = Bot::new(1);
    let mut advise = || bot.choose(&position, level.into(), &Budget::work(NODES)).unwrap().advice;
    (0..100).filter(|_| advise().reason == Some(reason)).count()
}

#[test]
fn every_level_takes_a_win() {
    for level in LEVELS {
        assert_eq!(percent("XX. OO. ...", level, Reason::Wins), 100);
    }
}

#[test]
fn easy_usually_blocks_and_the_others_always_do() {
    let [easy, medium, hard] = LEVELS.map(|level| percent("X.. OO. X..", level, Reason::Blocks));
    assert!((70..100).contains(&easy), "{easy}");
    assert_eq!([medium, hard], [100; 2]);
}

#[test]
fn no_level_moves_once_the_round_is_over() {
    for level in LEVELS {
        for board in ["XXX OO. ...", "XOX XOO OXX"] {
            let over = position(board, 3, Side::Second);
            assert_eq!(Bot::new(1).choose(&over, level.into(), &Budget::work(NODES)), None);
        }
    }
}

#[test]
fn one_bot_plays_legal_moves_to_the_end_on_one_odd_board_after_another() {
    let mut bot = Bot::new(1);
    for (columns, rows, win_length) in
        [(2, 2, 2), (10, 2, 2), (2, 10, 2), (10, 10, 10), (3, 10, 3), (10, 9, 6)]
    {
        for level in LEVELS {
            let setup = Setup::new(Size::new(columns, rows).unwrap(), win_length, false).unwrap();
            let mut position = Position::new(setup, Side::Second);
            while let Some(decision) = bot.choose(&position, level.into(), &Budget::work(1)) {
                position.play(decision.advice.point).unwrap();
            }
            assert_ne!(position.status(), Status::Playing);
        }
    }
}

#[test]
fn a_seed_repeats_its_round_and_no_level_repeats_itself_otherwise() {
    let start = position("X....... .....O.. ........ ........ ........ ........", 5, Side::First);
    for level in LEVELS {
        let pair = || [1, 2].map(|seed| Contestant::new(Some(level), NODES, seed));
        let round = |pair: &mut _| trials::play(start.clone(), pair).moves().to_vec();
        assert_eq!(round(&mut pair()), round(&mut pair()));
        let mut regulars = pair();
        assert_eq!((0..5).map(|_| round(&mut regulars)).collect::<HashSet<_>>().len(), 5);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for setup in [setup(7, 7, 4), setup(10, 10, 5)] {
        for pair in LADDER {
            let score = trials::score(setup, pair, 40, NODES);
            assert!(score >= 0.7, "{pair:?} scores {score} on {setup:?}");
        }
    }
}
