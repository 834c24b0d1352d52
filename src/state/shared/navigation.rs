//! Which place shows, and the browser's history of places.

use super::{Command, PerKind, Route};
use crate::engine::Kind;

/// What the route of a game shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Form,
    /// The choice of who begins tic-tac-toe.
    Starter,
    Game,
    Review,
    Edit,
    Solve,
    /// All the problems of a set, with their results.
    Set,
    Projector,
}

impl Stage {
    pub const ALL: [Self; 8] = [
        Self::Form,
        Self::Starter,
        Self::Game,
        Self::Review,
        Self::Edit,
        Self::Solve,
        Self::Set,
        Self::Projector,
    ];

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Form => "form",
            Self::Starter => "starter",
            Self::Game => "game",
            Self::Review => "review",
            Self::Edit => "edit",
            Self::Solve => "solve",
            Self::Set => "set",
            Self::Projector => "projector",
        }
    }

    pub fn has_document(self) -> bool {
        !matches!(self, Self::Form | Self::Starter)
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stage| stage.name() == name)
    }
}

/// One entry of the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub route: Route,
    pub stage: Option<Stage>,
}

#[derive(Default)]
pub struct Navigation {
    route: Route,
    /// Each game keeps its stage while another shows.
    stages: PerKind<Stage>,
    /// The page that the current entry of the history stands for.
    entry: Option<(Page, String)>,
}

impl Navigation {
    pub fn route(&self) -> Route {
        self.route
    }

    pub fn stage(&self, kind: Kind) -> Stage {
        self.stages[kind]
    }

    pub fn page(&self) -> Page {
        let stage = match self.route {
            Route::Play(kind) => Some(self.stages[kind]),
            Route::Rules(_) | Route::Games | Route::Sets | Route::Learn(_) => None,
        };
        Page { route: self.route, stage }
    }

    pub fn go(&mut self, route: Route) {
        self.route = route;
    }

    pub fn visit(&mut self, route: Route, stage: Option<Stage>) {
        self.route = route;
        if let (Route::Play(kind), Some(stage)) = (route, stage) {
            self.stages[kind] = stage;
        }
    }

    /// Sets a stage without going there.
    pub fn restore(&mut self, kind: Kind, stage: Stage) {
        self.stages[kind] = stage;
    }

    /// Call when the browser has moved to an entry by itself. The next page takes that entry's
    /// place, which also takes an opened link out of the address, where a reload would open it again.
    pub fn forget_entry(&mut self) {
        self.entry = None;
    }

    /// Brings the address into step with the page, so that Back goes back. A page may have a `link`
    /// that stands for it in any browser.
    pub fn enter(&mut self, link: Option<String>) -> Option<Command> {
        let (page, fragment) = (self.page(), link.unwrap_or_else(|| self.route.fragment()));
        let replaces = match self.entry.replace((page, fragment.clone())) {
            Some(before) if before.0 == page && before.1 == fragment => return None,
            // The choice of starter is a question, not a place to come back to.
            Some((before, _)) => before == page || before.stage == Some(Stage::Starter),
            None => true,
        };
        Some(Command::Navigate { fragment, stage: page.stage, replaces })
    }
}
