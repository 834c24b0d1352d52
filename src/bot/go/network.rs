//! A small convolutional network that says which moves look good.
//!
//! Each layer adds a 3×3 convolution of the rectified channels to the channels; a weighted sum of
//! the last rectified channels is the move's logit. `network.bin` holds signed bytes in units of
//! 1/[`UNIT`]: for each layer the weights by row, column, input and output and then the biases,
//! and at the end the weights of the sum.
//!
//! The arithmetic suits WebAssembly without SIMD: one 64-bit product serves three outputs, and
//! inputs that are zero, as most are, cost nothing.

use super::cell::{Cell, Grid, Layout};

/// Numbers kept for each point.
pub const CHANNELS: usize = 24;
/// Convolutions, one after another.
pub const LAYERS: usize = 8;
/// The integer that stands for 1.
pub const UNIT: i32 = 64;
pub const SYMMETRIES: usize = 8;

const LANES: usize = 3;
const LANE_BITS: usize = 21;
/// Added to every lane so that none is negative and borrows from the next.
const LANE_ZERO: i64 = 1 << (LANE_BITS - 1);
/// The inputs under one row of the 3×3 window.
const ROW_INPUTS: usize = 3 * CHANNELS;
const LAYER_BYTES: usize = (3 * ROW_INPUTS + 1) * CHANNELS;
const WEIGHTS: &[u8; LAYERS * LAYER_BYTES + CHANNELS] = include_bytes!("network.bin");

/// A number for each output channel.
type Packed = [i64; CHANNELS / LANES];

/// A channel of a cell that is above zero.
#[derive(Clone, Copy, Default)]
struct Signal {
    /// `cell * CHANNELS + channel`.
    source: u32,
    strength: i32,
}

pub struct Network {
    /// For each layer, the weights of every input and then the biases.
    rows: Vec<Packed>,
    channels: Vec<[i32; CHANNELS]>,
    signals: Vec<Signal>,
    /// Where each cell's signals begin.
    starts: Vec<usize>,
}

impl Network {
    pub fn new() -> Self {
        let pack = |bytes: &[u8]| -> Packed {
            std::array::from_fn(|word| {
                let lanes = bytes[word * LANES..][..LANES].iter().rev();
                lanes.fold(0, |packed, &byte| (packed << LANE_BITS) + i64::from(byte as i8))
            })
        };
        Self {
            rows: WEIGHTS[..LAYERS * LAYER_BYTES].chunks(CHANNELS).map(pack).collect(),
            channels: Vec::new(),
            signals: Vec::new(),
            starts: Vec::new(),
        }
    }

    /// The logit of a move on each point, with the board seen in one of its symmetries.
    pub fn logits(&mut self, features: &Grid<u32>, layout: Layout, symmetry: usize) -> Grid<f32> {
        let (view, seen_at) = orient(layout, symmetry);
        self.channels.clear();
        self.channels.resize(view.extent(), [0; CHANNELS]);
        for cell in layout.cells() {
            self.channels[seen_at(cell).index()] =
                std::array::from_fn(|channel| (features[cell] >> channel & 1) as i32 * UNIT);
        }
        for layer in 0..LAYERS {
            self.rectify();
            self.convolve(layer, view);
        }
        let mut logits = Grid::default();
        for cell in layout.cells() {
            let channels = self.channels[seen_at(cell).index()].iter();
            let weighted = channels.zip(&WEIGHTS[LAYERS * LAYER_BYTES..]);
            let sum: i32 =
                weighted.map(|(&value, &weight)| value.max(0) * i32::from(weight as i8)).sum();
            logits[cell] = sum as f32 / (UNIT * UNIT) as f32;
        }
        logits
    }

    fn rectify(&mut self) {
        self.signals.resize(self.channels.len() * CHANNELS, Signal::default());
        self.starts.clear();
        let mut count = 0;
        for (first, channels) in (0..).step_by(CHANNELS).zip(&self.channels) {
            self.starts.push(count);
            for (source, &strength) in (first..).zip(channels) {
                self.signals[count] = Signal { source, strength };
                count += usize::from(strength > 0);
            }
        }
        self.starts.push(count);
    }

    fn convolve(&mut self, layer: usize, view: Layout) {
        let (weights, biases) =
            self.rows[layer * LAYER_BYTES / CHANNELS..].split_at(3 * ROW_INPUTS);
        let rounded_zero = LANE_ZERO + i64::from(UNIT / 2);
        let zeros = (0..LANES).fold(0, |packed, _| packed << LANE_BITS | rounded_zero);
        let start = biases[0].map(|bias| bias * i64::from(UNIT) + zeros);
        let stride = usize::from(view.stride());
        for cell in view.cells() {
            let mut sums = start;
            for (row, weights) in weights.chunks_exact(ROW_INPUTS).enumerate() {
                let left = cell.index() + row * stride - stride - 1;
                for signal in &self.signals[self.starts[left]..self.starts[left + 3]] {
                    let weights = &weights[signal.source as usize - left * CHANNELS];
                    for (sum, weight) in sums.iter_mut().zip(weights) {
                        *sum = sum.wrapping_add(weight.wrapping_mul(signal.strength.into()));
                    }
                }
            }
            for (channels, sum) in self.channels[cell.index()].chunks_exact_mut(LANES).zip(sums) {
                for (lane, value) in channels.iter_mut().enumerate() {
                    let biased = (sum >> (lane * LANE_BITS) & (2 * LANE_ZERO - 1)) as u32;
                    *value += (biased / UNIT as u32) as i32 - LANE_ZERO as i32 / UNIT;
                }
            }
        }
    }
}

/// The board's layout in one of its symmetries, and where each cell goes.
fn orient(layout: Layout, symmetry: usize) -> (Layout, impl Fn(Cell) -> Cell) {
    let [flip_columns, flip_rows, transpose] = [1, 2, 4].map(|bit| symmetry & bit != 0);
    let Layout { columns, rows } = layout;
    let view = if transpose { Layout { columns: rows, rows: columns } } else { layout };
    (view, move |cell| {
        let (column, row) = layout.coordinates(cell);
        let column = if flip_columns { columns - 1 - column } else { column };
        let row = if flip_rows { rows - 1 - row } else { row };
        if transpose { view.cell(row, column) } else { view.cell(column, row) }
    })
}
