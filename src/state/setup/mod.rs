//! The forms, and the games that they begin.

mod five;

pub use five::{FiveIntent, FiveSetup};

use super::shared::draft::{GoDraft, MnkDraft};
use super::shared::{
    Feature, FeatureIntent, Outcome, Response, Settings, Stage, Topic, Who, Workspace,
};
use crate::engine::{Game, Grade, Kind, PerSide, Side, go};

/// It has no state of its own: the forms are kept with the settings.
#[derive(Default)]
pub struct Setup;

#[derive(Clone, Debug)]
pub enum SetupIntent {
    EditMnk(MnkDraft),
    EditGo(GoDraft),
    /// Asks who begins tic-tac-toe, unless the form has said so.
    SubmitMnk,
    /// With this side to move.
    StartMnk(Side),
    StartGo,
    /// Opens an empty board in the editor.
    NewPosition,
    ReturnToGame(Kind),
}

/// What a form shows around its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormView {
    /// What a returning player can go on with.
    pub resume: Option<Resume>,
    /// Whether they have done today's training. `None` on a first visit.
    pub has_trained: Option<bool>,
    /// Go has been neither played nor learnt here.
    pub is_newcomer: bool,
    /// The highest grade of Go that has been beaten here.
    pub beaten: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    Game(Kind),
    Lesson(Topic),
}

impl Feature for Setup {}

impl FeatureIntent for SetupIntent {
    type Feature = Setup;

    /// A form with errors begins nothing, and already shows them beside its fields.
    fn update(self, _: &mut Setup, workspace: &mut Workspace) -> Response {
        let (mnk, go) = (&workspace.settings.mnk, &workspace.settings.go);
        match self {
            Self::EditMnk(draft) => workspace.settings.mnk = draft,
            Self::EditGo(draft) => workspace.settings.go = draft,
            Self::SubmitMnk if mnk.players.friend_plays().is_some() => {
                return Self::StartMnk(Side::First).update(&mut Setup, workspace);
            }
            Self::SubmitMnk => workspace.show(Kind::Mnk, Stage::Starter),
            Self::StartMnk(starter) => {
                if let Some(series) = mnk.series(starter) {
                    workspace.start(series.into(), mnk.players.clock);
                }
            }
            Self::StartGo => {
                if let Some(game) = go.game() {
                    workspace.start(game.into(), go.players.clock);
                }
            }
            Self::ReturnToGame(kind) => workspace.show(kind, Stage::Game),
            Self::NewPosition => {
                if let Some(game) = go.game() {
                    workspace.start(go::Game::study(game.setup()).into(), None);
                    workspace.show(Kind::Go, Stage::Edit);
                }
            }
        }
        Ok(Outcome::default())
    }
}

impl Setup {
    pub fn view(&self, workspace: &Workspace) -> Option<FormView> {
        let kind = workspace.navigation.route().kind()?;
        let has_game = workspace.document(kind).is_some();
        let is_newcomer = kind == Kind::Go && !has_game && !workspace.has_progress();
        let Settings { lesson, trained, beaten, .. } = &workspace.settings;
        let unfinished = |&it: &Kind| {
            workspace.document(it).is_some_and(|open| !open.session().game().is_over())
        };
        let game = has_game
            .then_some(kind)
            .or_else(|| Kind::ALL.into_iter().find(unfinished))
            .filter(|_| !is_newcomer);
        let is_returning = workspace.has_progress()
            || Kind::ALL.iter().any(|&it| workspace.document(it).is_some());
        Some(FormView {
            resume: Topic::new(lesson).map(Resume::Lesson).or(game.map(Resume::Game)),
            has_trained: is_returning.then_some(*trained == Some(workspace.today())),
            is_newcomer,
            beaten: *beaten,
        })
    }

    pub fn mnk_draft(&self, workspace: &Workspace) -> Option<MnkDraft> {
        Some(workspace.settings.mnk.clone())
    }

    pub fn go_draft(&self, workspace: &Workspace) -> Option<GoDraft> {
        Some(workspace.settings.go.clone())
    }

    /// The players that the tic-tac-toe form describes, if it has no errors.
    pub fn starters(&self, workspace: &Workspace) -> Option<PerSide<Who>> {
        Some(Who::both(Game::Mnk(&workspace.settings.mnk.series(Side::First)?)))
    }
}
