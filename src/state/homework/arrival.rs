//! A pupil's results, arriving as a link.

use super::{Sets, list};
use crate::engine::Kind;
use crate::format::link::report::{self, Report};
use crate::format::save::{Details, Saved};
use crate::state::shared::store::{self, Listing, Request, Saves, StoredCopy};
use crate::state::shared::{CursorPlace, OpenDocument, Outcome, Response, Stage, Workspace};
use crate::text::{Text, t};

pub fn open(workspace: &mut Workspace, payload: &str) -> Response {
    let report = report::read(payload)?;
    // A pupil who was given the set as SGF knows it by that file's lineage.
    workspace.find_for(Request::List, move |_: &mut Sets, workspace, listed| {
        let source = listed.0.into_iter().find(|stored| stored.listing.has_saved(report.lineage));
        let keys =
            source.map(|it| it.listing.key).into_iter().chain([store::first_key(report.lineage)]);
        workspace.read(keys.collect(), move |workspace, saves| file(workspace, &saves, report));
        Ok(Outcome::default())
    });
    Ok(Outcome::default())
}

/// Adds the report to the latest copy of its set. Where there is none, it waits in a stand-in.
fn file(
    workspace: &mut Workspace,
    saves: &Saves,
    Report { lineage, title, work }: Report,
) -> Response {
    let copies = saves.0.iter().flat_map(|stored| stored.read());
    let copies = copies.map(|copy| {
        let rank = (copy.listing.deleted.is_none(), copy.listing.updated);
        (OpenDocument::from_save(copy, CursorPlace::Opening), rank)
    });
    let sets = copies.filter(|(open, _)| open.is_set() || open.has_members());
    let mut open = sets.max_by_key(|&(_, rank)| rank).map(|(open, _)| open).unwrap_or_else(|| {
        let (key, author) = (saves.unused_key(store::first_key(lineage)), workspace.new_author());
        let (now, title) = (workspace.now, Some(title.unwrap_or_default()));
        let details = Details { lineage, created: now, updated: now, title, ..Details::default() };
        let (listing, saved) = (
            Listing { key, author, ..Listing::default() },
            Saved { details, game: list::stand_in() },
        );
        OpenDocument::from_save(StoredCopy { listing, saved }, CursorPlace::Opening)
    });
    let (before, name) = (open.homework(), Text::typed(&work.name));
    let mut homework = before.clone();
    homework.file(&work).set_removed(false);
    open.set_homework(&homework);
    workspace.open(open);
    workspace.note_keepsake();
    workspace.show(Kind::Go, Stage::Set);
    let remark = if homework == before {
        t!(report_known, name = name)
    } else {
        t!(report_filed, name = name)
    };
    Ok(Outcome::default().saying(remark))
}
