//! Putting on the screen what a link or a file has brought.

use super::content;
use super::copies::Merged;
use crate::engine::Game;
use crate::format::save::{Details, Saved};
use crate::state::shared::store::{self, Listing, Saves, Stored, StoredCopy};
use crate::state::shared::{Change, CursorPlace, OpenDocument, Workspace};

/// A game that arrives now.
pub fn arriving(workspace: &Workspace, details: Details, game: Game) -> Saved {
    let details = Details { created: workspace.now, updated: workspace.now, ..details };
    Saved { details, game }.with_ancestry()
}

/// Our copy, with what it has taken in.
pub fn merged(Merged { ours, saved, .. }: Merged, place: CursorPlace) -> OpenDocument {
    let change = if saved == ours.saved { Change::Nothing } else { Change::Noted };
    let mut open = OpenDocument::from_save(StoredCopy { saved, ..ours }, place);
    open.note(change);
    open
}

/// A new entry of the list, and whether it stands beside a copy that is there already.
pub fn apart(workspace: &mut Workspace, saves: &Saves, mut saved: Saved) -> (OpenDocument, bool) {
    let lineage = saved.details.lineage;
    let live = || saves.copies(lineage).filter(|it| it.listing.deleted.is_none());
    live().flat_map(Stored::read).for_each(|copy| content::copy_homework(&mut saved, &copy.saved));
    let (key, author) = (saves.unused_key(store::first_key(lineage)), workspace.new_author());
    let copy = StoredCopy { listing: Listing { key, author, ..Listing::default() }, saved };
    let is_second = live().next().is_some();
    (OpenDocument::from_save(copy, CursorPlace::Opening), is_second)
}
