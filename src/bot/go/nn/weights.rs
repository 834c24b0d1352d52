//! The network's file, which `tools/network/export.py` writes.
//!
//! Each convolution has a [`Kernel`] of signed bytes, then a scale and a bias for each output. The
//! head has its outputs' weights for each channel, then their biases. Floats are little-endian.

use std::array::from_fn;

use bytemuck::{cast, pod_read_unaligned};
use wide::f32x8;

use super::conv::{CHANNELS, Conv, Kernel};

const BLOCKS: usize = 6;
const CONV_BYTES: usize = size_of::<Kernel>() + 2 * size_of::<[f32; CHANNELS]>();
const HEAD_BYTES: usize = (CHANNELS + 1) * size_of::<f32x8>();
const FILE_BYTES: usize = (1 + 2 * BLOCKS) * CONV_BYTES + HEAD_BYTES;

/// A file of another length does not compile.
const SHIPPED: &[u8; FILE_BYTES] = include_bytes!("network.bin");

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a network has {FILE_BYTES} bytes, not {0}")]
pub struct WrongLength(usize);

pub struct Weights {
    pub(super) stem: Conv,
    pub(super) blocks: Vec<[Conv; 2]>,
    pub(super) head: [f32x8; CHANNELS],
    pub(super) head_bias: f32x8,
}

impl Weights {
    pub fn shipped() -> Self {
        Self::read(SHIPPED)
    }

    fn read(file: &[u8; FILE_BYTES]) -> Self {
        let conv = |layer: usize| {
            let (kernel, rest) = file[layer * CONV_BYTES..].split_at(size_of::<Kernel>());
            let [scale, bias] = cast(floats::<{ 2 * CHANNELS }>(rest));
            Conv::new(&pod_read_unaligned(kernel), scale, bias)
        };
        let head = |row: usize| floats::<8>(&file[FILE_BYTES - HEAD_BYTES + 32 * row..]).into();
        Self {
            stem: conv(0),
            blocks: (0..BLOCKS).map(|block| [conv(2 * block + 1), conv(2 * block + 2)]).collect(),
            head: from_fn(head),
            head_bias: head(CHANNELS),
        }
    }
}

impl TryFrom<&[u8]> for Weights {
    type Error = WrongLength;

    fn try_from(file: &[u8]) -> Result<Self, WrongLength> {
        Ok(Self::read(file.try_into().map_err(|_| WrongLength(file.len()))?))
    }
}

fn floats<const N: usize>(bytes: &[u8]) -> [f32; N] {
    let (words, _) = bytes.as_chunks();
    from_fn(|at| f32::from_le_bytes(words[at]))
}
