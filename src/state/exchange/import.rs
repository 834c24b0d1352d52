//! Bringing in an export file, without making a second copy of any game.

use std::collections::HashMap;

use crate::engine::{Lead, Relation};
use crate::format::friend::StoredFriend;
use crate::format::save::{self, Member, Reviewed, Saved};
use crate::state::shared::session::Computer;
use crate::state::shared::store::{self, Saves, StoredCopy, Write, Written};
use crate::state::shared::{Outcome, Response, Route, Workspace, import_error};
use crate::text::{Text, t};

/// What became of the games of an export file.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    added: usize,
    /// Were here already, and got more from the file.
    merged: usize,
    known: usize,
    unreadable: usize,
    /// Storage had no room for them.
    refused: usize,
    has_progress: bool,
}

/// Games that storage refuses are not held in memory: they are still in the file.
pub fn import(workspace: &mut Workspace, text: &str) -> Response {
    let texts = save::split_archive(text).map_err(import_error)?;
    let progress = save::read_progress(text);
    let mut tally = Tally { has_progress: progress.is_some(), ..Tally::default() };
    progress.iter().for_each(|progress| workspace.progress_mut().merge(progress));
    workspace.read(vec![store::PREFIX.to_owned()], move |workspace, saves| {
        let (writes, are_new): (_, Vec<_>) = plan(saves, texts, &mut tally).into_iter().unzip();
        workspace.navigation.go(Route::Games);
        workspace.try_writes(writes, move |workspace, all| {
            for (written, is_new) in all.into_iter().zip(are_new) {
                *match written {
                    Written::Done if is_new => &mut tally.added,
                    Written::Done => &mut tally.merged,
                    Written::Refused | Written::Conflict(_) => &mut tally.refused,
                } += 1;
            }
            workspace.reread_documents(Computer::Ready);
            tally.response()
        });
        Ok(Outcome::default())
    });
    Ok(Outcome::default())
}

/// The writes that bring `texts` in, each with whether it adds a game.
fn plan(mut saves: Saves, texts: Vec<String>, tally: &mut Tally) -> Vec<(Write, bool)> {
    // Each stored game answers for one of the file's, so copies that the file keeps apart stay so.
    let mut unmatched = saves.clone();
    let keys: HashMap<_, _> = saves.0.iter().map(|(key, text)| (text, key)).collect();
    let (known, others): (Vec<_>, Vec<_>) = texts.into_iter().partition(|it| keys.contains_key(it));
    for text in &known {
        unmatched.0.remove(keys[text]);
    }
    tally.known += known.len();

    let mut writes = Vec::new();
    for text in others {
        let Ok(theirs) = save::read(&text) else {
            tally.unreadable += 1;
            continue;
        };
        let Some((copy, merged)) = match_up(&unmatched, &theirs) else {
            let key = saves.unused_key(theirs.details.lineage);
            saves.0.insert(key.clone(), String::new());
            writes.push((Write::new(key, text, None), true));
            continue;
        };
        unmatched.0.remove(&copy.key);
        match merged {
            Some(saved) => {
                writes.push((Write::new(copy.key, save::write(&saved), Some(copy.stamp)), false))
            }
            None => tally.known += 1,
        }
    }
    writes
}

/// Our copy of `theirs`, and what that becomes if `theirs` brings anything.
fn match_up(saves: &Saves, theirs: &Saved) -> Option<(StoredCopy, Option<Saved>)> {
    let mut copies = saves.copies(theirs.details.lineage);
    let Some(members) = theirs.members() else {
        let (copy, relation) = StoredCopy::closest(copies, &theirs.game)?;
        let saved = merged(&copy.saved, relation, theirs);
        return Some((copy, saved));
    };
    // A collection must have the very same games, and can only bring more of them solved.
    let is_same = |mine: Vec<Member>| {
        mine.iter().map(|it| &it.source).eq(members.iter().map(|it| &it.source))
    };
    let copy = copies.find(|copy| copy.saved.members().is_some_and(is_same))?;
    let mut saved = copy.saved.clone();
    for (mine, theirs) in saved.details.collection.as_mut()?.members.iter_mut().zip(&members) {
        mine.is_solved |= theirs.is_solved;
    }
    let saved = (saved != copy.saved).then_some(saved);
    Some((copy, saved))
}

/// `None` if `theirs` brings nothing. Its line is taken if it was played later, or goes on with
/// moves that are new here, but never if it is merely shorter.
fn merged(mine: &Saved, relation: Relation, theirs: &Saved) -> Option<Saved> {
    // What two devices have agreed on cannot be mixed, so the later state stands.
    if let Some(friend) = &mine.details.friend {
        let messages = |it: &StoredFriend| u64::from(it.serial) + u64::from(it.heard);
        let is_later =
            |it: &StoredFriend| it.token == friend.token && messages(it) > messages(friend);
        return theirs.details.friend.as_ref().is_some_and(is_later).then(|| theirs.clone());
    }
    let mut saved = mine.clone();
    saved.game.merge(&theirs.game, Lead::Mine);
    let is_later = theirs.details.updated > mine.details.updated;
    let leads = match relation {
        Relation::Behind => false,
        Relation::Ahead => {
            is_later || mine.game.find(theirs.game.borrowed(), theirs.game.head()).is_none()
        }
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

impl Tally {
    fn response(self) -> Response {
        let Self { added, merged, known, unreadable, refused, has_progress } = self;
        let sentences = [
            (true, t!(imported_added, added = added)),
            (merged > 0, t!(imported_merged, merged = merged)),
            (has_progress, t!(imported_progress)),
            (known > 0, t!(imported_known, known = known)),
            (unreadable > 0, t!(imported_unreadable, unreadable = unreadable)),
            (refused > 0, t!(imported_refused, refused = refused)),
        ];
        let text = Text::join(" ", sentences.into_iter().filter(|it| it.0).map(|it| it.1));
        if unreadable + refused > 0 { Err(text) } else { Ok(Outcome::default().saying(text)) }
    }
}
