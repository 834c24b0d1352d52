//! Whose progress this is, where several people learn on one device.

use super::Learn;
use super::standing::Standing;
use crate::format::progress::{Attempt, Learner, Mark};
use crate::state::shared::{Outcome, Response, Workspace, typed_name};
use crate::text::{Text, t};

#[derive(Clone, Debug)]
pub enum LearnerChange {
    /// By its index among [`Learners::names`].
    Choose(usize),
    Add(String),
    /// These three are about the chosen one.
    Rename(String),
    /// Makes it one with the learner of this name.
    Join(String),
    Remove,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learners {
    pub names: Vec<Text>,
    pub chosen: usize,
    /// The chosen one has a name, to be brought back by.
    pub can_remove: bool,
}

impl Learn {
    /// Reads the progress again if that, the learner or the problems' ratings have changed.
    pub(super) fn refresh(&mut self, workspace: &Workspace) {
        let basis =
            (workspace.progress().revision, workspace.settings.learner, self.shelf.ratings().len());
        if self.basis.replace(basis) == Some(basis) {
            return;
        }
        let progress = workspace.progress().read();
        let learner = progress.chosen(workspace.settings.learner).cloned().unwrap_or_default();
        let name = |it: &Learner| {
            if it.name.is_empty() { t!(unnamed_learner) } else { Text::typed(&it.name) }
        };
        self.learners = Learners {
            names: progress.learners().map(name).collect(),
            chosen: progress.learners().position(|it| it.ids == learner.ids).unwrap_or(0),
            can_remove: !learner.name.is_empty(),
        };
        let before = &self.standing.learner.ids;
        if !before.is_empty() && before.is_disjoint(&learner.ids) {
            self.open = None;
        }
        self.standing = Standing::of(learner, self.shelf.ratings());
    }

    /// Does `work` for the learner with this id if there is one, and else for the chosen one.
    pub(super) fn as_learner(
        &mut self,
        workspace: &mut Workspace,
        id: Option<u32>,
        work: impl FnOnce(&mut Self, &mut Workspace),
    ) {
        let before = workspace.settings.learner;
        let is_here = |&id: &u32| workspace.progress().read().with_id(id).is_some();
        let other = id.filter(|&id| Some(id) != before).filter(is_here);
        workspace.settings.learner = other.or(before);
        self.refresh(workspace);
        work(self, workspace);
        if other.is_some() {
            workspace.settings.learner = before;
        }
    }

    /// The first change makes a learner, who needs no name.
    pub(super) fn change_learner(
        &mut self,
        workspace: &mut Workspace,
        change: impl FnOnce(&mut Learner),
    ) {
        self.refresh(workspace);
        let Learner { ids, name, named, .. } = &self.standing.learner;
        let id = ids.first().copied().unwrap_or_else(|| workspace.random_number());
        let mut news = Learner { name: name.clone(), named: *named, ..Learner::new(id) };
        change(&mut news);
        workspace.settings.learner = news.ids.first().copied();
        workspace.change_progress(|progress| progress.add(news));
        self.refresh(workspace);
    }

    pub(super) fn note(
        &mut self,
        workspace: &mut Workspace,
        id: String,
        mark: Mark,
        is_training: bool,
    ) {
        // A clock that has been set back must not reorder the log.
        let after_last =
            self.standing.learner.attempts.last().map_or(0, |it| it.at.saturating_add(1));
        let attempt = Attempt {
            at: workspace.now.max(after_last),
            day: workspace.today(),
            id,
            mark,
            is_training,
        };
        self.change_learner(workspace, |learner| _ = learner.attempts.insert(attempt));
    }

    pub(super) fn change_learners(
        &mut self,
        workspace: &mut Workspace,
        change: LearnerChange,
    ) -> Response {
        let (progress, now) = (workspace.progress().read(), workspace.now);
        let named = now.max(self.standing.learner.named.saturating_add(1));
        let remark = match change {
            LearnerChange::Choose(index) => {
                let id = progress.learners().nth(index).and_then(|it| it.ids.first());
                workspace.settings.learner = id.copied();
                return Ok(Outcome::default());
            }
            LearnerChange::Add(name) => {
                let name = checked(&name, progress.learners())?;
                let remark = t!(now_learning, name = Text::typed(&name));
                let added = Learner { name, named, ..Learner::new(workspace.random_number()) };
                self.change_learner(workspace, |learner| *learner = added);
                remark
            }
            LearnerChange::Rename(name) => {
                let own = &self.standing.learner.ids;
                let name = checked(&name, progress.everyone().iter().filter(|it| it.ids != *own))?;
                let remark = t!(now_learning, name = Text::typed(&name));
                self.change_learner(workspace, |it| (it.name, it.named) = (name, named));
                remark
            }
            LearnerChange::Join(name) => {
                let is_meant = |it: &&Learner| {
                    it.is_called(name.trim()) && it.ids != self.standing.learner.ids
                };
                let other = progress.learners().find(is_meant).filter(|it| !it.name.is_empty());
                let Learner { name, named: theirs, .. } =
                    other.ok_or_else(|| t!(no_such_learner))?;
                let named = named.max(theirs.saturating_add(1));
                self.change_learner(workspace, |it| (it.name, it.named) = (name.clone(), named));
                t!(now_learning, name = Text::typed(name))
            }
            LearnerChange::Remove if self.learners.can_remove => {
                let remark = t!(learner_removed, name = Text::typed(&self.standing.learner.name));
                self.change_learner(workspace, |it| (it.is_removed, it.named) = (true, named));
                remark
            }
            LearnerChange::Remove => return Ok(Outcome::default()),
        };
        Ok(Outcome::default().saying(remark))
    }
}

/// Two learners of one name would become one.
fn checked<'a>(name: &str, mut others: impl Iterator<Item = &'a Learner>) -> Result<String, Text> {
    let name = typed_name(name)?;
    if others.any(|it| it.is_called(name)) { Err(t!(name_taken)) } else { Ok(name.to_owned()) }
}
