//! All that follows from a learner's log: what is solved, what is due again, and the ratings.

use std::collections::{BTreeMap, BTreeSet};

use skillratings::Outcomes;

use super::rating::Rating;
use crate::format::course::Ratings;
use crate::format::progress::{Attempt, Learner, Mark};
use crate::state::shared::course::set_of;

const FIRST_PROBLEM_RATING: i32 = 700;
const FIRST_GAME_RATING: i32 = 400;
/// The days after which a miss comes back, for as long as it is then solved.
const INTERVALS: [u32; 4] = [1, 3, 7, 21];
/// A theme is judged by its last so many problems, and not by fewer than the least.
const THEME_RESULTS: usize = 20;
const LEAST_THEME_RESULTS: usize = 4;
/// It stands out if its results are better or worse than expected by this share.
const THEME_MARGIN: f64 = 0.08;

pub struct Standing {
    pub learner: Learner,
    pub problems: Rating,
    pub games: Rating,
    /// By the id of a step, a problem or a mistake.
    cards: BTreeMap<String, Card>,
    /// By set: how much better than expected each first try went.
    themes: BTreeMap<String, Vec<f64>>,
}

/// What is known of one step, problem or mistake.
#[derive(Clone, Copy, Debug, Default)]
pub struct Card {
    /// How often it has been asked.
    pub tries: u32,
    /// When it last was.
    pub last: u64,
    /// It has been solved at a first try.
    pub is_mastered: bool,
    /// The last day on which it was solved in any way.
    pub solved_on: Option<u32>,
    pub last_mark: Option<Mark>,
    /// The day on which it comes back.
    pub due: Option<u32>,
    /// How often it has been solved on coming back.
    successes: usize,
}

impl Default for Standing {
    fn default() -> Self {
        Self::of(Learner::default(), &Ratings::new())
    }
}

impl Standing {
    /// Only the first try at a problem is rated, since later it may be remembered.
    pub fn of(learner: Learner, ratings: &Ratings) -> Self {
        let (mut problems, mut games) =
            (Rating::new(FIRST_PROBLEM_RATING), Rating::new(FIRST_GAME_RATING));
        let card =
            |day: u32| Card { due: Some(day.saturating_add(INTERVALS[0])), ..Card::default() };
        let mut cards: BTreeMap<_, _> =
            learner.mistakes.iter().map(|(id, it)| (id.clone(), card(it.day))).collect();
        let mut themes = BTreeMap::<_, Vec<_>>::new();
        for attempt in &learner.attempts {
            let card = cards.entry(attempt.id.clone()).or_default();
            let first = ratings.get(&attempt.id).filter(|_| card.tries == 0);
            if let Some((&rating, outcome)) = first.zip(outcome(attempt.mark)) {
                let surplus = problems.add(attempt.day, rating as i32, outcome);
                themes
                    .entry(set_of(&attempt.id).unwrap_or_default().to_owned())
                    .or_default()
                    .push(surplus);
            }
            card.note(attempt);
        }
        for game in &learner.games {
            games.add(
                game.day,
                game.opponent,
                if game.is_won { Outcomes::WIN } else { Outcomes::LOSS },
            );
        }
        Self { learner, problems, games, cards, themes }
    }

    pub fn card(&self, id: &str) -> Card {
        self.cards.get(id).copied().unwrap_or_default()
    }

    /// The ids of all that is due by `day`, the longest overdue first.
    pub fn due(&self, day: u32) -> Vec<&str> {
        let due =
            self.cards.iter().filter_map(|(id, card)| Some((card.due?, card.last, id.as_str())));
        let due: BTreeSet<_> = due.filter(|&(due, ..)| due <= day).collect();
        due.into_iter().map(|(.., id)| id).collect()
    }

    /// One attempt for each time that something was asked and settled, in order.
    pub fn tries(&self) -> impl DoubleEndedIterator<Item = &Attempt> {
        self.learner.attempts.iter().filter(|it| outcome(it.mark).is_some())
    }

    /// The problems of the training on `day`, as far as it has come.
    pub fn training(&self, day: u32) -> impl Iterator<Item = &Attempt> {
        self.tries().filter(move |it| it.is_training && it.day == day)
    }

    /// The days of practice up to `today`, with no two missed in a row.
    pub fn run(&self, today: u32) -> usize {
        let attempts = self.learner.attempts.iter().map(|it| it.day);
        let days: BTreeSet<_> =
            attempts.chain(self.learner.games.iter().map(|it| it.day)).collect();
        let mut later = today;
        let is_unbroken =
            |&&day: &&u32| std::mem::replace(&mut later, day).saturating_sub(day) <= 2;
        days.iter().rev().take_while(is_unbroken).count()
    }

    /// The ids of the sets that go best and worst for this learner's rating, if any stand out.
    pub fn strongest_and_weakest(&self) -> [Option<&str>; 2] {
        let judged = self.themes.iter().filter(|(_, results)| results.len() >= LEAST_THEME_RESULTS);
        let means = judged.map(|(set, results)| {
            let recent = &results[results.len().saturating_sub(THEME_RESULTS)..];
            (set.as_str(), recent.iter().sum::<f64>() / recent.len() as f64)
        });
        [1.0, -1.0].map(|sign| {
            let far = means.clone().filter(|(_, mean)| sign * mean >= THEME_MARGIN);
            far.max_by(|one, other| (sign * one.1).total_cmp(&(sign * other.1))).map(|(set, _)| set)
        })
    }
}

impl Card {
    fn note(&mut self, Attempt { at, day, mark, .. }: &Attempt) {
        let after =
            |successes| INTERVALS.get(successes).map(|&days: &u32| day.saturating_add(days));
        match mark {
            Mark::Solved if self.due.is_some_and(|due| due <= *day) => {
                self.successes += 1;
                self.due = after(self.successes);
            }
            Mark::Asked | Mark::Solved | Mark::Corrected => {}
            Mark::Hinted => self.due = after(self.successes),
            Mark::Missed => (self.successes, self.due) = (0, after(0)),
            Mark::Dropped => self.due = None,
        }
        self.is_mastered |= matches!(mark, Mark::Solved | Mark::Hinted);
        if matches!(mark, Mark::Solved | Mark::Hinted | Mark::Corrected) {
            self.solved_on = Some(*day);
        }
        if outcome(*mark).is_some() {
            (self.tries, self.last) = (self.tries + 1, *at);
        }
        self.last_mark = Some(*mark);
    }
}

/// `None` for a mark that is no try of its own.
fn outcome(mark: Mark) -> Option<Outcomes> {
    match mark {
        Mark::Solved => Some(Outcomes::WIN),
        Mark::Hinted => Some(Outcomes::DRAW),
        Mark::Missed => Some(Outcomes::LOSS),
        Mark::Asked | Mark::Corrected | Mark::Dropped => None,
    }
}
