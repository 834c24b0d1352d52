//! The integer arithmetic against plain sums, and the predictor's promises.

use std::array::from_fn;

use bytemuck::cast;
use fastrand::Rng;

use super::conv::{CEILING, CHANNELS, Conv, Floats, Image, Kernel, Tiles, UNIT, activate};
use super::*;
use crate::bot::go::board::Layout;

type Point = [i16; CHANNELS];

fn plain_convolution(kernel: &Kernel, layout: Layout, points: &[Point]) -> Vec<[f32; CHANNELS]> {
    let (columns, rows) = (usize::from(layout.columns), usize::from(layout.rows));
    let sum = |point: usize, output: usize| {
        let mut sum = 0_i64;
        for tap in 0..9 {
            let (column, row) = (point % columns + tap % 3, point / columns + tap / 3);
            if (1..=columns).contains(&column) && (1..=rows).contains(&row) {
                let terms =
                    points[(row - 1) * columns + column - 1].iter().zip(&kernel[tap / 3][tap % 3]);
                sum += terms
                    .map(|(&input, weights)| i64::from(input) * i64::from(weights[output]))
                    .sum::<i64>();
            }
        }
        sum as f32
    };
    (0..points.len()).map(|point| from_fn(|output| sum(point, output))).collect()
}

fn assert_exact(mut weight: impl FnMut() -> i8, mut input: impl FnMut(usize) -> i16) {
    let kernel: Kernel = from_fn(|_| from_fn(|_| from_fn(|_| from_fn(|_| weight()))));
    let conv = Conv::new(&kernel, cast([f32::from(UNIT); CHANNELS]), Floats::default());
    let (mut image, mut tiles) = (Image::default(), Tiles::default());
    for (columns, rows) in [(2, 2), (5, 4), (4, 5), (25, 3), (3, 25)] {
        let layout = Layout { columns, rows };
        let points: Vec<Point> =
            (0..layout.area()).map(|point| from_fn(|_| input(point))).collect();
        let mut output = vec![Floats::default(); layout.area()];
        image.fill(layout, points.iter().copied().map(cast));
        conv.add_to(&mut output, &image, &mut tiles);
        let output: Vec<[f32; CHANNELS]> = output.into_iter().map(cast).collect();
        assert_eq!(output, plain_convolution(&kernel, layout, &points), "{layout:?}");
    }
}

#[test]
fn the_fast_convolution_equals_the_plain_one() {
    let (mut weights, mut inputs) = (Rng::with_seed(1), Rng::with_seed(2));
    assert_exact(|| weights.i8(..), |_| inputs.i16(0..=UNIT * CEILING));
}

#[test]
fn the_largest_weights_and_activations_do_not_overflow() {
    for weight in [i8::MIN, i8::MAX] {
        assert_exact(|| weight, |_| UNIT * CEILING);
        assert_exact(|| weight, |point| UNIT * CEILING * (point % 2) as i16);
    }
}

#[test]
fn activations_are_rounded_and_stay_in_range() {
    for (value, expected) in [(f32::MIN, 0), (-0.1, 0), (0.503, 129), (f32::MAX, UNIT * CEILING)] {
        assert_eq!(cast::<_, Point>(activate(&cast([value; CHANNELS]))), [expected; CHANNELS]);
    }
}

#[test]
fn a_file_of_the_wrong_length_is_refused() {
    let file = include_bytes!("network.bin").as_slice();
    assert!(Weights::try_from(file).is_ok());
    for wrong in [&[], &file[1..], &[file, &[0]].concat()] {
        assert!(Weights::try_from(wrong).is_err());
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
    let mut predictor = Predictor::new(Weights::shipped());
    let upright = board(Layout { columns: 6, rows: 8 }, &stones);
    let turned =
        board(Layout { columns: 8, rows: 6 }, &stones.map(|(column, row)| (7 - row, column)));
    let [upright, turned] =
        [upright, turned].map(|board| predictor.predict_symmetric(&board, false));
    assert!((upright.lead - turned.lead).abs() < 0.01);
    for (point, logit) in upright.policy.iter().enumerate() {
        assert!((logit - turned.policy[point % 6 * 8 + 7 - point / 6]).abs() < 0.01);
    }
}

#[test]
fn a_position_is_evaluated_once_for_each_kind_of_count() {
    let board = board(Layout { columns: 5, rows: 5 }, &[(2, 2)]);
    let mut predictor = Predictor::new(Weights::shipped());
    let first = predictor.predict(&board, false);
    assert!(Arc::ptr_eq(&first, &predictor.predict(&board, false)));
    assert_ne!(first, predictor.predict(&board, true));
}
