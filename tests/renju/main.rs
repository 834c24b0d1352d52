//! Renju's forbidden moves by three routes: the rules engine, the search's board, and a reference.
#![cfg(not(target_arch = "wasm32"))]

mod crowded;
mod reference;

use laukums::bot::mnk::lab::{Geometry, PatternBoard};
use laukums::engine::mnk::{Foul, Rules, Setup};
use laukums::engine::{Side, Size};

/// Returns how many points were overlines, double fours, double threes and false double threes.
fn compare(positions: usize) -> [usize; 4] {
    let setup = Setup::five(Size::new(15, 15).unwrap(), Rules::Renju).unwrap();
    let (geometry, mut rng) = (Geometry::<4>::new(setup), fastrand::Rng::with_seed(0));
    let mut counts = [0; 4];
    for _ in 0..positions {
        let position = crowded::position(setup, &mut rng);
        let (board, reference) =
            (PatternBoard::of(&position, &geometry), reference::Board::of(&position));
        for cell in board.free() {
            let point = geometry.point(cell);
            let expected = reference.foul((point.column() as i32, point.row() as i32));
            assert_eq!(position.foul(point).map(|it| it.0), expected, "{point:?} in {position:?}");
            assert_eq!(
                board.is_forbidden(Side::First, cell),
                expected.is_some(),
                "{point:?} in {position:?}"
            );
            match expected {
                Some(Foul::Overline) => counts[0] += 1,
                Some(Foul::DoubleFour) => counts[1] += 1,
                Some(Foul::DoubleThree) => counts[2] += 1,
                None => counts[3] += usize::from(board.is_in_doubt(Side::First, cell)),
            }
        }
    }
    counts
}

#[test]
fn all_three_agree_on_crowded_positions() {
    let counts = compare(600);
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
#[ignore = "takes a minute in a release build"]
fn all_three_agree_on_a_hundred_thousand() {
    println!("overlines, double fours, double threes, false ones: {:?}", compare(100_000));
}
