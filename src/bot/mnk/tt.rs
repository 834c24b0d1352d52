//! A transposition table that keeps what was costly or recent.

const BUCKET: usize = 4;
/// An entry's rank replaces the low bits of its key, which live on in the bucket's index.
const RANK_MASK: u64 = u16::MAX as u64;
/// How many times the clock ticks while a table's worth of entries is stored.
const TICKS_PER_FILL: usize = 8;
const SCRAMBLE: u64 = 0xd6e8_feb8_6659_fd93;

#[derive(Clone, Copy, Default)]
struct Slot<T> {
    /// Zero in a slot that was never used.
    tag: u64,
    value: T,
}

impl<T> Slot<T> {
    fn holds(&self, key: u64) -> bool {
        (self.tag ^ key) & !RANK_MASK == 0 && self.tag != 0
    }
}

pub struct TranspositionTable<T> {
    buckets: Vec<[Slot<T>; BUCKET]>,
    /// Added to every new entry's cost, so that old entries give way in the end.
    clock: u16,
    stores_since_tick: usize,
}

impl<T: Copy + Default> TranspositionTable<T> {
    pub fn new(bytes: usize) -> Self {
        let buckets = vec![[Slot::default(); BUCKET]; bytes / size_of::<[Slot<T>; BUCKET]>()];
        Self { buckets, clock: 1, stores_since_tick: 0 }
    }

    fn index(&self, key: u64) -> usize {
        (((key.wrapping_mul(SCRAMBLE) >> u32::BITS) * self.buckets.len() as u64) >> u32::BITS)
            as usize
    }

    pub fn get(&self, key: u64) -> Option<&T> {
        let bucket = &self.buckets[self.index(key)];
        bucket.iter().find(|slot| slot.holds(key)).map(|slot| &slot.value)
    }

    /// Stores `value`, which took `nodes` to find.
    pub fn put(&mut self, key: u64, value: T, nodes: u64) {
        self.tick();
        let rank = u64::from(self.clock) + u64::from((nodes + 1).ilog2());
        let index = self.index(key);
        let claim =
            |slot: &&mut Slot<T>| if slot.holds(key) { 0 } else { 1 + (slot.tag & RANK_MASK) };
        if let Some(slot) = self.buckets[index].iter_mut().min_by_key(claim) {
            *slot = Slot { tag: key & !RANK_MASK | rank, value };
        }
    }

    fn tick(&mut self) {
        self.stores_since_tick += 1;
        if self.stores_since_tick * TICKS_PER_FILL >= self.buckets.len() * BUCKET {
            self.stores_since_tick = 0;
            self.clock += 1;
            if self.clock > u16::MAX - u64::BITS as u16 {
                self.buckets.fill([Slot::default(); BUCKET]);
                self.clock = 1;
            }
        }
    }
}
