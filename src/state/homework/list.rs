//! The list of sets. With a problem in hand, it asks which of them that is to join.

use super::Sets;
use crate::engine::{Game, Kind, Size, go};
use crate::state::shared::puzzle::Problem;
use crate::state::shared::store::{self, Listing, Request, Summary};
use crate::state::shared::{
    BoardView, Change, CursorPlace, Match, OpenDocument, Outcome, Route, Stage, Workspace,
};
use crate::text::{Text, t};

/// Older ones are in the list of all games, which can be searched.
const LISTED: usize = 50;

#[derive(Default)]
pub struct SetList {
    /// `None` until they have been read.
    rows: Option<Vec<SetRow>>,
    /// The store's, when they were last asked for.
    revision: Option<u32>,
    offered: Option<Offer>,
}

/// A problem that is to join a set, and the place where it was found.
struct Offer {
    problem: Game,
    from: Route,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetRow {
    pub key: String,
    pub name: Text,
    pub state: Text,
    pub board: BoardView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListView {
    pub rows: Vec<SetRow>,
    /// The problem that is to join a set.
    pub offered: Option<BoardView>,
}

impl Sets {
    pub fn list(&self, _: &Workspace) -> Option<ListView> {
        let offered = self
            .list
            .offered
            .as_ref()
            .map(|it| Summary::of(&Default::default(), it.problem.borrowed()));
        Some(ListView {
            rows: self.list.rows.clone().unwrap_or_default(),
            offered: offered.and_then(|it| it.board()),
        })
    }
}

impl SetList {
    pub fn follow(&mut self, workspace: &mut Workspace) {
        if workspace.navigation.route() != Route::Sets {
            *self = Self::default();
        } else if self.revision.replace(workspace.revision()) != Some(workspace.revision()) {
            workspace.find_for(Request::List, |sets: &mut Sets, workspace, listed| {
                let mut all: Vec<_> = listed.0.into_iter().map(|stored| stored.listing).collect();
                all.sort_by_key(|listing| std::cmp::Reverse(listing.updated));
                let rows: Vec<_> =
                    all.iter().filter_map(|it| row(it, workspace)).take(LISTED).collect();
                let has_no_choice = rows.is_empty() && sets.list.offered.is_some();
                sets.list.rows = Some(rows);
                Ok(if has_no_choice { sets.list.open(workspace, None) } else { Outcome::default() })
            });
        }
    }

    /// With no problem, it is the one on the screen, or is made of the position there.
    pub fn offer(&mut self, workspace: &mut Workspace, problem: Option<Game>) {
        let problem = problem.or_else(|| {
            workspace.shown_mut()?.note_shown();
            let session = workspace.shown()?.session();
            if session.is_problem() {
                return Some(session.game().cloned());
            }
            let mut problem = session.game().position_at(session.location())?;
            problem.ask("");
            Some(problem)
        });
        self.offered = problem.map(|problem| Offer { problem, from: workspace.navigation.route() });
        workspace.navigation.go(Route::Sets);
    }

    /// Opens the set with this key, or a new one, or else gives it the problem in hand.
    pub fn open(&mut self, workspace: &mut Workspace, key: Option<String>) -> Outcome {
        let offered = self.offered.take();
        let Some(key) = key else {
            let set = new_set(workspace);
            return enter(workspace, set, offered);
        };
        workspace.read(vec![key.clone()], move |workspace, saves| {
            let set = saves.open(&key, CursorPlace::Opening)?;
            Ok(set.map(|set| enter(workspace, set, offered)).unwrap_or_default())
        });
        Outcome::default()
    }
}

/// The empty board that a set without problems has for its game.
pub fn stand_in() -> Game {
    go::Game::study(go::Setup::even(Size::LARGEST, go::Rules::Japanese)).into()
}

fn new_set(workspace: &mut Workspace) -> OpenDocument {
    let title = t!(set_title, date = workspace.date(workspace.now));
    let lineage = workspace.new_lineage();
    let mut set = workspace.new_document(store::first_key(lineage), lineage, Match::of(stand_in()));
    set.identity.title = Some(title.say(workspace.settings.preferences.language));
    set.note(Change::Edited);
    set
}

/// After a problem that has its answer, the teacher goes back for the next. Any other opens in
/// the editor, to be given one.
fn enter(workspace: &mut Workspace, mut set: OpenDocument, offered: Option<Offer>) -> Outcome {
    let Some(Offer { problem, from }) = offered else {
        workspace.open_listed(set);
        return Outcome::default();
    };
    set.add_member(&problem);
    if Problem::of(problem.borrowed()).is_some_and(|it| it.solution.has_answer()) {
        workspace.store(&mut set);
        workspace.navigation.go(from);
        return Outcome::default().saying(t!(added_as, number = set.game_id().1 + 1));
    }
    workspace.open(set);
    workspace.show(Kind::Go, Stage::Edit);
    Outcome::default()
}

fn row(listing: &Listing, workspace: &Workspace) -> Option<SetRow> {
    let summary = Summary::read(&listing.summary)
        .ok()
        .filter(|it| it.is_problem && listing.deleted.is_none())?;
    let count = summary.members.map(|(_, problems)| t!(count_problems, problems = problems));
    Some(SetRow {
        key: listing.key.clone(),
        name: summary.name(),
        state: Text::join(" · ", count.into_iter().chain([workspace.date(listing.updated).into()])),
        board: summary.board()?,
    })
}
