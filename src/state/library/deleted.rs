//! Deleted games, which can be restored for 30 days.

use super::Library;
use crate::state::shared::store::{Listing, Operation, Written};
use crate::state::shared::{Outcome, Workspace};
use crate::text::t;

const KEPT_MILLIS: u64 = 30 * 24 * 60 * 60 * 1000;

pub fn delete(workspace: &mut Workspace, key: String) {
    let is_held = workspace.set_deleted(&key, Some(workspace.now));
    let deleting = Operation::SetDeleted(key.clone(), Some(workspace.now));
    workspace.try_for(vec![deleting], move |library: &mut Library, _, written| {
        if written != [Written::Done] && !is_held {
            library.stuck = Some(key);
            return Err(t!(no_room_for_deleted));
        }
        (library.undoable, library.stuck) = (Some(key), None);
        Ok(Outcome::default().saying(t!(game_deleted)))
    });
}

pub fn restore(workspace: &mut Workspace, key: String) {
    let is_held = workspace.set_deleted(&key, None);
    let restoring = Operation::SetDeleted(key, None);
    workspace.try_for(vec![restoring], move |_: &mut Library, _, written| {
        match written == [Written::Done] || is_held {
            true => Ok(Outcome::default().saying(t!(game_restored))),
            false => Err(t!(storage_refuses)),
        }
    });
}

impl Library {
    pub(super) fn erase(&mut self, workspace: &mut Workspace, key: Option<&str>) {
        self.stuck = None;
        let doomed = match key {
            Some(key) => self.games.iter().flatten().filter(|it| it.key == key).cloned().collect(),
            None => self.deleted.clone(),
        };
        erase(workspace, doomed, true);
    }

    pub(super) fn erase_expired(&mut self, workspace: &mut Workspace) {
        let expiry = workspace.now.saturating_sub(KEPT_MILLIS);
        let expired =
            self.deleted.split_off(self.deleted.partition_point(|it| it.deleted > Some(expiry)));
        if !expired.is_empty() {
            erase(workspace, expired, false);
            // The list has already left them out, and must not ask for them without end.
            self.revision = Some(workspace.revision());
        }
    }
}

fn erase(workspace: &mut Workspace, doomed: Vec<Listing>, is_by_player: bool) {
    doomed.iter().for_each(|listing| workspace.abandon(&listing.key));
    let operations = doomed.into_iter().map(Operation::Erase).collect();
    workspace.try_for(operations, move |_: &mut Library, _, written| {
        match (is_by_player, written.contains(&Written::Refused)) {
            (false, _) => Ok(Outcome::default()),
            (true, false) => Ok(Outcome::default().saying(t!(erased))),
            (true, true) => Err(t!(storage_refuses)),
        }
    });
}
