//! What may be done with a game as it stands. Its buttons and its refusals both read this one value.

use super::{Action, Refusal, Stage};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Permission {
    Granted,
    /// Whoever tries is told why not.
    Refused(Refusal),
    /// There is no such thing to do, and trying does nothing.
    #[default]
    Unavailable,
}

/// A session makes them by the rules. A friend and a clock then narrow them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Permissions {
    /// To place a stone or a mark, or to choose a colour.
    pub play: Permission,
    /// To call stones dead. While that is possible, it is what a tap does.
    pub mark: Permission,
    pub pass: Permission,
    pub undo: Permission,
    pub redo: Permission,
    pub play_from_here: Permission,
    pub delete_variation: Permission,
    pub restore_variation: Permission,
    pub hint: Permission,
    pub estimate: Permission,
    pub next_round: Permission,
    pub resign: Permission,
    pub confirm_count: Permission,
    pub resume_play: Permission,
    pub pause: Permission,
    pub answer_friend: Permission,
    pub review: Permission,
    /// To see the computer's best moves in any position.
    pub suggest: Permission,
    pub edit: Permission,
    pub solve: Permission,
    /// To show it on a wall, or to make a problem of a position.
    pub teach: Permission,
    /// It is a problem, whose answers a game's screen would give away.
    pub hides_answers: bool,
}

impl Permission {
    pub fn is_granted(&self) -> bool {
        *self == Self::Granted
    }

    /// This one if `holds`.
    #[must_use]
    pub fn provided(&self, holds: bool) -> Self {
        if holds { self.clone() } else { Self::Unavailable }
    }
}

impl From<bool> for Permission {
    fn from(is_granted: bool) -> Self {
        Self::Granted.provided(is_granted)
    }
}

impl Permissions {
    pub fn to(&self, action: Action) -> &Permission {
        match action {
            Action::Pick(_) | Action::Aim(_) if self.mark != Permission::Unavailable => &self.mark,
            Action::Pick(_) | Action::Aim(_) | Action::Choose(_) => &self.play,
            Action::Pass => &self.pass,
            Action::Undo => &self.undo,
            Action::Redo => &self.redo,
            Action::PlayFromHere => &self.play_from_here,
            Action::DeleteVariation => &self.delete_variation,
            Action::RestoreVariation => &self.restore_variation,
            Action::AskHint => &self.hint,
            Action::NextRound => &self.next_round,
            Action::Resign => &self.resign,
            Action::ConfirmCount => &self.confirm_count,
            Action::ResumePlay => &self.resume_play,
            Action::Pause(_) => &self.pause,
            Action::AnswerFriend(_) => &self.answer_friend,
            Action::Look(_) | Action::ShowRound(_) | Action::WakeComputer => &Permission::Granted,
            Action::Solve(_) => &Permission::Unavailable,
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        self.to(action).is_granted()
    }

    pub fn allows_stage(&self, stage: Stage) -> bool {
        match stage {
            Stage::Form | Stage::Starter | Stage::Set => true,
            Stage::Game => !self.hides_answers,
            Stage::Projector => self.teach.is_granted(),
            Stage::Review => self.review.is_granted(),
            Stage::Edit => self.edit.is_granted(),
            Stage::Solve => self.solve.is_granted(),
        }
    }

    pub fn refuse_moves(&mut self, reason: Refusal) {
        self.play = Permission::Refused(reason);
        self.pass = self.play.clone();
    }
}
