//! The application: it routes each intent to the part that it concerns, and keeps the response.

use std::sync::Arc;

use super::desk::Desk;
use super::ladder::{Bout, Rung};
use super::learn::Learning;
use super::library::{Library, import, links, records};
use super::navigation::{Look, TabMemory};
use super::session::{Change, Effect, Outcome};
use super::settings::{Settings, SettingsStore};
use super::{
    Action, Cue, Feedback, Host, Incoming, Intent, Job, Refusal, Remark, Route, Stage, Start,
};
use super::{friend, timing};
use crate::engine::{Kind, go};
use crate::format::worker::Reply;
use crate::format::{save, sgf};

const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

pub struct App {
    pub(super) desk: Desk,
    pub(super) settings: Settings,
    pub(super) learning: Learning,
    pub(super) feedback: Feedback,
    settings_store: SettingsStore,
}

impl App {
    /// Resumes whatever the host's stores hold, at the address with `fragment`.
    pub fn new(Host { store, tab, clock, seed, entropy }: Host, fragment: &str) -> Self {
        let mut app = Self {
            desk: Desk::new(
                Library::new(Arc::clone(&store), clock, seed, entropy),
                TabMemory::new(tab),
            ),
            settings: Settings::default(),
            learning: Learning::new(Arc::clone(&store)),
            feedback: Feedback::default(),
            settings_store: SettingsStore::new(store),
        };
        let loaded = app.settings_store.load(&mut app.settings);
        let resumed =
            Kind::BOTH.map(|kind| app.desk.resume(kind, app.settings.resume[kind].clone()));
        let arrival = app.visit(fragment, None).map(|effect| effect.remark);
        let fault = resumed.into_iter().chain([loaded]).find_map(Result::err);
        app.feedback.replace(match (arrival, fault) {
            (Ok(None), Some(fault)) => Err(fault),
            (arrival, _) => arrival,
        });
        app.desk.call_flag();
        app.settle();
        app
    }

    /// Carries out `intent` and saves what it changed. Returns the sound to make, if any.
    pub fn dispatch(&mut self, intent: Intent) -> Option<Cue> {
        let is_unasked = intent.is_unasked();
        let outcome = match self.desk.call_flag() {
            // A move that comes too late is no move.
            Some(end) if matches!(intent, Intent::Act(_) | Intent::Alarm | Intent::Pause(_)) => {
                Ok(end)
            }
            _ => self.apply(intent),
        };
        let (change, cue) =
            outcome.as_ref().map_or((Change::Nothing, None), |it| (it.change, it.cue));
        let response = outcome.map(|effect| effect.remark);
        // A message that the player may be reading stays, unless it is about the position before.
        if !is_unasked || response != Ok(None) || change != Change::Nothing {
            self.feedback.replace(response);
        }
        if change == Change::Played {
            self.note_result();
        }
        self.settle();
        cue.filter(|_| self.settings.preferences.sound)
    }

    fn apply(&mut self, intent: Intent) -> Outcome {
        let desk = &mut self.desk;
        match intent {
            Intent::Visit(fragment, stage) => return self.visit(&fragment, stage),
            Intent::Show(stage) => {
                desk.show(desk.navigation.route().kind().unwrap_or_default(), stage)
            }
            Intent::Prefer(preferences) => self.settings.preferences = preferences,
            Intent::EditMnk(draft) => self.settings.mnk = draft,
            Intent::EditGo(draft) => self.settings.go = draft,
            Intent::Start(start) => self.start(start),
            Intent::Act(action) => return self.act(action),
            Intent::Edit(editing) => return desk.change(|open, _| open.edit(editing)),
            Intent::TurnTo(index) => return desk.turn_to(index),
            Intent::AddPosition => return desk.add_position(),
            Intent::Fetched(file, text) => self.learning.receive(&file, text.as_deref()),
            Intent::FetchAgain => self.learning.fetch_again(),
            Intent::AnswerFriend(accepts) => {
                return desk.change(|open, _| Ok(friend::answer(open, accepts)));
            }
            Intent::Relay(room, event) => return desk.hear(room, event),
            Intent::Pause(is_paused) => {
                return desk
                    .change(|open, library| Ok(timing::pause(open, is_paused, library.now())));
            }
            Intent::Alarm => {
                return desk.work(|open, library| Ok(timing::warn(open, library.now())));
            }
            Intent::RestoreVariation => return desk.change(|open, _| Ok(open.restore_variation())),
            Intent::DismissNotices => desk.with_shown(|open, _| open.notices.clear()).unwrap_or(()),
            Intent::Answer(job, reply) => return self.answer(&job, reply),
            Intent::CheckStorage => {
                desk.library.check_storage();
                for kind in Kind::BOTH {
                    desk.adopt_changes(kind);
                }
                self.learning.refresh();
                self.settings_store.load(&mut self.settings)?;
            }
            Intent::Open(incoming) => return self.open(incoming),
            Intent::Shared(payload) => {
                _ = desk.change(|open, _| Ok(links::sent(open, &payload)))?
            }
            Intent::Delete(key) => return Ok(desk.delete(&key).then_some(Remark::Deleted).into()),
            Intent::Undelete => {
                return Ok(desk.library.undelete().then_some(Remark::Undeleted).into());
            }
            Intent::Report(report) => return Ok(Some(report?).into()),
            Intent::Dismiss => {}
        }
        Ok(Effect::default())
    }

    fn visit(&mut self, fragment: &str, stage: Option<Stage>) -> Outcome {
        if let Some(payload) = Route::payload(fragment) {
            return self.open(Incoming::Link(payload));
        }
        self.desk.navigation.visit(Route::parse(fragment), stage);
        Ok(Effect::default())
    }

    fn open(&mut self, incoming: Incoming) -> Outcome {
        let library = &mut self.desk.library;
        let (open, remark) = match incoming {
            Incoming::Saved(key) => match library.open(&key, Look::Opening)? {
                Some(open) => (open, None),
                None => return Ok(Effect::default()),
            },
            Incoming::Sgf { text, file } => records::open(library, &text, file)?,
            Incoming::Link(text) => {
                links::receive(library, &Route::payload(&text).unwrap_or(text))?
            }
            Incoming::Export(text) => return self.import(&text),
            Incoming::Pasted(text) if text.trim_start().starts_with('{') => {
                return self.import(&text);
            }
            // A link may come inside a message, but one inside a record is only its comment.
            Incoming::Pasted(text) => match Route::payload(&text) {
                Some(payload) if !text.contains("(;") => links::receive(library, &payload)?,
                _ => records::open(library, &sgf::Text::new(text, None), None)?,
            },
        };
        self.desk.seat(open);
        Ok(remark.into())
    }

    fn import(&mut self, text: &str) -> Outcome {
        let progress = save::read_progress(text);
        progress.iter().for_each(|progress| self.learning.import(progress));
        let response = import::import(&mut self.desk.library, text, progress.is_some());
        if !matches!(response, Err(Refusal::Import(_))) {
            self.desk.navigation.visit(Route::Games, None);
        }
        self.desk.refresh();
        response.map(Effect::from)
    }

    fn start(&mut self, start: Start) {
        let rung = self.finished_go().and_then(Bout::of).and_then(|bout| bout.next_rung());
        let Some(open) = start.open(self) else { return };
        match (start, rung) {
            (Start::Climb, Some(Rung::Grade(grade))) => self.settings.go.players.move_to(grade),
            (Start::Lesson, _) => self.learning.await_game(&open.key),
            _ => {}
        }
        self.desk.seat(open);
        if start == Start::Study {
            self.desk.show(Kind::Go, Stage::Edit);
        }
    }

    fn act(&mut self, action: Action) -> Outcome {
        if self.desk.navigation.route().topic().is_some() {
            self.learning.act(action)
        } else if action.only_looks() {
            self.desk.work(|open, _| open.act(action))
        } else {
            self.desk.change(|open, _| open.act(action))
        }
    }

    fn answer(&mut self, job: &Job, reply: Option<Reply>) -> Outcome {
        self.desk.adopt_changes(job.kind);
        if self.job().as_ref() != Some(job) {
            return Ok(Effect::default());
        }
        self.desk.work(|open, _| open.answer(job.task, reply))
    }

    pub(super) fn finished_go(&self) -> Option<&go::Game> {
        self.desk.shown()?.session.go().filter(|game| game.is_over())
    }

    /// A game that has just ended may be a grade beaten, or a lesson done.
    fn note_result(&mut self) {
        let Some((game, open)) = self.finished_go().zip(self.desk.shown()) else { return };
        let (beaten, key) = (Bout::of(game).and_then(|bout| bout.beaten()), open.key.clone());
        self.settings.beaten = self.settings.beaten.max(beaten);
        self.learning.game_ended(&key);
    }

    fn settle(&mut self) {
        self.desk.settle();
        for kind in Kind::BOTH {
            if let Some(latest) = self.desk.latest[kind].take() {
                self.settings.resume[kind] = latest;
            }
        }
        self.learning
            .visit(self.desk.navigation.route().topic(), self.desk.library.now() / DAY_MILLIS);
        self.settings_store.save(&self.settings);
    }
}
