//! The search's board, threats and arguments, against the rules and against plain search.

use std::collections::HashMap;

use super::bitboard::Bitboard;
use super::draws::Windows;
use super::threats::Outlook;
use super::*;
use crate::engine::{PerSide, Size};

/// Calls `check` on every position of some random rounds, with the board that followed the moves.
fn each_position(
    setups: &[[usize; 3]],
    rounds: usize,
    mut check: impl FnMut(&Position, &PatternBoard),
) {
    let evals = EvalTable::new(&weights::WEIGHTS);
    let mut rng = fastrand::Rng::with_seed(1);
    for &[columns, rows, win_length] in setups {
        let setup = Setup::new(Size::new(columns, rows).unwrap(), win_length, false).unwrap();
        let geometry = Geometry::new(setup);
        for starter in Side::BOTH.into_iter().cycle().take(rounds) {
            let mut position = Position::new(setup, starter);
            let mut board = PatternBoard::of(&position, &geometry, &evals);
            while position.status() == Status::Playing {
                check(&position, &board);
                let cell = match threats::outlook(&board) {
                    Outlook::Forced(cell) => cell,
                    _ => board.free().pick(&mut rng).unwrap(),
                };
                position.play(setup.size().point_at(cell.into()).unwrap()).unwrap();
                board.play(cell);
            }
        }
    }
}

/// The cells where the rules say that `side` would win, given more stones on `extra`.
fn winning_cells(position: &Position, free: Bitboard, side: Side, extra: Bitboard) -> Bitboard {
    let point = |cell: Cell| position.setup().size().point_at(cell.into()).unwrap();
    let mut stones = PerSide::from_fn(|side| position.stones(side));
    extra.into_iter().for_each(|cell| stones[side].insert(point(cell)));
    let start = Position::with_stones(position.setup(), stones, side).unwrap();
    let wins = |&cell: &Cell| {
        let mut next = start.clone();
        next.play(point(cell)).is_ok() && next.status() == Status::Won(side)
    };
    free.into_iter().filter(wins).collect()
}

#[test]
fn wins_fours_and_forks_are_where_the_rules_put_them() {
    let setups = [[2, 2, 2], [2, 10, 2], [10, 3, 3], [5, 7, 4], [7, 6, 5], [10, 10, 5], [8, 7, 7]];
    each_position(&setups, 2, |position, board| {
        let side = board.mover();
        let wins = winning_cells(position, board.free(), side, Bitboard::NONE);
        assert_eq!(board.cells(side, Threat::Win), wins, "{position:?}");
        for cell in board.wanted(side).into_iter().filter(|_| wins.is_empty()) {
            let made = winning_cells(position, board.free(), side, Bitboard::only(cell));
            assert_eq!(board.wins_after(side, cell), made);
            assert_eq!(board.fours(side).contains(cell), !made.is_empty());
            assert_eq!(board.cells(side, Threat::Fork).contains(cell), made.len() > 1);
        }
    });
}

#[test]
fn keys_and_standing_do_not_depend_on_how_a_position_was_reached() {
    let evals = EvalTable::new(&weights::WEIGHTS);
    each_position(&[[3, 3, 3], [4, 9, 4], [10, 10, 5]], 4, |position, board| {
        let rebuilt = PatternBoard::of(position, board.geometry, &evals);
        assert_eq!((board.key(), board.evaluate()), (rebuilt.key(), rebuilt.evaluate()));
        for cell in board.free() {
            assert_eq!(board.key_after(cell), board.after(cell).key());
        }
    });
}

/// Whether the mover wins within `plies` by fours alone, trying them in every order.
fn wins_within(board: &PatternBoard, plies: u8) -> bool {
    match threats::outlook(board) {
        Outlook::Won { plies: needed, .. } => needed <= plies,
        Outlook::Lost { .. } | Outlook::Drawn => false,
        _ if plies < threats::WIN_BY_FORK => false,
        _ => board.fours(board.mover()).into_iter().any(|four| {
            let next = board.after(four);
            match threats::outlook(&next) {
                Outlook::Lost { .. } => true,
                Outlook::Forced(block) => wins_within(&next.after(block), plies - 2),
                _ => false,
            }
        }),
    }
}

#[test]
fn every_move_that_the_threats_rule_out_loses_as_soon_as_they_say() {
    let mut vcfs = 0;
    each_position(
        &[[5, 5, 3], [6, 6, 4], [4, 9, 4], [8, 8, 5], [10, 10, 5]],
        60,
        |position, board| {
            if matches!(threats::outlook(board), Outlook::Open) {
                let options = threats::options(board, &mut NodeCounter::new(Budget::work(1)));
                vcfs += usize::from(options.others_lose_in > threats::LOSS_BY_FORK);
                for cell in board.live() - options.cells {
                    assert!(
                        wins_within(&board.after(cell), options.others_lose_in - 1),
                        "{cell} in {position:?}"
                    );
                }
            }
        },
    );
    assert!(vcfs > 100, "{vcfs}");
}

/// Whether `maker` completes a line against a player who cannot win, only block.
fn completes(board: &PatternBoard, maker: Side, seen: &mut HashMap<u64, bool>) -> bool {
    let making = board.mover() == maker;
    if making && !board.cells(maker, Threat::Win).is_empty() {
        return true;
    }
    if let Some(&known) = seen.get(&board.key()) {
        return known;
    }
    let wanted = board.wanted(maker);
    let mut outcomes = wanted.into_iter().map(|cell| completes(&board.after(cell), maker, seen));
    let outcome = if making {
        outcomes.any(|won| won)
    } else {
        !wanted.is_empty() && outcomes.all(|won| won)
    };
    seen.insert(board.key(), outcome);
    outcome
}

#[test]
fn a_player_argued_unable_to_win_cannot_beat_a_blocker() {
    let mut argued = 0;
    each_position(&[[3, 4, 3], [4, 4, 4], [5, 5, 4], [6, 6, 5]], 40, |position, board| {
        if board.wanted(board.mover()).len() <= 11 && Windows::default().mover_cannot_win(board) {
            argued += 1;
            assert!(!completes(board, board.mover(), &mut HashMap::new()), "{position:?}");
        }
    });
    assert!(argued > 500, "{argued}");
}

#[test]
fn a_full_table_keeps_its_costly_entries() {
    let mut table = tt::TranspositionTable::new(1 << 10);
    let mut rng = fastrand::Rng::with_seed(1);
    let costly = rng.u64(..);
    table.put(costly, 1_u64, 1 << 40);
    for _ in 0..200 {
        let key = rng.u64(..);
        assert_eq!(table.get(key), None);
        table.put(key, key, 1);
        assert_eq!(table.get(key), Some(&key));
    }
    assert_eq!(table.get(costly), Some(&1));
}
