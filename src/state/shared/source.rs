//! What there is to say of where the game on the screen came from, and of its link.

use std::sync::Arc;

use super::{OpenDocument, Subject, Workspace};
use crate::engine::Kind;
use crate::format::save::Member;
use crate::text::{Text, t};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    /// What the reader had to say about its file.
    pub notices: Vec<Text>,
    pub members: Option<MemberList>,
    /// A link that could not be copied, or should not be sent.
    pub link: Option<String>,
    /// The file is offered in that link's place.
    pub offers_file: bool,
}

/// The games of a collection. It is cheap to make and to compare, however many there are.
#[derive(Clone, Debug, PartialEq)]
pub struct MemberList {
    members: Arc<Vec<Member>>,
    /// Of the one that is open.
    pub index: usize,
    /// Its label, which an edit may have changed.
    label: String,
    pub are_problems: bool,
}

impl Source {
    pub fn of(open: &OpenDocument, workspace: &Workspace) -> Self {
        let (link, is_too_long) =
            match workspace.feedback.remark().and_then(|it| it.subject.as_ref()) {
                Some(Subject::Link { address, is_too_long }) => {
                    (Some(address.clone()), *is_too_long)
                }
                _ => (None, false),
            };
        let members = open.document.collection().map(|all| MemberList {
            members: Arc::clone(&all.members),
            index: all.index,
            label: Member::label_of(open.session().game()),
            are_problems: open.session().is_problem(),
        });
        let offers_file = is_too_long && open.kind() != Kind::Mnk;
        Self { notices: open.notices.clone(), members, link, offers_file }
    }
}

impl MemberList {
    /// A line for each game.
    pub fn labels(&self) -> Vec<Text> {
        let line = |(index, member): (usize, &Member)| {
            let label = if index == self.index { &self.label } else { &member.label };
            let name = match label.as_str() {
                "" if self.are_problems => t!(problem_number, number = index + 1),
                "" => t!(position_number, number = index + 1),
                label => t!(numbered, number = index + 1, label = label),
            };
            Text::join(" ", [name, if member.is_solved { "✓" } else { "" }.into()])
        };
        self.members.iter().enumerate().map(line).collect()
    }
}
