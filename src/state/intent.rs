//! Everything that can be asked of the application, by the player or by the browser.

use std::sync::Arc;

use super::shared::store::{Reply, Ticket};
use super::shared::{
    Action, Errand, Feature, FeatureId, FeatureIntent, Features, Job, PictureUse, Preferences,
    Refusal, Remark, Response, Route, Stage, Supply, Values, Workspace,
};
use crate::format::worker;

#[derive(Clone)]
pub enum Intent {
    Go(Route),
    Show(Stage),
    /// Something done at the board, for the feature that has the screen.
    Act(Action),
    /// One of a feature's own intents, as `into` makes it.
    Feature(Delivery),
    /// Work for a feature that may have to be loaded first.
    Errand(Errand),
    Prefer(Preferences),
    Share,
    Picture(PictureUse),
    Export,
    /// Something that the player should hear of.
    Report(Result<Remark, Refusal>),
    DismissRefusal,
    DismissNotices,
    DismissBackupAdvice,
    /// The two ways on from [`Screen::Failed`](super::Screen::Failed).
    RetryLoading,
    AbandonLoading,

    /// The address has this fragment now. The browser's history also remembers the stage.
    Visit(String, Option<Stage>),
    /// What came of `Command::Load`: the way to make the feature, or `None` if it did not arrive.
    Loaded(FeatureId, Option<fn() -> Box<dyn Feature>>),
    /// What came of `Command::Database`.
    DatabaseReplied(Ticket, Reply),
    /// `Command::SetValue` failed for this key.
    ValueRefused(String),
    /// What came of `Command::Think`, or `None` if the worker failed.
    Answer(Job, Option<worker::Reply>),
    /// How far `Command::FetchNetwork` has come.
    Network(Supply),
    /// The time of `Command::SetAlarm` has come.
    Alarm,
    /// The page has gone out of sight, or with `false` has come back.
    Hidden(bool),
    /// Another tab may have written to web storage, or made room in it. These are its values now.
    ValuesChanged(Values),
    /// Another tab may have changed the saves whose keys begin so.
    SavesChanged(String),
}

/// A feature's intent with the code that takes it, so that the router needs none of that code.
#[derive(Clone)]
pub struct Delivery {
    is_by_browser: bool,
    pub(super) is_typing: bool,
    pub(super) deliver: Arc<Deliver>,
}

type Deliver = dyn Fn(&mut Features, &mut Workspace) -> Response + Send + Sync;

impl Intent {
    /// Whether it comes from the browser, and not from something that the player has just done.
    pub(super) fn is_by_browser(&self) -> bool {
        match self {
            Self::Feature(delivery) => delivery.is_by_browser,
            Self::Loaded(..)
            | Self::DatabaseReplied(..)
            | Self::ValueRefused(_)
            | Self::Network(_)
            | Self::Answer(..) => true,
            Self::Alarm | Self::Hidden(_) | Self::ValuesChanged(_) | Self::SavesChanged(_) => true,
            _ => false,
        }
    }
}

impl<I: FeatureIntent> From<I> for Intent {
    fn from(intent: I) -> Self {
        let (is_by_browser, is_typing) = (intent.is_by_browser(), intent.is_typing());
        let deliver = move |features: &mut Features, workspace: &mut Workspace| {
            features.with(|feature| intent.clone().update(feature, workspace))
        };
        Self::Feature(Delivery { is_by_browser, is_typing, deliver: Arc::new(deliver) })
    }
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Errand> for Intent {
    fn from(errand: Errand) -> Self {
        Self::Errand(errand)
    }
}

impl From<Stage> for Intent {
    fn from(stage: Stage) -> Self {
        Self::Show(stage)
    }
}

impl From<Route> for Intent {
    fn from(route: Route) -> Self {
        Self::Go(route)
    }
}
