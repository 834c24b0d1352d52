//! A 3×3 convolution by Winograd's F(5×5, 3×3): 49 products for 25 points, not 225.
//!
//! The transforms are in floats and the products in 16-bit integers, scaled to each image so that
//! no sum can overflow. That costs about 0.4% of an output. No step depends on the processor, so
//! every machine gets the same result.

use std::array::from_fn;

use bytemuck::{cast, cast_slice};
use wide::{f32x8, i16x8, i16x16, i32x8};

use super::winograd::{self, PLACES, SPAN, TILE};
use crate::bot::go::board::Layout;

/// The tiles and the output vectors that are summed at once. More would not fit in the registers.
const GROUP: usize = 4;
const STRIP: usize = if cfg!(target_feature = "avx2") { 2 } else { 1 };
/// The magnitudes of an output's weights add up to this, give or take their rounding.
const WEIGHT_TOTAL: f32 = 65_000.0;
const LARGEST_INTEGER: f32 = 32_000.0;
const _: () = assert!(1.02 * WEIGHT_TOTAL * LARGEST_INTEGER < i32::MAX as f32);

/// The channels of a point, in `V` vectors.
pub type Channels<const V: usize> = [f32x8; V];
/// For a few outputs, the weights of two inputs each.
type Pair = [i16x16; STRIP];
type Strip = [f32x8; STRIP];

/// Activations, none negative, with a border of zeros wide enough for tiles that overhang.
#[derive(Default)]
pub struct Image<const V: usize> {
    layout: Layout,
    points: Vec<Channels<V>>,
    /// For each place, what an integer of the transformed tiles stands for.
    units: Vec<f32>,
    /// By tile, then by place.
    tiles: Vec<[[[i16x8; V]; PLACES]; GROUP]>,
    /// Room for one strip of the result, likewise.
    products: Vec<[[Strip; PLACES]; GROUP]>,
}

impl<const V: usize> Image<V> {
    /// Takes the activations of a board's points in reading order.
    pub fn fill(&mut self, layout: Layout, points: impl IntoIterator<Item = Channels<V>>) {
        if self.layout != layout {
            self.resize(layout);
        }
        let (stride, mut points, mut largest) = (self.stride(), points.into_iter(), f32x8::ZERO);
        for row in self.points.chunks_exact_mut(stride).skip(1) {
            for (slot, point) in row[1..=layout.columns.into()].iter_mut().zip(&mut points) {
                *slot = point;
                largest = largest.fast_max(point.into_iter().fold(f32x8::ZERO, f32x8::fast_max));
            }
        }
        let largest = largest.to_array().into_iter().fold(f32::EPSILON, f32::max);
        self.units.clear();
        self.units.extend(winograd::reaches().map(|reach| largest * reach / LARGEST_INTEGER));
        self.transform();
    }

    fn resize(&mut self, layout: Layout) {
        self.layout = layout;
        let rows = usize::from(layout.rows).next_multiple_of(TILE) + 2;
        let groups = corners(layout).count().div_ceil(GROUP);
        self.points = vec![[f32x8::ZERO; V]; self.stride() * rows];
        self.tiles = vec![[[[i16x8::ZERO; V]; PLACES]; GROUP]; groups];
        self.products = vec![[[Strip::default(); PLACES]; GROUP]; groups];
    }

    fn stride(&self) -> usize {
        usize::from(self.layout.columns).next_multiple_of(TILE) + 2
    }

    fn transform(&mut self) {
        let stride = self.stride();
        let scales: [f32; PLACES] = from_fn(|place| 1.0 / self.units[place]);
        let mut across = [[f32x8::ZERO; SPAN]; SPAN];
        for ((left, top), tile) in corners(self.layout).zip(self.tiles.as_flattened_mut()) {
            let rows: [&[_]; SPAN] =
                from_fn(|row| &self.points[(top + row) * stride + left..][..SPAN]);
            for at in 0..V {
                for (across, row) in across.iter_mut().zip(rows) {
                    *across = winograd::inputs(from_fn(|column| row[column][at]));
                }
                let down = |column: usize| winograd::inputs(from_fn(|row| across[row][column]));
                for (column, down) in (0..SPAN).map(down).enumerate() {
                    for (row, value) in down.into_iter().enumerate() {
                        let place = SPAN * row + column;
                        tile[place][at] = round(value * scales[place]);
                    }
                }
            }
        }
    }
}

pub struct Conv<const V: usize> {
    /// By strip, place and pair of inputs: the order in which they are used.
    weights: Vec<Pair>,
    /// What a weight of 1 stands for, by strip and place.
    scales: Vec<Strip>,
}

impl<const V: usize> Conv<V> {
    /// The weights go by row, column, input and output. There may be fewer inputs than channels.
    pub fn new(kernel: &[Channels<V>]) -> Self {
        let inputs = kernel.len() / 9;
        let mut weights = Vec::with_capacity(V / STRIP * PLACES * inputs / 2);
        let mut scales = Vec::with_capacity(V / STRIP * PLACES);
        for strip in (0..V).step_by(STRIP) {
            let transform = |input: usize| -> [_; STRIP] {
                from_fn(|at| {
                    winograd::kernel(from_fn(|tap| kernel[tap * inputs + input][strip + at]))
                })
            };
            let transformed: Vec<_> = (0..inputs).map(transform).collect();
            for place in 0..PLACES {
                let scale: Strip =
                    from_fn(|at| unit_of(transformed.iter().map(|it| it[at][place])));
                weights.extend(transformed.as_chunks().0.iter().map(|[one, other]| -> Pair {
                    from_fn(|at| {
                        interleave(one[at][place] / scale[at], other[at][place] / scale[at])
                    })
                }));
                scales.push(scale);
            }
        }
        Self { weights, scales }
    }

    /// Adds the convolution of an image to `output`, which has its points in reading order.
    pub fn add_to(&self, output: &mut [Channels<V>], image: &mut Image<V>) {
        let Image { layout, ref units, ref tiles, ref mut products, .. } = *image;
        let columns = usize::from(layout.columns);
        let pairs = self.weights.len() / self.scales.len();
        let mut matrices = self.weights.chunks(pairs).zip(&self.scales);
        // With one group of tiles, memory is kept busy as it is.
        let later = if tiles.len() > 1 { &self.weights[2 * pairs..] } else { &[] };
        let mut ahead = later.chunks(pairs.div_ceil(tiles.len()));
        let mut down = [[f32x8::ZERO; TILE]; SPAN];
        for strip in (0..V).step_by(STRIP) {
            for (place, (matrix, scale)) in (0..PLACES).zip(&mut matrices) {
                let scale = scale.map(|scale| scale * units[place]);
                for (group, products) in tiles.iter().zip(products.iter_mut()) {
                    ahead.next().into_iter().for_each(prefetch);
                    let inputs = from_fn(|tile| &group[tile][place]);
                    for (sums, products) in multiply(inputs, matrix).into_iter().zip(products) {
                        products[place] = from_fn(|at| sums[at].round_float() * scale[at]);
                    }
                }
            }
            for ((left, top), products) in corners(layout).zip(products.as_flattened()) {
                for at in 0..STRIP {
                    for (column, down) in down.iter_mut().enumerate() {
                        *down = winograd::outputs(from_fn(|row| products[SPAN * row + column][at]));
                    }
                    for (row, line) in (0..TILE).zip(output[top * columns..].chunks_mut(columns)) {
                        let values = winograd::outputs(from_fn(|column| down[column][row]));
                        for (point, value) in line[left..].iter_mut().zip(values) {
                            point[strip + at] += value;
                        }
                    }
                }
            }
        }
    }
}

/// What 1 should stand for, so that each weight fits in 16 bits and each sum of products in 32.
fn unit_of(weights: impl Iterator<Item = f32x8>) -> f32x8 {
    let (mut total, mut largest) = (f32x8::ZERO, f32x8::splat(1e-20));
    for weight in weights {
        total += weight.abs();
        largest = largest.fast_max(weight.abs());
    }
    (total / WEIGHT_TOTAL).fast_max(largest / LARGEST_INTEGER)
}

/// The left column and the top row of each tile.
fn corners(layout: Layout) -> impl Iterator<Item = (usize, usize)> {
    let lines = |count: u16| (0..usize::from(count)).step_by(TILE);
    lines(layout.rows).flat_map(move |top| lines(layout.columns).map(move |left| (left, top)))
}

/// KataGo's weights outgrow the caches, so they are asked for while earlier ones are being used.
fn prefetch(_weights: &[Pair]) {
    #[cfg(target_arch = "x86_64")]
    _weights.iter().for_each(safe_arch::prefetch_t0);
}

/// Nearly all of a network's time goes here.
#[inline(always)]
fn multiply<const V: usize>(
    inputs: [&[i16x8; V]; GROUP],
    matrix: &[Pair],
) -> [[i32x8; STRIP]; GROUP] {
    let mut sums = [[i32x8::ZERO; STRIP]; GROUP];
    let inputs = inputs.map(|it| cast_slice::<_, i32>(it.as_slice()));
    for (at, weights) in (0..4 * V).zip(matrix) {
        for (sums, inputs) in sums.iter_mut().zip(inputs) {
            let pair: i16x16 = cast(i32x8::splat(inputs[at]));
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                *sum += pair.dot(weights);
            }
        }
    }
    sums
}

/// Adding 1.5 × 2²³ leaves the rounded integer in the low bits. WebAssembly's conversion is slow.
fn round(values: f32x8) -> i16x8 {
    const SHIFT: f32 = (3 << 22) as f32;
    let shifted: i32x8 = cast(values + SHIFT);
    i16x8::from_i32x8_saturate(shifted - SHIFT.to_bits().cast_signed())
}

fn interleave(one: f32x8, other: f32x8) -> i16x16 {
    let both = [round(one).to_array(), round(other).to_array()];
    i16x16::new(from_fn(|at| both[at % 2][at / 2]))
}
