//! What the application needs of the place where it runs.

use crate::engine::mnk::CountCharacters;

/// A place for text that other tabs may share.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the store is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub struct Host {
    pub store: Box<dyn Store>,
    /// Milliseconds since 1970.
    pub clock: fn() -> u64,
    pub seed: u64,
    /// The browser has Unicode's tables already, and ours would add 7 kB to the download.
    pub characters: CountCharacters,
}
