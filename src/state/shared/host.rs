//! What the application may read of the place where it runs. All that it does there is a command.

use std::collections::BTreeMap;

/// Small stored values, by key.
pub type Values = BTreeMap<String, String>;

pub struct Host {
    /// The page's own address, without a fragment.
    pub address: String,
    /// Reads in milliseconds since 1970.
    pub clock: Box<dyn Fn() -> u64 + Send + Sync>,
    /// Words such a moment as the local date, YYYY-MM-DD.
    pub date: fn(u64) -> String,
    pub seed: u64,
    /// Gives bits that nobody can guess.
    pub entropy: fn() -> u128,
}
