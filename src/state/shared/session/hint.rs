//! A hint, from being asked for to being given.

use crate::format::worker::{Advice, Answer};
use crate::state::shared::status::Detail;
use crate::state::shared::{Outcome, Response};
use crate::text::t;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    Unasked,
    Wanted,
    Given(Advice),
}

impl Hint {
    pub fn ask(&mut self) {
        if *self == Self::Unasked {
            *self = Self::Wanted;
        }
    }

    pub fn take(&mut self, answer: Option<Answer>) -> Response {
        let Some(Answer::Hint(advice)) = answer else {
            *self = Self::Unasked;
            return Err(t!(worker_failed));
        };
        *self = Self::Given(advice);
        Ok(Outcome::default())
    }

    /// What to say until the feature that shows it has done so.
    pub fn detail(&self) -> Option<Detail> {
        (*self != Self::Unasked).then(|| Detail::advice(t!(seeking_hint)))
    }
}
