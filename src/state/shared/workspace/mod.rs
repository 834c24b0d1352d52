//! All that the features share: the place, the settings, the open documents and the store, with the
//! commands that the update at hand has given.

mod documents;
mod requests;
mod results;
mod safety;
mod saving;
mod sharing;
mod timing;

pub use self::safety::Unsaved;
pub use self::sharing::{PSQ, SGF};

use self::requests::Requests;
use self::timing::Alarms;
use super::friend::FriendStatus;
use super::navigation::Navigation;
use super::progress::ProgressStore;
use super::settings::{Settings, SettingsStore};
use super::store::Outbox;
use super::tab_memory::TabMemory;
use super::{
    BackupAdvice, Command, CursorPlace, Errand, FeatureId, Feedback, Host, Job, OpenDocument,
    PerKind, Stage, Supply, Values,
};
use crate::engine::{Game, Kind};
use crate::format::ancestry::Author;
use crate::format::friend::Key;
use crate::format::progress::Progress;
use crate::format::{link, worker};

const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

pub struct Workspace {
    pub navigation: Navigation,
    pub settings: Settings,
    pub feedback: Feedback,
    /// When the update at hand began, in milliseconds since 1970.
    pub now: u64,
    pub supply: Supply,

    /// Each kind keeps its document open while another shows.
    documents: PerKind<Option<OpenDocument>>,
    /// The kind whose game was being played on the screen after the last update.
    playing: Option<Kind>,
    /// The documents to return to are still being read.
    is_resuming: bool,

    outbox: Outbox,
    requests: Requests,
    /// Rises whenever any save may have changed.
    revision: u32,
    is_readable: bool,
    /// Something worth keeping has been stored since the page was loaded.
    has_keepsake: bool,
    began_with_advice: bool,
    settings_store: SettingsStore,
    progress_store: ProgressStore,
    tab: TabMemory,

    host: Host,
    random: fastrand::Rng,
    /// The update at hand is the player's doing.
    is_by_player: bool,
    /// It is one key of many.
    is_typing: bool,
    is_hidden: bool,
    alarms: Alarms,
    errands: Vec<Errand>,
    commands: Vec<Command>,
}

impl Workspace {
    pub fn new(host: Host, site: &Values, tab: &Values) -> Self {
        let mut random = fastrand::Rng::with_seed(host.seed);
        let mut workspace = Self {
            navigation: Navigation::default(),
            settings: Settings::default(),
            feedback: Feedback::default(),
            now: 0,
            supply: Supply::Unknown,
            documents: PerKind::default(),
            playing: None,
            is_resuming: false,
            outbox: Outbox::new(random.u32(..)),
            requests: Requests::default(),
            revision: 0,
            is_readable: true,
            has_keepsake: false,
            began_with_advice: false,
            settings_store: SettingsStore::default(),
            progress_store: ProgressStore::default(),
            tab: TabMemory(tab.clone()),
            random,
            host,
            is_by_player: false,
            is_typing: false,
            is_hidden: false,
            alarms: Alarms::default(),
            errands: Vec::new(),
            commands: Vec::new(),
        };
        workspace.progress_store.load(site);
        let loaded = workspace.settings_store.load(site, &mut workspace.settings);
        workspace.feedback.replace(loaded.map(|()| None));
        workspace.began_with_advice = workspace.settings.backup == BackupAdvice::Due;
        workspace.look_for_strays(site, true);
        workspace.resume();
        workspace
    }

    pub fn begin_update(&mut self, is_by_player: bool, is_typing: bool) {
        self.now = (self.host.clock)();
        if std::mem::replace(&mut self.is_typing, is_typing) && !is_typing {
            self.save_documents();
        }
        self.is_by_player = is_by_player;
    }

    /// Stores the small values, sets the address and the alarm, and gives up all the commands.
    pub fn end_update(&mut self) -> Vec<Command> {
        for kind in Kind::ALL.into_iter().filter(|_| !self.is_resuming) {
            let cursor = self.document(kind).map_or(CursorPlace::Opening, |it| it.place().1);
            let resume = self.left_off(kind);
            self.commands.extend(self.tab.remember(kind, resume, cursor));
        }
        self.send_writes();
        self.commands.extend(self.settings_store.save(&self.settings));
        // A link stays in the address until it has been opened.
        if !self.is_busy() {
            let link = self.friend_status().and_then(|status| status.address.clone());
            self.commands.extend(self.navigation.enter(link));
        }
        self.set_alarm();
        std::mem::take(&mut self.commands)
    }

    /// How the game that is being played stands with its friend, if it has one.
    pub fn friend_status(&self) -> Option<&FriendStatus> {
        Some(&self.shown_at(Stage::Game)?.current().friend.as_ref()?.status)
    }

    pub fn command(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// The errand is run as soon as its feature is loaded.
    pub fn queue(&mut self, errand: Errand) {
        self.errands.push(errand);
    }

    pub fn errands(&self) -> impl Iterator<Item = &Errand> {
        self.errands.iter()
    }

    /// The first errand that can be run now, with its feature.
    pub fn take_errand(
        &mut self,
        is_loaded: impl Fn(FeatureId) -> bool,
    ) -> Option<(FeatureId, Errand)> {
        if self.shown().is_some_and(OpenDocument::is_astray) && is_loaded(FeatureId::Teach) {
            return Some((FeatureId::Teach, Errand::TurnBack));
        }
        // What is stored is taken up before anything is done with it.
        let waits = self.is_resuming || self.errands().any(|it| it.feature() == FeatureId::Resume);
        let is_ready = |id| is_loaded(id) && (id == FeatureId::Resume || !waits);
        let errand =
            self.errands.remove(self.errands.iter().position(|it| is_ready(it.feature()))?);
        Some((errand.feature(), errand))
    }

    pub fn drop_errands(&mut self) {
        self.errands.retain(|errand| !errand.is_awaited());
        self.is_resuming &= self.requests.is_reading();
    }

    /// Whether something is under way that may lead to another place.
    pub fn is_busy(&self) -> bool {
        self.errands().any(Errand::is_awaited) || self.requests.is_reading()
    }

    pub fn progress(&self) -> &ProgressStore {
        &self.progress_store
    }

    /// Changes the progress as it is stored now, with all that other tabs have added.
    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.progress_store.read();
        change(&mut progress);
        if let Some(command) = self.progress_store.write(&progress) {
            self.command(command);
            self.note_keepsake();
        }
    }

    /// Whether any lesson or problem has been tried.
    pub fn has_progress(&self) -> bool {
        !self.progress_store.texts().is_empty()
    }

    /// The number of the local day, from 1970.
    pub fn today(&self) -> u32 {
        (self.local_now() / DAY_MILLIS) as u32
    }

    /// The moment at which that ends.
    pub fn midnight(&self) -> u64 {
        self.now + DAY_MILLIS - self.local_now() % DAY_MILLIS
    }

    fn local_now(&self) -> u64 {
        self.now.saturating_add_signed((self.host.utc_offset)(self.now))
    }

    /// A moment as the local date, YYYY-MM-DD.
    pub fn date(&self, millis: u64) -> String {
        (self.host.date)(millis)
    }

    /// For a copy that is to be stored for the first time.
    pub fn new_author(&mut self) -> Author {
        self.random_number()
    }

    pub fn random_number(&mut self) -> u32 {
        self.random.u32(..)
    }

    pub fn random_key(&self) -> Key {
        Key((self.host.entropy)())
    }

    /// A value that this tab keeps over a reload; empty if there is none.
    pub fn recall(&self, kind: Kind, name: &str) -> &str {
        self.tab.get(kind, name)
    }

    pub fn remember(&mut self, kind: Kind, name: &str, value: String) {
        self.commands.extend(self.tab.set(kind, name, value));
    }

    /// Whether such a value is the key of the open document of that kind.
    pub fn is_noted(&self, kind: Kind, name: &str) -> bool {
        self.document(kind).is_some_and(|open| open.key == self.recall(kind, name))
    }

    pub fn workers(&self) -> usize {
        self.host.workers
    }

    /// Sets a worker to `job`, which is about `game`.
    pub fn think(&mut self, job: Job, game: &Game) {
        let clock = self.shown().and_then(|open| open.current().clock.as_ref());
        let millis = job.millis(self.settings.preferences.thinking_time, clock);
        let (Job { task, network, .. }, seed) = (job.clone(), self.random.u64(..));
        let request = worker::Request { task, network, millis, seed, game: link::write(0, game) };
        self.command(Command::Think(job, request));
    }
}
