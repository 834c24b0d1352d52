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
    /// By how many milliseconds local time is ahead of UTC at such a moment.
    pub utc_offset: fn(u64) -> i64,
    /// The browser erases a site that has not been visited for a week.
    pub erases_idle_sites: bool,
    /// How many may think at once: one at least.
    pub workers: usize,
    pub seed: u64,
    /// Gives bits that nobody can guess.
    pub entropy: fn() -> u128,
}

/// Safari does, and so does every browser on an iPhone, unless the site is on the home screen.
pub fn erases_idle_sites(user_agent: &str, is_installed: bool) -> bool {
    let is_apple = ["iPhone", "iPad", "Macintosh"].iter().any(|it| user_agent.contains(it));
    is_apple
        && user_agent.contains("AppleWebKit")
        && !user_agent.contains("Chrome/")
        && !is_installed
}

/// Android's WebView does, and so do the browsers inside Facebook's and Instagram's apps.
pub fn ignores_downloads(user_agent: &str) -> bool {
    ["; wv)", "FBAN", "FBAV", "Instagram"].iter().any(|mark| user_agent.contains(mark))
}
