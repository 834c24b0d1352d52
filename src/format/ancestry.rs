//! Which changes a copy of a game holds: a version vector.
//!
//! Every stored copy is an author, and counts the changes that are made to it. One copy descends
//! from another if it holds all that the other does, whichever way the two have travelled.

use serde::{Deserialize, Serialize};

/// Whoever has seen the latest author's changes has seen the forgotten ones' too.
const AUTHORS: usize = 32;

/// The latest author last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Ancestry(Vec<(Author, Count)>);

/// A random number. For a game that came with no ancestry it is a hash of that game, whose count
/// stays at nothing.
pub(crate) type Author = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub(crate) struct Count {
    /// Changes that take nothing away: a move, a trial, an undo.
    pub plays: u32,
    pub edits: u32,
}

/// What one copy holds that another lacks, from the easiest to take in to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Surplus {
    Nothing,
    Moves,
    /// It began without an ancestry, so only its content can tell.
    Unknown,
    Edits,
}

impl Ancestry {
    /// That of a game with this hash, which came with none.
    pub fn unknown(hash: u32) -> Self {
        Self(vec![(hash, Count::default())])
    }

    pub fn authors(&self) -> &[(Author, Count)] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn beyond(&self, other: &Self) -> Surplus {
        let news = |&(author, count): &(Author, Count)| match other.count(author) {
            None if count == Count::default() => Surplus::Unknown,
            seen if count.edits > seen.unwrap_or_default().edits => Surplus::Edits,
            seen if count.plays > seen.unwrap_or_default().plays => Surplus::Moves,
            _ => Surplus::Nothing,
        };
        self.0.iter().map(news).max().unwrap_or(Surplus::Nothing)
    }

    pub fn add(&mut self, author: Author, changes: Count) {
        self.set(author, self.count(author).unwrap_or_default().plus(changes));
    }

    /// Gives the latest `changes` of one author to another.
    pub fn hand_over(&mut self, changes: Count, from: Author, to: Author) {
        let left = self.count(from).unwrap_or_default().minus(changes);
        self.0.retain(|&(author, _)| author != from);
        for (author, count) in [(from, left), (to, changes)] {
            if count != Count::default() {
                self.add(author, count);
            }
        }
    }

    /// For a copy that has taken in all of `other`.
    pub fn include(&mut self, other: &Self) {
        for &(author, Count { plays, edits }) in &other.0 {
            let known = self.count(author);
            let seen = known.unwrap_or_default();
            let count = Count { plays: plays.max(seen.plays), edits: edits.max(seen.edits) };
            if known != Some(count) {
                self.set(author, count);
            }
        }
    }

    /// What a copy holds once it has taken the moves of this one, and nothing else.
    pub fn moves_alone(&self) -> Self {
        let played = self.0.iter().filter(|(_, count)| count.plays > 0 || count.edits == 0);
        played.map(|&(author, count)| (author, Count { edits: 0, ..count })).collect()
    }

    fn count(&self, author: Author) -> Option<Count> {
        self.0.iter().rev().take(AUTHORS).find(|it| it.0 == author).map(|&(_, count)| count)
    }

    fn set(&mut self, author: Author, count: Count) {
        self.0.retain(|&(known, _)| known != author);
        self.0.push((author, count));
        self.0.drain(..self.0.len().saturating_sub(AUTHORS));
    }
}

impl FromIterator<(Author, Count)> for Ancestry {
    fn from_iter<I: IntoIterator<Item = (Author, Count)>>(authors: I) -> Self {
        let mut ancestry = Self::default();
        authors.into_iter().for_each(|(author, count)| ancestry.set(author, count));
        ancestry
    }
}

impl Count {
    pub const PLAY: Self = Self { plays: 1, edits: 0 };
    pub const EDIT: Self = Self { plays: 0, edits: 1 };

    pub fn plus(self, Self { plays, edits }: Self) -> Self {
        Self { plays: self.plays.saturating_add(plays), edits: self.edits.saturating_add(edits) }
    }

    pub fn minus(self, Self { plays, edits }: Self) -> Self {
        Self { plays: self.plays.saturating_sub(plays), edits: self.edits.saturating_sub(edits) }
    }
}

impl From<(u32, u32)> for Count {
    fn from((plays, edits): (u32, u32)) -> Self {
        Self { plays, edits }
    }
}

impl From<Count> for (u32, u32) {
    fn from(Count { plays, edits }: Count) -> Self {
        (plays, edits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(ancestry: &Ancestry, author: Author, changes: Count) -> Ancestry {
        let mut ancestry = ancestry.clone();
        ancestry.add(author, changes);
        ancestry
    }

    fn both_ways(one: &Ancestry, other: &Ancestry) -> (Surplus, Surplus) {
        (one.beyond(other), other.beyond(one))
    }

    #[test]
    fn each_copy_knows_what_kind_of_change_the_other_lacks() {
        let start = after(&Ancestry::default(), 1, Count::EDIT);
        let (played, edited) = (after(&start, 1, Count::PLAY), after(&start, 2, Count::EDIT));
        assert_eq!(both_ways(&played, &start), (Surplus::Moves, Surplus::Nothing));
        assert_eq!(both_ways(&played, &edited), (Surplus::Moves, Surplus::Edits));
        assert_eq!(both_ways(&Ancestry::unknown(7), &start), (Surplus::Unknown, Surplus::Edits));

        let mut all = played.clone();
        all.include(&edited.moves_alone());
        assert_eq!(edited.beyond(&all), Surplus::Edits);
        all.include(&edited);
        assert_eq!(both_ways(&all, &edited), (Surplus::Moves, Surplus::Nothing));
    }

    #[test]
    fn two_tabs_that_counted_as_one_author_are_told_apart() {
        let start = after(&Ancestry::unknown(7), 1, Count::EDIT);
        let (winner, mut loser) = (after(&start, 1, Count::PLAY), after(&start, 1, Count::PLAY));
        loser.hand_over(Count::PLAY, 1, 2);
        assert_eq!(both_ways(&winner, &loser), (Surplus::Moves, Surplus::Moves));
    }

    #[test]
    fn a_copy_that_has_forgotten_an_author_is_never_taken_for_the_older_one() {
        let first = after(&Ancestry::default(), 0, Count::EDIT);
        let last = (1..100).fold(first.clone(), |it, author| after(&it, author, Count::EDIT));
        assert_eq!((last.authors().len(), last.beyond(&first)), (AUTHORS, Surplus::Edits));
    }
}
