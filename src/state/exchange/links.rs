//! Games that go back and forth as links, and stay one game.

use std::iter;
use std::sync::Arc;

use crate::engine::{Game, Kind, Lead, Relation, Seat, Side, go};
use crate::format::link::{self, Link};
use crate::format::save::Member;
use crate::state::shared::status::Weight;
use crate::state::shared::store::{self, Saves, StoredCopy};
use crate::state::shared::{
    Collection, CursorPlace, Document, Errand, Match, OpenDocument, Outcome, Remark, Response,
    Workspace,
};
use crate::text::t;

pub fn open(workspace: &mut Workspace, payload: String) -> Response {
    let mut link = link::read_shared(&payload)?;
    if link.message.is_some() {
        workspace.ask(Errand::ReadMessage(payload));
        return Ok(Outcome::default());
    }
    // Without a message, there is no other device.
    for side in Side::BOTH {
        let seat = &mut link.game.players_mut()[side].seat;
        *seat = seat.grade().map_or(Seat::Local, Seat::Computer);
    }
    workspace.read(vec![store::first_key(link.lineage)], move |workspace, saves| {
        let (open, remark) = receive(workspace, &saves, &payload, link);
        workspace.open(open);
        Ok(Outcome::default().saying(remark))
    });
    Ok(Outcome::default())
}

fn receive(
    workspace: &Workspace,
    saves: &Saves,
    payload: &str,
    link: Link,
) -> (OpenDocument, Remark) {
    let closest = StoredCopy::closest(saves.copies(link.lineage), &link.game);
    // Problems and corrected records are not merged: what their author has deleted must not come back.
    let is_edition = is_edition(&link, closest.as_ref().map(|(copy, _)| &copy.saved.game));
    if let Some((copy, relation)) = closest.filter(|_| !is_edition) {
        return merge(copy, relation, payload, &link, workspace.now);
    }
    let has_seen =
        |copy: &StoredCopy| copy.saved.details.links.iter().any(|it| it.has_seen(payload));
    if let Some(copy) = saves.copies(link.lineage).find(has_seen).filter(|_| is_edition) {
        return (copy.open(CursorPlace::Opening), t!(file_known).into());
    }
    let (key, mut identity) =
        (saves.unused_key(link.lineage), workspace.new_identity(link.lineage));
    let links = identity.links.get_or_insert_default();
    match is_edition {
        true => _ = links.see(payload),
        false => links.follow(payload, link.revision),
    }
    // A friend's pass, or a count, would otherwise not show at all.
    (
        OpenDocument::new(key, identity, document(link)),
        Remark::covering(Weight::Advice, t!(link_opened)),
    )
}

fn is_edition(link: &Link, stored: Option<&Game>) -> bool {
    let Game::Go(game) = &link.game else { return false };
    let is_corrected = |old: &Game| matches!(old, Game::Go(old) if game.origin == go::Origin::File && old.is_contradicted_by(game));
    game.is_problem() || !link.others.is_empty() || stored.is_some_and(is_corrected)
}

fn document(Link { game, others, .. }: Link) -> Document {
    let members = iter::once(&game).chain(&others).filter_map(|game| match game {
        Game::Go(game) if !others.is_empty() => Some(Member::from_game(game, Vec::new())),
        _ => None,
    });
    let members: Vec<_> = members.collect();
    if members.len() < 2 || game.kind() != Kind::Go {
        return Document::Match(Match::of(game));
    }
    Document::Collection(Collection {
        members: Arc::new(members),
        index: 0,
        current: Match::of(game),
    })
}

/// A link that has not been seen here is news, and its line becomes the played line, unless it only
/// stops short of ours or has since been taken back. One that has been seen changes nothing.
fn merge(
    mut copy: StoredCopy,
    relation: Relation,
    payload: &str,
    link: &Link,
    now: u64,
) -> (OpenDocument, Remark) {
    let known = Remark::covering(Weight::Instruction, t!(link_known));
    let saved = &mut copy.saved;
    // Only messages change a game with a friend.
    if saved.details.friend.is_some() {
        return (copy.open(CursorPlace::Head), known);
    }
    let links = saved.details.links.get_or_insert_default();
    let is_news = links.see(payload)
        && match relation {
            Relation::Same | Relation::Ahead => true,
            Relation::Diverged => link.revision >= links.revision,
            Relation::Behind => false,
        };
    if is_news {
        links.follow(payload, link.revision);
    }
    let there = saved.game.merge(&link.game, if is_news { Lead::Theirs } else { Lead::Mine });
    let there = there.map_or(CursorPlace::Head, CursorPlace::At);
    let (remark, place) = match (relation, is_news) {
        (Relation::Same, _) => (known, there),
        (Relation::Ahead, true) => (Remark::covering(Weight::Advice, t!(link_continued)), there),
        (Relation::Ahead, false) => (t!(link_undone).into(), there),
        (Relation::Diverged, true) => (t!(link_diverged).into(), there),
        (Relation::Diverged | Relation::Behind, _) => (t!(link_older).into(), CursorPlace::Head),
    };
    if is_news && relation != Relation::Same {
        saved.details.updated = now;
    }
    (copy.open(place), remark)
}
