//! The 3×3 convolution and its gradients, over a strip of boards laid end to end.

use std::array::from_fn;

use laukums::bot::go::lab::CHANNELS;

/// Cells in a strip: two 19×19 boards with their rims.
pub const CELLS: usize = 784;
/// Zeros before and after the cells, so that no window leaves the strip.
pub const MARGIN: usize = 32;
pub const INPUTS: usize = 9 * CHANNELS;
/// Cells worked on at once, as one vector.
const WIDTH: usize = 16;

pub type Channel = [f32; MARGIN + CELLS + MARGIN];
pub type Strip = [Channel; CHANNELS];
/// By row and column of the window and input channel; then by output channel.
pub type Kernel = [[f32; CHANNELS]; INPUTS];
type Vector = [f32; WIDTH];

pub fn blank() -> Box<Strip> {
    Box::new([[0.0; MARGIN + CELLS + MARGIN]; CHANNELS])
}

fn vector(channel: &Channel, at: usize) -> Vector {
    *channel[at..].first_chunk().expect("the margin covers the window")
}

fn multiply_add(sum: &mut Vector, one: Vector, other: Vector) {
    *sum = from_fn(|lane| one[lane].mul_add(other[lane], sum[lane]));
}

/// Where a tap of the window lies when the window is on the first cell.
fn origin(tap: usize, stride: usize) -> usize {
    MARGIN + tap / 3 * stride + tap % 3 - stride - 1
}

pub fn convolve(kernel: &Kernel, input: &Strip, stride: usize, output: &mut Strip) {
    let origins: [usize; 9] = from_fn(|tap| origin(tap, stride));
    for cell in (0..CELLS).step_by(WIDTH) {
        for (channel, sum) in
            output.iter_mut().zip(window_sums(kernel, input, origins.map(|at| at + cell)))
        {
            channel[MARGIN + cell..][..WIDTH].copy_from_slice(&sum);
        }
    }
}

/// Kept apart, like `correlate`, so that the compiler holds each sum in a vector register.
#[inline(never)]
fn window_sums(kernel: &Kernel, input: &Strip, taps: [usize; 9]) -> [Vector; CHANNELS] {
    let mut sums = [[0.0; WIDTH]; CHANNELS];
    for (row, weights) in kernel.iter().enumerate() {
        let values = vector(&input[row % CHANNELS], taps[row / CHANNELS]);
        // Spelled out, because a loop over the channels gets vectorised across them instead.
        macro_rules! accumulate {
            ($($channel:literal)*) => { $(multiply_add(&mut sums[$channel], values, [weights[$channel]; WIDTH]);)* };
        }
        const { assert!(CHANNELS == 24) };
        accumulate!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23);
    }
    sums
}

/// The kernel that carries gradients from a convolution's output back to its input.
pub fn reversed(kernel: &Kernel) -> Kernel {
    from_fn(|row| from_fn(|input| kernel[(8 - row / CHANNELS) * CHANNELS + input][row % CHANNELS]))
}

/// Adds the gradient of the kernel, given that of the output.
pub fn add_gradient(gradient: &mut Kernel, input: &Strip, stride: usize, output: &Strip) {
    /// Input and output channels whose products are held in registers together.
    const GROUP: usize = 4;
    for first_output in (0..CHANNELS).step_by(GROUP) {
        let outputs = &output[first_output..][..GROUP];
        for first_input in (0..CHANNELS).step_by(GROUP) {
            let inputs = &input[first_input..][..GROUP];
            for tap in 0..9 {
                let sums = correlate::<GROUP>(inputs, origin(tap, stride), outputs);
                for (row, sums) in gradient[tap * CHANNELS + first_input..].iter_mut().zip(sums) {
                    for (weight, sum) in row[first_output..].iter_mut().zip(sums) {
                        *weight += total(sum);
                    }
                }
            }
        }
    }
}

#[inline(never)]
fn correlate<const N: usize>(
    inputs: &[Channel],
    origin: usize,
    outputs: &[Channel],
) -> [[Vector; N]; N] {
    let mut sums = [[[0.0; WIDTH]; N]; N];
    for cell in (0..CELLS).step_by(WIDTH) {
        let errors: [Vector; N] = from_fn(|output| vector(&outputs[output], MARGIN + cell));
        for (sums, input) in sums.iter_mut().zip(&inputs[..N]) {
            let values = vector(input, origin + cell);
            for (sum, error) in sums.iter_mut().zip(errors) {
                multiply_add(sum, values, error);
            }
        }
    }
    sums
}

fn total(vector: Vector) -> f32 {
    let quarters: [f32; 4] =
        from_fn(|lane| (vector[lane] + vector[lane + 8]) + (vector[lane + 4] + vector[lane + 12]));
    quarters.iter().sum()
}

pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sum = [0.0; WIDTH];
    for (one, other) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        multiply_add(&mut sum, *one, *other);
    }
    total(sum)
}
