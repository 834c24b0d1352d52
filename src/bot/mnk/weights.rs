//! The numbers of the network, which `tools/mnk_lab` learns from the engine's own games.

use bytemuck::{Pod, Zeroable};

use super::shape::{Cross, DIRECTIONS, Shape, shapes};
use crate::engine::Side;
use crate::engine::mnk::Rules;

/// What is known of a cell, as one player sees it.
pub const CHANNELS: usize = 16;
/// What is known of the whole board.
pub const HIDDEN: usize = 32;
/// A weight for each unordered pair of shapes.
pub const PAIRS: usize = pair(Shape::Win, Shape::Win) + 1;
/// The ways in which a cell can lie to an earlier move.
pub const RELATIONS: usize = 12;
/// The file holds each weight as a 16-bit number of these parts.
const PARTS: f32 = 2048.0;
/// A sum over the board is multiplied by this, which brings it near 1.
pub const SUM_SCALE: f32 = 1.0 / 16.0;

const FILE: &[u8] = include_bytes!("weights.bin");

pub type Channels = [f32; CHANNELS];
pub type Hidden = [f32; HIDDEN];

/// Those of a player without forbidden moves on either side, of Black in renju, and of White there.
pub type Weights = [Role; 3];

/// The weights for one player's shapes, and for the positions in which that player moves.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Role {
    /// What each pair of shapes adds to a cell, as its owner sees it and as the other does.
    pub pairs: [[Channels; 2]; PAIRS],
    /// From the sums over all cells, as the mover sees them and as the other does.
    pub hidden: [[Hidden; CHANNELS]; 2],
    pub hidden_bias: Hidden,
    pub value: Hidden,
    pub value_bias: f32,
    /// How much each channel of a cell speaks for a move there, on a board like this.
    pub policy: [Channels; HIDDEN],
    pub policy_bias: Channels,
    /// What a move gains by lying so to the mover's last move, and to the other's.
    pub relations: [[f32; RELATIONS]; 2],
}

/// The index of a player's role.
pub fn role(rules: Rules, colour: Side) -> usize {
    if rules == Rules::Renju { 1 + colour as usize } else { 0 }
}

pub fn built_in() -> Box<Weights> {
    read(FILE)
}

/// What the file lacks is zero.
pub fn read(file: &[u8]) -> Box<Weights> {
    let mut weights = Box::new(Weights::zeroed());
    let numbers: &mut [f32] = bytemuck::cast_slice_mut(&mut weights[..]);
    for (number, &bytes) in numbers.iter_mut().zip(file.as_chunks().0) {
        *number = f32::from(i16::from_le_bytes(bytes)) / PARTS;
    }
    weights
}

pub fn write(weights: &Weights) -> Vec<u8> {
    let numbers: &[f32] = bytemuck::cast_slice(weights);
    numbers.iter().flat_map(|number| ((number * PARTS).round() as i16).to_le_bytes()).collect()
}

const fn pair(stronger: Shape, weaker: Shape) -> usize {
    stronger as usize * (stronger as usize + 1) / 2 + weaker as usize
}

/// Where in the weights the six pairs of a cross are.
pub fn pairs(cross: Cross) -> [usize; DIRECTIONS * (DIRECTIONS - 1) / 2] {
    let [a, b, c, d] = shapes(cross);
    [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
}
