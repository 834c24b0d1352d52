//! A teacher's problems as the pupil meets them: solving one, turning to another, and reporting.

mod answers;
mod report;
mod view;

pub use view::{Answers, ProblemView, Sending};

use self::answers::Browsing;
use super::shared::puzzle::{Problem, Puzzle, Solving};
use super::shared::{
    Action, CursorPlace, Errand, Feature, FeatureIntent, OpenDocument, Outcome, Refusal, Response,
    Scene, SolveAction, Stage, Workspace,
};
use crate::engine::{Game, Kind};
use crate::format::ancestry::Ancestry;
use crate::format::homework::{Attempt, Ending, Work};
use crate::format::save::Member;

#[derive(Default)]
pub struct Teach {
    open: Option<Open>,
    /// The teacher's try at the set with this key, which begins from nothing and is not kept.
    rehearsal: Option<(String, Work)>,
    /// Whether each member is a problem, for the set with this key and ancestry.
    asked: ((String, Ancestry), Vec<bool>),
    /// The key of the set whose attempts are those of this learner.
    handed: Option<(String, Option<u32>)>,
    /// The link that is shown as a QR code.
    code: Option<String>,
}

#[derive(Clone, Debug)]
pub enum TeachIntent {
    /// Shows all the lines, or with `false` hides them again.
    ShowAll(bool),
    TypeName(String),
    SendReport,
    ShowCode,
}

/// The problem that is being solved.
struct Open {
    /// Which game it is, and that game as it was.
    origin: ((String, usize), Game),
    puzzle: Puzzle,
    browsing: Option<Browsing>,
}

impl Feature for Teach {
    /// A rehearsal gives the answers away like any other look at them.
    fn complete(&mut self, workspace: &mut Workspace) {
        let turn =
            workspace.shown_at(Stage::Solve).map(|it| (it.key.clone(), workspace.settings.learner));
        if turn.is_some() && turn != self.handed {
            self.handed = turn;
            if workspace.hand_set_to_learner() {
                self.open = None;
                let members = workspace.shown().map(OpenDocument::members).unwrap_or_default();
                let first = members.iter().position(|member| !member.is_solved);
                first.into_iter().for_each(|index| workspace.queue(Errand::TurnTo(index)));
            }
        }
        let is_new = |open: &OpenDocument| self.open.as_ref().is_none_or(|it| !it.is_of(open));
        if workspace.shown_at(Stage::Solve).is_some_and(|it| self.rehearses(it) && is_new(it)) {
            workspace.shown_mut().into_iter().for_each(OpenDocument::note_shown);
        }
    }

    fn follow(&mut self, workspace: &mut Workspace) {
        let Some(open) = workspace.document_at(Kind::Go, Stage::Solve) else {
            return *self = Self::default();
        };
        self.open = self.open.take().filter(|it| it.is_of(open)).or_else(|| Open::of(open));
        let set = (open.key.clone(), open.identity.ancestry.clone());
        if self.asked.0 != set {
            let is_asked = |it: &Member| it.unpack().is_ok_and(|it| it.game.question().is_some());
            self.asked = (set, open.members().iter().map(is_asked).collect());
        }
    }

    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match errand {
            Errand::TurnTo(index) => turn_to(workspace, index)?,
            Errand::TurnBack => {
                if let Some(open) = workspace.shown_mut() {
                    let (index, place) = open.place();
                    open.look_at(index, place)?;
                }
            }
            Errand::ShareMembers => return workspace.share_members(false),
            Errand::Rehearse(index) => {
                self.open = None;
                self.rehearsal = workspace.shown().map(|open| (open.key.clone(), Work::default()));
                turn_to(workspace, index)?;
                workspace.show(Kind::Go, Stage::Solve);
            }
            _ => {}
        }
        Ok(Outcome::default())
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        self.code = None;
        if action == Action::Solve(SolveAction::Next) {
            if let Some(index) = workspace.shown().and_then(|open| self.next(open)) {
                turn_to(workspace, index)?;
            }
            return Ok(Outcome::default());
        }
        let Some(Open { puzzle, browsing, .. }) = &mut self.open else {
            return Ok(Outcome::default());
        };
        if let Some(browsing) = browsing {
            return browsing.act(action);
        }
        let had_missed = puzzle.miss().is_some();
        let outcome = puzzle.act(action)?;
        let size = puzzle.problem.start.size();
        let miss = puzzle
            .miss()
            .filter(|_| !had_missed)
            .map(|line| size.lettered_without_i().name_line(&line));
        match (miss, puzzle.solving()) {
            (Some(line), _) => self.note(workspace, |attempt| attempt.miss(line)),
            _ if action == Action::Solve(SolveAction::ShowAnswer) => {
                self.note(workspace, |attempt| attempt.end(Ending::Shown));
            }
            (_, Solving::Right) => self.note(workspace, |attempt| attempt.end(Ending::Solved)),
            _ => {}
        }
        Ok(outcome)
    }

    fn scene(&self, workspace: &Workspace) -> Option<Scene> {
        Some(self.scene_of(self.open.as_ref()?, workspace.shown()?))
    }
}

impl FeatureIntent for TeachIntent {
    type Feature = Teach;

    fn update(self, teach: &mut Teach, workspace: &mut Workspace) -> Response {
        teach.code = None;
        match self {
            Self::ShowAll(is_shown) => {
                if let Some(open) = &mut teach.open {
                    open.browsing = is_shown.then(|| Browsing::new(&open.origin.1));
                }
                if is_shown {
                    teach.note(workspace, |attempt| attempt.end(Ending::Shown));
                }
            }
            Self::TypeName(name) => workspace.settings.pupil = name,
            Self::SendReport => report::send(workspace)?,
            Self::ShowCode => teach.code = Some(report::link(workspace)?),
        }
        Ok(Outcome::default())
    }
}

impl Teach {
    fn rehearses(&self, open: &OpenDocument) -> bool {
        self.rehearsal.as_ref().is_some_and(|(key, _)| *key == open.key)
    }

    fn note(&mut self, workspace: &mut Workspace, note: impl FnOnce(&mut Attempt)) {
        let id = self.open.as_ref().and_then(|open| open.puzzle.problem.id());
        let Some((id, open)) = id.zip(workspace.shown_mut()) else { return };
        match self.rehearsal.as_mut().filter(|(key, _)| *key == open.key) {
            Some((_, work)) => note(work.attempt_mut(id, open.game_id().1)),
            None => open.note_attempt(id, note),
        }
    }

    /// The pupil's attempts, or those of the rehearsal.
    fn work(&self, open: &OpenDocument) -> Work {
        let rehearsal = self.rehearsal.as_ref().filter(|_| self.rehearses(open));
        rehearsal.map_or_else(|| open.homework().own, |(_, work)| work.clone())
    }

    /// How each member has ended.
    fn endings(&self, open: &OpenDocument) -> Vec<Ending> {
        let members = open.document.collection().map(|all| all.members.as_slice());
        let mut endings = vec![Ending::Open; members.map_or(1, <[_]>::len)];
        let is_kept = members.is_some() && !self.rehearses(open);
        let (id, index) =
            (self.open.as_ref().and_then(|it| it.puzzle.problem.id()), open.game_id().1);
        for attempt in self.work(open).attempts {
            // That of another member may be at a problem that has since been changed.
            let is_current = attempt.index != index || Some(attempt.problem) == id;
            if is_current && !(is_kept && attempt.ending == Ending::Solved) {
                endings.get_mut(attempt.index).into_iter().for_each(|it| *it = attempt.ending);
            }
        }
        let solved = members.filter(|_| is_kept).unwrap_or_default().iter().zip(&mut endings);
        solved.filter(|(it, _)| it.is_solved).for_each(|(_, ending)| *ending = Ending::Solved);
        endings
    }

    /// Those of the members that are problems, with their indexes.
    fn problems(&self, open: &OpenDocument) -> Vec<(usize, Ending)> {
        let endings = self.endings(open).into_iter().enumerate();
        endings.zip(&self.asked.1).filter_map(|(it, is_asked)| is_asked.then_some(it)).collect()
    }

    /// The first problem after the open one that is still to be solved, going round.
    fn next(&self, open: &OpenDocument) -> Option<usize> {
        let (problems, index) = (self.problems(open).into_iter(), open.game_id().1);
        let left = problems.filter(|&(other, ending)| other != index && ending == Ending::Open);
        left.map(|(other, _)| other).min_by_key(|&other| (other < index, other))
    }
}

impl Open {
    fn of(open: &OpenDocument) -> Option<Self> {
        let game = open.session().game();
        let puzzle = Puzzle::new(Problem::of(game)?);
        Some(Self { origin: (open.game_id(), game.cloned()), puzzle, browsing: None })
    }

    fn is_of(&self, open: &OpenDocument) -> bool {
        self.origin.0 == open.game_id() && self.origin.1.borrowed() == open.session().game()
    }
}

/// A problem opens to be solved, unless the one before it was being edited.
fn turn_to(workspace: &mut Workspace, index: usize) -> Result<(), Refusal> {
    let is_editing = workspace.shown_at(Stage::Edit).is_some();
    let Some(open) = workspace.shown_mut() else { return Ok(()) };
    open.look_at(index, CursorPlace::Opening)?;
    let stage = if is_editing { Stage::Edit } else { open.first_stage() };
    workspace.show(Kind::Go, stage);
    Ok(())
}
