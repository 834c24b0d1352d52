//! What a set of problems knows of how it has gone, kept in step with its members.

use std::sync::Arc;

use super::puzzle::Problem;
use super::{Change, Document, OpenDocument, Stage, Workspace};
use crate::engine::Kind;
use crate::format::homework::{Attempt, Ending, Homework, Work};
use crate::format::save::Member;
use crate::format::sgf;
use crate::format::unread::Unread;

/// The place of a problem that its set no longer has.
pub const NOWHERE: usize = sgf::MAX_GAMES;

impl OpenDocument {
    pub fn homework(&self) -> Homework {
        self.identity.homework.as_ref().and_then(Unread::read).unwrap_or_default()
    }

    pub fn set_homework(&mut self, homework: &Homework) {
        let new = Some(Unread::new(homework));
        if self.identity.homework != new {
            self.identity.homework = new;
            self.note(Change::Noted);
        }
    }

    /// Whether it is a set that was made, changed or marked here.
    pub fn is_teachers(&self) -> bool {
        self.is_set() && (self.is_edited_here() || !self.homework().reports.is_empty())
    }

    /// Whether it has only come by a link or an import, to be solved.
    pub fn is_pupils(&self) -> bool {
        self.is_set() && self.identity.file.is_none() && !self.is_teachers()
    }

    /// Notes something of the pupil's attempt at the open problem, whose id is `problem`.
    pub fn note_attempt(&mut self, problem: u32, note: impl FnOnce(&mut Attempt)) {
        let (mut homework, index) = (self.homework(), self.game_id().1);
        let attempt = homework.own.attempt_mut(problem, index);
        if self.document.collection().is_some_and(|all| all.members[index].is_solved) {
            attempt.end(Ending::Solved);
        }
        note(attempt);
        if let Document::Collection(all) = &mut self.document
            && attempt.ending == Ending::Solved
        {
            Arc::make_mut(&mut all.members)[index].is_solved = true;
        }
        self.set_homework(&homework);
    }

    /// Call whenever the answer of the open problem comes into sight.
    pub fn note_shown(&mut self) {
        if let Some(id) = Problem::of(self.session().game()).and_then(|problem| problem.id()) {
            self.note_attempt(id, |attempt| attempt.end(Ending::Shown));
        }
    }

    /// The pupil's attempts, each at the place of its problem.
    pub fn work(&self) -> Work {
        let (mut work, mut members) = (self.homework().own, self.members());
        add_solved(&mut work, &members);
        follow(&mut work, &mut members);
        work
    }
}

impl Workspace {
    /// Gives the set on the screen the attempts of the chosen learner. True if they are another's
    /// than before.
    pub fn hand_set_to_learner(&mut self) -> bool {
        let progress = self.progress().read();
        let learner = progress.chosen(self.settings.learner);
        let id = learner.and_then(|it| it.ids.first().copied());
        let Some((id, open)) = id.zip(self.shown_mut()) else { return false };
        // The work of a learner who has been removed waits for their return.
        let is_theirs = |work: &Work| {
            let known = |id| progress.everyone().iter().find(|it| it.ids.contains(&id));
            work.learner.and_then(known).or_else(|| progress.chosen(None)) == learner
        };
        let (mut homework, mut members) = (open.homework(), open.members());
        let is_another = !is_theirs(&homework.own);
        add_solved(&mut homework.own, &members);
        homework.hand_to(id, is_theirs);
        members.iter_mut().for_each(|member| member.is_solved = false);
        follow(&mut homework.own, &mut members);
        if let Document::Collection(all) = &mut open.document {
            all.members = Arc::new(members);
        }
        open.set_homework(&homework);
        if is_another {
            let typed = learner.map(|it| &it.name).filter(|_| homework.own.name.is_empty());
            self.settings.pupil.clone_from(typed.unwrap_or(&homework.own.name));
        }
        is_another
    }

    /// Opens a document from a list. Its teacher gets a set's page, and a pupil its problem.
    pub fn open_listed(&mut self, open: OpenDocument) {
        let is_teachers = open.is_teachers();
        self.open(open);
        if is_teachers {
            self.show(Kind::Go, Stage::Set);
        }
    }
}

/// See [`Problem::id`].
pub fn problem_id(member: &Member) -> Option<u32> {
    Problem::of(member.unpack().ok()?.game.borrowed())?.id()
}

/// An earlier release kept no attempts, and only noted in a member that it was solved.
pub fn add_solved(work: &mut Work, members: &[Member]) {
    for (index, member) in members.iter().enumerate().filter(|(_, member)| member.is_solved) {
        if let Some(id) = problem_id(member) {
            work.attempt_mut(id, index).end(Ending::Solved);
        }
    }
}

/// Finds each attempt's problem among `members`, and tells those which of them are solved. An
/// attempt at a problem that is gone or changed is dropped, but an answer once seen is remembered.
pub fn follow(work: &mut Work, members: &mut [Member]) {
    if work.attempts.is_empty() {
        return;
    }
    let ids: Vec<_> = members.iter().map(problem_id).collect();
    work.follow(&ids);
    work.attempts.retain_mut(|attempt| {
        if ids.get(attempt.index) != Some(&Some(attempt.problem)) {
            attempt.index = NOWHERE;
        }
        attempt.index != NOWHERE || attempt.ending == Ending::Shown
    });
    for (index, (member, id)) in members.iter_mut().zip(ids).enumerate() {
        let attempt = id.and_then(|id| work.attempt(id, index));
        member.is_solved = attempt.is_some_and(|it| it.ending == Ending::Solved);
    }
}
