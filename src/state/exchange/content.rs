//! What two copies of a game or a collection hold, compared node by node.

use std::collections::HashMap;

use crate::engine::{Annotations, Game, Lead, NodeId, Property, Side, go};
use crate::format::homework::Homework;
use crate::format::save::{Member, Saved};
use crate::format::unread::Unread;
use crate::format::{link, sgf};
use crate::state::shared::homework;

/// Whether `mine` has every move, note and name that `theirs` has.
pub fn holds(mine: &Saved, theirs: &Saved) -> bool {
    let has_title = theirs.details.title.is_none() || theirs.details.title == mine.details.title;
    has_title
        && with_pairs(&mut mine.clone(), theirs, &|mine, theirs| {
            let (nodes, has_words) = (mine.nodes(), has_words_of(mine, theirs));
            has_words && mine.merge(theirs, Lead::Mine).is_some() && mine.nodes() == nodes
        })
}

/// Whether all that `theirs` can bring is one line of play.
pub fn is_only_a_line(mine: &Saved, theirs: &Saved) -> bool {
    let is_played = !matches!(&theirs.game, Game::Go(game) if game.origin != go::Origin::Played);
    let is_single = mine.details.collection.is_none() && theirs.details.collection.is_none();
    let line = theirs.game.unplayed().along(&theirs.game.plies());
    let is_line = line.is_some_and(|line| line.nodes() == theirs.game.nodes());
    is_played
        && theirs.game.question().is_none()
        && is_single
        && is_line
        && has_words_of(&mine.game, &theirs.game)
}

/// Adds every line of `theirs`. False if the two are not of one game, or of the same games.
pub fn add(mine: &mut Saved, theirs: &Saved, lead: Lead) -> bool {
    with_pairs(mine, theirs, &|mine, theirs| mine.merge(theirs, lead).is_some())
}

/// Gives the nodes of `to` what a link leaves out and `from` has: clocks and unknown properties.
pub fn copy_unshown(to: &mut Saved, from: &Saved) {
    with_pairs(to, from, &|to, from| {
        let (Game::Go(to), Game::Go(from)) = (to, from) else { return true };
        for (id, place) in places(to, from) {
            if let Some((said, place)) = from.record.tree().annotations(id).zip(place) {
                let (time_left, unknown) = (said.time_left, said.unknown.clone());
                to.record.annotate(place, Annotations { time_left, unknown, ..Default::default() });
            }
        }
        true
    });
}

/// Gives a collection from a link what no link carries: the reviews of the games that are as they
/// were in `from`, and the games that cannot be opened.
pub fn keep_members(to: &mut Saved, from: &Saved) {
    let (Some(collection), Some(old)) = (&mut to.details.collection, from.members()) else {
        return;
    };
    let (known, unopened): (Vec<_>, Vec<_>) =
        old.into_iter().map(|it| (hash(&it), it)).partition(|(hash, _)| hash.is_some());
    let known: HashMap<_, _> = known.into_iter().collect();
    for (index, member) in collection.members.iter_mut().enumerate() {
        match known.get(&hash(member)) {
            Some(old) if index == collection.index => {
                to.details.reviews = old.unpack().map(|it| it.reviews).unwrap_or_default();
            }
            Some(old) => member.clone_from(old),
            None => {}
        }
    }
    collection.members.extend(unopened.into_iter().map(|(_, member)| member));
}

/// Gives `to` the attempts and the reports of `from`. A problem that has been changed starts afresh.
pub fn copy_homework(to: &mut Saved, from: &Saved) {
    let (mut known, mut homework) = (homework_of(to), homework_of(to));
    homework.merge(&homework_of(from));
    if homework == known {
        return;
    }
    let mut members =
        to.members().unwrap_or_else(|| vec![Member::from_game(to.game.borrowed(), Vec::new())]);
    homework::follow(&mut known.own, &mut members);
    homework::follow(&mut homework.own, &mut members);
    if homework == known {
        return;
    }
    for (kept, member) in
        to.details.collection.iter_mut().flat_map(|it| &mut it.members).zip(members)
    {
        kept.is_solved = member.is_solved;
    }
    to.details.homework = Some(Unread::new(&homework));
}

fn homework_of(saved: &Saved) -> Homework {
    let mut kept: Homework =
        saved.details.homework.as_ref().and_then(Unread::read).unwrap_or_default();
    let has_solved =
        saved.details.collection.iter().flat_map(|it| &it.members).any(|it| it.is_solved);
    if let Some(members) = has_solved.then(|| saved.members()).flatten() {
        homework::add_solved(&mut kept.own, &members);
    }
    kept
}

/// Whether it only holds reports, which have come to a browser that lacks their set.
pub fn is_stand_in(Saved { details, game }: &Saved) -> bool {
    let is_unedited = details.ancestry.authors().iter().all(|(_, count)| count.edits == 0);
    let is_blank = matches!(game, Game::Go(game) if game.is_blank());
    details.homework.is_some() && details.collection.is_none() && is_unedited && is_blank
}

/// `None` if it cannot be opened.
fn hash(member: &Member) -> Option<u32> {
    Some(link::hash(member.unpack().ok()?.game.borrowed()))
}

/// Works on each game of `mine` that differs from the one in its place in `theirs`. False if
/// `work` is for any, or if the two have different numbers of games.
fn with_pairs(mine: &mut Saved, theirs: &Saved, work: &dyn Fn(&mut Game, &Game) -> bool) -> bool {
    let (members, others) = match (mine.members(), theirs.members()) {
        (None, None) => return work(&mut mine.game, &theirs.game),
        (Some(members), Some(others)) => (members, others),
        _ => return false,
    };
    let Some(collection) = &mut mine.details.collection else { return false };
    let mut is_whole = members.len() == others.len();
    let pairs = members.iter().zip(&others).enumerate();
    for (index, (member, other)) in pairs.filter(|(_, (one, other))| one.source != other.source) {
        let (Ok(member), Ok(other)) = (member.unpack(), other.unpack()) else {
            is_whole = false;
            continue;
        };
        let mut game = member.game;
        is_whole &= work(&mut game, &other.game);
        if index == collection.index {
            mine.game = game;
        } else {
            collection.members[index].put_back(game.borrowed(), member.reviews);
        }
    }
    is_whole
}

/// Whether `mine` says all that `theirs` does: of the players, of the game, and at each node.
fn has_words_of(mine: &Game, theirs: &Game) -> bool {
    let has_name = |side: Side| {
        let name = &theirs.players()[side].name;
        name.is_none() || *name == mine.players()[side].name
    };
    let has_notes = match (mine, theirs) {
        (Game::Go(mine), Game::Go(theirs)) => places(mine, theirs).all(|(id, place)| {
            let own =
                place.map(|place| sgf::shown_notes(Game::Go(mine), place)).unwrap_or_default();
            sgf::shown_notes(Game::Go(theirs), id)
                .iter()
                .all(|note| own.iter().any(|it| covers(it, note)))
        }),
        _ => theirs.ids().into_iter().all(|id| {
            theirs
                .said(id)
                .is_none_or(|said| mine.id(id.index()).and_then(|id| mine.said(id)) == Some(said))
        }),
    };
    has_notes && Side::BOTH.into_iter().all(has_name)
}

fn covers(own: &Property, other: &Property) -> bool {
    own.name == other.name && other.values.iter().all(|value| own.values.contains(value))
}

/// Each node of `theirs`, and where it lies in `mine`.
fn places(
    mine: &go::Game,
    theirs: &go::Game,
) -> impl Iterator<Item = (NodeId, Option<NodeId>)> + use<> {
    let (ids, known) = (theirs.record.tree().ids(), mine.record.tree().ids().len());
    let places = mine.record.clone().merge(&theirs.record, Lead::Mine);
    let pairs =
        ids.zip(places).map(|(id, place)| (id, Some(place).filter(|it| it.index() < known)));
    pairs.collect::<Vec<_>>().into_iter()
}
