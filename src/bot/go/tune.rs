//! TEMPORARY
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
static V: [AtomicU32; 32] = [const { AtomicU32::new(u32::MAX) }; 32];
pub fn t(i: usize, d: f32) -> f32 {
    let v = V[i].load(Relaxed);
    if v == u32::MAX { d } else { f32::from_bits(v) }
}
/// x
pub fn set_tuning(s: &str) {
    for v in &V {
        v.store(u32::MAX, Relaxed)
    }
    for p in s.split(',').filter(|p| p.contains('=')) {
        let (i, v) = p.split_once('=').unwrap();
        V[i.parse::<usize>().unwrap()].store(v.parse::<f32>().unwrap().to_bits(), Relaxed)
    }
}
