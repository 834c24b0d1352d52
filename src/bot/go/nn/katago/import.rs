//! Turns KataGo's own file of a network into ours, with a byte for each weight of the trunk.
//!
//! KataGo's file is gzipped lines of words, with blocks of floats between them.

use std::io::{self, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::ZlibEncoder;

use super::Weights;
use super::matrix::{BadNetwork, LARGE, Matrices, Matrix, unpack};

const MODEL_VERSION: &str = "8";

/// A network in our form.
pub struct Quantised(Vec<u8>);

impl Quantised {
    /// Takes a `.bin.gz`.
    pub fn new(file: &[u8]) -> Result<Self, BadNetwork> {
        let bytes = unpack(GzDecoder::new(file))?;
        let mut import = Import { source: Matrices(&bytes), target: Vec::new() };
        import.network()?;
        Ok(Self(import.target))
    }

    pub fn weights(&self) -> Result<Weights, BadNetwork> {
        Weights::read(&self.0)
    }

    /// Writes the file that [`Weights::unpack`] reads.
    pub fn pack(&self, output: impl Write) -> io::Result<()> {
        let mut packer = ZlibEncoder::new(output, Compression::best());
        packer.write_all(&self.0)?;
        packer.finish()?.flush()
    }
}

struct Import<'a> {
    source: Matrices<'a>,
    target: Vec<u8>,
}

impl<'a> Import<'a> {
    fn network(&mut self) -> Result<(), BadNetwork> {
        let [_, version, _, _, _, blocks, ..] = self.words::<11>()?;
        if version != MODEL_VERSION {
            return Err(BadNetwork::Unsupported);
        }
        self.put_count(number(blocks)?);
        self.copy(&[Self::conv, Self::matrix])?;
        (0..number(blocks)?).try_for_each(|_| self.block())?;
        self.copy(&[Self::norm])?;
        self.words::<1>()?;
        self.copy(&[
            Self::conv,
            Self::conv,
            Self::norm,
            Self::matrix,
            Self::norm,
            Self::conv,
            Self::matrix,
        ])?;
        self.words::<1>()?;
        self.copy(&[Self::conv, Self::norm, Self::dense])?;
        self.words::<1>()?;
        self.copy(&[Self::dense, Self::dense, Self::conv])
    }

    /// In a pooling block, the pooled channels join the others, to make one convolution.
    fn block(&mut self) -> Result<(), BadNetwork> {
        let [kind, _] = self.words()?;
        let pools = kind == "gpool_block";
        self.put_count(pools.into());
        self.copy(&[Self::norm])?;
        if !pools {
            return self.copy(&[Self::conv, Self::norm, Self::conv]);
        }
        let (conv, pool_conv, pool_norm) = (self.conv()?, self.conv()?, self.norm()?);
        let (mix, norm) = (self.matrix()?, self.norm()?);
        for matrix in [side_by_side(&conv, &pool_conv), mix, side_by_side(&norm, &pool_norm)] {
            self.put(&matrix);
        }
        self.copy(&[Self::conv])
    }

    fn copy(&mut self, layers: &[Layer<'a>]) -> Result<(), BadNetwork> {
        layers.iter().try_for_each(|read| read(self).map(|matrix| self.put(&matrix)))
    }

    fn conv(&mut self) -> Result<Matrix, BadNetwork> {
        let [_, height, width, inputs, outputs, _, _] = self.words()?;
        let taps = number::<usize>(height)?.saturating_mul(number(width)?);
        self.floats(taps.saturating_mul(number(inputs)?), number(outputs)?)
    }

    fn matrix(&mut self) -> Result<Matrix, BadNetwork> {
        let [_, inputs, outputs] = self.words()?;
        self.floats(number(inputs)?, number(outputs)?)
    }

    /// A matrix with its biases as one more row.
    fn dense(&mut self) -> Result<Matrix, BadNetwork> {
        let (mut matrix, _) = (self.matrix()?, self.words::<2>()?);
        matrix.values.extend(self.floats(1, matrix.columns)?.values);
        Ok(matrix)
    }

    /// A row of factors and a row of offsets.
    fn norm(&mut self) -> Result<Matrix, BadNetwork> {
        let [_, channels, epsilon, has_scale, has_bias] = self.words()?;
        let (columns, epsilon) = (number(channels)?, number::<f32>(epsilon)?);
        let mut row = |is_there: bool, default: f32| match is_there {
            true => self.floats(1, columns).map(|row| row.values),
            false => Ok(vec![default; columns]),
        };
        let (mean, variance) = (row(true, 0.0)?, row(true, 1.0)?);
        let (scale, bias) = (row(has_scale == "1", 1.0)?, row(has_bias == "1", 0.0)?);
        self.words::<1>()?;
        let factor = |at: usize| scale[at] / (variance[at] + epsilon).sqrt();
        let offsets = (0..columns).map(|at| bias[at] - mean[at] * factor(at));
        Ok(Matrix { columns, values: (0..columns).map(factor).chain(offsets).collect() })
    }

    fn words<const N: usize>(&mut self) -> Result<[&'a str; N], BadNetwork> {
        let mut words = [""; N];
        for word in &mut words {
            self.source.0 = self.source.0.trim_ascii_start();
            let length = self.source.0.iter().take_while(|it| !it.is_ascii_whitespace()).count();
            *word = str::from_utf8(self.source.bytes(length)?).or(Err(BadNetwork::Damaged))?;
        }
        Ok(words)
    }

    fn floats(&mut self, rows: usize, columns: usize) -> Result<Matrix, BadNetwork> {
        let rest = self.source.0.trim_ascii_start().strip_prefix(b"@BIN@");
        self.source.0 = rest.filter(|_| rows > 0 && columns > 0).ok_or(BadNetwork::Damaged)?;
        Ok(Matrix { columns, values: self.source.floats(rows.saturating_mul(columns))? })
    }

    fn put_count(&mut self, count: usize) {
        self.target.extend((count as u32).to_le_bytes());
    }

    fn put(&mut self, matrix: &Matrix) {
        self.put_count(matrix.rows().len());
        self.put_count(matrix.columns);
        let (floats, bytes) = match matrix.values.len() {
            ..LARGE => (matrix.values.clone(), Vec::new()),
            _ => quantise(matrix),
        };
        self.target.extend(floats.into_iter().flat_map(f32::to_le_bytes).chain(bytes));
    }
}

type Layer<'a> = fn(&mut Import<'a>) -> Result<Matrix, BadNetwork>;

fn number<T: std::str::FromStr>(word: &str) -> Result<T, BadNetwork> {
    word.parse().or(Err(BadNetwork::Damaged))
}

fn side_by_side(left: &Matrix, right: &Matrix) -> Matrix {
    let values = left.rows().zip(right.rows()).flat_map(|(left, right)| left.iter().chain(right));
    Matrix { columns: left.columns + right.columns, values: values.copied().collect() }
}

/// A 3×3 convolution's scales and bytes. Neighbouring points have much the same activations, so
/// each rounding error is carried to the next of the nine weights, where it nearly cancels.
fn quantise(kernel: &Matrix) -> (Vec<f32>, Vec<u8>) {
    const WINDING_PATH: [usize; 9] = [0, 1, 2, 5, 4, 3, 6, 7, 8];
    let mut scales = vec![f32::MIN_POSITIVE; kernel.columns];
    for row in kernel.rows() {
        scales.iter_mut().zip(row).for_each(|(scale, it)| *scale = scale.max(it.abs() / 126.0));
    }
    let (mut bytes, per_tap) = (vec![0; kernel.values.len()], kernel.values.len() / 9);
    for (first, scale) in (0..per_tap).zip(scales.iter().cycle()) {
        let mut error = 0.0;
        for at in WINDING_PATH.map(|tap| tap * per_tap + first) {
            let wanted = kernel.values[at] / scale + error;
            bytes[at] = (wanted.round() as i8).cast_unsigned();
            error = wanted - wanted.round();
        }
    }
    (scales, bytes)
}
