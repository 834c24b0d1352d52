//! Which of the problems of a set to serve next.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::format::progress::Progress;
use crate::state::shared::course::Entry;

/// So many solved at a level or above open the next.
const SOLVED_TO_RISE: usize = 4;
/// A missed problem comes back after so many others.
const TRIES_TO_RETURN: u32 = 5;

/// A missed problem that is due, or else a new one a little above those solved. Until something
/// is tried, it is the same one.
pub fn next<'a>(problems: &[&'a Entry], progress: &Progress) -> Option<&'a Entry> {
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
pub fn of_the_day<'a>(problems: &[&'a Entry], day: u64) -> Option<&'a Entry> {
    problems.iter().copied().min_by_key(|problem| shuffle(problem, day))
}

fn shuffle(problem: &Entry, round: u64) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(problem.id.as_bytes());
    fastrand::Rng::with_seed(hasher.finish() ^ round).u64(..)
}
