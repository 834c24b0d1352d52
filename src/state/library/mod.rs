//! The list of stored games: searching it, and opening, deleting and restoring them.

mod deleted;
mod row;
mod search;

pub use row::{Preview, Row};

use super::shared::store::{Listing, Request};
use super::shared::{CursorPlace, Feature, FeatureIntent, Outcome, Response, Route, Workspace};
use crate::text::Language;

/// Keeps the list quick to draw and to walk through, however many games there are.
const GAMES_ON_A_PAGE: usize = 25;

#[derive(Default)]
pub struct Library {
    /// The latest first, and the unreadable ones last. `None` until they have been read.
    games: Option<Vec<Listing>>,
    /// What a search looks through in each of them, once there has been one.
    searched: Option<(Language, Vec<String>)>,
    /// The one deleted last comes first.
    deleted: Vec<Listing>,
    /// The store's, when they were last asked for. `None` while another screen shows.
    revision: Option<u32>,
    query: String,
    page: usize,
    pages: usize,
    rows: Vec<Row>,
    /// The key of the game that the list was left for. Going back finds the list as it was.
    opened: Option<String>,
    /// The key of the game that has just been deleted.
    undoable: Option<String>,
    /// The key of one that storage has no room to keep among the deleted.
    stuck: Option<String>,
    /// How many pages of the deleted games are shown beyond the first.
    more_deleted: usize,
}

#[derive(Clone, Debug)]
pub enum LibraryIntent {
    Search(String),
    TurnTo(usize),
    Open(String),
    Delete(String),
    Restore(String),
    ShowMoreDeleted,
    /// Deletes this game for good or, with `None`, all the deleted ones.
    Erase(Option<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct LibraryView {
    /// There is no game at all, whatever the query.
    pub is_empty: bool,
    pub is_readable: bool,
    pub can_export: bool,
    pub query: String,
    pub has_no_match: bool,
    pub rows: Vec<Row>,
    /// An index.
    pub page: usize,
    pub pages: usize,
    pub opened: Option<String>,
    pub undoable: Option<String>,
    pub stuck: Option<String>,
    pub deleted: Vec<Row>,
    pub has_more_deleted: bool,
}

impl Feature for Library {
    fn follow(&mut self, workspace: &mut Workspace) {
        if workspace.navigation.route() != Route::Games {
            if self.revision.is_some() {
                self.leave(workspace);
            }
        } else if self.revision.replace(workspace.revision()) != Some(workspace.revision()) {
            workspace.find_for(Request::List, |library: &mut Self, workspace, listed| {
                library.take_in(listed.0.into_iter().map(|stored| stored.listing), workspace);
                Ok(Outcome::default())
            });
        }
    }
}

impl FeatureIntent for LibraryIntent {
    type Feature = Library;

    fn update(self, library: &mut Library, workspace: &mut Workspace) -> Response {
        match self {
            Self::Search(query) => (library.query, library.page) = (query, 0),
            Self::TurnTo(page) => library.page = page,
            Self::Open(key) => {
                library.opened = Some(key.clone());
                workspace.read(vec![key.clone()], move |workspace, saves| {
                    let open = saves.open(&key, CursorPlace::Opening)?;
                    open.into_iter().for_each(|open| workspace.open_listed(open));
                    Ok(Outcome::default())
                });
            }
            Self::Delete(key) => deleted::delete(workspace, key),
            Self::Restore(key) => deleted::restore(workspace, key),
            Self::ShowMoreDeleted => library.more_deleted += 1,
            Self::Erase(key) => library.erase(workspace, key.as_deref()),
        }
        library.fill_page(workspace.settings.preferences.language);
        Ok(Outcome::default())
    }
}

impl Library {
    pub fn view(&self, workspace: &Workspace) -> Option<LibraryView> {
        let is_empty = self.games.as_ref().is_some_and(Vec::is_empty);
        let shown = (self.more_deleted + 1) * GAMES_ON_A_PAGE;
        let is_deleted = |key: &String| self.deleted.iter().any(|it| it.key == *key);
        Some(LibraryView {
            is_empty,
            is_readable: workspace.is_readable(),
            can_export: !is_empty || workspace.has_progress(),
            query: self.query.clone(),
            has_no_match: self.games.is_some() && self.pages == 0 && !self.query.is_empty(),
            rows: self.rows.clone(),
            page: self.page,
            pages: self.pages,
            opened: self.opened.clone(),
            undoable: self.undoable.clone().filter(is_deleted),
            stuck: self.stuck.clone(),
            deleted: self.deleted.iter().take(shown).map(Row::new).collect(),
            has_more_deleted: self.deleted.len() > shown,
        })
    }

    fn leave(&mut self, workspace: &Workspace) {
        let Self { query, page, opened, .. } = std::mem::take(self);
        if opened.is_some() && workspace.shown().map(|open| &open.key) == opened.as_ref() {
            *self = Self { query, page, opened, ..Self::default() };
        }
    }

    fn take_in(&mut self, listings: impl Iterator<Item = Listing>, workspace: &mut Workspace) {
        if self.revision.is_none() {
            return;
        }
        let mut all: Vec<_> = listings.collect();
        all.sort_by_key(|it| std::cmp::Reverse((it.deleted, it.updated)));
        self.games = Some(all.split_off(all.partition_point(|it| it.deleted.is_some())));
        (self.deleted, self.searched) = (all, None);
        self.erase_expired(workspace);
        self.fill_page(workspace.settings.preferences.language);
    }

    /// A page past the end gives the last.
    fn fill_page(&mut self, language: Language) {
        let Some(games) = &self.games else { return };
        let query = search::Query::new(&self.query);
        let mut found: Vec<_> = games.iter().collect();
        if !query.is_empty() {
            self.searched.take_if(|(known, _)| *known != language);
            let words = |it| search::fold(&row::searched(it).say(language));
            let (_, all) =
                self.searched.get_or_insert_with(|| (language, games.iter().map(words).collect()));
            found =
                games.iter().zip(all).filter(|(_, it)| query.finds(it)).map(|it| it.0).collect();
        }
        self.pages = found.len().div_ceil(GAMES_ON_A_PAGE);
        self.page = self.page.min(self.pages.saturating_sub(1));
        let shown = found.into_iter().skip(self.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE);
        self.rows = shown.map(Row::new).collect();
    }
}
