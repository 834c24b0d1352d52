//! What a record says about its game as a whole, in its own words.

use crate::engine::{PerSide, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameInfo {
    pub title: Option<String>,
    pub event: Option<String>,
    pub date: Option<String>,
    pub ranks: PerSide<Option<String>>,
    pub result: Option<String>,
    /// The rules and the komi as they were worded. The game's setup holds what they mean.
    pub rules: Option<String>,
    pub komi: Option<String>,
    /// Who begins, if the record says so in as many words.
    pub first_turn: Option<Side>,
}

impl GameInfo {
    /// Takes what only `other` says, but for its result, which belongs to its played line.
    pub(super) fn fill_from(&mut self, other: &Self) {
        let either =
            |mine: &Option<String>, theirs: &Option<String>| mine.clone().or(theirs.clone());
        *self = Self {
            title: either(&self.title, &other.title),
            event: either(&self.event, &other.event),
            date: either(&self.date, &other.date),
            ranks: PerSide::from_fn(|side| either(&self.ranks[side], &other.ranks[side])),
            result: self.result.clone(),
            rules: either(&self.rules, &other.rules),
            komi: either(&self.komi, &other.komi),
            first_turn: self.first_turn.or(other.first_turn),
        };
    }
}
