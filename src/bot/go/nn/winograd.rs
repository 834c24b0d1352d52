//! The transforms of F(5, 3), which interpolates at infinity and at three points on each side of 0.
//!
//! Tiles of five cover 9×9 and 19×19 with little to spare.

use std::array::from_fn;

use wide::f32x8;

/// The side of a tile's output, and that of its input.
pub const TILE: usize = 5;
pub const SPAN: usize = 7;
/// The values of a transformed tile.
pub const PLACES: usize = SPAN * SPAN;

/// Of a grid of candidates, rounding did least harm with these.
const POINTS: [f32; 3] = [0.3, 0.8, 1.7];
const SQUARES: [f32; 3] = [POINTS[0] * POINTS[0], POINTS[1] * POINTS[1], POINTS[2] * POINTS[2]];

/// The squares of the other two points.
const fn others(point: usize) -> (f32, f32) {
    (SQUARES[(point + 1) % 3], SQUARES[(point + 2) % 3])
}

/// Of a row or a column of a tile.
#[inline(always)]
pub fn inputs([d0, d1, d2, d3, d4, d5, d6]: [f32x8; SPAN]) -> [f32x8; SPAN] {
    let mut values = [f32x8::ZERO; SPAN];
    for (at, point) in POINTS.into_iter().enumerate() {
        let (one, other) = others(at);
        let odd = d1 * (one * other) - d3 * (one + other) + d5;
        let even = (d0 * (one * other) - d2 * (one + other) + d4) * point;
        (values[2 * at], values[2 * at + 1]) = (odd + even, odd - even);
    }
    let [a, b, c] = SQUARES;
    values[SPAN - 1] = d6 - d4 * (a + b + c) + d2 * (a * b + b * c + c * a) - d0 * (a * b * c);
    values
}

/// Of a row or a column of a tile's products.
#[inline(always)]
pub fn outputs([m0, m1, m2, m3, m4, m5, m6]: [f32x8; SPAN]) -> [f32x8; TILE] {
    let (even, odd) = ([m0 + m1, m2 + m3, m4 + m5], [m0 - m1, m2 - m3, m4 - m5]);
    let ([p, q, r], [a, b, c]) = (POINTS, SQUARES);
    [
        even[0] + even[1] + even[2],
        odd[0] * p + odd[1] * q + odd[2] * r,
        even[0] * a + even[1] * b + even[2] * c,
        odd[0] * (a * p) + odd[1] * (b * q) + odd[2] * (c * r),
        even[0] * (a * a) + even[1] * (b * b) + even[2] * (c * c) + m6,
    ]
}

/// Of a whole 3×3 kernel. Both are in reading order.
pub fn kernel(taps: [f32x8; 9]) -> [f32x8; PLACES] {
    let across: [_; 3] = from_fn(|row| weights(from_fn(|column| taps[3 * row + column])));
    let down: [_; SPAN] = from_fn(|column| weights(from_fn(|row| across[row][column])));
    from_fn(|place| down[place % SPAN][place / SPAN])
}

fn weights([g0, g1, g2]: [f32x8; 3]) -> [f32x8; SPAN] {
    let mut values = [g2; SPAN];
    for (at, (point, square)) in POINTS.into_iter().zip(SQUARES).enumerate() {
        let (one, other) = others(at);
        let factor = 1.0 / (2.0 * point * (square - one) * (square - other));
        let (even, odd) = ((g0 + g2 * square) * factor, g1 * (point * factor));
        (values[2 * at], values[2 * at + 1]) = (odd + even, odd - even);
    }
    values
}

/// For each place, the largest magnitude that inputs from 0 to 1 can be transformed to.
pub fn reaches() -> [f32; PLACES] {
    let factors = inputs(from_fn(|input| f32x8::new(from_fn(|lane| f32::from(lane == input)))));
    let parts = factors
        .map(|row| [row, -row].map(|it| it.fast_max(f32x8::ZERO).to_array().iter().sum::<f32>()));
    from_fn(|place| {
        let ([up, down], [right, left]) = (parts[place / SPAN], parts[place % SPAN]);
        (up * right + down * left).max(up * left + down * right)
    })
}
