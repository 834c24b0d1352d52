//! Games from SGF. A file's lineage is its fingerprint, so the same one is never stored twice.

use std::sync::Arc;

use crate::engine::{Game, Lead};
use crate::format::save::Member;
use crate::format::{link, sgf};
use crate::state::shared::store::{self, StoredCopy};
use crate::state::shared::{
    Collection, CursorPlace, Document, Identity, Match, OpenDocument, Outcome, Response, Workspace,
};
use crate::text::t;

/// Opens the first game of `text` that can be opened.
pub fn open(workspace: &mut Workspace, text: sgf::Text, file: Option<String>) -> Response {
    let sgf::Opened { game, notices, games, index, fingerprint } = sgf::open_first(&text)?;
    let (game, is_collection) = (Game::from(game), games.len() > 1);
    let fingerprint = if is_collection { sgf::fingerprint(&text.text) } else { fingerprint };
    let lineage = fingerprint >> (u64::BITS - link::LINEAGE_BITS);
    workspace.read(vec![store::first_key(lineage)], move |workspace, saves| {
        let known = match is_collection {
            true => saves.copies(lineage).next(),
            false => saves.copies(lineage).filter_map(|copy| same_record(copy, &game)).last(),
        };
        let (mut open, remark) = match known {
            Some(copy) => (copy.open(CursorPlace::Opening), Some(t!(file_known))),
            None => {
                let identity = Identity { file, ..workspace.new_identity(lineage) };
                let document = match Match::of(game) {
                    current if is_collection => collection(&text.text, index, current),
                    current => Document::Match(current),
                };
                let remark = (!notices.is_empty()).then(|| t!(see_notices));
                (OpenDocument::new(saves.unused_key(lineage), identity, document), remark)
            }
        };
        open.notices = notices.into_iter().map(Into::into).collect();
        workspace.open(open);
        Ok(Outcome { remark: remark.map(Into::into), ..Outcome::default() })
    });
    Ok(Outcome::default())
}

/// A copy that came as a link may lack some of the file's notes. One that has lost any was edited.
fn same_record(mut copy: StoredCopy, game: &Game) -> Option<StoredCopy> {
    let before = copy.saved.game.clone();
    copy.saved.game.merge(game, Lead::Mine)?;
    let is_from_link = copy.saved.details.links.is_some() && copy.saved.details.file.is_none();
    (copy.saved.game == before || is_from_link).then_some(copy)
}

fn collection(text: &str, index: usize, current: Match) -> Document {
    let members = sgf::split(text).into_iter().map(|(text, it)| Member::from_sgf(text, &it));
    Document::Collection(Collection { members: Arc::new(members.collect()), index, current })
}
