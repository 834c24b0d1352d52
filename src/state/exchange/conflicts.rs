//! Writes that met a text which their writer had not seen: another tab's, or one that was stored
//! after a tab was killed or an earlier release was left open.

use std::iter;

use super::copies::{self, Carrier, Taken};
use crate::engine::Lead;
use crate::format::save::{self, Saved};
use crate::state::shared::store::{Listing, Pending, Saves, Stored};
use crate::state::shared::{Outcome, Refusal, Workspace};
use crate::text::t;

pub fn resolve_all(workspace: &mut Workspace) {
    for key in workspace.conflicts() {
        workspace.read(vec![key.trim_end_matches('+').to_owned()], move |workspace, saves| {
            let Some(lost) = workspace.take_conflict(&key) else { return Ok(Outcome::default()) };
            // A change that this tab made by itself, such as a review, is nothing to speak of.
            let is_told = lost.name.is_some() && lost.write.restores;
            let (kept, is_new, refusal) = resolve(workspace, &saves, &lost);
            workspace.resolve(lost, kept, is_new);
            refusal.filter(|_| is_told).map_or(Ok(Outcome::default()), Err)
        });
    }
}

/// The text that the write is to live on in, whether that is yet to be stored, and what to say.
fn resolve(
    workspace: &mut Workspace,
    saves: &Saves,
    lost: &Pending,
) -> (Stored, bool, Option<Refusal>) {
    let Stored { listing, text } = &lost.write.stored;
    let (key, author) = (saves.unused_key(format!("{}+", listing.key)), workspace.new_author());
    let apart = |text: &str, saved| {
        let mut stored = Stored::new(key.clone(), author, text, saved);
        stored.listing.origin.clone_from(&listing.origin);
        (stored, true, Some(t!(kept_both_tabs)))
    };
    let mut ours = match save::read(text) {
        Ok(saved) => saved.with_ancestry(),
        Err(error) => match saves.0.iter().find(|stored| stored.text == *text) {
            Some(stored) => return (stored.clone(), false, None),
            None => return apart(text, Err(error)),
        },
    };
    if let Some(before) = saves.0.iter().find(|it| is_continued_by(it, listing, &ours)) {
        let listing = Listing { key: before.listing.key.clone(), author, ..listing.clone() };
        let stored = Stored { listing, text: text.clone() };
        return (stored.replacing(before.listing.stamp()), true, None);
    }

    // Both tabs have counted their changes as one author's.
    ours.details.ancestry.hand_over(lost.changes, listing.author, author);
    let Some(stored) = saves.get(&listing.key) else {
        return apart(&save::write(&ours), Ok(&ours));
    };
    let is_race = lost.name.is_some() && !lost.is_refused;
    if is_race && ours.details.friend.is_some() && lost.changes.edits == 0 && stored.read().is_ok()
    {
        return (stored.clone(), false, Some(t!(changed_in_another_tab)));
    }
    let carrier = if lost.name.is_some() { Carrier::Race } else { Carrier::Export };
    let Some(merged) = copies::take_in(iter::once(stored), &ours, |_| carrier) else {
        return match listing.origin {
            Some(_) => apart(text, Ok(&ours)),
            None => apart(&save::write(&ours), Ok(&ours)),
        };
    };
    let has_lost = merged.taken == Taken::Moves(Lead::Mine);
    // What was played while storage refused it may be a whole game, too much for a variation.
    if has_lost && lost.is_refused {
        return apart(&save::write(&ours), Ok(&ours));
    }
    let refusal = has_lost.then(|| t!(changed_in_another_tab));
    match merged.changed() {
        Some(changed) => (changed, true, refusal),
        None => (stored.clone(), false, refusal),
    }
}

/// Whether a tab of an earlier release has gone on from what was taken over from it.
fn is_continued_by(before: &Stored, listing: &Listing, saved: &Saved) -> bool {
    listing.origin.is_some()
        && before.listing.origin == listing.origin
        && before.read().is_ok_and(|it| it.saved.details.created == saved.details.created)
}
