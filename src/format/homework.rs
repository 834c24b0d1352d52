//! How a set of problems has gone: for the pupil at this device, and for those who have reported.
//!
//! Merging is a union, so reports and copies may meet in any order and any number of times.

use serde::{Deserialize, Serialize};

/// So many bits of a hash tell the problems of a set apart.
pub const PROBLEM_BITS: u32 = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct Homework {
    pub own: Work,
    /// That of the other learners who share this device.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Work>,
    pub reports: Vec<Work>,
}

/// One pupil's attempts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct Work {
    /// A random number, which tells two pupils of one name apart. It is 0 until a report is sent.
    pub pupil: u32,
    pub name: String,
    /// An id of the learner who did it, if the device had one. No report tells it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub learner: Option<u32>,
    pub attempts: Vec<Attempt>,
    /// How often the teacher has removed this report or brought it back.
    pub removals: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct Attempt {
    /// A hash of the position and of its right lines.
    pub problem: u32,
    /// Where the problem stood in its set, which may hold it twice.
    pub index: usize,
    pub ending: Ending,
    pub misses: u32,
    /// The moves up to the first wrong one, such as `E9 D8 pass`.
    pub first_miss: String,
}

/// Whichever comes first stands. Between two copies, the greater does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Ending {
    #[default]
    Open,
    Solved,
    /// The answer was seen before it was found.
    Shown,
}

impl Homework {
    pub fn merge(&mut self, other: &Self) {
        for theirs in [&other.own].into_iter().chain(&other.others) {
            let is_own = self.others.is_empty() && self.own.learner.is_none()
                || other.others.is_empty() && theirs.learner.is_none()
                || self.own.learner == theirs.learner;
            match self.others.iter_mut().find(|it| it.learner == theirs.learner) {
                Some(known) => known.merge(theirs),
                None if is_own => self.own.merge(theirs),
                None => self.others.push(theirs.clone()),
            }
        }
        other.reports.iter().for_each(|report| _ = self.file(report));
    }

    /// Makes `own` the work of the learner with this id: all that `is_theirs`.
    pub fn hand_to(&mut self, learner: u32, is_theirs: impl Fn(&Work) -> bool) {
        self.others.insert(0, std::mem::take(&mut self.own));
        self.others.extract_if(.., |it| is_theirs(it)).for_each(|it| self.own.merge(&it));
        self.others.retain(|it| !it.attempts.is_empty());
        self.own.learner.get_or_insert(learner);
    }

    /// Adds a report to the earlier ones of its pupil, and returns them.
    pub fn file(&mut self, report: &Work) -> &mut Work {
        let known = self.reports.iter().position(|known| known.is_by(report));
        let index = known.unwrap_or_else(|| {
            self.reports.push(report.clone());
            self.reports.len() - 1
        });
        self.reports[index].merge(report);
        &mut self.reports[index]
    }
}

impl Work {
    pub fn is_by(&self, other: &Self) -> bool {
        self.pupil == other.pupil && self.name.to_lowercase() == other.name.to_lowercase()
    }

    pub fn is_removed(&self) -> bool {
        self.removals % 2 == 1
    }

    pub fn set_removed(&mut self, is_removed: bool) {
        self.removals = self.removals.saturating_add((self.is_removed() != is_removed).into());
    }

    pub fn attempt(&self, problem: u32, index: usize) -> Option<&Attempt> {
        self.attempts.iter().find(|it| (it.problem, it.index) == (problem, index))
    }

    /// The same, begun if there is none.
    pub fn attempt_mut(&mut self, problem: u32, index: usize) -> &mut Attempt {
        let known = self.attempts.iter().position(|it| (it.problem, it.index) == (problem, index));
        let at = known.unwrap_or_else(|| {
            self.attempts.push(Attempt { problem, index, ..Attempt::default() });
            self.attempts.len() - 1
        });
        &mut self.attempts[at]
    }

    /// Moves each attempt to where its problem stands among `problems`, if it still does.
    pub fn follow(&mut self, problems: &[Option<u32>]) {
        for at in 0..self.attempts.len() {
            let Attempt { problem, index, .. } = self.attempts[at];
            if problems.get(index) == Some(&Some(problem)) {
                continue;
            }
            let is_free = |&index: &usize| {
                problems[index] == Some(problem) && self.attempt(problem, index).is_none()
            };
            self.attempts[at].index = (0..problems.len()).find(is_free).unwrap_or(index);
        }
    }

    fn merge(&mut self, other: &Self) {
        if self.pupil == 0 {
            (self.pupil, self.name) = (other.pupil, other.name.clone());
        }
        self.learner = self.learner.or(other.learner);
        self.removals = self.removals.max(other.removals);
        for theirs in &other.attempts {
            // The set may have been put into another order between the two.
            let has_moved = |it: &&mut Attempt| {
                it.problem == theirs.problem && other.attempt(it.problem, it.index).is_none()
            };
            if self.attempt(theirs.problem, theirs.index).is_none() {
                self.attempts.iter_mut().find(has_moved).into_iter().for_each(|it| {
                    it.index = theirs.index;
                });
            }
            self.attempt_mut(theirs.problem, theirs.index).merge(theirs);
        }
    }
}

impl Attempt {
    /// Nothing counts once it has ended.
    pub fn miss(&mut self, line: String) {
        if self.ending == Ending::Open {
            self.misses = self.misses.saturating_add(1);
            if self.first_miss.is_empty() {
                self.first_miss = line;
            }
        }
    }

    pub fn end(&mut self, ending: Ending) {
        if self.ending == Ending::Open {
            self.ending = ending;
        }
    }

    fn merge(&mut self, other: &Self) {
        if (other.misses, &other.first_miss) > (self.misses, &self.first_miss) {
            (self.misses, self.first_miss) = (other.misses, other.first_miss.clone());
        }
        self.ending = self.ending.max(other.ending);
    }
}
