//! Which screen shows, and where a tab returns to after a reload.

use super::per_kind::PerKind;
use super::{Route, Store};
use crate::engine::{Kind, Location};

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
}

impl Stage {
    pub const ALL: [Self; 6] =
        [Self::Form, Self::Starter, Self::Game, Self::Review, Self::Edit, Self::Solve];

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Form => "form",
            Self::Starter => "starter",
            Self::Game => "game",
            Self::Review => "review",
            Self::Edit => "edit",
            Self::Solve => "solve",
        }
    }

    pub fn has_board(self) -> bool {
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
    /// Each game keeps its stage while the other shows.
    stages: PerKind<Stage>,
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
            Route::Rules(_) | Route::Games | Route::Learn(_) => None,
        };
        Page { route: self.route, stage }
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

    pub fn show(&mut self, kind: Kind, stage: Stage) {
        self.visit(Route::Play(kind), Some(stage));
    }
}

/// Where one of the two games was left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Resume {
    /// The key of its save; empty if there is none.
    pub key: String,
    pub stage: Stage,
}

/// Where to put the cursor of a game that is being opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Wherever the game itself opens.
    #[default]
    Opening,
    Head,
    At(Location),
}

/// The tab's own store: its games, and what it is looking at in each.
pub struct TabMemory {
    store: Box<dyn Store>,
    written: PerKind<Option<(Resume, Look)>>,
}

impl TabMemory {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, written: PerKind::default() }
    }

    /// `None` in a new tab.
    pub fn recall(&self, kind: Kind) -> Option<(Resume, Look)> {
        let get = |name| self.store.get(&key(kind, name));
        let stage = Stage::parse(&get("stage")?)?;
        let look = match get("cursor").as_deref() {
            Some("head") => Look::Head,
            text => text.and_then(parse_location).map_or(Look::Opening, Look::At),
        };
        Some((Resume { key: get("game")?, stage }, look))
    }

    pub fn remember(&mut self, kind: Kind, resume: Resume, look: Look) {
        if self.written[kind].as_ref().is_some_and(|known| (&known.0, known.1) == (&resume, look)) {
            return;
        }
        let cursor = match look {
            Look::Opening => String::new(),
            Look::Head => "head".to_owned(),
            Look::At(Location { round, node }) => format!("{round} {node}"),
        };
        for (name, value) in
            [("game", &*resume.key), ("stage", resume.stage.name()), ("cursor", &cursor)]
        {
            self.store.set(&key(kind, name), value);
        }
        self.written[kind] = Some((resume, look));
    }
}

/// The name under which a value of one game is stored, in a tab or in the settings.
pub(super) fn key(kind: Kind, name: &str) -> String {
    match kind {
        Kind::Mnk => format!("mnk.{name}"),
        Kind::Go => format!("go.{name}"),
    }
}

fn parse_location(text: &str) -> Option<Location> {
    let (round, node) = text.split_once(' ')?;
    Some(Location { round: round.parse().ok()?, node: node.parse().ok()? })
}
