//! What follows from the end of a game against the Go computer.

use super::Workspace;
use crate::state::shared::{Challenge, Change, Errand, GameResult, Match, Outcome};

impl Workspace {
    /// A game that `outcome` has ended may be a grade beaten, a rated game, or a lesson's step done.
    pub fn note_result(&mut self, outcome: Outcome) -> Outcome {
        let Some(open) = self.shown().filter(|_| outcome.change == Change::Played) else {
            return outcome;
        };
        if let Some(game) = open.session().go().filter(|it| it.is_over() && it.has_computer()) {
            let (key, lineage) = (open.key.clone(), open.identity.lineage);
            let Match { learner, is_helped, .. } = *open.current();
            let beaten = Challenge::of(game).and_then(|it| it.beaten()).filter(|_| !is_helped);
            let result = GameResult { game: game.clone(), key, lineage, learner, is_helped };
            self.queue(Errand::NoteResult(result.into()));
            self.settings.beaten = self.settings.beaten.max(beaten);
        }
        outcome
    }
}
