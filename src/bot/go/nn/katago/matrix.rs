//! A table of weights, and the file that holds a network as a list of them.
//!
//! The file is in zlib's format. Each matrix has its rows and columns as two words, then its values by row.
//! A large one has a scale for each column and a signed byte for each value; a small one has
//! floats. Words and floats are little-endian.

use std::io::Read;

/// A matrix with so many values or more is stored in bytes. Those are the 3×3 convolutions.
pub(super) const LARGE: usize = 100_000;
/// No file of a network that can be run is longer, once it is unpacked.
const MOST_BYTES: u64 = 1 << 26;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNetwork {
    #[error("the file is damaged, or is no network of KataGo's in the form .bin.gz")]
    Damaged,
    #[error("only KataGo's g170 networks of 128 channels can be run")]
    Unsupported,
}

/// A row for each input and a column for each output.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    pub columns: usize,
    pub values: Vec<f32>,
}

impl Matrix {
    pub fn rows(&self) -> std::slice::Chunks<'_, f32> {
        self.values.chunks(self.columns.max(1))
    }

    pub fn times(&self, inputs: &[f32]) -> Vec<f32> {
        let mut sums = vec![0.0; self.columns];
        for (row, input) in self.rows().zip(inputs) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

pub fn unpack(decoder: impl Read) -> Result<Vec<u8>, BadNetwork> {
    let mut bytes = Vec::new();
    decoder.take(MOST_BYTES).read_to_end(&mut bytes).or(Err(BadNetwork::Damaged))?;
    if bytes.len() as u64 == MOST_BYTES { Err(BadNetwork::Unsupported) } else { Ok(bytes) }
}

/// What is left of an unpacked file.
pub struct Matrices<'a>(pub &'a [u8]);

impl<'a> Matrices<'a> {
    pub fn next(&mut self) -> Result<Matrix, BadNetwork> {
        let (rows, columns) = (self.count()?, self.count()?);
        let size = rows.checked_mul(columns).ok_or(BadNetwork::Damaged)?;
        if size < LARGE {
            return Ok(Matrix { columns, values: self.floats(size)? });
        }
        let scales = self.floats(columns)?;
        let mut values = Vec::new();
        for row in self.bytes(size)?.chunks(columns) {
            values.extend(
                row.iter().zip(&scales).map(|(byte, scale)| f32::from(byte.cast_signed()) * scale),
            );
        }
        Ok(Matrix { columns, values })
    }

    /// The next one, which must have this shape.
    pub fn shaped(&mut self, rows: usize, columns: usize) -> Result<Matrix, BadNetwork> {
        let matrix = self.next()?;
        let fits = matrix.columns == columns && matrix.values.len() == rows * columns;
        if fits { Ok(matrix) } else { Err(BadNetwork::Unsupported) }
    }

    pub fn count(&mut self) -> Result<usize, BadNetwork> {
        Ok(u32::from_le_bytes(self.bytes(4)?.as_chunks().0[0]) as usize)
    }

    pub fn floats(&mut self, count: usize) -> Result<Vec<f32>, BadNetwork> {
        let (words, _) = self.bytes(count.saturating_mul(4))?.as_chunks();
        let floats: Vec<_> = words.iter().copied().map(f32::from_le_bytes).collect();
        if floats.iter().all(|it| it.is_finite()) { Ok(floats) } else { Err(BadNetwork::Damaged) }
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], BadNetwork> {
        self.0.split_off(..count).ok_or(BadNetwork::Damaged)
    }
}
