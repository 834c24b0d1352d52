//! The search's board, threats and arguments, against the rules and against plain search.

use std::collections::HashMap;

use super::board::PatternBoard;
use super::draws::LiveWindows;
use super::geometry::Geometry;
use super::network::Network;
use super::node_counter::NodeCounter;
use super::score::Plies;
use super::shape::Threat;
use super::threats::Outlook;
use super::*;
use crate::engine::mnk::Rules;
use crate::engine::{Side, Size};

const W: usize = 7;

type Bitboard = super::bitboard::Bitboard<W>;
type Board<'a> = PatternBoard<'a, W>;

fn small(setups: &[[usize; 3]]) -> Vec<Setup> {
    let setup = |&[columns, rows, length]: &[usize; 3]| {
        Setup::new(Size::new(columns, rows).unwrap(), length, false).unwrap()
    };
    setups.iter().map(setup).collect()
}

/// Under each of the rules.
fn five(side: usize) -> Vec<Setup> {
    Rules::ALL.map(|rules| Setup::five(Size::new(side, side).unwrap(), rules).unwrap()).into()
}

/// Calls `check` on every position of some random rounds, with the board that followed the moves.
fn each_position(setups: &[Setup], rounds: usize, mut check: impl FnMut(&Position, &Board)) {
    let mut rng = fastrand::Rng::with_seed(1);
    for &setup in setups {
        let geometry = Geometry::new(setup);
        for starter in Side::BOTH.into_iter().cycle().take(rounds) {
            let mut position = Position::new(setup, starter);
            let mut board = PatternBoard::of(&position, &geometry);
            while position.status() == Status::Playing {
                check(&position, &board);
                let cell = match threats::outlook(&board) {
                    Outlook::Forced(cell) => cell,
                    _ => board.allowed(board.mover(), board.free()).pick(&mut rng).unwrap(),
                };
                position.play(geometry.point(cell)).unwrap();
                board.play(cell);
            }
        }
    }
}

/// The cells where the rules say that the mover would win, given a stone on `extra`.
fn winning_cells(position: &Position, board: &Board, extra: Option<Cell>) -> Bitboard {
    let (colour, mut stones) = (board.mover(), position.stones_by_colour());
    extra.into_iter().for_each(|cell| stones[colour].insert(board.geometry.point(cell)));
    let start = Position::with_stones(position.setup(), stones, colour).unwrap();
    let wins = |&cell: &Cell| {
        let mut next = start.clone();
        next.play(board.geometry.point(cell)).is_ok() && next.status() == Status::Won(colour)
    };
    let near = extra.map_or(board.free(), |extra| board.free() & board.geometry.reach[extra]);
    near.into_iter().filter(wins).collect()
}

#[test]
fn wins_fours_and_forks_are_where_the_rules_put_them() {
    let setups = [[2, 2, 2], [2, 10, 2], [10, 3, 3], [5, 7, 4], [7, 6, 5], [10, 10, 5], [8, 7, 7]];
    let long = Setup::five(Size::new(20, 5).unwrap(), Rules::Exact).unwrap();
    each_position(&[small(&setups), five(9), vec![long]].concat(), 2, |position, board| {
        let side = board.mover();
        let wins = winning_cells(position, board, None);
        assert_eq!(board.cells(side, Threat::Win), wins, "{position:?}");
        for cell in board.allowed(side, board.wanted(side)).into_iter().filter(|_| wins.is_empty())
        {
            let made = winning_cells(position, board, Some(cell));
            assert_eq!(board.wins_after(side, cell), made);
            assert_eq!(board.fours(side).contains(cell), !made.is_empty());
            assert_eq!(board.cells(side, Threat::Fork).contains(cell), made.len() > 1);
        }
    });
}

#[test]
fn keys_and_values_do_not_depend_on_how_a_position_was_reached() {
    let network = Network::new(&weights::built_in(), Rules::Renju);
    let setups = [small(&[[3, 3, 3], [4, 9, 4], [10, 10, 5]]), five(20)].concat();
    each_position(&setups, 1, |position, board| {
        assert_eq!(board.key(), PatternBoard::of(position, board.geometry).key());
        for cell in board.free().into_iter().step_by(1 + board.free().len() as usize / 8) {
            let next = board.after(cell);
            assert_eq!(board.key_after(cell), next.key());
            let sums = [network.sums_after(&network.sums(board), &next), network.sums(&next)];
            let [updated, afresh] = sums.map(|sums| network.judge(&sums).value());
            assert!(updated.abs_diff(afresh) <= 1, "{updated} and {afresh}");
        }
    });
}

/// Whether the mover wins within `plies` by fours alone, trying them in every order.
fn wins_within(board: &Board, plies: Plies) -> bool {
    match threats::outlook(board) {
        Outlook::Won { plies: needed, .. } => needed <= plies,
        Outlook::Lost { .. } | Outlook::Drawn => false,
        _ if plies < threats::WIN_BY_FORK => false,
        _ => board.allowed(board.mover(), board.fours(board.mover())).into_iter().any(|four| {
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
    let setups = [small(&[[5, 5, 3], [6, 6, 4], [4, 9, 4], [8, 8, 5]]), five(10)].concat();
    each_position(&setups, 60, |position, board| {
        if matches!(threats::outlook(board), Outlook::Open) {
            let options = threats::options(board, &mut NodeCounter::new(Budget::work(1)));
            vcfs += usize::from(options.others_lose_in > threats::LOSS_BY_FORK);
            for cell in board.allowed(board.mover(), board.live() - options.cells) {
                let next = board.after(cell);
                assert!(wins_within(&next, options.others_lose_in - 1), "{cell} in {position:?}");
            }
        }
    });
    assert!(vcfs > 100, "{vcfs}");
}

#[test]
fn the_thorough_search_finds_every_run_of_fours_and_invents_none() {
    let mut found = 0;
    each_position(&five(9), 25, |position, board| {
        if matches!(threats::outlook(board), Outlook::Open) {
            let vcf = vcf::search(board, &mut NodeCounter::new(Budget::work(u64::MAX)));
            let plies = vcf.as_ref().map_or(9, |vcf| vcf.plies);
            assert_eq!(vcf.is_some(), wins_within(board, plies), "{position:?}");
            found += usize::from(vcf.is_some());
        }
    });
    assert!(found > 100, "{found}");
}

/// Whether `maker` completes a line against a player who cannot win, only block.
fn completes(board: &Board, maker: Side, seen: &mut HashMap<u64, bool>) -> bool {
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
    let setups = small(&[[3, 4, 3], [4, 4, 4], [5, 5, 4], [6, 6, 5]]);
    each_position(&setups, 40, |position, board| {
        let is_small = board.wanted(board.mover()).len() <= 11;
        if is_small && LiveWindows::default().mover_cannot_win(board) {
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

#[test]
fn a_run_of_fours_is_proved_when_it_begins_with_a_forced_block() {
    let moves =
        "C6 G9 D5 F12 G11 D9 E13 H8 F10 E9 F9 F8 E8 D7 D10 E7 H10 G7 G10 E10 F7 F6 I12 H11 I10";
    let setup = Setup::five(Size::new(15, 15).unwrap(), Rules::Renju).unwrap();
    let mut position = Position::new(setup, Side::First);
    moves.split(' ').for_each(|it| position.play(setup.size().parse(it).unwrap()).unwrap());
    let decision = Bot::new(0).choose(&position, Grade::HIGHEST, &Budget::work(2_000)).unwrap();
    assert!(matches!(decision.advice.proof, Some(Proof::Win { .. })), "{decision:?}");
}
