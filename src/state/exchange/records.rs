//! Games as SGF. A file's lineage is its fingerprint, so the same one is never stored twice.

use super::copies::{self, Carrier};
use super::{Exchange, opening};
use crate::format::save::{Collection, Details, Member, Saved};
use crate::format::{link, sgf};
use crate::state::shared::store::{self, Request, Stored, Summary};
use crate::state::shared::{Change, CursorPlace, OpenDocument, Outcome, Response, Workspace};
use crate::text::{Text, t};

/// So many of the files saved from a game are known to be that game.
const REMEMBERED_FILES: usize = 8;

/// Opens the first game of `text` that can be opened.
pub fn open(workspace: &mut Workspace, text: sgf::Text, file: Option<String>) -> Response {
    let opened = sgf::open_first(&text)?;
    let lineage = lineage(&text, &opened);
    let collection = (opened.games.len() > 1).then(|| {
        let members =
            sgf::split(&text.text).into_iter().map(|(text, it)| Member::from_sgf(text, &it));
        Collection { members: members.collect(), index: opened.index }
    });
    let details = Details { lineage, file, collection, ..Details::default() };
    let theirs = opening::arriving(workspace, details, opened.game.into());
    let notices = opened.notices.into_iter().map(Into::into).collect();
    workspace.find_for(Request::List, move |_: &mut Exchange, workspace, listed| {
        let source = listed.0.into_iter().find(|stored| has_saved(stored, lineage));
        show(workspace, theirs, source.map(|it| it.listing.key), notices);
        Ok(Outcome::default())
    });
    Ok(Outcome::default())
}

/// `source` is the key of the game that the file was saved from.
fn show(workspace: &mut Workspace, theirs: Saved, source: Option<String>, notices: Vec<Text>) {
    let (lineage, place) = (theirs.details.lineage, CursorPlace::Opening);
    let keys = [store::first_key(lineage)].into_iter().chain(source.clone());
    workspace.read(keys.collect(), move |workspace, saves| {
        let source = source.and_then(|key| saves.open(&key, place).ok()?);
        let known = source.or_else(|| {
            let merged = copies::take_in(saves.copies(lineage), &theirs, |_| Carrier::File)?;
            Some(opening::merged(merged, place))
        });
        let (mut open, remark) = match known {
            Some(open) if open.was_deleted => (open, Some(t!(game_restored))),
            Some(open) => (open, Some(t!(file_known))),
            None => match opening::apart(workspace, &saves, theirs) {
                (open, true) => (open, Some(t!(file_beside_edited))),
                (open, false) => (open, (!notices.is_empty()).then(|| t!(see_notices))),
            },
        };
        open.notices = notices;
        workspace.note_keepsake();
        workspace.open(open);
        Ok(Outcome { remark: remark.map(Into::into), ..Outcome::default() })
    });
}

/// Hands out the document on the screen, which will know the file for its own.
pub fn save(workspace: &mut Workspace) -> Option<()> {
    let text = sgf::Text::new(workspace.download_sgf(write)?, None);
    let lineage = lineage(&text, &sgf::open_first(&text).ok()?);
    let open = workspace.shown_mut().filter(|open| !open.identity.files.contains(&lineage))?;
    let files = &mut open.identity.files;
    files.push(lineage);
    files.drain(..files.len().saturating_sub(REMEMBERED_FILES));
    open.note(Change::Noted);
    Some(())
}

fn write(open: &OpenDocument, date: &str) -> Option<String> {
    let Some(collection) = open.document.collection() else {
        return Some(sgf::write(open.session().go()?, date));
    };
    let write = |game| match game {
        Ok(game) => sgf::write(&game, date),
        Err(as_it_came) => format!("{as_it_came}\n"),
    };
    Some(collection.games().map(write).collect())
}

fn lineage(text: &sgf::Text, opened: &sgf::Opened) -> u64 {
    let is_collection = opened.games.len() > 1;
    let fingerprint = if is_collection { sgf::fingerprint(&text.text) } else { opened.fingerprint };
    fingerprint >> (u64::BITS - link::LINEAGE_BITS)
}

fn has_saved(Stored { listing, .. }: &Stored, file: u64) -> bool {
    // Looking for the digits first spares reading ten thousand summaries.
    listing.deleted.is_none()
        && listing.summary.contains(&file.to_string())
        && Summary::read(&listing.summary).is_ok_and(|summary| summary.files.contains(&file))
}
