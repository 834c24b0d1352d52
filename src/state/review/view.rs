//! What the screen of a review shows.

use super::finding::{self, Finding};
use super::focus::{Focus, Showing, Trial};
use super::{GameReview, Graph, Review, Summary};
use crate::analysis::{Branch, Merit, Mistake, Network, Reading};
use crate::engine::go::Rules;
use crate::engine::{Kind, PerSide, Side};
use crate::state::shared::status::{Detail, Headline, Layout, Tone};
use crate::state::shared::{
    Aids, BoardView, History, Route, Scene, Supply, Who, Workspace, outlook, tenths,
};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub kind: Kind,
    pub players: PerSide<Who>,
    /// How far it can be trusted.
    pub caveat: Text,
    /// The small network has judged, where the strong one could.
    pub can_strengthen: bool,
    pub graph: Graph,
    pub history: History,
    pub progress: Progress,
    pub percent: u8,
    pub mistakes: Vec<ListedMistake>,
    pub summary: Option<Summary>,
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
    pub reason: &'static str,
}

/// The mistake that is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focused {
    pub index: usize,
    pub showing: Showing,
    pub trial: Trial,
    pub can_play_on: bool,
    pub lesson: Option<Route>,
}

impl Review {
    pub fn view(&self, workspace: &Workspace) -> Option<ReviewView> {
        let review = self.shown(workspace)?;
        let analysis = review.analysis();
        // The list says nothing of what was at stake, so any board of the size will do.
        let board = BoardView::of(review.line.game());
        let listed = |mistake: &Mistake| {
            let (found, reason) = (Finding::new(mistake, analysis, &board), mistake.reason_word());
            let (number, side) = (found.number, found.side);
            ListedMistake { number, side, title: found.title(), cost: found.cost(), reason }
        };
        let is_lesser = review.work.network().is_some_and(|it| it != review.best_network());
        Some(ReviewView {
            kind: board.kind,
            players: review.players.clone(),
            caveat: review.caveat(),
            can_strengthen: is_lesser
                && !review.awaits_strong
                && workspace.supply != Supply::Lacking,
            graph: Graph::new(analysis),
            history: review.line.history(),
            progress: review.progress(),
            percent: analysis.percent,
            mistakes: analysis.mistakes.iter().map(listed).collect(),
            summary: review.line.go().and_then(|game| Summary::new(analysis, game.position())),
            focused: review.focus.as_ref().map(|focus| Focused {
                index: focus.index,
                showing: focus.showing,
                trial: focus.trial,
                can_play_on: focus.sequel().is_some(),
                lesson: Finding::new(&focus.mistake, analysis, &focus.stones()).lesson(),
            }),
        })
    }
}

impl GameReview {
    pub fn scene(&self, is_suggesting: bool) -> Scene {
        let (board, (headline, detail)) = match (&self.focus, &self.what_if) {
            (Some(focus), _) => (focus.board(), self.status_of(focus)),
            (None, Some(tried)) => {
                let status = (Headline::plain(t!(what_if)), t!(what_if_explained));
                (tried.board(Aids::NONE, true), status)
            }
            (None, None) => (self.line.board(Aids::NONE, is_suggesting), self.overview()),
        };
        let detail = Detail::aiming(&board).unwrap_or_else(|| Detail::advice(detail));
        let players = self.players.clone();
        Scene { layout: Layout::Game, board, players, headline, detail, is_away: false }
    }

    pub fn caveat(&self) -> Text {
        match (self.line.go().map(|game| game.setup().rules()), self.work.network()) {
            (None | Some(Rules::Capture(_)), _) => t!(caveat_proved),
            (_, None) => t!(caveat_opinion),
            (_, Some(Network::Small)) => t!(caveat_small),
            (_, Some(Network::Strong)) => t!(caveat_strong),
        }
    }

    fn progress(&self) -> Progress {
        match (self.analysis().is_complete(), self.is_stopped) {
            (true, _) => Progress::Complete { mistakes: self.analysis().mistakes.len() },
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
        let (moves, graph) = (self.line.history().at_move, Graph::new(self.analysis()));
        let find = self.analysis().finds.contains(&moves).then(|| t!(is_best_find));
        let loss = || graph.loss(moves).map(|loss| t!(move_lost, loss = tenths(loss)));
        let standing = standing(moves, graph.reading(moves), &self.players);
        (headline, Text::join(" ", [standing].into_iter().chain(find.or_else(loss))))
    }

    fn status_of(&self, focus: &Focus) -> (Headline, Text) {
        let (players, stones) = (&self.players, focus.stones());
        let found = Finding::new(&focus.mistake, self.analysis(), &stones);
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
                let is_good = attempt == Merit::Good;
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
