//! The router: it hands each intent to the part that it concerns, and returns what the browser is
//! to do about it.

use super::play::Play;
use super::setup::Setup;
use super::shared::session::{Computer, Hint};
use super::shared::{
    Action, BackupAdvice, Change, Command, Errand, Feature, FeatureId, Features, Host, Incoming,
    Job, Outcome, Response, Route, SUGGESTING, Scene, Stage, Values, Workspace,
};
use super::{Intent, Screen};
use crate::engine::{Grade, Kind, Player};

pub struct App {
    workspace: Workspace,
    features: Features,
    /// What the workers have been told to do, and for whom.
    jobs: Vec<(FeatureId, Job)>,
    /// No screen has been ready yet.
    is_starting: bool,
}

impl App {
    /// Resumes what the small values of the `site` and the `tab` name. It shows nothing until it is
    /// sent [`Intent::Visit`].
    pub fn new(host: Host, site: &Values, tab: &Values) -> Self {
        let mut features = Features::default();
        features.arrive(FeatureId::Setup, Some(Box::new(Setup)));
        features.arrive(FeatureId::Play, Some(Box::new(Play)));
        Self {
            workspace: Workspace::new(host, site, tab),
            features,
            jobs: Vec::new(),
            is_starting: true,
        }
    }

    /// The one way to change anything.
    pub fn update(&mut self, intent: Intent) -> Vec<Command> {
        // What went wrong while starting must outlast the first visit.
        let is_by_player = !intent.is_by_browser() && !self.is_starting;
        let is_typing = matches!(&intent, Intent::Feature(it) if it.is_typing);
        self.workspace.begin_update(is_by_player, is_typing);
        if is_by_player {
            // No screen says that these have failed, so none offers to try again.
            self.features.forget_failure(FeatureId::Suggest);
            self.features.forget_failure(FeatureId::Hint);
        }
        let response = self.route(intent);
        self.respond(response, is_by_player);
        while let Some((id, errand)) = self.workspace.take_errand(|id| self.features.has(id)) {
            let response = self.features.with_id(id, |it| it.run(&mut self.workspace, errand));
            self.respond(response, false);
        }

        self.workspace.follow_screen();
        self.features.iter_mut().for_each(|feature| feature.complete(&mut self.workspace));
        self.workspace.save_documents();
        self.features.iter_mut().for_each(|feature| feature.follow(&mut self.workspace));
        self.load_features();
        self.is_starting &= self.workspace.is_busy();
        self.study();
        self.direct_workers();
        self.workspace.end_update()
    }

    fn route(&mut self, intent: Intent) -> Response {
        let workspace = &mut self.workspace;
        match intent {
            Intent::Go(route) => workspace.navigation.go(route),
            Intent::Show(stage) => {
                workspace.show(workspace.navigation.route().kind().unwrap_or_default(), stage);
            }
            Intent::Act(action) => return self.act(action),
            Intent::Feature(it) => return (it.deliver)(&mut self.features, workspace),
            Intent::Errand(errand) => workspace.queue(errand),
            Intent::Prefer(preferences) => workspace.settings.preferences = preferences,
            Intent::Share => return workspace.share_shown(),
            Intent::Picture(purpose) => {
                if let Some(scene) = self.scene() {
                    self.workspace.queue(Errand::Picture(Box::new(scene.board), purpose));
                }
            }
            Intent::Export => workspace.export(),
            Intent::Report(report) => return Ok(Outcome::default().saying(report?)),
            Intent::DismissRefusal => {}
            Intent::DismissNotices => workspace.dismiss_notices(),
            Intent::DismissBackupAdvice => workspace.settings.backup = BackupAdvice::Given,
            Intent::RetryLoading => self.features.forget_failures(),
            Intent::AbandonLoading => self.abandon_loading(),

            Intent::Visit(fragment, stage) => self.visit(&fragment, stage),
            Intent::Loaded(id, make) => self.features.arrive(id, make.map(|make| make())),
            Intent::DatabaseReplied(ticket, reply) => {
                return workspace.receive(&mut self.features, ticket, reply);
            }
            Intent::ValueRefused(key) => workspace.note_refused(&key),
            Intent::Answer(job, reply) => {
                if let Some(&(id, _)) = self.jobs.iter().find(|(_, wanted)| *wanted == job) {
                    return self.features.with_id(id, |it| it.answer(workspace, job.task, reply));
                }
            }
            Intent::Network(supply) => workspace.supply = supply,
            Intent::Alarm => return workspace.ring_alarm(),
            Intent::Hidden(is_hidden) => workspace.set_hidden(is_hidden),
            Intent::ValuesChanged(values) => return workspace.follow_values(&values),
            // The computer plays in the tab where the last move was made.
            Intent::SavesChanged(prefix) => workspace.follow_saves(&prefix, Computer::Waiting),
        }
        Ok(Outcome::default())
    }

    fn act(&mut self, action: Action) -> Response {
        // A move that comes too late is no move.
        if let Some(loss) = self.workspace.call_flag() {
            return Ok(loss);
        }
        let id = match self.screen().feature() {
            Some(_) if self.aside().is_some_and(Feature::has_board) => FeatureId::Suggest,
            Some(FeatureId::Play) if self.workspace.friend_status().is_some() => FeatureId::Online,
            Some(id) => id,
            None => return Ok(Outcome::default()),
        };
        self.features.with_id(id, |feature| feature.act(&mut self.workspace, action))
    }

    fn visit(&mut self, fragment: &str, stage: Option<Stage>) {
        self.workspace.navigation.forget_entry();
        match Route::payload(fragment) {
            Some(payload) => self.workspace.queue(Errand::Open(Incoming::Link(payload))),
            None => self.workspace.revisit(Route::parse(fragment), stage),
        }
    }

    fn respond(&mut self, response: Response, is_by_player: bool) {
        let Outcome { change, remark, cue } = response.clone().unwrap_or_default();
        // A message that the player may be reading stays, unless it is about the position before.
        if is_by_player || response.is_err() || remark.is_some() || change != Change::Nothing {
            self.workspace.feedback.replace(response.map(|_| remark));
        }
        if let Some(cue) = cue.filter(|_| self.workspace.settings.preferences.sound) {
            self.workspace.command(Command::Sound(cue));
        }
    }

    /// The features without which the screen cannot be drawn.
    fn screen_needs(&self) -> impl Iterator<Item = FeatureId> + use<> {
        let of_document = self.workspace.shown().and_then(|open| open.document.feature());
        Screen::of(&self.workspace).feature().into_iter().chain(of_document)
    }

    /// Those, and the others that the player is waiting for.
    fn needs(&self) -> Vec<FeatureId> {
        let awaited = self.workspace.errands().filter(|errand| errand.is_awaited());
        self.screen_needs().chain(awaited.map(Errand::feature)).collect()
    }

    fn load_features(&mut self) {
        let errands = self.workspace.errands().map(Errand::feature);
        let aside = self.has_aside().then_some(FeatureId::Suggest);
        let hint = self.has_hint().then_some(FeatureId::Hint);
        for id in self.screen_needs().chain(errands).chain(aside).chain(hint).collect::<Vec<_>>() {
            if self.features.request(id) {
                self.workspace.command(Command::Load(id));
            }
        }
    }

    /// Falls back on what can be shown: the game itself, or else a form.
    fn abandon_loading(&mut self) {
        self.workspace.drop_errands();
        self.features.forget_failures();
        let kind = self.workspace.navigation.route().kind().unwrap_or_default();
        for stage in [Stage::Game, Stage::Form] {
            if self.screen_needs().any(|id| !self.features.has(id)) {
                self.workspace.show(kind, stage);
            }
        }
    }

    /// Whether the screen has a place for the computer's suggestions, or for news of its network.
    /// Nobody waits for that feature.
    fn has_aside(&self) -> bool {
        let Some(open) = self.workspace.shown().filter(|it| it.session().go().is_some()) else {
            return false;
        };
        let is_strong = |player: &Player| player.seat.grade() >= Some(Grade::FIRST_STRONG);
        match self.workspace.navigation.stage(Kind::Go) {
            Stage::Review | Stage::Edit => true,
            Stage::Game => {
                open.current().permissions().suggest.is_granted()
                    || open.session().game().players().iter().any(is_strong)
            }
            _ => false,
        }
    }

    fn has_hint(&self) -> bool {
        self.workspace
            .shown_at(Stage::Game)
            .is_some_and(|it| *it.session().hint().0 != Hint::Unasked)
    }

    fn aside(&self) -> Option<&dyn Feature> {
        self.features.by_id(FeatureId::Suggest).filter(|_| self.has_aside())
    }

    /// Hands the screen's position to the suggestions, while they are switched on.
    fn study(&mut self) {
        let screen = self.screen().feature().and_then(|id| self.features.by_id(id));
        let screen = screen.filter(|_| self.workspace.is_noted(Kind::Go, SUGGESTING));
        let position = screen.and_then(|it| it.position(&self.workspace));
        let errand = Errand::Study(position.cloned().map(Box::new));
        drop(self.features.with_id(FeatureId::Suggest, |it| it.run(&mut self.workspace, errand)));
    }

    /// Tells the workers when the screen wants other jobs of them. One under way is not displaced.
    fn direct_workers(&mut self) {
        let mut wanted = Vec::new();
        for id in [Some(FeatureId::Suggest), self.screen().feature()].into_iter().flatten() {
            let jobs = self.features.by_id(id).map(|it| it.jobs(&self.workspace));
            for job in jobs.unwrap_or_default() {
                wanted.extend(self.workspace.equip(job).map(|job| (id, job)));
            }
        }
        for (_, job) in self.jobs.extract_if(.., |old| !wanted.contains(old)) {
            self.workspace.command(Command::Cancel(job));
        }
        for new in wanted {
            if self.jobs.len() < self.workspace.workers() && !self.jobs.contains(&new) {
                let (id, job) = new.clone();
                let game = self.features.by_id(id).and_then(|it| it.subject(&self.workspace, &job));
                game.into_iter().for_each(|game| self.workspace.think(job.clone(), &game));
                self.jobs.push(new);
            }
        }
    }

    pub fn screen(&self) -> Screen {
        if self.needs().into_iter().any(|id| self.features.has_failed(id)) {
            Screen::Failed
        } else if self.is_starting || self.screen_needs().any(|id| !self.features.has(id)) {
            Screen::Loading
        } else {
            Screen::of(&self.workspace)
        }
    }

    pub fn has(&self, id: FeatureId) -> bool {
        self.features.has(id)
    }

    /// Whether the player is waiting for a feature's download.
    pub fn is_loading(&self) -> bool {
        self.needs().into_iter().any(|id| !self.features.has(id) && !self.features.has_failed(id))
    }

    /// The board and the status line of any screen that has them.
    pub fn scene(&self) -> Option<Scene> {
        let mut scene = self.features.by_id(self.screen().feature()?)?.scene(&self.workspace)?;
        let hints = self.features.by_id(FeatureId::Hint).filter(|_| self.has_hint());
        hints
            .into_iter()
            .chain(self.aside())
            .for_each(|it| it.overlay(&self.workspace, &mut scene));
        Some(scene)
    }

    /// What `view` makes of its feature. `None` while there is no screen to draw.
    pub fn view<F: Feature, V>(&self, view: impl FnOnce(&F, &Workspace) -> Option<V>) -> Option<V> {
        self.screen().feature()?;
        view(self.features.get()?, &self.workspace)
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }
}
