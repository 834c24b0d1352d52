//! A 3×3 convolution in integers, by Winograd's F(2×2, 3×3): 16 products for four points, not 36.
//!
//! The result is exact, so every machine gets the same. It is also in range for any weights:
//! see the assertions below.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};
use wide::{f32x8, i16x8, i16x16, i32x8};

use crate::bot::go::board::Layout;

pub const CHANNELS: usize = 48;
/// The integer that stands for an activation of 1, and the largest activation.
pub const UNIT: i16 = 256;
pub const CEILING: i16 = 16;

const VECTORS: usize = CHANNELS / 8;
const PAIRS: usize = CHANNELS / 2;
/// The points of a tile's input, which is 4×4, and so its products.
const TILE: usize = 16;
/// Tiles multiplied by each matrix in turn, while it is in the cache. An even number.
const BATCH: usize = 14;
/// Output vectors summed at once, for two tiles. More would not fit in the registers.
const STRIP: usize = if cfg!(target_feature = "avx2") { 3 } else { 2 };
/// The transformed weights are this many times too large, which keeps them whole.
const WEIGHT_GAIN: i64 = 4;

const LARGEST_INPUT: i64 = UNIT as i64 * CEILING as i64;
const _: () = assert!(4 * LARGEST_INPUT <= i16::MAX as i64);
const _: () = assert!(WEIGHT_GAIN * LARGEST_INPUT * 128 * 9 * CHANNELS as i64 <= i32::MAX as i64);

/// The channels of a point.
pub type Floats = [f32x8; VECTORS];
pub type Activations = [i16x8; VECTORS];
type Sums = [i32x8; VECTORS];
/// For each pair of inputs, the weights of both for every output.
type Matrix = [[i16x16; VECTORS]; PAIRS];

/// The weights by row, column, input and output.
pub type Kernel = [[[[i8; CHANNELS]; CHANNELS]; 3]; 3];

/// A clipped ReLU, rounded to integers.
pub fn activate(values: &Floats) -> Activations {
    from_fn(|at| {
        let clipped = values[at].fast_max(f32x8::ZERO).fast_min(f32::from(CEILING).into());
        // Adding 2²³ leaves the rounded integer in the low bits, with no conversion.
        const SHIFT: f32 = (1 << 23) as f32;
        let shifted: i32x8 = cast(clipped * f32::from(UNIT) + SHIFT);
        i16x8::from_i32x8_saturate(shifted - SHIFT.to_bits().cast_signed())
    })
}

/// Activations with a border of zeros, wide enough for the tiles that overhang the board.
#[derive(Default)]
pub struct Image {
    layout: Layout,
    points: Vec<Activations>,
}

impl Image {
    /// Takes the activations of a board's points in reading order.
    pub fn fill(&mut self, layout: Layout, points: impl IntoIterator<Item = Activations>) {
        if self.layout != layout {
            self.layout = layout;
            self.points =
                vec![Activations::default(); self.stride() * (usize::from(layout.rows) + 3)];
        }
        let (stride, mut points) = (self.stride(), points.into_iter());
        for row in self.points.chunks_exact_mut(stride).skip(1) {
            for (slot, point) in row[1..=layout.columns.into()].iter_mut().zip(&mut points) {
                *slot = point;
            }
        }
    }

    fn stride(&self) -> usize {
        usize::from(self.layout.columns) + 3
    }
}

/// Room for a batch of tiles, before the multiplication and after it.
#[derive(Default)]
pub struct Tiles {
    inputs: Box<[[Activations; TILE]; BATCH]>,
    products: Box<[[Sums; TILE]; BATCH]>,
}

pub struct Conv {
    matrices: Vec<Matrix>,
    scale: Floats,
    bias: Floats,
}

impl Conv {
    /// `scale` is what a weight of 1 stands for in each output.
    pub fn new(kernel: &Kernel, scale: Floats, bias: Floats) -> Self {
        let mut matrices = vec![[[[0_i16; 2]; CHANNELS]; PAIRS]; TILE];
        for input in 0..CHANNELS {
            for output in 0..CHANNELS {
                let weights =
                    |row: usize| from_fn(|column| kernel[row][column][input][output].into());
                let rows = [0, 1, 2].map(|row| transform_weights(weights(row)));
                for (place, matrix) in matrices.iter_mut().enumerate() {
                    let column = transform_weights(rows.map(|row| row[place % 4]));
                    matrix[input / 2][output][input % 2] = column[place / 4];
                }
            }
        }
        let scale = scale.map(|scale| scale / (WEIGHT_GAIN as f32 * f32::from(UNIT)));
        Self { matrices: matrices.into_iter().map(cast).collect(), scale, bias }
    }

    /// Adds the convolution of an image to `output`, which has its points in reading order.
    pub fn add_to(&self, output: &mut [Floats], image: &Image, tiles: &mut Tiles) {
        let (columns, rows) = (usize::from(image.layout.columns), usize::from(image.layout.rows));
        let (across, stride) = (columns.div_ceil(2), image.stride());
        let count = across * rows.div_ceil(2);
        for first in (0..count).step_by(BATCH) {
            let batch = first..count.min(first + BATCH);
            let corners = batch.clone().map(|tile| (2 * (tile % across), 2 * (tile / across)));
            for ((left, top), inputs) in corners.clone().zip(tiles.inputs.iter_mut()) {
                read_tile(&image.points[top * stride + left..], stride, inputs);
            }
            for (place, matrix) in self.matrices.iter().enumerate().take(TILE) {
                let twins = tiles.inputs.as_chunks().0.iter().zip(tiles.products.as_chunks_mut().0);
                for ([one, other], [first, second]) in twins.take(batch.len().div_ceil(2)) {
                    multiply(
                        [&one[place], &other[place]],
                        matrix,
                        [&mut first[place], &mut second[place]],
                    );
                }
            }
            for ((left, top), products) in corners.zip(tiles.products.iter()) {
                for (row, line) in output[top * columns..].chunks_mut(columns).take(2).enumerate() {
                    self.write_pair(products, row, &mut line[left..columns.min(left + 2)]);
                }
            }
        }
    }

    /// Adds the upper or the lower row of a tile's result to its one or two points.
    fn write_pair(&self, products: &[Sums; TILE], row: usize, pair: &mut [Floats]) {
        for at in 0..VECTORS {
            let column = |column: usize| {
                transform_products(from_fn(|row| products[4 * row + column][at]), row)
            };
            let columns = from_fn(column);
            for (side, point) in pair.iter_mut().enumerate() {
                let sum = transform_products(columns, side);
                point[at] += sum.round_float() * self.scale[at] + self.bias[at];
            }
        }
    }
}

fn read_tile(corner: &[Activations], stride: usize, inputs: &mut [Activations; TILE]) {
    let rows: [&[Activations]; 4] = from_fn(|row| &corner[row * stride..][..4]);
    for at in 0..VECTORS {
        let across: [_; 4] =
            from_fn(|row| transform_inputs(from_fn(|column| rows[row][column][at])));
        for column in 0..4 {
            let down = transform_inputs(from_fn(|row| across[row][column]));
            for row in 0..4 {
                inputs[4 * row + column][at] = down[row];
            }
        }
    }
}

fn multiply(inputs: [&Activations; 2], matrix: &Matrix, mut products: [&mut Sums; 2]) {
    let inputs = inputs.map(cast_ref::<_, [i32; PAIRS]>);
    for strip in (0..VECTORS).step_by(STRIP) {
        let mut sums = [[i32x8::ZERO; STRIP]; 2];
        for (at, weights) in matrix.iter().enumerate() {
            for (sums, pairs) in sums.iter_mut().zip(inputs) {
                let pair: i16x16 = cast(i32x8::splat(pairs[at]));
                for (sum, &weights) in sums.iter_mut().zip(&weights[strip..]) {
                    *sum += pair.dot(weights);
                }
            }
        }
        for (products, sums) in products.iter_mut().zip(sums) {
            products[strip..][..STRIP].copy_from_slice(&sums);
        }
    }
}

fn transform_weights([a, b, c]: [i16; 3]) -> [i16; 4] {
    [2 * a, a + b + c, a - b + c, 2 * c]
}

fn transform_inputs([a, b, c, d]: [i16x8; 4]) -> [i16x8; 4] {
    [a - c, b + c, c - b, b - d]
}

/// The first or the second of the two outputs.
fn transform_products([a, b, c, d]: [i32x8; 4], output: usize) -> i32x8 {
    if output == 0 { a + b + c } else { b - c - d }
}
