//! All that the page may ask the application.

use super::{
    Contact, EditorView, Entry, FriendView, GameView, Note, PuzzleView, ReviewView, Setting, Shelf,
    Summary, TreeView, Who,
};
use crate::engine::go::Origin;
use crate::engine::{Clock, Grade, Kind, Layout, PerSide, Seat, Side};
use crate::format::progress::Progress;
use crate::format::save::Timer;
use crate::format::worker::Request;
use crate::format::{save, sgf};
use crate::state::draft::{GoDraft, MnkDraft};
use crate::state::library::links;
use crate::state::mode::Mode;
use crate::state::{App, Feedback, Job, Page, Preferences, Room, Route, Stage, friend, timing};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Form(Kind),
    Starter,
    /// The game with this key.
    Game(String),
    Review(String),
    Editor(String),
    /// The problem with this key, or the lessons or problems of this topic.
    Puzzle(String),
    Learn,
    Rules(Kind),
    Games,
}

/// What there is to say of where the game on the screen came from, and what it has lost.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    pub notices: Vec<sgf::Notice>,
    /// Its index in its collection, and the number of games there.
    pub place: Option<(usize, usize)>,
    pub can_restore_variation: bool,
    /// A lesson asked for it.
    pub is_of_lesson: bool,
}

/// A file to hand to the player.
pub struct Download {
    pub name: String,
    pub text: String,
}

impl App {
    pub fn page(&self) -> Page {
        self.desk.navigation.page()
    }

    pub fn screen(&self) -> Screen {
        match (self.page(), self.desk.shown()) {
            (_, Some(open)) => match open.mode {
                Mode::Play => Screen::Game(open.key.clone()),
                Mode::Review(_) => Screen::Review(open.key.clone()),
                Mode::Edit(_) => Screen::Editor(open.key.clone()),
                Mode::Solve(_) => Screen::Puzzle(open.key.clone()),
            },
            (Page { route: Route::Play(Kind::Mnk), stage: Some(Stage::Starter) }, _)
                if self.starters().is_some() =>
            {
                Screen::Starter
            }
            (Page { route: Route::Play(kind), .. }, _) => Screen::Form(kind),
            (Page { route: Route::Rules(kind), .. }, _) => Screen::Rules(kind),
            (Page { route: Route::Games, .. }, _) => Screen::Games,
            (Page { route: Route::Learn(_), .. }, _) => match self.learning.topic() {
                Some(topic) => Screen::Puzzle(topic.name().to_owned()),
                None => Screen::Learn,
            },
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
        self.desk.games[kind].is_some()
    }

    /// The board and the status line of any screen that has them.
    pub fn game(&self) -> Option<GameView> {
        match self.desk.shown() {
            Some(open) => open.view(self.preferences(), self.desk.line.contact()),
            None => self.learning.game_view(self.preferences()),
        }
    }

    pub fn friend(&self) -> Option<FriendView> {
        let open = self.desk.shown()?;
        let friend = open.details.friend.as_ref()?;
        Some(friend::panel(&open.session.game(), friend, self.desk.line.contact()))
    }

    /// The relay's room for the game on the screen.
    pub fn room(&self) -> Option<Room> {
        self.desk.line.room()
    }

    /// What to post there now.
    pub fn post(&self) -> Option<String> {
        self.desk.line.post(self.desk.shown()?.details.friend.as_ref()?)
    }

    pub fn clock(&self) -> Option<Clock> {
        let open = self.desk.shown()?;
        let Timer { mut clock, .. } = open.details.timer?;
        // Only a friend who is here can be taken to be thinking.
        let is_remote = |side: Side| open.session.players()[side].seat == Seat::Remote;
        if clock.running().is_some_and(is_remote) && self.desk.line.contact() != Contact::Present {
            clock.run(None, 0);
        }
        Some(clock)
    }

    /// When to send [`Intent::Alarm`](crate::state::Intent::Alarm), in milliseconds since 1970.
    pub fn alarm(&self) -> Option<u64> {
        timing::next_alarm(self.desk.shown()?, self.desk.library.now())
    }

    pub fn review(&self) -> Option<ReviewView> {
        let Mode::Review(review) = &self.desk.shown()?.mode else { return None };
        Some(review.view())
    }

    pub fn editor(&self) -> Option<EditorView> {
        let open = self.desk.shown()?;
        let Mode::Edit(editor) = &open.mode else { return None };
        editor.view(open.session.as_ref())
    }

    pub fn puzzle(&self) -> Option<PuzzleView> {
        let Some(open) = self.desk.shown() else {
            return self.learning.puzzle(self.preferences().language);
        };
        let Mode::Solve(puzzle) = &open.mode else { return None };
        let collection = open.details.collection.as_ref();
        let next = collection.and_then(|all| all.next_unsolved());
        let setting = Setting::Record { next, tally: collection.map(|all| all.tally()) };
        Some(puzzle.view(puzzle.question().to_owned(), setting))
    }

    /// `None` for a plain game, which its slider shows as well.
    pub fn tree(&self) -> Option<TreeView> {
        let open = self.desk.shown()?;
        let (game, cursor) = open.session.go_cursor()?;
        let tree = game.record.tree();
        let has_fork = || tree.ids().any(|id| tree.children(id).len() > 1);
        let is_wanted = matches!(open.mode, Mode::Edit(_))
            || game.is_annotated()
            || game.origin != Origin::Played && has_fork();
        (is_wanted && tree.ids().len() > 1)
            .then(|| TreeView::new(tree, &Layout::of(tree), cursor.node()))
    }

    pub fn source(&self) -> Source {
        let Some(open) = self.desk.shown() else { return Source::default() };
        Source {
            notices: open.notices.clone(),
            place: open.details.collection.as_ref().map(|all| (all.index, all.members.len())),
            can_restore_variation: open.can_restore_variation(),
            is_of_lesson: self.learning.step_of_game(&open.key).is_some(),
        }
    }

    /// The label of each game in the collection on the screen, and whether it is solved.
    pub fn members(&self) -> Vec<(String, bool)> {
        let open =
            self.desk.shown().and_then(|it| it.details.collection.as_ref().zip(it.session.go()));
        open.map(|(collection, game)| collection.labels(game)).unwrap_or_default()
    }

    /// The lessons and problems that there are.
    pub fn shelf(&self) -> Shelf {
        self.learning.shelf(self.page().route.topic(), self.preferences().language)
    }

    /// The file of lessons or problems to fetch now.
    pub fn wanted_file(&self) -> Option<&str> {
        let Route::Learn(topic) = self.page().route else { return None };
        self.learning.wanted(topic)
    }

    /// Whether any lesson or problem has been tried.
    pub fn has_progress(&self) -> bool {
        *self.learning.progress() != Progress::default()
    }

    /// What the worker should be doing now.
    pub fn job(&self) -> Option<Job> {
        self.desk.shown()?.job(self.preferences())
    }

    /// The message that sets the worker to [`App::job`].
    pub fn request(&self, seed: u64) -> Option<Request> {
        self.desk.shown()?.request(&self.job()?, self.preferences().thinking_time, seed)
    }

    /// The payload of a link to the game on the screen.
    pub fn link(&self) -> Option<String> {
        self.desk.shown().map(links::payload)
    }

    /// The game of Go on the screen. `date` words a moment as YYYY-MM-DD.
    /// In a review, the file also has what that found, in the words of `say`.
    pub fn sgf(
        &self,
        date: impl FnOnce(u64) -> String,
        say: impl Fn(&Note) -> String,
    ) -> Option<Download> {
        let open = self.desk.shown()?;
        let game = open.session.go()?;
        let date = date(open.details.created);
        let name = sgf::file_name(game, open.details.file.as_deref(), &date);
        let text = match (&open.mode, &open.details.collection) {
            (Mode::Review(review), _) => sgf::write(&review.annotate(game.clone(), say), &date),
            (_, Some(collection)) => {
                let write = |game: Result<_, _>| {
                    game.map_or_else(|raw| format!("{raw}\n"), |it| sgf::write(&it, &date))
                };
                collection.games(game).map(write).collect()
            }
            (_, None) => sgf::write(game, &date),
        };
        Some(Download { name, text })
    }

    /// Differs whenever [`App::entries`] may.
    pub fn library_revision(&self) -> u32 {
        self.desk.library.revision()
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.desk.library.entries()
    }

    pub fn summary(&self, entry: &Entry) -> Result<Summary, save::Error> {
        self.desk.library.summary(&entry.key)
    }

    /// The games that would be lost if the tab were closed.
    pub fn unsaved(&self) -> Vec<Entry> {
        self.desk.library.unsaved()
    }

    pub fn can_undelete(&self) -> bool {
        self.desk.library.can_undelete()
    }

    pub fn export(&self) -> String {
        self.desk.library.export(Some(self.learning.progress()).filter(|_| self.has_progress()))
    }
}
