//! How far a learner has come. It names lessons and problems by their ids alone, so that a release
//! may add or reorder them.

use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Progress {
    version: u64,
    /// The steps that were finished, and the problems that were solved at the first try.
    pub done: Vec<String>,
    /// The other problems that were tried, each with the count of `tries` at the time.
    pub missed: Vec<(String, u32)>,
    pub tries: u32,
    /// A step that is done when a game ends, and the key of that game.
    pub playing: Option<(String, String)>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, done: Vec::new(), missed: Vec::new(), tries: 0, playing: None }
    }
}

impl Progress {
    /// `None` if it is damaged, or from a later version.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|progress: &Self| progress.version == VERSION)
    }

    pub fn write(&self) -> String {
        // Numbers, strings and lists of them cannot fail to serialise.
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn is_done(&self, id: &str) -> bool {
        self.done.iter().any(|done| done == id)
    }

    pub fn finish(&mut self, id: &str) {
        self.missed.retain(|(missed, _)| missed != id);
        if !self.is_done(id) {
            self.done.push(id.to_owned());
        }
    }

    /// What was once done stays done.
    pub fn miss(&mut self, id: &str, tries: u32) {
        self.missed.retain(|(missed, _)| missed != id);
        if !self.is_done(id) {
            self.missed.push((id.to_owned(), tries));
        }
    }

    /// The step that the game with this key belongs to.
    pub fn step_of_game(&self, key: &str) -> Option<&str> {
        self.playing.as_ref().filter(|(_, game)| game == key).map(|(step, _)| step.as_str())
    }

    pub fn game_ended(&mut self, key: &str) {
        if let Some(step) = self.step_of_game(key).map(str::to_owned) {
            self.finish(&step);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.done.iter().for_each(|id| self.finish(id));
        for (id, tries) in &other.missed {
            if self.missed.iter().all(|(known, since)| known != id || since < tries) {
                self.miss(id, *tries);
            }
        }
        self.tries = self.tries.max(other.tries);
    }
}
