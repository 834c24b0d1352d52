//! The problems of a set, and which of them to serve next.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::exercise::Exercise;
use super::words;
use crate::format::course::{self, Set, Step, Subject};
use crate::format::progress::Progress;
use crate::format::sgf;

/// So many solved at a level or above open the next.
const SOLVED_TO_RISE: usize = 4;
/// A missed problem comes back after so many others.
const TRIES_TO_RETURN: u32 = 5;

pub struct Problem {
    /// Its set's id, its level and a hash, joined by hyphens.
    pub id: String,
    source: Source,
}

enum Source {
    Sgf(String),
    Step(Box<Step>),
}

impl Problem {
    /// `None` unless `text` is a file of problems.
    pub fn read_all(set: &Set, text: &str) -> Option<Vec<Self>> {
        let problems: Vec<_> = match set.game {
            Subject::Go => {
                let read = |(text, summary): (&str, sgf::Summary)| {
                    Some(Self { id: summary.title?, source: Source::Sgf(text.to_owned()) })
                };
                sgf::split(text).into_iter().map(read).collect::<Option<_>>()?
            }
            Subject::Mnk => {
                let read =
                    |step: Step| Self { id: step.id.clone(), source: Source::Step(step.into()) };
                course::read::<Vec<Step>>(text)?.into_iter().map(read).collect()
            }
        };
        (!problems.is_empty()).then_some(problems)
    }

    pub fn level(&self) -> usize {
        parts(&self.id).map_or(1, |(_, level)| level)
    }

    pub fn open(&self, set: &Set) -> Option<Exercise> {
        let exercise = match &self.source {
            Source::Step(step) => Exercise::of_step(set.game, step)?,
            Source::Sgf(text) => {
                Exercise::of_record(&sgf::open(&sgf::Text::new(text.clone(), None), 0).ok()?.game)?
            }
        };
        Some(exercise.with_hint(words(&set.hint)))
    }
}

/// The set and the level that a problem's id names. `None` for a step's id.
pub fn parts(id: &str) -> Option<(&str, usize)> {
    let (set, level) = id.rsplit_once('-')?.0.rsplit_once('-')?;
    Some((set, level.parse().ok()?))
}

/// A missed problem that is due, or else a new one a little above those solved. Until something
/// is tried, it is the same one.
pub fn next<'a>(problems: &[&'a Problem], progress: &Progress) -> Option<&'a Problem> {
    let solved: Vec<_> = problems.iter().filter(|it| progress.is_done(&it.id)).collect();
    let is_reached =
        |level| solved.iter().filter(|it| it.level() >= level).count() >= SOLVED_TO_RISE;
    let aim = (1..).find(|&level| !is_reached(level)).unwrap_or(1);
    problems.iter().copied().min_by_key(|problem| {
        let missed = progress.missed.iter().find(|(id, _)| *id == problem.id);
        let rank = match missed {
            Some(&(_, since)) if since.saturating_add(TRIES_TO_RETURN) <= progress.tries => {
                (0, since as usize)
            }
            Some(&(_, since)) => (2, since as usize),
            None if progress.is_done(&problem.id) => (3, 0),
            // Of two as near, the easier.
            None => (1, 2 * problem.level().abs_diff(aim) + usize::from(problem.level() > aim)),
        };
        (rank, shuffle(problem, progress.tries.into()))
    })
}

/// The same for everyone on that day.
pub fn of_the_day<'a>(problems: &[&'a Problem], day: u64) -> Option<&'a Problem> {
    problems.iter().copied().min_by_key(|problem| shuffle(problem, day))
}

fn shuffle(problem: &Problem, round: u64) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(problem.id.as_bytes());
    fastrand::Rng::with_seed(hasher.finish() ^ round).u64(..)
}
