//! Seeded random games, checked against naive rules and against invariants.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;

use laukums::engine::{Point, Side, Size, go, mnk};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every straight run of `length` cells.
fn windows(size: Size, length: usize) -> Vec<Vec<Point>> {
    let run = |start: Point, (right, down): (isize, isize)| -> Option<Vec<Point>> {
        let cell = |step| {
            size.point(
                start.column().checked_add_signed(right * step)?,
                start.row().checked_add_signed(down * step)?,
            )
        };
        (0..length as isize).map(cell).collect()
    };
    size.points()
        .flat_map(|start| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| run(start, way)))
        .flatten()
        .collect()
}

fn naive_status(position: &mnk::Position, windows: &[Vec<Point>]) -> mnk::Status {
    let count = |window: &[Point], owner| {
        window.iter().filter(|&&cell| position.colour_at(cell) == owner).count()
    };
    let free = count(&position.setup().size().points().collect::<Vec<_>>(), None);
    let reaches = |side: Side, moves| {
        windows
            .iter()
            .any(|window| count(window, Some(side.other())) == 0 && count(window, None) <= moves)
    };
    match Side::BOTH.into_iter().find(|&side| reaches(side, 0)) {
        Some(side) => mnk::Status::Won(side),
        None if free == 0 => mnk::Status::Full,
        None if reaches(position.to_move(), free.div_ceil(2))
            || reaches(position.to_move().other(), free / 2) =>
        {
            mnk::Status::Playing
        }
        None => mnk::Status::Hopeless,
    }
}

/// The first and last cell of each line of the side that has just moved.
fn naive_lines(position: &mnk::Position, windows: &[Vec<Point>]) -> BTreeSet<(Point, Point)> {
    let mover = Some(position.to_move().other());
    let is_full = |window: &&[Point]| window.iter().all(|&cell| position.colour_at(cell) == mover);
    let full: Vec<&[Point]> = windows.iter().map(Vec::as_slice).filter(is_full).collect();
    let mut lines = BTreeSet::new();
    for &first in &full {
        if full.iter().any(|earlier| continues(first, earlier)) {
            continue;
        }
        let mut last = first;
        while let Some(&next) = full.iter().find(|next| continues(next, last)) {
            last = next;
        }
        lines.insert((first[0], last[last.len() - 1]));
    }
    lines
}

/// Whether `next` is `window` moved on by one cell.
fn continues(next: &[Point], window: &[Point]) -> bool {
    let direction = |cells: &[Point]| {
        (cells[1].column().wrapping_sub(cells[0].column()), cells[1].row() - cells[0].row())
    };
    next[0] == window[1] && direction(next) == direction(window)
}

#[test]
fn the_line_scanner_agrees_with_a_naive_one_on_all_285_settings() {
    let mut random = fastrand::Rng::with_seed(285);
    let sizes =
        (2..=10).flat_map(|columns| (2..=10).map(move |rows| Size::new(columns, rows).unwrap()));
    let setups: Vec<_> = sizes
        .flat_map(|size| (2..=10).flat_map(move |length| mnk::Setup::new(size, length, true)))
        .collect();
    assert_eq!(setups.len(), 285);
    for setup in setups {
        let windows = windows(setup.size(), setup.win_length());
        for starter in Side::BOTH.repeat(2) {
            let mut cells: Vec<_> = setup.size().points().collect();
            random.shuffle(&mut cells);
            let (mut position, mut earlier) = (mnk::Position::new(setup, starter), Vec::new());
            while position.status() == mnk::Status::Playing {
                earlier.push(position.clone());
                position.play(cells.pop().unwrap()).unwrap();
                assert_eq!(position.status(), naive_status(&position, &windows), "{position:?}");
            }
            let lines = position.winning_lines().into_iter().map(|line| (line.from, line.to));
            assert_eq!(lines.collect::<BTreeSet<_>>(), naive_lines(&position, &windows));
            while let Some(before) = earlier.pop() {
                position.retract();
                assert_eq!(position, before);
            }
        }
    }
}

/// Whether every stone can reach an empty point through its own colour.
fn all_breathe(board: &go::Board) -> bool {
    let mut alive: BTreeSet<_> =
        board.size().points().filter(|&point| board.at(point).is_none()).collect();
    let touches =
        |a: Point, b: Point| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row()) == 1;
    let feeds = |from: Point, to: Point| {
        touches(from, to) && board.at(from).is_none_or(|side| board.at(to) == Some(side))
    };
    while let Some(next) = board
        .size()
        .points()
        .find(|point| !alive.contains(point) && alive.iter().any(|&from| feeds(from, *point)))
    {
        alive.insert(next);
    }
    alive.len() == board.size().points().count()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn go_keeps_its_invariants_and_undo_and_redo_restore_all(
        (columns, rows) in (2..6usize, 2..6usize),
        superko: bool,
        tries in prop::collection::vec((0..6usize, 0..5usize), 0..150),
    ) {
        let size = Size::new(columns, rows).unwrap();
        let rules = if superko { go::Rules::Chinese } else { go::Rules::Japanese };
        let mut position = go::Position::new(go::Setup::even(size, rules));
        let mut line = Vec::new();
        for (column, row) in tries {
            let play = if (column, row) == (5, 0) { go::Move::Pass } else { go::Move::Place(size.point(column % columns, row % rows).unwrap()) };
            let before = position.clone();
            if position.play(play).is_err() {
                prop_assert_eq!(&position, &before);
                continue;
            }
            line.push((before, play));
            prop_assert!(all_breathe(position.board()));
            for side in Side::BOTH {
                let placed = position.moves().filter(|&(mover, play)| mover == side && play != go::Move::Pass).count();
                prop_assert_eq!(placed, position.board().stones(side).len() + position.captures(side.other()));
            }
            let mut banned = line.iter().rev().take(if superko { usize::MAX } else { 2 });
            prop_assert!(play == go::Move::Pass || banned.all(|(earlier, _)| earlier.board() != position.board()));
        }
        let end = position.clone();
        for (before, _) in line.iter().rev() {
            position.retract();
            prop_assert_eq!(&position, before);
        }
        line.iter().for_each(|&(_, play)| position.play(play).unwrap());
        prop_assert_eq!(position, end);
    }
}
