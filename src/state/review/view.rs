//! What the screen of a review shows.

use super::finding::{self, Finding};
use super::focus::{Focus, Showing, Trial};
use super::{GameReview, Graph, Review};
use crate::analysis::{Analysis, Attempt, Branch, Reading};
use crate::engine::go::Rules;
use crate::engine::{Kind, PerSide, Side};
use crate::state::shared::status::{Detail, Headline, Layout, Tone};
use crate::state::shared::{Aids, BoardView, History, Scene, Who, Workspace, outlook};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub kind: Kind,
    pub players: PerSide<Who>,
    /// How far it can be trusted.
    pub caveat: Text,
    pub graph: Graph,
    pub history: History,
    pub progress: Progress,
    pub percent: u8,
    pub mistakes: Vec<ListedMistake>,
    pub focused: Option<Focused>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Running,
    Stopped,
    Complete { mistakes: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMistake {
    /// Of its move.
    pub number: usize,
    pub side: Side,
    pub title: Text,
    pub cost: Text,
}

/// The mistake that is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focused {
    pub index: usize,
    pub showing: Showing,
    pub trial: Trial,
    pub can_play_on: bool,
}

impl Review {
    pub fn view(&self, workspace: &Workspace) -> Option<ReviewView> {
        let review = self.shown(workspace)?;
        let Analysis { readings, mistakes, percent } = &review.analysis;
        // The list says nothing of what was at stake, so any board of the size will do.
        let board = BoardView::of(review.line.game());
        let listed = mistakes.iter().map(|mistake| Finding::new(mistake, &board)).map(|it| {
            ListedMistake { number: it.number, side: it.side, title: it.title(), cost: it.cost() }
        });
        Some(ReviewView {
            kind: board.kind,
            players: review.players.clone(),
            caveat: review.caveat(),
            graph: Graph::new(readings, mistakes.iter().map(|it| it.number.saturating_sub(1))),
            history: review.line.history(),
            progress: review.progress(),
            percent: *percent,
            mistakes: listed.collect(),
            focused: review.focus.as_ref().map(|focus| Focused {
                index: focus.index,
                showing: focus.showing,
                trial: focus.trial,
                can_play_on: focus.sequel().is_some(),
            }),
        })
    }
}

impl GameReview {
    pub fn scene(&self) -> Scene {
        let (board, (headline, detail)) = match &self.focus {
            Some(focus) => (focus.board(), self.status_of(focus)),
            None => (self.line.board(Aids::NONE, false), self.overview()),
        };
        let (players, detail) = (self.players.clone(), Detail::advice(detail));
        Scene { layout: Layout::Game, board, players, headline, detail, is_away: false }
    }

    pub fn caveat(&self) -> Text {
        match self.line.go().map(|game| game.setup().rules()) {
            None | Some(Rules::Capture(_)) => t!(caveat_proved),
            Some(_) => t!(caveat_opinion),
        }
    }

    fn progress(&self) -> Progress {
        match (self.analysis.is_complete(), self.is_stopped) {
            (true, _) => Progress::Complete { mistakes: self.analysis.mistakes.len() },
            (false, true) => Progress::Stopped,
            (false, false) => Progress::Running,
        }
    }

    fn overview(&self) -> (Headline, Text) {
        let headline = match self.progress() {
            Progress::Running => Headline::in_tone(Tone::Busy, t!(analysing)),
            Progress::Stopped => Headline::plain(t!(analysis_stopped)),
            Progress::Complete { mistakes: 0 } => Headline::plain(t!(no_mistakes)),
            Progress::Complete { mistakes } => {
                Headline::plain(t!(found_mistakes, mistakes = mistakes))
            }
        };
        let moves = self.line.history().at_move;
        let reading = self.analysis.readings.get(moves).copied().unwrap_or(Reading::Unknown);
        (headline, standing(moves, reading, &self.players))
    }

    fn status_of(&self, focus: &Focus) -> (Headline, Text) {
        let (players, stones) = (&self.players, focus.stones());
        let found = Finding::new(&focus.mistake, &stones);
        let (headline, detail) = match (focus.branch(), focus.showing, focus.trial) {
            (Some(&Branch { reading, .. }), showing, _) => {
                let names = focus.moves().iter().map(|play| play.map(|at| stones.size.name(at)));
                let line = finding::line(&names.collect::<Vec<_>>(), reading, players);
                (finding::line_title(showing == Showing::Better), line)
            }
            (_, Showing::Retry, Trial::Open) => (t!(find_better_move), found.task(players)),
            (_, Showing::Retry, Trial::Judging) => {
                return (Headline::in_tone(Tone::Busy, t!(checking)), found.task(players));
            }
            (_, Showing::Retry, Trial::Judged(attempt)) => {
                let is_good = attempt == Attempt::Good;
                (if is_good { t!(good_move) } else { t!(try_another_move) }, found.verdict(attempt))
            }
            _ => (
                t!(move_and, number = found.number, what = players[found.side].briefly()),
                found.explanation(players),
            ),
        };
        (Headline::plain(headline), detail)
    }
}

/// How the game stands after so many moves.
pub fn standing(moves: usize, reading: Reading, players: &PerSide<Who>) -> Text {
    t!(standing, moves = moves, outlook = outlook(reading, players))
}
