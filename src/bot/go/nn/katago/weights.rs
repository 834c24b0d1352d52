//! The layers of a KataGo network, read from the matrices that `import` writes in this order.

use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use flate2::bufread::ZlibDecoder;
use wide::f32x8;

use super::inputs::{GLOBALS, PLANES};
use super::matrix::{BadNetwork, Matrices, Matrix, unpack};
use crate::bot::go::nn::conv::{Channels, Conv};

/// The trunk's channels, in vectors; and those of a pooled part or a head.
pub const TRUNK: usize = 16;
pub const NARROW: usize = 4;
/// The side of the first convolution.
pub const STEM: usize = 5;
/// Pooling gives three values for each channel.
const POOLED: usize = 3 * 8 * NARROW;

/// A batch normalisation, followed by a ReLU.
pub struct Norm<const V: usize> {
    factor: Channels<V>,
    offset: Channels<V>,
}

impl<const V: usize> Norm<V> {
    pub fn activate(&self, point: &Channels<V>) -> Channels<V> {
        std::array::from_fn(|at| {
            (point[at] * self.factor[at] + self.offset[at]).fast_max(f32x8::ZERO)
        })
    }
}

pub struct Block {
    pub norms: [Norm<TRUNK>; 2],
    pub convs: [Conv<TRUNK>; 2],
    /// If there is one, the last channels of the first convolution are pooled over the board, and
    /// this makes of them a bias for the others.
    pub mix: Option<Matrix>,
}

pub struct PolicyHead {
    pub moves: Vec<Channels<NARROW>>,
    pub pool: Vec<Channels<NARROW>>,
    pub pool_norm: Norm<NARROW>,
    pub mix: Matrix,
    pub norm: Norm<NARROW>,
    pub logit: Channels<NARROW>,
    pub pass: Matrix,
}

pub struct ValueHead {
    pub conv: Vec<Channels<NARROW>>,
    pub norm: Norm<NARROW>,
    /// Each of these three has its biases as its last row.
    pub hidden: Matrix,
    pub result: Matrix,
    pub score: Matrix,
    pub ownership: Channels<NARROW>,
}

/// KataGo's network, ready to run. It takes 32 MB, which threads can share.
pub struct Weights {
    /// By row, column and plane.
    pub(super) stem: Vec<Channels<TRUNK>>,
    pub(super) globals: Matrix,
    pub(super) blocks: Vec<Block>,
    pub(super) norm: Norm<TRUNK>,
    pub(super) policy: PolicyHead,
    pub(super) value: ValueHead,
}

impl Weights {
    /// Reads the file that the site serves.
    pub fn unpack(file: &[u8]) -> Result<Self, BadNetwork> {
        Self::read(&unpack(ZlibDecoder::new(file))?)
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Self, BadNetwork> {
        let file = &mut Matrices(bytes);
        let blocks = file.count()?;
        Ok(Self {
            stem: rows(file, STEM * STEM * PLANES)?,
            globals: file.shaped(GLOBALS, 8 * TRUNK)?,
            blocks: (0..blocks).map(|_| block(file)).collect::<Result<_, _>>()?,
            norm: norm(file)?,
            policy: PolicyHead {
                moves: rows(file, 8 * TRUNK)?,
                pool: rows(file, 8 * TRUNK)?,
                pool_norm: norm(file)?,
                mix: file.shaped(POOLED, 8 * NARROW)?,
                norm: norm(file)?,
                logit: column(file)?,
                pass: file.shaped(POOLED, 1)?,
            },
            value: value_head(file)?,
        })
    }
}

fn block(file: &mut Matrices) -> Result<Block, BadNetwork> {
    let pools = file.count()? > 0;
    let inner = 8 * if pools { TRUNK - NARROW } else { TRUNK };
    let (first_norm, first) = (norm(file)?, Conv::new(&rows(file, 9 * 8 * TRUNK)?));
    let mix = pools.then(|| file.shaped(POOLED, inner)).transpose()?;
    let (second_norm, second) = (norm(file)?, Conv::new(&rows(file, 9 * inner)?));
    Ok(Block { norms: [first_norm, second_norm], convs: [first, second], mix })
}

fn value_head(file: &mut Matrices) -> Result<ValueHead, BadNetwork> {
    let (conv, norm, hidden) = (rows(file, 8 * TRUNK)?, norm(file)?, file.next()?);
    if hidden.rows().len() != POOLED + 1 {
        return Err(BadNetwork::Unsupported);
    }
    let (result, score) =
        (file.shaped(hidden.columns + 1, 3)?, file.shaped(hidden.columns + 1, 4)?);
    Ok(ValueHead { conv, norm, hidden, result, score, ownership: column(file)? })
}

fn norm<const V: usize>(file: &mut Matrices) -> Result<Norm<V>, BadNetwork> {
    let rows = rows(file, 2)?;
    Ok(Norm { factor: rows[0], offset: rows[1] })
}

fn rows<const V: usize>(file: &mut Matrices, count: usize) -> Result<Vec<Channels<V>>, BadNetwork> {
    Ok(file.shaped(count, 8 * V)?.rows().map(aligned).collect())
}

fn column(file: &mut Matrices) -> Result<Channels<NARROW>, BadNetwork> {
    Ok(aligned(&file.shaped(8 * NARROW, 1)?.values))
}

/// The floats must be as many as it holds.
pub fn aligned<T: Pod>(floats: &[f32]) -> T {
    pod_read_unaligned(cast_slice(floats))
}
