//! The application: it routes each intent to the part that it concerns, and keeps the response.

use std::sync::Arc;

use super::feedback::Response;
use super::friend::{self, Line};
use super::ladder::{Bout, Rung};
use super::learn::Learning;
use super::library::{Library, collections, import, links, records};
use super::mode::Mode;
use super::navigation::{Look, Navigation, Resume, TabMemory};
use super::open_game::OpenGame;
use super::per_kind::PerKind;
use super::session::{Change, Computer, Effect};
use super::settings::{Settings, SettingsStore};
use super::{
    Action, Cue, Editing, Feedback, Host, Incoming, Intent, Job, Refusal, RelayEvent, Remark,
    Route, Stage, Start, timing,
};
use crate::engine::{Kind, go};
use crate::format::worker::Reply;
use crate::format::{save, sgf};

const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

pub struct App {
    pub(super) navigation: Navigation,
    pub(super) settings: Settings,
    pub(super) library: Library,
    /// Each kind keeps its game open while the other shows.
    pub(super) games: PerKind<Option<OpenGame>>,
    pub(super) learning: Learning,
    pub(super) line: Line,
    pub(super) feedback: Feedback,
    settings_store: SettingsStore,
    tab: TabMemory,
    cue: Option<Cue>,
}

impl App {
    /// Resumes whatever the host's stores hold, at the address with `fragment`.
    pub fn new(Host { store, tab, clock, seed, entropy }: Host, fragment: &str) -> Self {
        let mut app = Self {
            navigation: Navigation::default(),
            settings: Settings::default(),
            library: Library::new(Arc::clone(&store), clock, seed, entropy),
            games: PerKind::default(),
            learning: Learning::new(Arc::clone(&store)),
            line: Line::default(),
            feedback: Feedback::default(),
            settings_store: SettingsStore::new(store),
            tab: TabMemory::new(tab),
            cue: None,
        };
        let loaded = app.settings_store.load(&mut app.settings);
        let resumed = Kind::BOTH.map(|kind| app.resume(kind));
        let arrival = app.visit(fragment, None);
        let fault = resumed.into_iter().chain([loaded]).find_map(Result::err);
        app.feedback.replace(match (arrival, fault) {
            (Ok(None), Some(fault)) => Err(fault),
            (arrival, _) => arrival,
        });
        app.call_flag();
        app.settle();
        app
    }

    /// Carries out `intent` and saves what it changed. Returns the sound to make, if any.
    pub fn dispatch(&mut self, intent: Intent) -> Option<Cue> {
        // What the player did not ask for just now must not wipe a message that they are reading.
        let is_unasked = matches!(
            intent,
            Intent::CheckStorage
                | Intent::Answer(..)
                | Intent::Shared(_)
                | Intent::Fetched(..)
                | Intent::Relay(..)
        );
        let was_playing = self.playing().map(str::to_owned);
        // A move that comes too late is no move.
        let is_late =
            self.call_flag() && matches!(intent, Intent::Act(_) | Intent::Alarm | Intent::Pause(_));
        let response = if is_late { Ok(None) } else { self.apply(intent) };
        if !is_unasked || response != Ok(None) {
            self.feedback.replace(response);
        }
        self.settle();
        if let Some(key) = was_playing.filter(|key| self.playing() != Some(key)) {
            self.pause_unseen(&key);
        }
        self.cue.take().filter(|_| self.settings.preferences.sound)
    }

    fn apply(&mut self, intent: Intent) -> Response {
        match intent {
            Intent::Visit(fragment, stage) => return self.visit(&fragment, stage),
            Intent::Show(stage) => {
                self.show(self.navigation.route().kind().unwrap_or_default(), stage)
            }
            Intent::Prefer(preferences) => self.settings.preferences = preferences,
            Intent::EditMnk(draft) => self.settings.mnk = draft,
            Intent::EditGo(draft) => self.settings.go = draft,
            Intent::Start(start) => self.start(start),
            Intent::Act(action) => return self.act(action),
            Intent::Edit(editing) => return self.edit(editing),
            Intent::TurnTo(index) => return self.turn_to(index),
            Intent::AddPosition => {
                self.refuse_if_outdated()?;
                self.with_shown(|open, library| collections::add(library, open)).transpose()?;
            }
            Intent::Fetched(file, text) => self.learning.receive(&file, text.as_deref()),
            Intent::FetchAgain => self.learning.fetch_again(),
            Intent::AnswerFriend(accepts) => {
                self.refuse_if_outdated()?;
                let effect = self.with_shown(|open, _| friend::answer(open, accepts));
                return self.commit(effect.unwrap_or_default());
            }
            Intent::Relay(room, event) if self.line.room() == Some(room) => {
                return self.hear(event);
            }
            Intent::Relay(..) => {}
            Intent::Pause(is_paused) => {
                self.refuse_if_outdated()?;
                let effect =
                    self.with_shown(|open, library| timing::pause(open, is_paused, library.now()));
                return self.commit(effect.unwrap_or_default());
            }
            Intent::Alarm => {
                let effect = self.with_shown(|open, library| timing::warn(open, library.now()));
                return self.commit(effect.unwrap_or_default());
            }
            Intent::RestoreVariation => {
                self.refuse_if_outdated()?;
                let effect = self.with_shown(|open, _| open.restore_variation());
                return self.commit(effect.unwrap_or_default());
            }
            Intent::DismissNotices => self.with_shown(|open, _| open.notices.clear()).unwrap_or(()),
            Intent::Answer(job, reply) => return self.answer(&job, reply),
            Intent::CheckStorage => {
                self.library.check_storage();
                Kind::BOTH.into_iter().for_each(|kind| _ = self.adopt_changes(kind));
                self.learning.refresh();
                self.settings_store.load(&mut self.settings)?;
            }
            Intent::Open(incoming) => return self.open(incoming),
            Intent::Shared(payload) => {
                self.refuse_if_outdated()?;
                self.with_shown(|open, library| links::sent(library, open, &payload));
            }
            Intent::Delete(key) => {
                for kind in Kind::BOTH {
                    self.games[kind].take_if(|open| open.key == key);
                }
                return Ok(self.library.delete(&key).then_some(Remark::Deleted));
            }
            Intent::Undelete => return Ok(self.library.undelete().then_some(Remark::Undeleted)),
            Intent::Report(report) => return report.map(Some),
            Intent::Dismiss => {}
        }
        Ok(None)
    }

    /// The game on the screen.
    pub(super) fn shown(&self) -> Option<&OpenGame> {
        let Route::Play(kind) = self.navigation.route() else { return None };
        self.games[kind].as_ref().filter(|_| self.navigation.stage(kind).has_board())
    }

    fn with_shown<T>(&mut self, work: impl FnOnce(&mut OpenGame, &mut Library) -> T) -> Option<T> {
        let kind = self.shown()?.session.kind();
        Some(work(self.games[kind].as_mut()?, &mut self.library))
    }

    fn visit(&mut self, fragment: &str, stage: Option<Stage>) -> Response {
        match Route::payload(fragment) {
            Some(payload) => self.open_link(&payload),
            None => {
                self.navigation.visit(Route::parse(fragment), stage);
                Ok(None)
            }
        }
    }

    fn open(&mut self, incoming: Incoming) -> Response {
        let (open, remark) = match incoming {
            Incoming::Saved(key) => match self.library.open(&key, Look::Opening)? {
                Some(open) => (open, None),
                None => return Ok(None),
            },
            Incoming::Sgf { text, file } => records::open(&mut self.library, &text, file)?,
            Incoming::Link(text) => return self.open_link(&Route::payload(&text).unwrap_or(text)),
            Incoming::Export(text) => return self.import(&text),
            Incoming::Pasted(text) if text.trim_start().starts_with('{') => {
                return self.import(&text);
            }
            // A link may come inside a message, and also inside a record's comment.
            Incoming::Pasted(text) => match (!text.contains("(;")).then(|| Route::payload(&text)) {
                Some(Some(payload)) => return self.open_link(&payload),
                _ => records::open(&mut self.library, &sgf::Text::new(text, None), None)?,
            },
        };
        self.seat(open);
        Ok(remark)
    }

    fn open_link(&mut self, payload: &str) -> Response {
        let (open, remark) = links::receive(&mut self.library, payload)?;
        self.seat(open);
        Ok(remark)
    }

    fn import(&mut self, text: &str) -> Response {
        let progress = save::read_progress(text);
        progress.iter().for_each(|progress| self.learning.import(progress));
        let response = import::import(&mut self.library, text, progress.is_some());
        if !matches!(response, Err(Refusal::Import(_))) {
            self.navigation.visit(Route::Games, None);
        }
        for kind in Kind::BOTH {
            self.games[kind].as_mut().map(|open| self.library.refresh(open));
        }
        response
    }

    fn start(&mut self, start: Start) {
        let rung = self.finished_go().and_then(Bout::of).and_then(|bout| bout.next_rung());
        let Some(open) = start.open(self) else { return };
        match (start, rung) {
            (Start::Climb, Some(Rung::Grade(grade))) => self.settings.go.players.move_to(grade),
            (Start::Lesson, _) => self.learning.await_game(&open.key),
            _ => {}
        }
        self.seat(open);
        if start == Start::Study {
            self.show(Kind::Go, Stage::Edit);
        }
    }

    pub(super) fn finished_go(&self) -> Option<&go::Game> {
        self.shown()?.session.go().filter(|game| game.is_over())
    }

    /// Puts a game on the screen. The one that it displaces stays in the library.
    fn seat(&mut self, open: OpenGame) {
        let (kind, stage) = (open.session.kind(), open.first_stage());
        self.games[kind] = Some(open);
        self.show(kind, stage);
    }

    /// Shows `stage` here, and to tabs that are opened later.
    fn show(&mut self, kind: Kind, stage: Stage) {
        self.navigation.show(kind, stage);
        self.settings.resume[kind] = self.place(kind);
    }

    fn act(&mut self, action: Action) -> Response {
        if self.navigation.route().topic().is_some() {
            let effect = self.learning.act(action)?;
            return self.commit(effect);
        }
        if !action.only_looks() {
            self.refuse_if_outdated()?;
        }
        let effect = self.with_shown(|open, _| open.act(action)).transpose()?;
        self.commit(effect.unwrap_or_default())
    }

    fn edit(&mut self, editing: Editing) -> Response {
        self.refuse_if_outdated()?;
        let effect = self.with_shown(|open, _| open.edit(editing)).transpose()?;
        self.commit(effect.unwrap_or_default())
    }

    /// A problem opens to be solved, unless the one before it was being shown or edited.
    fn turn_to(&mut self, index: usize) -> Response {
        self.refuse_if_outdated()?;
        let stage = self.navigation.stage(Kind::Go);
        let stays = self.shown().is_some_and(|open| {
            stage == Stage::Edit || stage == Stage::Game && open.first_stage() == Stage::Solve
        });
        self.with_shown(|open, library| collections::turn_to(library, open, index)).transpose()?;
        if let Some(open) = self.shown().filter(|_| !stays) {
            self.show(Kind::Go, open.first_stage());
        }
        Ok(None)
    }

    fn answer(&mut self, job: &Job, reply: Option<Reply>) -> Response {
        self.adopt_changes(job.kind);
        if self.job().as_ref() != Some(job) {
            return Ok(None);
        }
        let effect = self.with_shown(|open, _| open.answer(job.task, reply));
        let effect = effect.transpose()?.unwrap_or_default();
        if effect.change != Change::Nothing {
            // The message was about the position before.
            self.feedback.replace(Ok(None));
        }
        self.commit(effect)
    }

    fn hear(&mut self, event: RelayEvent) -> Response {
        let Some(kind) = self.shown().map(|open| open.session.kind()) else { return Ok(None) };
        self.adopt_changes(kind);
        let Some(open) = &mut self.games[kind] else { return Ok(None) };
        let effect = self.line.hear(&mut self.library, open, event)?;
        if effect.change == Change::Played {
            // The message was about the position before.
            self.feedback.replace(Ok(None));
        }
        self.cue = effect.cue;
        Ok(effect.remark)
    }

    /// The key of the game that is being played on the screen.
    fn playing(&self) -> Option<&str> {
        self.shown().filter(|open| matches!(open.mode, Mode::Play)).map(|open| open.key.as_str())
    }

    /// Ends the game on the screen if its time has run out. False if it has not.
    fn call_flag(&mut self) -> bool {
        let flagged = |app: &Self| timing::flagged(app.shown()?, app.library.now());
        let Some(kind) = flagged(self).and(self.navigation.route().kind()) else { return false };
        // Another tab may have made the move in time.
        self.adopt_changes(kind);
        let effect =
            flagged(self).and_then(|side| self.with_shown(|open, _| timing::time_out(open, side)));
        effect
            .map(|effect| {
                self.feedback.replace(Ok(None));
                self.commit(effect)
            })
            .is_some()
    }

    /// A clock that nobody sees must not run out. A friend's game cannot be held up so.
    fn pause_unseen(&mut self, key: &str) {
        let Some(mut open) = self.library.open_timed(key).filter(|it| it.details.friend.is_none())
        else {
            return;
        };
        let effect = timing::pause(&mut open, true, self.library.now());
        self.library.save(&mut open, effect.change);
        self.games[open.session.kind()].as_mut().map(|open| self.library.refresh(open));
    }

    fn commit(&mut self, Effect { change, remark, cue }: Effect) -> Response {
        self.cue = cue;
        if change != Change::Nothing {
            self.with_shown(|open, library| library.save(open, change));
            let kind = self.navigation.route().kind().unwrap_or_default();
            self.show(kind, self.navigation.stage(kind));
            let beaten = self.finished_go().and_then(Bout::of).and_then(|bout| bout.beaten());
            self.settings.beaten = self.settings.beaten.max(beaten);
            if let Some(key) = self.finished_go().and(self.shown()).map(|open| open.key.clone()) {
                self.learning.game_ended(&key);
            }
        }
        Ok(remark)
    }

    /// A click was meant for the board that the player saw, not for the one another tab has made.
    fn refuse_if_outdated(&mut self) -> Result<(), Refusal> {
        match self.shown().map(|open| open.session.kind()) {
            Some(kind) if self.adopt_changes(kind) => Err(Refusal::ChangedInAnotherTab),
            _ => Ok(()),
        }
    }

    /// True if another tab has changed the played line, or the position that shows here.
    fn adopt_changes(&mut self, kind: Kind) -> bool {
        let Some(open) = &mut self.games[kind] else { return false };
        let has_moved = self.library.refresh(open);
        if has_moved {
            // The computer plays in the tab where the last move was made.
            open.session.set_computer(Computer::Waiting);
        }
        has_moved
    }

    fn resume(&mut self, kind: Kind) -> Result<(), Refusal> {
        let latest = (self.settings.resume[kind].clone(), Look::Opening);
        let (Resume { key, stage }, look) = self.tab.recall(kind).unwrap_or(latest);
        self.navigation.restore(kind, stage);
        self.games[kind] =
            self.library.open(&key, look)?.filter(|open| open.session.kind() == kind);
        Ok(())
    }

    fn place(&self, kind: Kind) -> Resume {
        let key = self.games[kind].as_ref().map(|open| open.key.clone()).unwrap_or_default();
        Resume { key, stage: self.navigation.stage(kind) }
    }

    /// Brings all that follows from the game on the screen into step with it, and stores the rest.
    fn settle(&mut self) {
        for kind in Kind::BOTH {
            let stage = self.navigation.stage(kind);
            if self.games[kind].as_mut().is_some_and(|open| !open.enter(stage)) {
                self.navigation.restore(kind, Stage::Game);
            }
            let look =
                self.games[kind].as_ref().map(|open| open.session.look()).unwrap_or_default();
            self.tab.remember(kind, self.place(kind), look);
        }
        self.with_shown(|open, library| {
            if timing::follow(open, library.now()) | friend::write(open, library.now()) {
                library.save(open, Change::Aside);
            }
        });
        let kind = self.shown().map(|open| open.session.kind());
        self.line.follow(&self.library, kind.and_then(|kind| self.games[kind].as_ref()));
        self.learning.visit(self.navigation.route().topic(), self.library.now() / DAY_MILLIS);
        self.settings_store.save(&self.settings);
    }
}
