//! The progress of earlier releases: one learner's, with no times.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::Deserialize;

use super::{Attempt, Learner, Mark};

#[derive(Deserialize)]
struct Stored {
    version: u64,
    done: Vec<String>,
    missed: Vec<(String, u32)>,
    playing: Option<(String, String)>,
}

/// The same text always gives the same learner, so reading it again adds nothing.
pub fn read(text: &str) -> Option<Learner> {
    let stored = serde_json::from_str(text).ok().filter(|it: &Stored| it.version == 1)?;
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    let done = stored.done.into_iter().map(|id| (id, Mark::Solved));
    let missed = stored.missed.into_iter().map(|(id, _)| (id, Mark::Missed));
    let attempt = |(id, mark)| Attempt { at: 0, day: 0, id, mark, is_training: false };
    Some(Learner {
        attempts: done.chain(missed).map(attempt).collect(),
        playing: stored.playing.into_iter().map(|(step, key)| (step, (0, key))).collect(),
        ..Learner::new(hasher.finish() as u32)
    })
}
