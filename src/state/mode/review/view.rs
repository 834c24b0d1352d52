//! What the page shows of a review.

use super::Review;
use super::focus::Focus;
use crate::analysis::{Analysis, Branch, Mistake, Place, Reading};
use crate::engine::go::Rules;
use crate::state::Preferences;
use crate::state::session;
use crate::state::view::{
    BoardView, Detail, Finding, Focused, GameView, Gist, Graph, Headline, Progress, ReviewDetail,
    ReviewHeadline, ReviewView, Showing, Stake, Status,
};

impl Review {
    /// The board and the status line.
    pub fn game_view(&self, preferences: Preferences) -> GameView {
        let mut view = self.line.view(preferences.without_aids());
        (view.board.ghost, view.board.picks_stones) = (None, false);
        let at = view.history.at_move;
        let (headline, detail) = match &self.focus {
            Some(focus) => {
                view.board = focus.board(preferences);
                status(focus)
            }
            None => {
                let reading = self.analysis.readings.get(at).copied().unwrap_or(Reading::Unknown);
                (ReviewHeadline::Overview(self.progress()), ReviewDetail::Standing(at, reading))
            }
        };
        view.status = Status {
            players: self.players.clone(),
            headline: Headline::Review(headline),
            detail: Detail::Review(detail),
        };
        view.facts.gist = Gist::Reviewed { is_proved: self.is_proved() };
        view
    }

    pub fn view(&self) -> ReviewView {
        let Analysis { readings, mistakes, percent } = &self.analysis;
        ReviewView {
            players: self.players.clone(),
            graph: Graph::new(readings, mistakes.iter().map(|it| it.number.saturating_sub(1))),
            progress: self.progress(),
            percent: *percent,
            mistakes: mistakes.iter().map(|it| self.named(it)).collect(),
            focused: self.focus.as_ref().map(|focus| Focused {
                index: focus.index,
                showing: focus.showing,
                trial: focus.trial,
                can_play_on: focus.sequel().is_some(),
            }),
        }
    }

    /// The mistake, with the stones that changed hands counted on the board before it.
    pub(super) fn finding(&self, mistake: &Mistake) -> Finding {
        let before = self.line.game().played_line(0, mistake.number.saturating_sub(1));
        finding(mistake, &session::summary(&before).board)
    }

    /// Like [`Review::finding`], but quick, and so without what was at stake.
    fn named(&self, mistake: &Mistake) -> Finding {
        Finding::new(mistake, self.line.size(), None)
    }

    fn progress(&self) -> Progress {
        match (self.analysis.is_complete(), self.is_stopped) {
            (true, _) => Progress::Complete { mistakes: self.analysis.mistakes.len() },
            (false, true) => Progress::Stopped,
            (false, false) => Progress::Running,
        }
    }

    pub(super) fn is_proved(&self) -> bool {
        self.line.go().is_none_or(|game| matches!(game.setup().rules(), Rules::Capture(_)))
    }
}

fn finding(mistake: &Mistake, before: &BoardView) -> Finding {
    let stake = Stake::of(Place::set(&mistake.changed, before.size), before, mistake.side);
    Finding::new(mistake, before.size, stake)
}

fn status(focus: &Focus) -> (ReviewHeadline, ReviewDetail) {
    let stones = focus.stones();
    let found = finding(&focus.mistake, &stones);
    match (focus.showing, focus.branch()) {
        (Showing::Retry, _) => {
            (ReviewHeadline::Retry(focus.trial), ReviewDetail::Retry(found, focus.trial))
        }
        (_, Some(&Branch { reading, .. })) => {
            let moves = focus.moves().iter().map(|play| play.map(|at| stones.size.name(at)));
            (
                ReviewHeadline::Line { is_better: focus.showing == Showing::Better },
                ReviewDetail::Line(moves.collect(), reading),
            )
        }
        (_, None) => {
            (ReviewHeadline::Mistake(found.number, found.side), ReviewDetail::Mistake(found))
        }
    }
}
