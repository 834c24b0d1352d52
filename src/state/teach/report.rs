//! The link that takes a pupil's results back to the teacher.

use crate::format::homework::{Homework, Work};
use crate::format::link::report::{self, Report};
use crate::state::shared::homework::NOWHERE;
use crate::state::shared::{Command, Refusal, Workspace, typed_name};
use crate::text::{Text, t};

pub fn send(workspace: &mut Workspace) -> Result<(), Refusal> {
    let link = link(workspace)?;
    workspace.command(Command::Share(link));
    Ok(())
}

pub fn link(workspace: &mut Workspace) -> Result<String, Refusal> {
    let name = workspace.settings.pupil.split_whitespace().collect::<Vec<_>>().join(" ");
    typed_name(&name)?;
    let progress = workspace.progress().read();
    let solver = progress.chosen(workspace.settings.learner);
    if progress.learners().any(|it| it.is_called(&name) && Some(it) != solver) {
        return Err(t!(another_learners_work, name = Text::typed(&name)));
    }
    let fresh = workspace.random_number().max(1);
    let open = workspace.shown_mut().ok_or_else(|| t!(set_is_empty))?;
    let work = open.work();
    let mut work = Work { pupil: if work.pupil == 0 { fresh } else { work.pupil }, name, ..work };
    open.set_homework(&Homework { own: work.clone(), ..open.homework() });
    work.attempts.retain(|attempt| attempt.index != NOWHERE);
    let (lineage, title) = (open.identity.lineage, open.title());
    Ok(workspace.address_of(&report::write(&Report { lineage, title, work })))
}
