//! What the application needs of the place where it runs.

use std::sync::Arc;

/// A place for text.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Reads in milliseconds since 1970.
pub type Clock = Box<dyn Fn() -> u64 + Send + Sync>;

pub struct Host {
    /// Lasting, and shared with the other tabs.
    pub store: Arc<dyn Store>,
    /// This tab's own, so that a reload returns to its game and not to another tab's.
    pub tab: Box<dyn Store>,
    pub clock: Clock,
    pub seed: u64,
    /// Gives bits that nobody can guess.
    pub entropy: fn() -> u128,
}
