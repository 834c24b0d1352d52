//! The list of stored games: searching it, and opening, deleting and restoring them.

mod row;
mod search;

pub use row::Row;

use super::shared::store::{self, Write};
use super::shared::{
    CursorPlace, Entry, Feature, FeatureIntent, Outcome, Response, Route, Workspace,
};
use crate::text::{Language, t};

/// Keeps the list quick to draw and to walk through, however many games there are.
const GAMES_ON_A_PAGE: usize = 25;

#[derive(Default)]
pub struct Library {
    /// The latest first, and the unreadable ones last. `None` until they have been read.
    games: Option<Vec<Stored>>,
    /// The store's, when they were last asked for.
    revision: Option<u32>,
    query: String,
    page: usize,
    pages: usize,
    /// Only the page that is shown has its games replayed.
    rows: Vec<Row>,
    /// The games deleted since the page loaded, the latest last.
    deleted: Vec<Stored>,
}

struct Stored {
    key: String,
    text: String,
    entry: Entry,
}

#[derive(Clone, Debug)]
pub enum LibraryIntent {
    Search(String),
    TurnTo(usize),
    Open(String),
    Delete(String),
    /// Restores the game deleted last.
    Undelete,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LibraryView {
    /// There is no game at all, whatever the query.
    pub is_empty: bool,
    pub can_export: bool,
    pub can_undelete: bool,
    pub query: String,
    pub rows: Vec<Row>,
    /// An index.
    pub page: usize,
    pub pages: usize,
}

impl Feature for Library {
    fn follow(&mut self, workspace: &mut Workspace) {
        if workspace.navigation.route() != Route::Games {
            *self = Self { deleted: std::mem::take(&mut self.deleted), ..Self::default() };
        } else if self.revision.replace(workspace.revision()) != Some(workspace.revision()) {
            workspace.read_for(
                vec![store::PREFIX.to_owned()],
                |library: &mut Self, workspace, saves| {
                    let read = |(key, text): (String, String)| Stored {
                        key,
                        entry: Entry::of(&text),
                        text,
                    };
                    let mut games: Vec<_> = saves.0.into_iter().map(read).collect();
                    games.sort_by_key(|game| std::cmp::Reverse(game.entry.updated));
                    library.games = Some(games);
                    library.fill_page(workspace.settings.preferences.language);
                    Ok(Outcome::default())
                },
            );
        }
    }
}

impl FeatureIntent for LibraryIntent {
    type Feature = Library;

    fn update(self, library: &mut Library, workspace: &mut Workspace) -> Response {
        match self {
            Self::Search(query) => (library.query, library.page) = (query, 0),
            Self::TurnTo(page) => library.page = page,
            Self::Open(key) => workspace.read(vec![key.clone()], move |workspace, saves| {
                saves
                    .open(&key, CursorPlace::Opening)?
                    .into_iter()
                    .for_each(|it| workspace.open(it));
                Ok(Outcome::default())
            }),
            Self::Delete(key) => return Ok(library.delete(&key, workspace)),
            Self::Undelete => return Ok(library.undelete(workspace)),
        }
        library.fill_page(workspace.settings.preferences.language);
        Ok(Outcome::default())
    }
}

impl Library {
    pub fn view(&self, workspace: &Workspace) -> Option<LibraryView> {
        let is_empty = self.games.as_ref().is_some_and(Vec::is_empty);
        Some(LibraryView {
            is_empty,
            can_export: !is_empty || workspace.has_progress(),
            can_undelete: !self.deleted.is_empty(),
            query: self.query.clone(),
            rows: self.rows.clone(),
            page: self.page,
            pages: self.pages,
        })
    }

    /// A page past the end gives the last.
    fn fill_page(&mut self, language: Language) {
        let query = search::Query::new(&self.query);
        let games = self.games.iter().flatten();
        let found: Vec<_> =
            games.filter(|it| query.finds(|| it.entry.searched().say(language))).collect();
        self.pages = found.len().div_ceil(GAMES_ON_A_PAGE);
        self.page = self.page.min(self.pages.saturating_sub(1));
        let shown = found.into_iter().skip(self.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE);
        self.rows = shown.map(|it| Row::new(&it.key, &it.entry, &it.text)).collect();
    }

    fn delete(&mut self, key: &str, workspace: &mut Workspace) -> Outcome {
        let games = self.games.get_or_insert_default();
        let Some(game) = games.extract_if(.., |game| game.key == key).next() else {
            return Outcome::default();
        };
        self.deleted.push(game);
        workspace.remove(key);
        Outcome::default().saying(t!(game_deleted))
    }

    fn undelete(&mut self, workspace: &mut Workspace) -> Outcome {
        let Some(Stored { key, text, .. }) = self.deleted.pop() else { return Outcome::default() };
        workspace.write(Write::new(key, text, None));
        Outcome::default().saying(t!(game_restored))
    }
}
