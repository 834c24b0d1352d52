//! One learner's log. Moments are in milliseconds since 1970, and days are local ones since then.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::analysis::Mistake;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Learner {
    /// One from each device on which this learner began.
    pub ids: BTreeSet<u32>,
    /// Empty for someone who learns alone.
    pub name: String,
    /// All of it is kept, for when the name is added again.
    pub is_removed: bool,
    /// When those two were last changed.
    pub named: u64,
    pub attempts: BTreeSet<Attempt>,
    pub games: BTreeSet<RatedGame>,
    /// By the id that their attempts have.
    pub mistakes: BTreeMap<String, OwnMistake>,
    /// For a step that is a game: when its last one was begun, and the key of that.
    pub playing: BTreeMap<String, (u64, String)>,
}

/// At a lesson's step, a problem or a mistake. There are many, so each is stored as a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(from = "Row", into = "Row")]
pub struct Attempt {
    pub at: u64,
    pub day: u32,
    pub id: String,
    pub mark: Mark,
    pub is_training: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// The first hint has been given. A reload must not forget that.
    Asked,
    Solved,
    /// Solved at once, after the first hint.
    Hinted,
    /// Or skipped, or the place or the answer was asked for.
    Missed,
    /// Solved in the end, after that. A problem is not if its answer was shown.
    Corrected,
    /// Never to be asked again.
    Dropped,
}

/// One against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct RatedGame {
    pub at: u64,
    pub day: u32,
    pub lineage: u64,
    /// Its rating, less what the learner's komi and handicap were worth.
    pub opponent: i32,
    pub is_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct OwnMistake {
    /// Of the review that found it.
    pub day: u32,
    /// The payload of a link to the game up to it.
    pub before: String,
    pub mistake: Mistake,
}

type Row = (u64, u32, String, Mark, u8);

impl From<Row> for Attempt {
    fn from((at, day, id, mark, training): Row) -> Self {
        Self { at, day, id, mark, is_training: training > 0 }
    }
}

impl From<Attempt> for Row {
    fn from(Attempt { at, day, id, mark, is_training }: Attempt) -> Self {
        (at, day, id, mark, is_training.into())
    }
}

impl Learner {
    pub fn new(id: u32) -> Self {
        Self { ids: [id].into(), ..Self::default() }
    }

    /// Whatever its capitals.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    /// The result does not depend on which of the two takes in the other.
    pub(super) fn absorb(&mut self, other: Self) {
        let ours = (self.named, std::mem::take(&mut self.name), self.is_removed);
        (self.named, self.name, self.is_removed) =
            ours.max((other.named, other.name, other.is_removed));
        self.ids.extend(other.ids);
        self.attempts.extend(other.attempts);
        self.games.extend(other.games);
        for (id, theirs) in other.mistakes {
            let ours = self.mistakes.entry(id).or_insert_with(|| theirs.clone());
            let rank = |it: &OwnMistake| (it.day, serde_json::to_string(&it.mistake).ok());
            if *ours != theirs && rank(&theirs) < rank(ours) {
                *ours = theirs;
            }
        }
        for (step, theirs) in other.playing {
            let ours = self.playing.entry(step).or_default();
            *ours = theirs.max(std::mem::take(ours));
        }
    }
}
