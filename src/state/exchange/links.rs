//! Games that go back and forth as links, and stay one game.

use std::iter;

use super::copies::{self, Carrier, Merged, Taken};
use super::{content, opening};
use crate::engine::{Game, Kind, Lead, Relation, Seat, Side};
use crate::format::ancestry::Surplus;
use crate::format::link::{self, Link};
use crate::format::save::{Collection, Details, Member, Saved};
use crate::state::shared::status::Weight;
use crate::state::shared::{
    CursorPlace, Errand, OpenDocument, Outcome, Remark, Response, Workspace, store,
};
use crate::text::t;

pub fn open(workspace: &mut Workspace, payload: String) -> Response {
    if link::report::is_meant(&payload) {
        workspace.queue(Errand::ReadReport(payload));
        return Ok(Outcome::default());
    }
    let link = link::read_shared(&payload)?;
    if link.message.is_some() {
        workspace.queue(Errand::ReadMessage(payload));
        return Ok(Outcome::default());
    }
    let revision = link.ancestry.is_empty().then_some(link.revision);
    let theirs = saved(workspace, link);
    let lineage = theirs.details.lineage;
    workspace.read(vec![store::first_key(lineage)], move |workspace, saves| {
        let carrier = |mine: &Saved| Carrier::Link {
            is_stale: revision.is_some_and(|it| is_stale(mine, &theirs.game, &payload, it)),
        };
        let (mut open, remark) = match copies::take_in(saves.copies(lineage), &theirs, carrier) {
            Some(merged) if content::is_stand_in(&merged.ours.saved) => {
                workspace.open_listed(opening::merged(merged, CursorPlace::Opening));
                return Ok(Outcome::default());
            }
            Some(merged) => update(merged, &theirs),
            None => match opening::apart(workspace, &saves, theirs) {
                (open, true) => (open, t!(kept_both).into()),
                (open, false) if open.session().is_problem() => {
                    let problems = open.document.collection().map_or(1, |all| all.members.len());
                    (open, t!(you_have_problems, problems = problems).into())
                }
                // A friend's pass, or a count, would otherwise not show at all.
                (open, false) => (open, Remark::covering(Weight::Advice, t!(link_opened))),
            },
        };
        if let Some(revision) = revision {
            let links = open.identity.links.get_or_insert_default();
            links.revision = links.revision.max(revision);
        }
        workspace.open(open);
        Ok(Outcome::default().saying(remark))
    });
    Ok(Outcome::default())
}

fn saved(
    workspace: &Workspace,
    Link { lineage, ancestry, mut game, others, title, .. }: Link,
) -> Saved {
    // Without a message, there is no other device.
    for side in Side::BOTH {
        let seat = &mut game.players_mut()[side].seat;
        *seat = seat.grade().map_or(Seat::Local, Seat::Computer);
    }
    let is_member = |game: &&Game| game.kind() != Kind::Mnk || game.question().is_some();
    let others = if is_member(&&game) { others } else { Vec::new() };
    let members = iter::once(&game).filter(|_| !others.is_empty()).chain(&others).filter(is_member);
    let members = members.map(|game| Member::from_game(game.borrowed(), Vec::new()));
    let title = title.filter(|_| is_member(&&game));
    let collection = Collection { members: members.collect(), index: 0 };
    let collection = Some(collection).filter(|it| it.members.len() > 1);
    opening::arriving(
        workspace,
        Details { lineage, ancestry, collection, title, ..Details::default() },
        game,
    )
}

/// Whether the link of an earlier release has been here before, or has since been taken back.
fn is_stale(mine: &Saved, theirs: &Game, payload: &str, revision: usize) -> bool {
    let Some(links) = &mine.details.links else { return false };
    link::checksum_of(payload).is_some_and(|checksum| links.seen.contains(&checksum))
        || revision < links.revision && mine.game.relation(theirs) == Some(Relation::Diverged)
}

fn update(merged: Merged, theirs: &Saved) -> (OpenDocument, Remark) {
    let (ours, game) = (&merged.ours.saved, &theirs.game);
    let is_game = ours.details.collection.is_none() && game.question().is_none();
    let there = merged.saved.game.find(game.borrowed(), game.opening());
    let there = there.map_or(CursorPlace::Head, CursorPlace::At);
    let leads = matches!(merged.taken, Taken::Moves(Lead::Theirs) | Taken::Line(Lead::Theirs));
    let known = Remark::covering(Weight::Instruction, t!(link_known));
    let (remark, place) = match (merged.taken, ours.game.relation(game)) {
        (Taken::All, _) if game.question().is_some() => {
            (t!(set_corrected).into(), CursorPlace::Opening)
        }
        (Taken::All, _) => (t!(link_corrected).into(), CursorPlace::Opening),
        _ if ours.details.friend.is_some() => (known, CursorPlace::Head),
        (Taken::Nothing, _)
            if merged.news == Surplus::Edits && !content::is_only_a_line(ours, theirs) =>
        {
            (t!(link_outdated).into(), CursorPlace::Opening)
        }
        _ if game.question().is_some() => (t!(set_known).into(), CursorPlace::Opening),
        _ if !is_game => (t!(file_known).into(), CursorPlace::Opening),
        (_, Some(Relation::Same)) => (known, there),
        (_, Some(Relation::Ahead)) if leads => {
            (Remark::covering(Weight::Advice, t!(link_continued)), there)
        }
        (_, Some(Relation::Ahead)) => (t!(link_undone).into(), there),
        (_, Some(Relation::Diverged)) if leads => (t!(link_diverged).into(), there),
        _ => (t!(link_older).into(), CursorPlace::Head),
    };
    (opening::merged(merged, place), remark)
}
