//! Random numbers for playouts.

/// A linear congruential generator, of which only the high bits are used. Playouts draw several
/// numbers a move, and `fastrand` needs a 128-bit product, which WebAssembly has to emulate.
pub struct Rng(u64);

/// Knuth's constants for MMIX.
const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
const INCREMENT: u64 = 1_442_695_040_888_963_407;

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed).u64(..))
    }

    /// A number from 0 up to, but without, `bound`; 0 if that is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// An item, by weight. What the weights lack of `least_total` is the chance of none.
    pub fn weighted<T: Copy>(&mut self, items: &[(T, usize)], least_total: usize) -> Option<T> {
        let total: usize = items.iter().map(|(_, weight)| weight).sum();
        let mut left = self.below(total.max(least_total));
        items.iter().find_map(|&(item, weight)| {
            let found = (left < weight).then_some(item);
            left = left.wrapping_sub(weight);
            found
        })
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        match items {
            [] => None,
            [only] => Some(*only),
            _ => items.get(self.below(items.len())).copied(),
        }
    }
}
