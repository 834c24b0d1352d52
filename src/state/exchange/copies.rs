//! The one rule for two copies of a game, be it from a link, an import, a file or another tab.
//!
//! A copy that descends from the other replaces it. If both were only played on, their moves are
//! added up. If either was edited while the other changed too, both are kept.

use std::cmp::Ordering;

use super::content;
use crate::engine::{Lead, Relation};
use crate::format::ancestry::{Ancestry, Count, Surplus};
use crate::format::friend::Correspondence;
use crate::format::save::{Details, Saved};
use crate::state::shared::store::{Listing, Stored, StoredCopy};

/// How the other copy has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    Export,
    /// It is `is_stale` if an earlier release wrote it, and its moves have since been taken back.
    Link {
        is_stale: bool,
    },
    /// Whoever opens a file wants to see what is in it, and so never an edited copy.
    File,
    /// Another tab has stored its change first.
    Race,
}

/// What our copy takes of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    Nothing,
    Moves(Lead),
    /// The played line of a link. Whatever else its sender has done stays theirs.
    Line(Lead),
    All,
}

/// One of our copies, once it has taken in the other.
pub struct Merged {
    /// As it was before.
    pub ours: StoredCopy,
    pub saved: Saved,
    pub taken: Taken,
    /// What it had that the other lacks.
    pub news: Surplus,
}

impl Merged {
    /// The text to store, unless nothing has changed.
    pub fn changed(&self) -> Option<Stored> {
        (self.saved != self.ours.saved).then(|| Stored::after(&self.ours.listing, &self.saved))
    }

    pub fn listing(&self) -> &Listing {
        &self.ours.listing
    }

    /// The greater, the better a home it is for the other copy.
    fn fitness(&self) -> (bool, bool, bool, i64) {
        let counts = self.ours.saved.details.ancestry.authors().iter().map(|(_, count)| count);
        let changes: i64 = counts.map(|it| i64::from(it.plays) + i64::from(it.edits)).sum();
        let is_known = self.taken == Taken::Nothing;
        let is_live = self.ours.listing.deleted.is_none();
        (
            is_live,
            is_known,
            self.news == Surplus::Nothing,
            if is_known { -changes } else { changes },
        )
    }
}

/// What becomes of whichever of `copies` is closest to `theirs`. `None` if that is to be kept
/// beside them.
pub fn take_in<'a>(
    copies: impl Iterator<Item = &'a Stored>,
    theirs: &Saved,
    carrier: impl Fn(&Saved) -> Carrier,
) -> Option<Merged> {
    let merged = copies.flat_map(Stored::read).filter_map(|StoredCopy { listing, saved }| {
        let (carrier, saved) = (carrier(&saved), saved.with_ancestry());
        merge(StoredCopy { listing, saved }, theirs, carrier)
    });
    merged.max_by_key(Merged::fitness)
}

fn merge(mut ours: StoredCopy, theirs: &Saved, carrier: Carrier) -> Option<Merged> {
    let is_correction =
        matches!(carrier, Carrier::Link { .. }) && compare(&ours.saved, theirs).1 == Surplus::Edits;
    if is_correction && is_as_received(&ours.saved) {
        ours.saved.details.ancestry = Ancestry::default();
    }
    let mine = &ours.saved;
    let news = mine.details.ancestry.beyond(&theirs.details.ancestry);
    // Whoever deleted a copy and now brings an older one does not want the later changes back.
    let is_unwanted = ours.listing.deleted.is_some() && carrier != Carrier::Race;
    if is_unwanted
        && news != Surplus::Nothing
        && !content::is_stand_in(theirs)
        && mine.details.friend.is_none()
    {
        return None;
    }
    let taken = match (&mine.details.friend, &theirs.details.friend) {
        _ if content::is_stand_in(theirs) => Some(Taken::Nothing),
        _ if content::is_stand_in(mine) => {
            let mut saved = replaced(mine, theirs)?;
            content::copy_homework(&mut saved, mine);
            return Some(Merged { ours, saved, taken: Taken::All, news });
        }
        (None, None) => decide(mine, theirs, carrier),
        (None, Some(_)) => None,
        (Some(own), other) => decide_with_friend(mine, theirs, carrier, later(own, other.as_ref())),
    }?;
    let saved = carry_out(&ours, theirs, taken, carrier)?;
    Some(Merged { ours, saved, taken, news })
}

/// What each has that the other lacks.
fn compare(mine: &Saved, theirs: &Saved) -> (Surplus, Surplus) {
    let (mine, theirs) = (&mine.details.ancestry, &theirs.details.ancestry);
    (mine.beyond(theirs), theirs.beyond(mine))
}

fn has_new_moves(mine: &Saved, theirs: &Saved) -> bool {
    theirs.details.ancestry.moves_alone().beyond(&mine.details.ancestry) != Surplus::Nothing
}

fn decide(mine: &Saved, theirs: &Saved, carrier: Carrier) -> Option<Taken> {
    let (my_news, their_news) = compare(mine, theirs);
    let lead = lead(mine, theirs, carrier);
    match (my_news, their_news) {
        (Surplus::Edits, _) if carrier == Carrier::File => return None,
        (_, Surplus::Nothing) => return Some(Taken::Nothing),
        (Surplus::Nothing | Surplus::Moves, Surplus::Moves) => return Some(Taken::Moves(lead)),
        (Surplus::Nothing, _) => return Some(Taken::All),
        _ => {}
    }

    // The ancestries leave it open. But the content may show that nothing is at stake.
    let is_link = matches!(carrier, Carrier::Link { .. });
    if is_link && content::is_only_a_line(mine, theirs) {
        return Some(if has_new_moves(mine, theirs) { Taken::Line(lead) } else { Taken::Nothing });
    }
    if carrier == (Carrier::Link { is_stale: true }) && mine.details.collection.is_some() {
        return Some(Taken::Nothing);
    }
    let is_later = match carrier {
        // Its lineage is its fingerprint: all that it has beyond our copy was read more fully.
        Carrier::File => true,
        _ => theirs.details.updated > mine.details.updated,
    };
    let is_unedited = my_news.max(their_news) < Surplus::Edits;
    match (content::holds(mine, theirs), content::holds(theirs, mine)) {
        (true, true) => Some(Taken::Moves(lead)),
        (false, true) if is_unedited && is_later => Some(Taken::Moves(lead)),
        (true, false) if their_news < Surplus::Edits => Some(Taken::Nothing),
        _ => None,
    }
}

/// Whether an earlier release opened it from a link, and nobody has played on it or edited it since.
/// It then holds nothing that the sender lacks.
fn is_as_received(Saved { details, .. }: &Saved) -> bool {
    let has_changes =
        details.ancestry.authors().iter().any(|(_, count)| *count != Count::default());
    let is_untouched = !has_changes && details.created == details.updated;
    is_untouched && details.links.is_some() && details.file.is_none() && details.friend.is_none()
}

/// What two devices have agreed on cannot be mixed: only messages change the moves, and of two
/// states of one seat the later stands.
fn decide_with_friend(
    mine: &Saved,
    theirs: &Saved,
    carrier: Carrier,
    order: Option<Ordering>,
) -> Option<Taken> {
    let (my_news, their_news) = compare(mine, theirs);
    match order {
        Some(Ordering::Greater) => (my_news == Surplus::Nothing
            || my_news.max(their_news) < Surplus::Edits)
            .then_some(Taken::All),
        Some(Ordering::Equal) if mine.game.relation(&theirs.game) == Some(Relation::Same) => {
            decide(mine, theirs, carrier)
        }
        _ => (their_news < Surplus::Edits).then_some(Taken::Nothing),
    }
}

/// How `other` stands to `own`, if it is the same seat.
fn later(own: &Correspondence, other: Option<&Correspondence>) -> Option<Ordering> {
    let messages = |it: &Correspondence| u64::from(it.serial) + u64::from(it.heard);
    Some(messages(other.filter(|it| it.token == own.token)?).cmp(&messages(own)))
}

/// Whose played line stands. The other stays as a variation.
fn lead(mine: &Saved, theirs: &Saved, carrier: Carrier) -> Lead {
    let relation = mine.game.relation(&theirs.game);
    let is_later = theirs.details.updated > mine.details.updated;
    let leads = match (carrier, relation) {
        (Carrier::Export | Carrier::Race, _) if compare(mine, theirs).0 == Surplus::Nothing => true,
        (Carrier::File | Carrier::Race, _) | (_, Some(Relation::Behind)) => false,
        (Carrier::Link { is_stale }, _) => !is_stale && has_new_moves(mine, theirs),
        (Carrier::Export, Some(Relation::Ahead)) => {
            is_later || mine.game.find(theirs.game.borrowed(), theirs.game.head()).is_none()
        }
        (Carrier::Export, _) => is_later,
    };
    if leads { Lead::Theirs } else { Lead::Mine }
}

/// `None` if the two turn out not to be of one game.
fn carry_out(ours: &StoredCopy, theirs: &Saved, taken: Taken, carrier: Carrier) -> Option<Saved> {
    let (mine, is_link) = (&ours.saved, matches!(carrier, Carrier::Link { .. }));
    let (mut saved, other) = match taken {
        Taken::All => (replaced(mine, theirs)?, mine),
        _ => (mine.clone(), theirs),
    };
    if let Taken::Moves(lead) | Taken::Line(lead) = taken {
        content::add(&mut saved, theirs, lead).then_some(())?;
        if lead == Lead::Theirs && !is_link {
            saved.details.timer = theirs.details.timer;
        }
        if mine.game.relation(&saved.game) != Some(Relation::Same) {
            saved.details.updated = mine.details.updated.max(theirs.details.updated);
        }
    }
    // The later state of a friend's game may lack what was tried here.
    if taken == Taken::All && compare(mine, theirs).0 != Surplus::Nothing {
        content::add(&mut saved, mine, Lead::Mine);
    }
    let ancestry = &mut saved.details.ancestry;
    match taken {
        Taken::Nothing => {}
        Taken::Moves(_) | Taken::All => ancestry.include(&other.details.ancestry),
        Taken::Line(_) => {
            ancestry.include(&theirs.details.ancestry.moves_alone());
            ancestry.add(ours.listing.author, Count::PLAY);
        }
    }
    if is_link && taken == Taken::All || carrier == Carrier::File && mine.details.file.is_none() {
        content::copy_unshown(&mut saved, other);
    }
    if is_link && taken == Taken::All {
        content::keep_members(&mut saved, mine);
    }
    content::copy_homework(&mut saved, other);
    if saved.details.collection.is_none() && other.details.collection.is_none() {
        let reviews = &mut saved.details.reviews;
        for review in &other.details.reviews {
            if reviews.iter().all(|known| known.round != review.round) {
                reviews.push(review.clone());
            }
        }
    }
    Some(saved)
}

/// `theirs`, with what only this device knows of the game.
fn replaced(mine: &Saved, theirs: &Saved) -> Option<Saved> {
    let Details { created, file, links, .. } = mine.details.clone();
    let updated = mine.details.updated.max(theirs.details.updated);
    let file = file.or_else(|| theirs.details.file.clone());
    let mut details = Details { created, updated, file, links, ..theirs.details.clone() };
    details.timer = details.timer.or(mine.details.timer);
    details.lesson = details.lesson.or_else(|| mine.details.lesson.clone());
    details.learner = details.learner.or(mine.details.learner);
    details.is_helped |= mine.details.is_helped;
    (mine.home() == theirs.home()).then(|| Saved { details, game: theirs.game.clone() })
}
