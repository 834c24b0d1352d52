//! All that the page may ask the application.

use std::sync::Arc;

use super::{Entry, GameView, Note, ReviewView, Summary, Who};
use crate::engine::{Grade, Kind, PerSide, Side};
use crate::format::worker::Request;
use crate::format::{save, sgf};
use crate::state::draft::{GoDraft, MnkDraft};
use crate::state::library::links;
use crate::state::{App, Feedback, Job, Page, Preferences, Route, Stage};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Form(Kind),
    Starter,
    /// The game with this key.
    Game(String),
    Review(String),
    Rules(Kind),
    Games,
}

/// What there is to say of where the game on the screen came from, and what it has lost.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    pub notices: Vec<sgf::Notice>,
    /// The games of its file and its place among them, if there are several.
    pub collection: Option<(Arc<[sgf::Summary]>, usize)>,
    pub can_restore_variation: bool,
}

/// A file to hand to the player.
pub struct Download {
    pub name: String,
    pub text: String,
}

impl App {
    pub fn page(&self) -> Page {
        self.navigation.page()
    }

    pub fn screen(&self) -> Screen {
        match (self.page(), self.shown()) {
            (_, Some(open)) if open.review.is_some() => Screen::Review(open.key.clone()),
            (_, Some(open)) => Screen::Game(open.key.clone()),
            (Page { route: Route::Play(Kind::Mnk), stage: Some(Stage::Starter) }, _)
                if self.starters().is_some() =>
            {
                Screen::Starter
            }
            (Page { route: Route::Play(kind), .. }, _) => Screen::Form(kind),
            (Page { route: Route::Rules(kind), .. }, _) => Screen::Rules(kind),
            (Page { route: Route::Games, .. }, _) => Screen::Games,
        }
    }

    pub fn preferences(&self) -> Preferences {
        self.settings.preferences
    }

    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    pub fn mnk_draft(&self) -> &MnkDraft {
        &self.settings.mnk
    }

    pub fn go_draft(&self) -> &GoDraft {
        &self.settings.go
    }

    /// The highest grade of Go that has been beaten here.
    pub fn beaten(&self) -> Option<Grade> {
        self.settings.beaten
    }

    /// The players that the tic-tac-toe form describes, if it has no errors.
    pub fn starters(&self) -> Option<PerSide<Who>> {
        let series = self.settings.mnk.series(Side::First)?;
        Some(crate::state::session::summary(&series.into()).players)
    }

    /// Whether the form of `kind` hides a game to return to.
    pub fn has_game(&self, kind: Kind) -> bool {
        self.games[kind].is_some()
    }

    pub fn game(&self) -> Option<GameView> {
        let open = self.shown()?;
        Some(match &open.review {
            Some(review) => review.game_view(self.preferences()),
            None => open.session.view(self.preferences()),
        })
    }

    pub fn review(&self) -> Option<ReviewView> {
        Some(self.shown()?.review.as_ref()?.view())
    }

    pub fn source(&self) -> Source {
        let Some(open) = self.shown() else { return Source::default() };
        Source {
            notices: open.notices.clone(),
            collection: open.collection.as_ref().map(|it| (Arc::clone(&it.games), it.index)),
            can_restore_variation: open.before_deletion.is_some(),
        }
    }

    /// What the worker should be doing now.
    pub fn job(&self) -> Option<Job> {
        self.shown()?.job(self.preferences())
    }

    /// The message that sets the worker to [`App::job`].
    pub fn request(&self, seed: u64) -> Option<Request> {
        self.shown()?.request(&self.job()?, self.preferences().thinking_time, seed)
    }

    /// The payload of a link to the game on the screen.
    pub fn link(&self) -> Option<String> {
        self.shown().map(links::payload)
    }

    /// The game of Go on the screen. `date` words a moment as YYYY-MM-DD.
    /// In a review, the file also has what that found, in the words of `say`.
    pub fn sgf(
        &self,
        date: impl FnOnce(u64) -> String,
        say: impl Fn(&Note) -> String,
    ) -> Option<Download> {
        let open = self.shown()?;
        let game = open.session.go()?;
        let date = date(open.details.created);
        let name = sgf::file_name(game, open.details.file.as_deref(), &date);
        let reviewed = open.review.as_ref().map(|review| review.annotate(game.clone(), say));
        Some(Download { name, text: sgf::write(reviewed.as_ref().unwrap_or(game), &date) })
    }

    /// Differs whenever [`App::entries`] may.
    pub fn library_revision(&self) -> u32 {
        self.library.revision()
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.library.entries()
    }

    pub fn summary(&self, entry: &Entry) -> Result<Summary, save::Error> {
        self.library.summary(&entry.key)
    }

    /// The games that would be lost if the tab were closed.
    pub fn unsaved(&self) -> Vec<Entry> {
        self.library.unsaved()
    }

    pub fn can_undelete(&self) -> bool {
        self.library.can_undelete()
    }

    pub fn export(&self) -> String {
        self.library.export()
    }
}
