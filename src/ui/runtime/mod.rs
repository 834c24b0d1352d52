//! Runs the application in the browser: its commands go out from here, and what the browser has to
//! say comes in as intents. All of this lasts as long as the page.

mod alarm;
mod database;
mod document;
pub mod files;
pub mod keys;
mod network;
mod storage;
mod taps;
mod thinker;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
pub use storage::guard_unsaved;

use self::alarm::Alarm;
use super::context::{Dispatch, provide_words, use_dispatch};
use super::features::{self, Part, lazy};
use super::views::Views;
use crate::browser::address::{self, Entry};
use crate::browser::{self, cipher, page, share, sound};
use crate::state::shared::{
    Area, Command, FeatureId, Host, Remark, Stage, Supply, erases_idle_sites,
};
use crate::state::{App, Intent};

/// Each takes over 100 MB with the strong network.
const MOST_WORKERS: usize = 4;

#[derive(Default)]
struct Runner {
    /// The commands of one update all run before those of any intent that they lead to.
    queue: RefCell<VecDeque<Command>>,
    is_running: Cell<bool>,
    parts: StoredValue<Vec<(FeatureId, Part)>>,
    /// The commands for the workers, until the code that talks to them has come.
    unthought: Rc<RefCell<Vec<Command>>>,
    alarm: Alarm,
}

/// Starts the application at the address with `fragment`, and provides the two contexts.
pub fn start(fragment: String) -> Views {
    let host = Host {
        address: address::without_fragment().unwrap_or_default(),
        clock: Box::new(page::now),
        date: page::date,
        utc_offset: page::utc_offset,
        erases_idle_sites: erases_idle_sites(&page::user_agent(), page::is_installed()),
        workers: (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS),
        seed: page::random_seed(),
        entropy: cipher::random_bits,
    };
    let [site, tab] = [Area::Site, Area::Tab].map(storage::values);
    let (app, write) = signal(App::new(host, &site, &tab));
    let parts = StoredValue::new(features::BUILT_IN.into());
    let runner = StoredValue::new_local(Rc::new(Runner { parts, ..Runner::default() }));
    let (this, root) = (StoredValue::new(None), Owner::current().unwrap_or_default());
    let dispatch = Dispatch::new(Callback::new(move |intent| {
        let commands = write.try_update_untracked(|app| app.update(intent)).unwrap_or_default();
        let Some((runner, dispatch)) = runner.try_get_value().zip(this.get_value()) else { return };
        // What a command starts must outlive the button that led to it.
        root.with(|| untrack(|| runner.run_all(dispatch, commands)));
        // The page is drawn once the commands have run, and the change would outlast the tab.
        if !runner.is_running.get() && app.read_untracked().workspace().is_safe_to_draw() {
            write.notify();
        }
    }));
    this.set_value(Some(dispatch));
    provide_context(dispatch);
    provide_words(app);
    runner.read_value().alarm.connect(dispatch);
    dispatch.send(Intent::Visit(fragment, None));
    Views::new(app, parts)
}

/// Hears what happens to the window.
pub fn listen(views: Views) {
    let dispatch = use_dispatch();
    taps::ignore_echoes();
    keys::connect(views.scene, dispatch);
    document::connect(views.app, dispatch);
    storage::connect(dispatch);
    database::connect(dispatch);
    files::accept_drops_and_pastes(dispatch);
    window_event_listener(ev::popstate, move |event| {
        let stage = event.state().as_string().as_deref().and_then(Stage::parse);
        dispatch.send(Intent::Visit(address::fragment(), stage));
    });
}

impl Runner {
    fn run_all(&self, dispatch: Dispatch, commands: Vec<Command>) {
        self.queue.borrow_mut().extend(commands);
        if self.is_running.replace(true) {
            return;
        }
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(command) = next() {
            self.run(dispatch, command);
        }
        self.is_running.set(false);
    }

    fn run(&self, dispatch: Dispatch, command: Command) {
        match command {
            Command::Load(id) => self.load(dispatch, id),
            Command::Database(ticket, request) => database::run(dispatch, ticket, request),
            Command::SetValue(area, key, value) => storage::keep(dispatch, area, key, &value),
            Command::RemoveValue(key, stamp) => storage::forget(&key, stamp),
            Command::Persist => _ = browser::storage::persist(),
            Command::Navigate { fragment, stage, replaces } => {
                let entry = if replaces { Entry::Replace } else { Entry::Push };
                address::enter(entry, &fragment, stage.map(Stage::name));
            }
            Command::Think(..) | Command::Cancel(_) | Command::FetchNetwork(_) => {
                self.think(dispatch, command);
            }
            Command::SetAlarm(due) => self.alarm.set(due),
            // A hidden page draws no frame to wait for.
            Command::Sound(cue) if leptos::prelude::document().hidden() => sound::play(cue),
            // After the move is drawn: the first sound has to start the audio device.
            Command::Sound(cue) => {
                request_animation_frame(move || {
                    set_timeout(move || sound::play(cue), Duration::ZERO)
                });
            }
            Command::Share(link) => spawn_local(async move {
                let is_copied = match Remark::fits_a_message(&link) {
                    true => share::share(&link).await,
                    false => share::copy(&link).await,
                };
                dispatch.send(Intent::Report(Ok(Remark::shared(link, is_copied))));
            }),
            Command::Download(download) => files::hand_out(dispatch, download),
            Command::Fetch(..)
            | Command::Png(_)
            | Command::CopyMoves(_)
            | Command::Print
            | Command::Decode { .. }
            | Command::Relay(_) => {
                let owns = |(id, _): &&(FeatureId, Part)| Some(*id) == command.feature();
                let part = self.parts.read_value().iter().find(owns).map(|(_, part)| *part);
                if let Some(part) = part {
                    (part.run)(dispatch, command);
                }
            }
        }
    }

    /// Two people at one board need no worker, nor the code that talks to one.
    fn think(&self, dispatch: Dispatch, command: Command) {
        self.unthought.borrow_mut().push(command);
        let commands = Rc::clone(&self.unthought);
        spawn_local(async move {
            let run = lazy!(extras: fn(Dispatch, Command) = thinker::run);
            for command in commands.take() {
                match (run, command) {
                    (Some(run), command) => run(dispatch, command),
                    (None, Command::Think(job, _)) => dispatch.send(Intent::Answer(job, None)),
                    (None, Command::FetchNetwork(_)) => {
                        dispatch.send(Intent::Network(Supply::Failed))
                    }
                    (None, _) => {}
                }
            }
        });
    }

    fn load(&self, dispatch: Dispatch, id: FeatureId) {
        let parts = self.parts;
        spawn_local(async move {
            let part = features::load(id).await;
            part.into_iter().for_each(|part| _ = page::add_style(part.style));
            parts.try_update_value(|parts| parts.extend(part.map(|part| (id, part))));
            dispatch.send(Intent::Loaded(id, part.map(|part| part.feature)));
        });
    }
}
