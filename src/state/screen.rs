//! Which screen each place has, and which feature draws it.

use super::shared::{FeatureId, Route, Stage, Topic, Workspace};
use crate::engine::Kind;

/// Two screens are equal if one can be drawn over the elements of the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    /// A feature, or the game to return to, is on its way.
    Loading,
    /// A feature has not arrived.
    Failed,
    Form(Kind),
    Starter,
    /// Each of these six has the key of its document.
    Game(String, Kind),
    Review(String),
    Editor(String),
    Problem(String),
    Set(String),
    Projector(String),
    Sets,
    Learn(Option<Topic>),
    Rules(Kind),
    Games,
}

impl Screen {
    /// The screen of the place where `workspace` is, once everything is loaded.
    pub(super) fn of(workspace: &Workspace) -> Self {
        let kind = match workspace.navigation.route() {
            Route::Play(kind) => kind,
            Route::Rules(kind) => return Self::Rules(kind),
            Route::Games => return Self::Games,
            Route::Sets => return Self::Sets,
            Route::Learn(topic) => return Self::Learn(topic),
        };
        let can_start = || kind == Kind::Mnk && workspace.settings.mnk.is_valid();
        // A collection may hold games of several kinds.
        let played = workspace.shown().map_or(kind, |open| open.session().game().kind());
        match (workspace.navigation.stage(kind), workspace.shown().map(|open| open.key.clone())) {
            (Stage::Game, Some(key)) => Self::Game(key, played),
            (Stage::Review, Some(key)) => Self::Review(key),
            (Stage::Edit, Some(key)) => Self::Editor(key),
            (Stage::Solve, Some(key)) => Self::Problem(key),
            (Stage::Set, Some(key)) => Self::Set(key),
            (Stage::Projector, Some(key)) => Self::Projector(key),
            (Stage::Starter, _) if can_start() => Self::Starter,
            _ => Self::Form(kind),
        }
    }

    pub fn feature(&self) -> Option<FeatureId> {
        Some(match self {
            Self::Loading | Self::Failed => return None,
            Self::Form(Kind::Five) => FeatureId::FiveSetup,
            Self::Form(_) | Self::Starter => FeatureId::Setup,
            Self::Game(..) => FeatureId::Play,
            Self::Review(_) => FeatureId::Review,
            Self::Editor(_) => FeatureId::Edit,
            Self::Problem(_) => FeatureId::Teach,
            Self::Set(_) | Self::Sets => FeatureId::Homework,
            Self::Projector(_) => FeatureId::Projector,
            Self::Learn(_) => FeatureId::Learn,
            Self::Rules(_) => FeatureId::Rules,
            Self::Games => FeatureId::Library,
        })
    }
}
