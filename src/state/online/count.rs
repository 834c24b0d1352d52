//! What the friend's count has changed of the one that was on this screen.

use crate::engine::go::Score;
use crate::engine::{Game, PointSet};
use crate::format::friend::Offer;
use crate::state::shared::OpenDocument;
use crate::state::shared::friend::offers;
use crate::text::{Text, t};

/// A finger that was on its way to the old count has come down by then.
const PAUSE_MILLIS: u64 = 2000;

#[derive(Default)]
pub struct Count {
    /// The marks after the last update, and their result.
    shown: Option<(PointSet, Text)>,
    changed: Option<Changed>,
}

struct Changed {
    before: (PointSet, Text),
    after: PointSet,
    when: u64,
}

impl Count {
    /// Returns when to look again.
    pub fn follow(&mut self, open: &OpenDocument, now: u64) -> Option<u64> {
        let marks = marks(open);
        let offered = open.kept().and_then(|kept| kept.offered.as_ref());
        let is_theirs = matches!(offered, Some(Offer::Count(_)))
            && offered == offers::count(open.session().game()).as_ref();
        match (self.shown.take(), &marks) {
            (Some(before), Some((after, _))) if before.0 != *after => {
                self.changed = is_theirs.then_some(Changed { before, after: *after, when: now });
            }
            (_, None) => self.changed = None,
            _ => {}
        }
        self.shown = marks;
        Some(self.changed.as_ref()?.when + PAUSE_MILLIS).filter(|&end| end > now)
    }

    pub fn is_new(&self, now: u64) -> bool {
        self.changed.as_ref().is_some_and(|changed| now < changed.when + PAUSE_MILLIS)
    }

    pub fn remarked(&self) -> PointSet {
        let differing = |it: &Changed| (it.before.0 - it.after) | (it.after - it.before.0);
        self.changed.as_ref().map(differing).unwrap_or_default()
    }

    pub fn explanation(&self) -> Option<Text> {
        let before = self.changed.as_ref()?.before.1.clone();
        Some(t!(friend_changed_marks, stones = self.remarked().len(), before = before))
    }
}

fn marks(open: &OpenDocument) -> Option<(PointSet, Text)> {
    let Game::Go(game) = open.session().game() else { return None };
    let dead = game.marks_at(game.record.head().node()).filter(|_| game.is_counting())?;
    let score = Score::new(game.record.position(), dead);
    Some((dead, score.outcome().to_string().into()))
}
