//! The application's state, and the one way to change it.

use super::intent::Response;
use super::library::Library;
use super::table::{Change, Moment, Table};
use super::{Action, Field, Form, Host, Intent, Refusal, Remark, Route, Settings};
use crate::engine::mnk::CountCharacters;
use crate::engine::{Game, Kind, Side};
use crate::format::save::{self, Saved};
use crate::format::settings;

const SETTINGS_KEY: &str = "laukums:settings";
const LINEAGE_BITS: u32 = 48;

/// What the route of a game shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Form,
    Starter,
    Game,
}

const STAGES: [(&str, Stage); 3] =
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
    settings_key: String,
    pub(super) library: Library,
    rooms: [Room; 2],
    /// Keys and texts of the games deleted since the page loaded, the latest last.
    pub(super) deleted: Vec<(String, String)>,
    /// What the last intent led to.
    pub(super) response: Response,
    /// Counts responses, so that the same one twice is heard twice.
    pub(super) responses: u32,
    revisions: u32,
    random: fastrand::Rng,
    /// Milliseconds since 1970.
    clock: fn() -> u64,
    characters: CountCharacters,
}

impl App {
    /// Resumes whatever `store` holds, at the address with `fragment`.
    pub fn new(Host { store, clock, seed, characters }: Host, fragment: String) -> Self {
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
            clock,
            characters,
        };
        app.response = app.load_settings();
        for kind in [Kind::Mnk, Kind::Go] {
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
            // A form with errors does not submit, and already shows them beside its fields.
            Intent::SubmitForm(Kind::Mnk) if self.form(Kind::Mnk).series(Side::First).is_some() => {
                self.show(Kind::Mnk, Stage::Starter)
            }
            Intent::SubmitForm(Kind::Mnk) => {}
            Intent::SubmitForm(Kind::Go) => {
                self.form(Kind::Go).go_game().into_iter().for_each(|game| self.start(game.into()))
            }
            Intent::Begin(starter) => self
                .form(Kind::Mnk)
                .series(starter)
                .into_iter()
                .for_each(|series| self.start(series.into())),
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
                self.load(&key)?.into_iter().for_each(|table| self.seat(table))
            }
            Intent::Delete(key) => return self.delete(key),
            Intent::Undelete => return self.undelete(),
            Intent::Import(text) => return self.import(&text),
            Intent::OpenSgf(text) => return self.open_sgf(text, 0),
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

    pub(super) fn start(&mut self, game: Game) {
        let lineage = self.random.u64(..1 << LINEAGE_BITS);
        self.start_copy(lineage, game);
    }

    pub(super) fn start_copy(&mut self, lineage: u64, game: Game) {
        let now = (self.clock)();
        let saved = Saved { lineage, created: now, updated: now, game };
        self.seat(Table::new(self.library.key_for(lineage), String::new(), saved, 0));
        self.save();
    }

    /// Puts `table` on the screen. The game that it displaces stays in the library.
    pub(super) fn seat(&mut self, table: Table) {
        let kind = table.game().kind();
        self.room_mut(kind).table = Some(table);
        self.show(kind, Stage::Game);
    }

    pub(super) fn commit(&mut self, remark: Option<Remark>) -> Response {
        self.save();
        Ok(remark)
    }

    /// Writes the game on the screen, which has changed.
    fn save(&mut self) {
        let (now, revision) = ((self.clock)(), self.next_revision());
        let Some(table) = self.table_mut() else { return };
        table.revision = revision;
        table.moment = Moment::default();
        table.saved.updated = now;
        table.stored = save::write(&table.saved);
        let (kind, key, text) = (table.game().kind(), table.key.clone(), table.stored.clone());
        self.library.set(&key, text);
        self.show(kind, Stage::Game);
    }

    /// Shows `stage` now and after a reload.
    fn show(&mut self, kind: Kind, stage: Stage) {
        self.route = Route::Play(kind);
        self.room_mut(kind).stage = stage;
        let key = self.room(kind).table.as_ref().map(|table| table.key.clone()).unwrap_or_default();
        self.change_settings(|settings| {
            settings.set(Field::Game(kind), &key);
            settings.set(Field::Stage(kind), STAGES[stage as usize].0);
        });
    }

    fn next_revision(&mut self) -> u32 {
        self.revisions += 1;
        self.revisions
    }

    pub(super) fn load(&mut self, key: &str) -> Result<Option<Table>, Refusal> {
        let Some(text) = self.library.get(key) else { return Ok(None) };
        let saved = save::read(&text).map_err(Refusal::Save)?;
        Ok(Some(Table::new(key.to_owned(), text, saved, self.next_revision())))
    }

    /// Takes over what other tabs have made of the games at the tables.
    fn adopt_changes(&mut self) {
        for kind in [Kind::Mnk, Kind::Go] {
            let Some(mut table) = self.room_mut(kind).table.take() else { continue };
            if self.library.get(&table.key).is_some_and(|text| text != table.stored) {
                match self.load(&table.key) {
                    // The computer plays in the tab where the last move was made.
                    Ok(Some(newer)) if newer.game().kind() == kind => {
                        table = Table { paused: true, source: table.source, ..newer }
                    }
                    // What we cannot read we must not overwrite, so our game moves to a key of its own.
                    _ => table.key = self.library.key_for(table.saved.lineage),
                }
            }
            self.room_mut(kind).table = Some(table);
        }
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.library.set(&self.settings_key, settings::write(&self.settings.0));
        }
    }

    /// Unreadable settings stay where they are, and ours move to the next key.
    fn load_settings(&mut self) -> Response {
        let mut response = Ok(None);
        while let Some(text) = self.library.get(&self.settings_key) {
            match settings::read(&text) {
                Ok(values) => {
                    self.settings = Settings(values);
                    return Ok(None);
                }
                Err(error) => response = Err(Refusal::Settings(error)),
            }
            self.settings_key.push('+');
        }
        response
    }
}
