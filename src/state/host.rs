//! What the application needs of the place where it runs.

use crate::engine::mnk::CountCharacters;

/// A place for text.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub struct Host {
    /// Lasting, and shared with the other tabs.
    pub store: Box<dyn Store>,
    /// This tab's own, so that a reload returns to its game and not to another tab's.
    pub tab: Box<dyn Store>,
    /// Milliseconds since 1970.
    pub clock: fn() -> u64,
    pub seed: u64,
    /// The browser has Unicode's tables already, and ours would add 7 kB to the download.
    pub characters: CountCharacters,
}
