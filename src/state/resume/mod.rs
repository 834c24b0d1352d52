//! Taking up what is stored: the games where this tab left off, what another tab has made of them,
//! and the saves that still stand in web storage. A first visit has none, and reads no save.

use super::shared::session::Computer;
use super::shared::store::{Listing, Stray};
use super::shared::{Errand, Feature, Outcome, Response, ResumePoint, Values, Workspace};
use crate::text::t;

/// It has no state and no screen: it only runs errands.
#[derive(Default)]
pub struct Resume;

impl Feature for Resume {
    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match errand {
            Errand::TakeOver(values) => take_over(workspace, &values),
            Errand::Reopen(points) => reopen(workspace, points),
            Errand::CatchUp(key, computer) => catch_up(workspace, key, computer),
            _ => {}
        }
        Ok(Outcome::default())
    }
}

fn take_over(workspace: &mut Workspace, values: &Values) {
    for (key, value) in values {
        let author = workspace.new_author();
        workspace.add_stray(key, Listing::stamp_of(value), || Stray::read(key, value, author));
    }
}

fn catch_up(workspace: &mut Workspace, key: String, computer: Computer) {
    workspace.read(vec![key.clone()], move |workspace, saves| {
        saves.get(&key).into_iter().for_each(|it| workspace.adopt_unless_changed(it, computer));
        Ok(Outcome::default())
    });
}

fn reopen(workspace: &mut Workspace, points: Vec<ResumePoint>) {
    let keys = points.iter().map(|point| point.key.clone()).collect();
    workspace.read(keys, move |workspace, saves| {
        let (mut documents, mut response) = (Vec::new(), Ok(Outcome::default()));
        for ResumePoint { kind, key, member, cursor } in points {
            match saves.open(&key, cursor) {
                Ok(Some(mut open)) if open.kind() == kind => {
                    member.into_iter().for_each(|index| open.want(index, cursor));
                    documents.push(open);
                }
                Ok(_) if workspace.is_readable() => {}
                Ok(_) => response = Err(t!(storage_unreadable)),
                Err(refusal) => response = Err(refusal),
            }
        }
        workspace.resume_with(documents);
        response
    });
}
