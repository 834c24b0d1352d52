//! What the router knows of a feature, and the features that have been loaded.
//!
//! It reaches them only through [`Feature`], so the code of each can be downloaded by itself.

use std::any::Any;

use super::{Action, Errand, Job, Outcome, Response, Scene, Workspace};
use crate::engine::{Game, go};
use crate::format::worker::{Reply, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureId {
    Setup,
    FiveSetup,
    Play,
    Hint,
    Resume,
    Review,
    Suggest,
    Edit,
    Teach,
    Homework,
    Projector,
    Learn,
    Library,
    Exchange,
    Online,
    Rules,
}

/// All but `complete`, `follow` and `run` are called only while the feature has the screen, or
/// stands beside the one that has.
pub trait Feature: Any + Send + Sync {
    /// Called in every update before the documents are saved, to add what follows from it.
    fn complete(&mut self, _: &mut Workspace) {}

    /// Called after every update, to bring the feature into step with the workspace.
    fn follow(&mut self, _: &mut Workspace) {}

    /// Carries out one of the errands that name this feature.
    fn run(&mut self, _: &mut Workspace, _: Errand) -> Response {
        Ok(Outcome::default())
    }

    fn act(&mut self, _: &mut Workspace, _: Action) -> Response {
        Ok(Outcome::default())
    }

    fn scene(&self, _: &Workspace) -> Option<Scene> {
        None
    }

    /// Draws over the scene of the feature that it stands beside.
    fn overlay(&self, _: &Workspace, _: &mut Scene) {}

    /// Whether it has put a board of its own there, which takes the actions.
    fn has_board(&self) -> bool {
        false
    }

    /// The position of Go on its board, if the computer may make suggestions there.
    fn position<'a>(&'a self, _: &'a Workspace) -> Option<&'a go::Position> {
        None
    }

    /// What the workers should be doing now, the most urgent first.
    fn jobs(&self, _: &Workspace) -> Vec<Job> {
        Vec::new()
    }

    /// The game whose last position such a job is about.
    fn subject(&self, _: &Workspace, _: &Job) -> Option<Game> {
        None
    }

    /// Takes the reply to such a job; `None` if the worker failed.
    fn answer(&mut self, _: &mut Workspace, _: Task, _: Option<Reply>) -> Response {
        Ok(Outcome::default())
    }
}

/// The intents that one feature alone understands.
pub trait FeatureIntent: Clone + Send + Sync + 'static {
    type Feature: Feature;

    fn update(self, feature: &mut Self::Feature, workspace: &mut Workspace) -> Response;

    /// Whether it comes from the browser, and not from something that the player has just done.
    fn is_by_browser(&self) -> bool {
        false
    }

    /// Whether it is one key of many, so that a long save may wait for a pause.
    fn is_typing(&self) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Features {
    loaded: Vec<(FeatureId, Box<dyn Feature>)>,
    /// Those that have been asked for, whatever came of it.
    requested: Vec<FeatureId>,
    failed: Vec<FeatureId>,
}

impl Features {
    pub fn has(&self, id: FeatureId) -> bool {
        self.by_id(id).is_some()
    }

    pub fn has_failed(&self, id: FeatureId) -> bool {
        self.failed.contains(&id)
    }

    /// Notes that the feature is wanted. True if it has yet to be asked for.
    pub fn request(&mut self, id: FeatureId) -> bool {
        let is_new = !self.has(id) && !self.requested.contains(&id);
        self.requested.extend(is_new.then_some(id));
        is_new
    }

    /// `None` if its download failed.
    pub fn arrive(&mut self, id: FeatureId, feature: Option<Box<dyn Feature>>) {
        match feature {
            Some(feature) => self.loaded.push((id, feature)),
            None => self.failed.push(id),
        }
    }

    /// Lets those that have failed be asked for again.
    pub fn forget_failures(&mut self) {
        let failed = std::mem::take(&mut self.failed);
        self.requested.retain(|id| !failed.contains(id));
    }

    /// The same for one.
    pub fn forget_failure(&mut self, id: FeatureId) {
        if self.has_failed(id) {
            self.failed.retain(|&failed| failed != id);
            self.requested.retain(|&requested| requested != id);
        }
    }

    pub fn by_id(&self, id: FeatureId) -> Option<&dyn Feature> {
        self.loaded.iter().find(|(known, _)| *known == id).map(|(_, feature)| feature.as_ref())
    }

    pub fn get<F: Feature>(&self) -> Option<&F> {
        self.loaded.iter().find_map(|(_, feature)| (feature.as_ref() as &dyn Any).downcast_ref())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut dyn Feature> {
        self.loaded.iter_mut().map(|(_, feature)| feature.as_mut())
    }

    /// Does nothing if the feature is not loaded, and neither does [`Features::with_id`].
    pub fn with<F: Feature>(&mut self, work: impl FnOnce(&mut F) -> Response) -> Response {
        let feature = self.iter_mut().find_map(|feature| (feature as &mut dyn Any).downcast_mut());
        feature.map_or(Ok(Outcome::default()), work)
    }

    pub fn with_id(
        &mut self,
        id: FeatureId,
        work: impl FnOnce(&mut dyn Feature) -> Response,
    ) -> Response {
        match self.loaded.iter_mut().find(|(known, _)| *known == id) {
            Some((_, feature)) => work(feature.as_mut()),
            None => Ok(Outcome::default()),
        }
    }
}
