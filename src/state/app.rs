//! The application's state, and the one way to change it.

use super::intent::Response;
use super::library::Library;
use super::table::{Change, Table};
use super::{Action, Field, Form, Host, Intent, Language, Refusal, Remark, Route, Settings, Store};
use crate::engine::mnk::CountCharacters;
use crate::engine::{Game, Kind, Side};

const SETTINGS_KEY: &str = "laukums:settings";

/// What the route of a game shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Form,
    Starter,
    Game,
}

pub(super) const STAGES: [(&str, Stage); 3] =
    [("form", Stage::Form), ("starter", Stage::Starter), ("game", Stage::Game)];

/// One game's share of the page, kept while the other game shows.
#[derive(Default)]
pub(super) struct Room {
    pub stage: Stage,
    pub table: Option<Table>,
}

pub struct App {
    pub(super) route: Route,
    pub(super) settings: Settings,
    pub(super) settings_key: String,
    pub(super) library: Library,
    pub(super) tab: Box<dyn Store>,
    rooms: [Room; 2],
    /// Keys and texts of the games deleted since the page loaded, the latest last.
    pub(super) deleted: Vec<(String, String)>,
    /// What the last intent led to.
    pub(super) response: Response,
    /// Counts responses, so that the same one twice is heard twice.
    pub(super) responses: u32,
    pub(super) revisions: u32,
    pub(super) random: fastrand::Rng,
    /// Milliseconds since 1970.
    pub(super) clock: fn() -> u64,
    characters: CountCharacters,
}

impl App {
    /// Resumes whatever `store` holds, at the address with `fragment`.
    pub fn new(Host { store, tab, clock, seed, characters }: Host, fragment: String) -> Self {
        let mut app = Self {
            route: Route::Play(Kind::Mnk),
            settings: Settings::default(),
            settings_key: SETTINGS_KEY.to_owned(),
            library: Library::new(store),
            rooms: Default::default(),
            deleted: Vec::new(),
            response: Ok(None),
            responses: 0,
            revisions: 0,
            random: fastrand::Rng::with_seed(seed),
            tab,
            clock,
            characters,
        };
        app.response = app.load_settings();
        for kind in [Kind::Mnk, Kind::Go] {
            for field in [Field::Game(kind), Field::Stage(kind)] {
                if let Some(own) = app.tab.get(&field.key()) {
                    app.settings.set(field, &own);
                }
            }
            let key = app.settings.get(Field::Game(kind)).to_owned();
            match app.load(&key) {
                Ok(table) => {
                    app.room_mut(kind).table = table.filter(|table| table.game().kind() == kind)
                }
                Err(refusal) => app.response = Err(refusal),
            }
            app.room_mut(kind).stage = app.settings.choice(Field::Stage(kind), STAGES);
        }
        let arrival = app.apply(Intent::Visit(fragment));
        if arrival != Ok(None) {
            app.response = arrival;
        }
        app
    }

    /// Carries out `intent`, saves what it changed, and keeps the response for the views.
    pub fn dispatch(&mut self, intent: Intent) {
        // What the player did not ask for just now must not wipe a message that they are reading.
        let unasked = matches!(intent, Intent::Answer(..) | Intent::StorageChanged);
        let revisions = self.revisions;
        let response = self.apply(intent);
        if !unasked || response != Ok(None) || self.revisions != revisions {
            self.response = response;
            self.responses += 1;
        }
    }

    fn apply(&mut self, intent: Intent) -> Response {
        let kind = self.route.kind().unwrap_or_default();
        match intent {
            Intent::Visit(fragment) => match Route::payload(&fragment) {
                Some(payload) => return self.open_link(payload),
                None => self.route = Route::parse(&fragment),
            },
            Intent::Set(field, value) => self.change_settings(|settings| {
                settings.set(field, &value);
                if field == Field::Rules {
                    settings.reset(Field::Komi);
                }
            }),
            Intent::Preset(preset) => self.change_settings(|settings| {
                preset.values().for_each(|(field, value)| settings.set(field, &value))
            }),
            Intent::ResetForm(kind) => self.change_settings(|settings| {
                Form::fields(kind).into_iter().for_each(|field| settings.reset(field))
            }),
            Intent::SubmitForm(kind) => self.submit(kind, None),
            Intent::Begin(starter) => self.submit(Kind::Mnk, Some(starter)),
            Intent::ShowForm => self.show(kind, Stage::Form),
            Intent::ShowGame => self.show(kind, Stage::Game),
            Intent::Act(action) => return self.act(action),
            Intent::Continue => return self.play_again(),
            Intent::ReadPosition => return Ok(Some(Remark::Position)),
            Intent::Answer(job, reply) => {
                self.adopt_changes();
                if self.job() == Some(job) {
                    return self.take_answer(job.task, reply);
                }
            }
            Intent::StorageChanged => {
                self.adopt_changes();
                return self.load_settings();
            }
            Intent::OpenSaved(key) => {
                if let Some(table) = self.load(&key)? {
                    self.seat(table);
                }
            }
            Intent::Delete(key) => return self.delete(key),
            Intent::Undelete => return self.undelete(),
            Intent::Import(text) => return self.import(&text),
            Intent::OpenSgf(text) => return self.open_sgf(text),
            Intent::PickGame(index) => return self.pick_game(index),
            Intent::Paste(text) => return self.paste(text),
            Intent::Report(report) => return report.map(Some),
            Intent::Dismiss => {}
        }
        Ok(None)
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn language(&self) -> Language {
        self.settings.language()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn form(&self, kind: Kind) -> Form<'_> {
        Form { settings: &self.settings, kind, characters: self.characters }
    }

    pub(super) fn room(&self, kind: Kind) -> &Room {
        &self.rooms[kind as usize]
    }

    pub(super) fn room_mut(&mut self, kind: Kind) -> &mut Room {
        &mut self.rooms[kind as usize]
    }

    /// The game on the screen.
    pub(super) fn table(&self) -> Option<&Table> {
        let Route::Play(kind) = self.route else { return None };
        self.room(kind).table.as_ref().filter(|_| self.room(kind).stage == Stage::Game)
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut Table> {
        let kind = self.table()?.game().kind();
        self.room_mut(kind).table.as_mut()
    }

    /// A form with errors does not submit, and already shows them beside its fields.
    fn submit(&mut self, kind: Kind, starter: Option<Side>) {
        let game = match kind {
            Kind::Mnk => self.form(kind).series(starter.unwrap_or_default()).map(Game::from),
            Kind::Go => self.form(kind).go_game().map(Game::from),
        };
        match game {
            Some(_) if kind == Kind::Mnk && starter.is_none() => self.show(kind, Stage::Starter),
            Some(game) => self.start(game),
            None => {}
        }
    }

    fn act(&mut self, action: Action) -> Response {
        self.refuse_if_outdated()?;
        match self.table_mut().map(|table| table.act(action)).transpose()? {
            Some((Change::Game, remark)) => self.commit(remark),
            _ => Ok(None),
        }
    }

    fn play_again(&mut self) -> Response {
        self.refuse_if_outdated()?;
        let Some(table) = self.table_mut().filter(|table| table.turn().is_none()) else {
            return Ok(None);
        };
        match &mut table.saved.game {
            Game::Mnk(series) => {
                series.next_round();
                table.paused = false;
                self.commit(None)
            }
            Game::Go(game) => {
                let rematch = game.rematch();
                self.start(rematch.into());
                Ok(None)
            }
        }
    }

    /// A click was meant for the board that the player saw, not for the one another tab has made.
    fn refuse_if_outdated(&mut self) -> Result<(), Refusal> {
        let seen = self.table().map(|table| table.revision);
        self.adopt_changes();
        if self.table().map(|table| table.revision) == seen {
            Ok(())
        } else {
            Err(Refusal::ChangedInAnotherTab)
        }
    }
}
