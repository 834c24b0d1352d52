//! Going over a game: its analysis as that comes in, and one mistake at a time.

mod finding;
mod focus;
mod game_review;
mod graph;
mod notes;
mod view;

pub use focus::{Showing, Trial};
pub use graph::{Band, Graph, HALF_HEIGHT};
pub use view::{Focused, ListedMistake, Progress, ReviewView, standing};

use self::game_review::GameReview;
use super::shared::{
    Action, Change, Errand, Feature, FeatureIntent, Job, Outcome, PerKind, Response, Scene, Stage,
    Workspace,
};
use crate::engine::{Game, Kind};
use crate::format::sgf;
use crate::format::worker::{Reply, Task};
use crate::text::t;

/// Each kind keeps its review while another place shows.
#[derive(Default)]
pub struct Review(PerKind<Option<GameReview>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewIntent {
    Stop,
    Resume,
    /// Puts the mistake with this index on the board.
    Select(usize),
    /// The same for the next one; after the last, the first.
    Next,
    Show(Showing),
    /// Begins a game against the computer, from the mistake that is being tried again.
    PlayOn,
    /// Hands out the game with the review's comments and variations.
    Save,
    /// Makes a problem of the mistake on the board.
    AddToSet,
}

impl Review {
    fn shown(&self, workspace: &Workspace) -> Option<&GameReview> {
        self.0[workspace.shown()?.kind()].as_ref()
    }

    fn shown_mut(&mut self, workspace: &Workspace) -> Option<&mut GameReview> {
        self.0[workspace.shown()?.kind()].as_mut()
    }
}

impl Feature for Review {
    fn follow(&mut self, workspace: &mut Workspace) {
        for kind in Kind::BOTH {
            let open = workspace.document_at(kind, Stage::Review);
            let kept = self.0[kind].take().filter(|it| open.is_some_and(|open| it.is_of(open)));
            let opened = open.filter(|_| kept.is_none()).map(GameReview::new);
            // It may have been made by an earlier release, or for another learner.
            let keeping =
                opened.as_ref().filter(|it| it.analysis.is_complete()).map(GameReview::keeping);
            keeping.into_iter().for_each(|errand| workspace.queue(errand));
            self.0[kind] = kept.or(opened);
        }
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        self.shown_mut(workspace).map_or(Ok(Outcome::default()), |review| review.act(action))
    }

    fn scene(&self, workspace: &Workspace) -> Option<Scene> {
        self.shown(workspace).map(GameReview::scene)
    }

    fn job(&self, workspace: &Workspace) -> Option<Job> {
        Some(Job::new(workspace.shown()?, self.shown(workspace)?.task()?, None))
    }

    fn subject(&self, workspace: &Workspace, _: &Job) -> Option<Game> {
        self.shown(workspace).map(GameReview::subject)
    }

    fn answer(&mut self, workspace: &mut Workspace, _: Task, reply: Option<Reply>) -> Response {
        let Some(review) = self.shown_mut(workspace) else { return Ok(Outcome::default()) };
        let answer = reply.map(|reply| reply.answer);
        let outcome =
            workspace.change(|open| review.answer(answer, &mut open.current_mut().reviews))?;
        if outcome.change == Change::Noted {
            workspace.queue(review.keeping());
        }
        Ok(outcome)
    }
}

impl FeatureIntent for ReviewIntent {
    type Feature = Review;

    fn update(self, feature: &mut Review, workspace: &mut Workspace) -> Response {
        let Some(review) = feature.shown_mut(workspace) else { return Ok(Outcome::default()) };
        match self {
            Self::Stop => review.is_stopped = true,
            Self::Resume => review.is_stopped = false,
            Self::Select(index) => review.select(index),
            Self::Next => review.select_next(),
            Self::Show(showing) => review.focus.iter_mut().for_each(|focus| focus.show(showing)),
            Self::PlayOn => {
                if let Some(game) = review.sequel() {
                    workspace.start(game, None);
                }
            }
            Self::AddToSet => {
                let question = t!(find_better).say(workspace.settings.preferences.language);
                if let Some(problem) = review.focus.as_ref().and_then(|it| it.problem(&question)) {
                    workspace.queue(Errand::AddToSet(Some(problem)));
                }
            }
            Self::Save => {
                let language = workspace.settings.preferences.language;
                workspace.download_sgf(|open, date| {
                    Some(sgf::write(&review.annotate(open.session().go()?.clone(), language), date))
                });
            }
        }
        Ok(Outcome::default())
    }
}
