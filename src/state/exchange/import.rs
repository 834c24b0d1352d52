//! Bringing in an export file.

use std::collections::{HashMap, HashSet};

use super::Exchange;
use super::copies::{self, Carrier, Taken};
use crate::format::progress::Progress;
use crate::format::save::{self, export};
use crate::state::shared::session::Computer;
use crate::state::shared::store::{self, Operation, Request, Saves, Stored, Write, Written};
use crate::state::shared::{Outcome, Response, Route, Workspace, import_error};
use crate::text::{Text, t};

/// What becomes of one game of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Added,
    /// Added beside a copy that has changed too.
    KeptBoth,
    Updated,
    Known,
    Unreadable,
    /// Storage had no room for it. It is not held in memory, since it is still in the file.
    Refused,
}

/// The state of an import that is being worked out.
struct Plan<'a> {
    saves: &'a Saves,
    /// Each key answers for one of the file's games, so copies that the file keeps apart stay so.
    claimed: HashSet<String>,
    steps: Vec<(Fate, Option<Operation>)>,
}

pub fn import(workspace: &mut Workspace, text: &str) -> Response {
    let export::Export { saves: texts, progress } = export::read(text).map_err(import_error)?;
    let theirs = Progress::read_all(&progress).ok_or_else(|| t!(too_many_learners))?;
    let (has_progress, mut fits) = (!theirs.everyone().is_empty(), true);
    if has_progress {
        let language = workspace.settings.preferences.language;
        let name = |id: u32| t!(imported_learner, number = (id % 10_000).to_string()).say(language);
        workspace.change_progress(|ours| fits = ours.import(theirs, name));
    }
    if !fits {
        return Err(t!(too_many_learners));
    }
    let all = Request::Read(vec![store::PREFIX.to_owned()]);
    workspace.find_for(all, move |_: &mut Exchange, workspace, saves| {
        let steps = Plan::make(workspace, &saves, texts);
        let operations = steps.iter().filter_map(|(_, operation)| operation.clone()).collect();
        workspace.navigation.go(Route::Games);
        workspace.note_keepsake();
        workspace.try_for(operations, move |_: &mut Exchange, workspace, written| {
            let mut written = written.into_iter();
            let fates = steps.into_iter().map(|(fate, operation)| {
                let is_done = operation.is_none() || written.next() == Some(Written::Done);
                if is_done { fate } else { Fate::Refused }
            });
            workspace.follow_saves(store::PREFIX, Computer::Ready);
            report(&fates.collect::<Vec<_>>(), has_progress.then(|| workspace.is_progress_kept()))
        });
        Ok(Outcome::default())
    });
    Ok(Outcome::default())
}

impl Plan<'_> {
    fn make(
        workspace: &mut Workspace,
        saves: &Saves,
        texts: Vec<String>,
    ) -> Vec<(Fate, Option<Operation>)> {
        let mut plan = Plan { saves, claimed: HashSet::new(), steps: Vec::new() };
        let live = saves.0.iter().filter(|stored| stored.listing.deleted.is_none());
        let keys: HashMap<_, _> = live.map(|it| (&*it.text, &it.listing.key)).collect();
        let mut others = Vec::new();
        for text in texts {
            let Some(&key) = keys.get(text.as_str()) else {
                others.push(text);
                continue;
            };
            plan.claimed.insert(key.clone());
            plan.steps.push((Fate::Known, None));
        }
        for text in others {
            let step = plan.step(workspace, &text).unwrap_or((Fate::Unreadable, None));
            plan.claimed.extend(step.1.as_ref().map(|operation| operation.key().to_owned()));
            plan.steps.push(step);
        }
        plan.steps
    }

    fn step(&self, workspace: &mut Workspace, text: &str) -> Option<(Fate, Option<Operation>)> {
        let theirs = save::read(text).ok()?.with_ancestry();
        let copies = || self.saves.copies(theirs.details.lineage);
        let is_free = |stored: &&Stored| !self.claimed.contains(&stored.listing.key);
        let write = |stored| Operation::Write(Write { stored, restores: true });

        let any = copies::take_in(copies(), &theirs, |_| Carrier::Export);
        let merged = match any {
            Some(it) if !self.claimed.contains(&it.listing().key) => Some(it),
            Some(it) if it.taken == Taken::Nothing => return Some((Fate::Known, None)),
            Some(_) => copies::take_in(copies().filter(is_free), &theirs, |_| Carrier::Export),
            None => None,
        };
        if let Some(merged) = merged {
            let key = merged.listing().key.clone();
            return Some(match (merged.listing().deleted, merged.changed()) {
                (None, None) => (Fate::Known, None),
                (None, Some(stored)) => (Fate::Updated, Some(write(stored))),
                (Some(_), None) => (Fate::Added, Some(Operation::SetDeleted(key, None))),
                (Some(_), Some(stored)) => (Fate::Added, Some(write(stored))),
            });
        }
        let mut key = self.saves.unused_key(store::first_key(theirs.details.lineage));
        while self.claimed.contains(&key) {
            key = self.saves.unused_key(key + "+");
        }
        let is_second = copies().filter(is_free).any(|it| it.listing.deleted.is_none());
        let stored = Stored::new(key, workspace.new_author(), text, Ok(&theirs));
        Some((if is_second { Fate::KeptBoth } else { Fate::Added }, Some(write(stored))))
    }
}

/// `progress` says whether the file's progress was kept, if it had any.
fn report(fates: &[Fate], progress: Option<bool>) -> Response {
    let count = |fate| fates.iter().filter(|&&it| it == fate).count();
    let [both, merged, known, unreadable, refused] =
        [Fate::KeptBoth, Fate::Updated, Fate::Known, Fate::Unreadable, Fate::Refused].map(count);
    let sentences = [
        (true, t!(imported_added, added = count(Fate::Added) + both)),
        (both > 0, t!(imported_both, both = both)),
        (merged > 0, t!(imported_merged, merged = merged)),
        (progress == Some(true), t!(imported_progress)),
        (known > 0, t!(imported_known, known = known)),
        (unreadable > 0, t!(imported_unreadable, unreadable = unreadable)),
        (refused > 0, t!(imported_refused, refused = refused)),
        (progress == Some(false), t!(imported_progress_refused)),
    ];
    let text = Text::join(" ", sentences.into_iter().filter(|it| it.0).map(|it| it.1));
    let has_failed = unreadable + refused > 0 || progress == Some(false);
    if has_failed { Err(text) } else { Ok(Outcome::default().saying(text)) }
}
