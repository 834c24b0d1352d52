//! Which problem comes next. Until something is tried it is the same one, so a reload changes nothing.

use std::hash::Hasher;
use std::ops::RangeInclusive;

use fnv::FnvHasher;

use super::standing::Standing;
use crate::engine::Kind;
use crate::state::shared::Topic;
use crate::state::shared::course::{self, File, Shelf};

pub const TRAINING_LENGTH: usize = 10;
/// Problems this near to the aim are as good as one another.
const RATING_STEP: u32 = 60;
/// A theme counts as further from the aim for each of its problems among so many of the latest.
const LATEST: usize = 3;
/// The games share a training as they shared so many of the latest attempts.
const RECENT: usize = 40;
/// For everyone at once.
const DAILY_RATINGS: RangeInclusive<u32> = 700..=1300;

/// What a topic's problems are drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    Training,
    Daily,
    /// With no level, problems are chosen for the learner's rating.
    Game(Kind, Option<usize>),
    Set(usize, Option<usize>),
}

impl Stock {
    pub fn of(topic: Topic, shelf: &Shelf) -> Option<Self> {
        let leveled =
            topic.name().rsplit_once('-').and_then(|(name, it)| Some((name, it.parse().ok()?)));
        let (name, level) =
            leveled.map_or((topic.name(), None), |(name, level)| (name, Some(level)));
        let kind = Kind::ALL.into_iter().find(|&kind| Topic::mixed(kind) == name);
        Some(match (name, kind) {
            (Topic::TRAINING, _) => Self::Training,
            (Topic::DAILY, _) => Self::Daily,
            (_, Some(kind)) => Self::Game(kind, level),
            _ => Self::Set(shelf.sets().iter().position(|set| set.id == name)?, level),
        })
    }
}

pub struct Server<'a> {
    pub shelf: &'a Shelf,
    pub standing: &'a Standing,
    pub today: u32,
    /// The game to train in, for someone who has not learnt anything yet.
    pub first_kind: Kind,
}

impl<'a> Server<'a> {
    /// The id of a problem or of a mistake. `None` if the source has no more.
    pub fn next(&self, source: Stock) -> Option<&'a str> {
        match source {
            Stock::Daily => self.daily(),
            Stock::Training => {
                let done = self.standing.training(self.today).count();
                let again = self.due().next().filter(|_| is_turn_to_repeat(done));
                let next = again.or_else(|| self.untried(Stock::Game(self.kind_to_train(), None)));
                next.filter(|_| done < TRAINING_LENGTH)
            }
            Stock::Game(_, level) | Stock::Set(_, level) => {
                let is_turn = level.is_none() && self.standing.tries().count() % 4 == 3;
                let again = || self.due().find(|id| self.is_from(source, id));
                is_turn.then(again).flatten().or_else(|| self.untried(source))
            }
        }
    }

    /// The same for everyone on that day.
    pub fn daily(&self) -> Option<&'a str> {
        let problems = self.problems(Stock::Daily).filter(|(_, it)| DAILY_RATINGS.contains(it));
        problems.map(|(id, _)| id).min_by_key(|id| shuffle(id, self.today.into()))
    }

    /// The problems and mistakes that have come back.
    pub fn due(&self) -> impl Iterator<Item = &'a str> {
        self.due_by(self.today)
    }

    pub fn due_by(&self, day: u32) -> impl Iterator<Item = &'a str> {
        let is_problem = |id: &str| self.shelf.ratings().contains_key(id) && self.is_at_hand(id);
        let due = self.standing.due(day).into_iter();
        due.filter(move |&id| self.standing.learner.mistakes.contains_key(id) || is_problem(id))
    }

    /// The ids and ratings of a source's problems, whatever its level.
    pub fn problems(&self, source: Stock) -> impl Iterator<Item = (&'a str, u32)> {
        let all = self.shelf.ratings().iter().map(|(id, &rating)| (id.as_str(), rating));
        all.filter(move |(id, _)| self.is_from(source, id))
    }

    fn is_from(&self, source: Stock, id: &str) -> bool {
        let Some(set) = self.shelf.set_of(id) else { return false };
        let kind = course::kind(self.shelf.sets()[set].game);
        match source {
            Stock::Set(wanted, _) => set == wanted,
            Stock::Game(wanted, _) => kind == wanted,
            Stock::Daily => kind == Kind::Go,
            Stock::Training => true,
        }
    }

    /// The game that most of the latest attempts were at.
    pub fn main_kind(&self) -> Kind {
        let recent = self.recent_kinds();
        let share = |kind: Kind| recent.iter().filter(|&&it| it == kind).count();
        // Of equals this is the last, Go.
        Kind::ALL.into_iter().max_by_key(|&kind| share(kind)).unwrap_or(Kind::Go)
    }

    /// One that has not been tried, near the level or the rating. When all have been, the one that
    /// was asked longest ago, of those not mastered if there are any.
    fn untried(&self, source: Stock) -> Option<&'a str> {
        let (aim, round) = (self.standing.problems.aim(), self.standing.tries().count());
        let latest: Vec<_> = self.standing.tries().rev().take(LATEST).map(|it| &*it.id).collect();
        let rank = |&(id, rating): &(&str, u32)| {
            let card = self.standing.card(id);
            let off_level = match source {
                Stock::Game(_, Some(level)) | Stock::Set(_, Some(level)) => {
                    course::level(rating).abs_diff(level)
                }
                _ => 0,
            };
            let alike =
                latest.iter().filter(|&&it| course::set_of(it) == course::set_of(id)).count();
            let distance = aim.abs_diff(rating as i32) / RATING_STEP + 2 * alike as u32;
            // The very first is of the first theme, which needs the least to be known.
            let is_advanced = latest.is_empty() && self.shelf.set_of(id) != Some(0);
            let freshness = (
                latest.first() == Some(&id),
                off_level,
                card.is_mastered,
                card.tries > 0,
                card.last,
            );
            (!self.is_at_hand(id), freshness, is_advanced, distance, shuffle(id, round as u64))
        };
        self.problems(source).min_by_key(rank).map(|(id, _)| id)
    }

    /// A file that fails to load holds up only its own set.
    fn is_at_hand(&self, id: &str) -> bool {
        self.shelf.set_of(id).is_some_and(|set| !self.shelf.has_failed(File::Set(set)))
    }

    fn kind_to_train(&self) -> Kind {
        let recent = self.recent_kinds();
        let draw = shuffle("", self.standing.tries().count() as u64);
        recent[(draw % recent.len() as u64) as usize]
    }

    /// It is never empty.
    fn recent_kinds(&self) -> Vec<Kind> {
        let kind = |id: &str| {
            let of_set = self.shelf.set_of(id).map(|set| self.shelf.sets()[set].game);
            let of_step = || self.shelf.chapter_of(id).map(|it| self.shelf.chapters()[it].game);
            of_set.or_else(of_step).map(course::kind)
        };
        let attempts = self.standing.tries().rev();
        let recent: Vec<_> = attempts.filter_map(|it| kind(&it.id)).take(RECENT).collect();
        if recent.is_empty() { vec![self.first_kind] } else { recent }
    }
}

/// Six of a training's ten problems may be ones that have come back.
pub fn most_repeats() -> usize {
    (0..TRAINING_LENGTH).filter(|&done| is_turn_to_repeat(done)).count()
}

fn is_turn_to_repeat(done: usize) -> bool {
    (done % 5).is_multiple_of(2)
}

pub fn shuffle(id: &str, round: u64) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(id.as_bytes());
    fastrand::Rng::with_seed(hasher.finish() ^ round).u64(..)
}
