//! Bringing in an export file, without making a second copy of any game.

use std::collections::{BTreeSet, HashMap};

use super::storage::Storage;
use super::{Library, StoredCopy};
use crate::engine::{Lead, Relation};
use crate::format::friend::Friend;
use crate::format::save::{self, Member, Reviewed, Saved};
use crate::state::feedback::Response;
use crate::state::{Imported, Refusal, Remark};

/// Games that storage refuses are not held in memory: they are still in the file.
pub fn import(library: &mut Library, text: &str, has_progress: bool) -> Response {
    let texts = save::split_archive(text).map_err(Refusal::Import)?;
    // Each stored game answers for one of the file's, so copies that the file keeps apart stay so.
    let mut unmatched = library.storage.keys();
    let keys: HashMap<_, _> =
        unmatched.iter().filter_map(|key| Some((library.storage.get(key)?, key.clone()))).collect();
    let mut count = Imported { has_progress, ..Imported::default() };
    let (known, others): (Vec<_>, Vec<_>) = texts.into_iter().partition(|it| keys.contains_key(it));
    for text in known {
        unmatched.remove(&keys[&text]);
        count.known += 1;
    }
    for text in others {
        match save::read(&text) {
            Ok(saved) => store(library, &mut unmatched, &text, &saved, &mut count),
            Err(_) => count.unreadable += 1,
        }
    }
    if count.unreadable + count.refused > 0 {
        Err(Refusal::ImportedInPart(count))
    } else {
        Ok(Some(Remark::Imported(count)))
    }
}

fn store(
    library: &mut Library,
    unmatched: &mut BTreeSet<String>,
    text: &str,
    theirs: &Saved,
    count: &mut Imported,
) {
    let lineage = theirs.details.lineage;
    let copy = match theirs.members() {
        Some(members) => same_collection(library, unmatched, lineage, &members),
        None => library
            .closest_copy(unmatched, lineage, &theirs.game)
            .map(|copy| (merged(&copy, theirs), copy.key)),
    };
    let (key, text, counter) = match copy {
        None => (library.storage.unused(Storage::stem(lineage)), text.to_owned(), &mut count.added),
        Some((merged, key)) => {
            unmatched.remove(&key);
            match merged {
                Some(saved) => (key, save::write(&saved), &mut count.merged),
                None => return count.known += 1,
            }
        }
    };
    if library.storage.try_set(&key, &text) {
        *counter += 1;
    } else {
        count.refused += 1;
    }
}

/// The key of a collection with the very same games, and its save if more of them are now solved.
fn same_collection(
    library: &Library,
    keys: &BTreeSet<String>,
    lineage: u64,
    theirs: &[Member],
) -> Option<(Option<Saved>, String)> {
    let is_same =
        |mine: Vec<Member>| mine.iter().map(|it| &it.source).eq(theirs.iter().map(|it| &it.source));
    let mut copies = library.copies(keys, lineage).into_iter();
    let (key, mine) = copies.find(|(_, saved)| saved.members().is_some_and(is_same))?;
    let mut saved = mine.clone();
    for (mine, theirs) in saved.details.collection.as_mut()?.members.iter_mut().zip(theirs) {
        mine.is_solved |= theirs.is_solved;
    }
    Some(((saved != mine).then_some(saved), key))
}

/// `None` if `theirs` brings nothing. Its line is taken if it was played later, or goes on with
/// moves that are new here, but never if it is merely shorter.
fn merged(StoredCopy { saved: mine, relation, .. }: &StoredCopy, theirs: &Saved) -> Option<Saved> {
    // What two devices have agreed on cannot be mixed, so the later state stands.
    if let Some(friend) = &mine.details.friend {
        let letters = |it: &Friend| u64::from(it.serial) + u64::from(it.heard);
        let is_later = |it: &Friend| it.token == friend.token && letters(it) > letters(friend);
        return theirs.details.friend.as_ref().is_some_and(is_later).then(|| theirs.clone());
    }
    let mut saved = mine.clone();
    saved.game.merge(&theirs.game, Lead::Mine);
    let is_later = theirs.details.updated > mine.details.updated;
    let leads = match relation {
        Relation::Behind => false,
        Relation::Ahead => is_later || mine.game.find(&theirs.game, theirs.game.head()).is_none(),
        Relation::Same | Relation::Diverged => is_later,
    };
    if leads {
        saved.game.merge(&theirs.game, Lead::Theirs);
        saved.details.timer = theirs.details.timer;
        saved.details.updated = mine.details.updated.max(theirs.details.updated);
    }
    let is_new =
        |review: &&Reviewed| mine.details.reviews.iter().all(|it| it.round != review.round);
    saved.details.reviews.extend(theirs.details.reviews.iter().filter(is_new).cloned());
    (saved != *mine).then_some(saved)
}
