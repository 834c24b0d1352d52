//! The small network's file, which `tools/network/export.py` writes.
//!
//! Each convolution has its weights as signed bytes, by row, column, input and output, then a scale
//! and a bias for each output. The head has its outputs' weights for each channel, then their
//! biases. Floats are little-endian.

use std::array::from_fn;

use bytemuck::cast;
use wide::f32x8;

use crate::bot::go::nn::conv::{Channels, Conv};

pub const CHANNELS: usize = 48;
pub const VECTORS: usize = CHANNELS / 8;
const BLOCKS: usize = 6;
const KERNEL_BYTES: usize = 9 * CHANNELS * CHANNELS;
const CONV_BYTES: usize = KERNEL_BYTES + 2 * size_of::<[f32; CHANNELS]>();
const HEAD_BYTES: usize = (CHANNELS + 1) * size_of::<f32x8>();
const FILE_BYTES: usize = (1 + 2 * BLOCKS) * CONV_BYTES + HEAD_BYTES;

/// A file of another length does not compile.
const FILE: &[u8; FILE_BYTES] = include_bytes!("network.bin");

pub struct Layer {
    pub conv: Conv<VECTORS>,
    pub bias: Channels<VECTORS>,
}

pub struct Weights {
    pub stem: Layer,
    pub blocks: Vec<[Layer; 2]>,
    pub head: [f32x8; CHANNELS],
    pub head_bias: f32x8,
}

impl Weights {
    pub fn shipped() -> Self {
        let head = |row: usize| floats::<8>(&FILE[FILE_BYTES - HEAD_BYTES + 32 * row..]).into();
        Self {
            stem: layer(0),
            blocks: (0..BLOCKS).map(|block| [layer(2 * block + 1), layer(2 * block + 2)]).collect(),
            head: from_fn(head),
            head_bias: head(CHANNELS),
        }
    }
}

fn layer(number: usize) -> Layer {
    let (bytes, rest) = FILE[number * CONV_BYTES..].split_at(KERNEL_BYTES);
    let [scale, bias]: [[f32; CHANNELS]; 2] = cast(floats::<{ 2 * CHANNELS }>(rest));
    let scaled = |row: &[u8; CHANNELS]| -> [f32; CHANNELS] {
        from_fn(|output| f32::from(row[output].cast_signed()) * scale[output])
    };
    let kernel: Vec<_> = bytes.as_chunks().0.iter().map(scaled).map(cast).collect();
    Layer { conv: Conv::new(&kernel), bias: cast(bias) }
}

fn floats<const N: usize>(bytes: &[u8]) -> [f32; N] {
    let (words, _) = bytes.as_chunks();
    from_fn(|at| f32::from_le_bytes(words[at]))
}
