//! Going over a game: its analysis as that comes in, and one mistake at a time.

mod bookmark;
mod finding;
mod focus;
mod game_review;
mod graph;
mod notes;
mod summary;
mod view;
mod work;

pub use focus::{Showing, Trial};
pub use graph::{Band, Graph, HALF_HEIGHT};
pub use summary::Summary;
pub use view::{Focused, ListedMistake, Progress, ReviewView, standing};

use self::bookmark::{Bookmark, LATEST, ORIGIN};
use self::game_review::GameReview;
use super::shared::{
    Action, Change, Errand, Feature, FeatureIntent, Job, Leave, Outcome, PerKind, REVIEW_SEQUEL,
    Response, SGF, SUGGESTING, Scene, Stage, Workspace,
};
use crate::analysis::Question;
use crate::engine::{Game, Kind, go};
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
    /// Reviews the game again with the strong network, which is fetched if need be.
    Strengthen,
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

    /// A review that is left for its game begins anew the next time.
    fn follow_place(&self, workspace: &mut Workspace, kind: Kind) {
        match self.0[kind].as_ref().zip(workspace.document(kind)) {
            Some((review, open)) => Bookmark::new(review, open).keep(workspace, kind, LATEST),
            None if workspace.navigation.stage(kind) == Stage::Review => {}
            None => workspace.remember(kind, LATEST, String::new()),
        }
    }
}

impl Feature for Review {
    fn follow(&mut self, workspace: &mut Workspace) {
        for kind in Kind::ALL {
            let open = workspace.document_at(kind, Stage::Review);
            let kept = self.0[kind].take().filter(|it| open.is_some_and(|open| it.is_of(open)));
            let opened = open.filter(|_| kept.is_none()).map(|open| {
                let (mut review, place) =
                    (GameReview::new(open), Bookmark::recall(workspace, kind, LATEST));
                place.into_iter().for_each(|place| place.turn_to(&mut review, open));
                review
            });
            // It may have been made by an earlier release, or for another learner.
            let keeping =
                opened.as_ref().filter(|it| it.analysis().is_complete()).map(GameReview::keeping);
            keeping.into_iter().for_each(|errand| workspace.queue(errand));
            self.0[kind] = kept.or(opened);
            self.follow_place(workspace, kind);
        }
        if let Some(review) = self.shown_mut(workspace) {
            review.what_if.take_if(|_| !workspace.is_noted(Kind::Go, SUGGESTING));
            review.follow_network(workspace);
        }
    }

    fn run(&mut self, workspace: &mut Workspace, _: Errand) -> Response {
        let kind = workspace.navigation.route().kind().unwrap_or_default();
        Bookmark::recall(workspace, kind, ORIGIN).ok_or(t!(review_is_gone))?.reopen(workspace);
        Ok(Outcome::default())
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let is_suggesting = workspace.is_noted(Kind::Go, SUGGESTING);
        self.shown_mut(workspace).map_or(Ok(Outcome::default()), |it| it.act(action, is_suggesting))
    }

    fn scene(&self, workspace: &Workspace) -> Option<Scene> {
        Some(self.shown(workspace)?.scene(workspace.is_noted(Kind::Go, SUGGESTING)))
    }

    fn position<'a>(&'a self, workspace: &Workspace) -> Option<&'a go::Position> {
        self.shown(workspace)?.position()
    }

    fn jobs(&self, workspace: &Workspace) -> Vec<Job> {
        let Some((open, review)) = workspace.shown().zip(self.shown(workspace)) else {
            return Vec::new();
        };
        let job = |task| {
            let mut job = Job::new(open, task, None);
            if matches!(task, Task::Find(question) if question != Question::Sketch) {
                job.network = review.work.network().unwrap_or_default();
            }
            job
        };
        review.tasks().into_iter().map(job).collect()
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
            Self::Strengthen => {
                review.awaits_strong = true;
                workspace.seek_network(Leave::Granted);
            }
            Self::Select(index) => review.select(index),
            Self::Next => review.select_next(),
            Self::Show(showing) => review.focus.iter_mut().for_each(|focus| focus.show(showing)),
            Self::PlayOn => {
                if let Some((game, open)) = review.sequel().zip(workspace.shown()) {
                    let kind = game.kind();
                    Bookmark::new(review, open).keep(workspace, kind, ORIGIN);
                    workspace.start(game, None);
                    let key = workspace.shown().map(|open| open.key.clone());
                    workspace.remember(kind, REVIEW_SEQUEL, key.unwrap_or_default());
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
                workspace.download_record(SGF, |open, date| {
                    Some(sgf::write(&review.annotate(open.session().go()?.clone(), language), date))
                });
            }
        }
        Ok(Outcome::default())
    }
}
