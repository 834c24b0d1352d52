//! The integer arithmetic against plain sums, and the predictor's promises.

use std::array::from_fn;

use bytemuck::cast;
use fastrand::Rng;

use super::conv::{Channels, Conv, Image};
use super::*;
use crate::bot::go::board::Layout;

/// As many as in KataGo's network, where a sum comes nearest to overflowing.
const CHANNELS: usize = 128;
const VECTORS: usize = CHANNELS / 8;
type Point = [f32; CHANNELS];

fn plain_convolution(kernel: &[Point], layout: Layout, points: &[Point]) -> Vec<Point> {
    let (columns, rows) = (usize::from(layout.columns), usize::from(layout.rows));
    let sum = |point: usize, output: usize| {
        let mut sum = 0.0;
        for (tap, weights) in kernel.chunks(kernel.len() / 9).enumerate() {
            let (column, row) = (point % columns + tap % 3, point / columns + tap / 3);
            if (1..=columns).contains(&column) && (1..=rows).contains(&row) {
                let terms = points[(row - 1) * columns + column - 1].iter().zip(weights);
                sum += terms.map(|(input, weights)| input * weights[output]).sum::<f32>();
            }
        }
        sum
    };
    (0..points.len()).map(|point| from_fn(|output| sum(point, output))).collect()
}

/// No output may be off by more than a hundredth of the largest.
fn assert_near(
    inputs: usize,
    mut weight: impl FnMut() -> f32,
    mut input: impl FnMut(usize) -> f32,
) {
    let kernel: Vec<Point> = (0..9 * inputs).map(|_| from_fn(|_| weight())).collect();
    let conv = Conv::<VECTORS>::new(&kernel.iter().copied().map(cast).collect::<Vec<_>>());
    let mut image = Image::default();
    for (columns, rows) in [(2, 2), (7, 6), (25, 3), (2, 11)] {
        let layout = Layout { columns, rows };
        let points: Vec<Point> =
            (0..layout.area()).map(|point| from_fn(|_| input(point))).collect();
        let mut output = vec![Channels::<VECTORS>::default(); layout.area()];
        image.fill(layout, points.iter().copied().map(cast));
        conv.add_to(&mut output, &mut image);
        let found = output.into_iter().flat_map(cast::<_, Point>);
        let expected = plain_convolution(&kernel, layout, &points).into_flattened();
        let largest = expected.iter().fold(0.0, |most, it| it.abs().max(most));
        for (found, expected) in found.zip(expected) {
            assert!(
                (found - expected).abs() <= largest / 100.0,
                "{layout:?}: {found}, not {expected}"
            );
        }
    }
}

#[test]
fn the_fast_convolution_is_near_the_plain_one_at_any_scale() {
    let (mut weights, mut inputs) = (Rng::with_seed(1), Rng::with_seed(2));
    assert_near(CHANNELS, || weights.f32() - 0.5, |_| 900.0 * inputs.f32());
    assert_near(96, || (weights.f32() - 0.5) / 1000.0, |_| inputs.f32() / 100.0);
    assert_near(CHANNELS, || 1.0, |_| 0.0);
}

#[test]
fn weights_and_activations_that_all_pull_one_way_do_not_overflow() {
    for weight in [-1.0, 1.0] {
        assert_near(CHANNELS, || weight, |_| 16.0);
        assert_near(CHANNELS, || weight, |point| 16.0 * (point % 2) as f32);
    }
}

fn board(layout: Layout, stones: &[(u16, u16)]) -> FastBoard {
    let mut board = FastBoard::new(layout);
    stones.iter().for_each(|&(column, row)| board.play(layout.vertex(column, row)));
    board
}

#[test]
fn a_turned_board_gets_the_turned_prediction() {
    let stones = [(2, 2), (3, 2), (2, 3), (4, 5), (1, 3)];
    let mut predictor = Predictor::default();
    let upright = board(Layout { columns: 6, rows: 8 }, &stones);
    let turned =
        board(Layout { columns: 8, rows: 6 }, &stones.map(|(column, row)| (7 - row, column)));
    let [upright, turned] =
        [upright, turned].map(|board| predictor.predict_symmetric(&board, Terms::default()));
    assert!((upright.lead - turned.lead).abs() < 0.01);
    for (point, logit) in upright.policy.iter().enumerate() {
        assert!((logit - turned.policy[point % 6 * 8 + 7 - point / 6]).abs() < 0.01);
    }
}

#[test]
fn a_position_is_evaluated_once_for_each_kind_of_count() {
    let board = board(Layout { columns: 5, rows: 5 }, &[(2, 2)]);
    let mut predictor = Predictor::default();
    let first = predictor.predict(&board, Terms::default());
    assert!(Arc::ptr_eq(
        &first,
        &predictor.predict(&board, Terms { komi: 7.5, ..Terms::default() })
    ));
    assert_ne!(first, predictor.predict(&board, Terms { counts_territory: true, komi: 0.0 }));
}
