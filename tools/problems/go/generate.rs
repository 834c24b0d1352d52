//! Adds problems from seeded games to the Go collections, until each has its quota.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::ops::Range;
use std::path::Path;

use clap::ValueEnum;
use laukums::engine::Side;

use super::board::Board;
use super::difficulty::Difficulty;
use super::gnugo::GnuGo;
use super::intuition::Intuition;
use super::problem::{Problem, Task};
use super::record::{self, Record};
use super::theme::Theme;
use super::{chases, endgames, races, sieges, traps};
use crate::lesson::named;
use crate::selection::Selection;
use crate::{MAX_LEVEL, Result};

/// More right lines than this cost bytes and teach nothing.
const MAX_LINES: usize = 6;

#[derive(Clone, Copy, ValueEnum)]
pub enum Family {
    /// Capture, escape, ladder, net, snapback, connect, cut and tesuji
    Chases,
    /// Kill, live, ko and seki
    Sieges,
    Races,
    Endgames,
}

impl Family {
    fn of(theme: Theme) -> Self {
        match theme {
            Theme::Kill | Theme::Live | Theme::Ko | Theme::Seki => Self::Sieges,
            Theme::Race => Self::Races,
            Theme::Endgame => Self::Endgames,
            _ => Self::Chases,
        }
    }

    fn sample(self, seed: u64, intuition: &mut Intuition) -> Vec<(Board, Task)> {
        match self {
            Self::Chases => {
                let fights = chases::sample(seed).into_iter().chain(traps::sample(seed));
                fights.map(|(board, fight)| (board, Task::Fight(fight))).collect()
            }
            Self::Sieges => sieges::sample(seed, intuition),
            Self::Races => races::sample(seed, intuition),
            Self::Endgames => endgames::sample(seed, intuition),
        }
    }
}

/// How many problems a theme gets, by the solver's moves in the main line.
fn quota(theme: Theme) -> [usize; MAX_LEVEL] {
    match theme {
        Theme::Capture => [14, 14, 12, 8, 5, 2, 2],
        Theme::Escape => [12, 14, 12, 5, 1, 0, 0],
        Theme::Ladder => [0, 0, 0, 10, 9, 8, 7],
        Theme::Net => [0, 0, 20, 12, 5, 2, 1],
        Theme::Snapback => [0, 22, 6, 3, 1, 0, 0],
        Theme::Connect => [14, 16, 4, 1, 0, 0, 0],
        Theme::Cut => [0, 12, 12, 8, 4, 2, 1],
        Theme::Tesuji => [0, 0, 26, 26, 14, 6, 3],
        Theme::Kill | Theme::Live => [24, 46, 60, 50, 28, 12, 5],
        Theme::Ko => [22, 30, 20, 8, 4, 0, 0],
        Theme::Seki => [10, 14, 10, 6, 2, 0, 0],
        Theme::Race => [6, 16, 26, 22, 10, 4, 0],
        Theme::Endgame => [18, 24, 16, 8, 4, 2, 0],
    }
}

struct Generator {
    sets: BTreeMap<Theme, Selection>,
    intuition: Intuition,
    gnugo: GnuGo,
    /// In place of the quotas.
    least_rating: Option<u32>,
    asked: usize,
    disputed: usize,
}

/// The problems that are there stay, with their lines worked out again. Each file is written as it
/// grows, so a run may be broken off, and continued from a later seed.
pub fn run(
    directory: &Path,
    family: Family,
    seeds: Range<u64>,
    least_rating: Option<u32>,
) -> Result<()> {
    let (sets, intuition, gnugo) = (BTreeMap::new(), Intuition::new(), GnuGo::start()?);
    let mut generator = Generator { sets, intuition, gnugo, least_rating, asked: 0, disputed: 0 };
    for theme in Theme::ALL.into_iter().filter(|&it| Family::of(it) as u8 == family as u8) {
        generator.sets.insert(theme, Selection::new(quota(theme)));
        let text = fs::read_to_string(directory.join(theme.file()))?;
        for game in record::games(&text) {
            let solved = Record::solve(theme, game, &mut generator.intuition);
            generator.add(named(record::values(game, "GN").next().unwrap_or(game), solved)?);
        }
        generator.write(directory, theme)?;
    }
    for seed in seeds {
        if let Some(record) = generator.find(family, seed)? {
            let theme = record.problem.theme;
            println!("seed {seed}: {}", record.id);
            generator.add(record);
            generator.write(directory, theme)?;
        }
    }
    println!("GNU Go disputed {} of {} problems", generator.disputed, generator.asked);
    for (theme, set) in &generator.sets {
        println!("{}: short of its quota by {:?}", theme.name(), set.missing());
    }
    Ok(())
}

impl Generator {
    /// A game gives at most one problem. Every other game must give one that the network misses.
    fn find(&mut self, family: Family, seed: u64) -> Result<Option<Record>> {
        let mut seen = HashSet::new();
        for (board, task) in family.sample(seed, &mut self.intuition) {
            let is_promising = || match task {
                Task::Fight(fight) => {
                    Problem::sketch(board, fight).is_some_and(|it| self.wants(&it))
                }
                _ => true,
            };
            if !seen.insert(board) || !is_promising() {
                continue;
            }
            let solved = Problem::solve(board, task, &mut self.intuition).ok();
            let Some(problem) = solved.filter(|it| self.wants(it)) else { continue };
            let is_rare = problem.level() > 4
                || matches!(problem.theme, Theme::Ko | Theme::Seki | Theme::Race | Theme::Endgame);
            let Difficulty { rating, is_missed } = Difficulty::of(&problem, &mut self.intuition);
            if !self
                .least_rating
                .map_or(is_missed || is_rare || seed % 4 >= 2, |least| rating >= least)
            {
                continue;
            }
            self.asked += 1;
            if self.gnugo.opinion(&problem)?.disputed.is_none() {
                return Ok(Some(Record::new(problem, Side::BOTH[seed as usize % 2])));
            }
            self.disputed += 1;
        }
        Ok(None)
    }

    fn wants(&self, problem: &Problem) -> bool {
        let shape = problem.surroundings();
        self.sets
            .get(&problem.theme)
            .is_some_and(|set| self.least_rating.is_some() || set.lacks(problem.level()))
            && problem.solution.right_lines().len() <= MAX_LINES
            && !self.sets.values().any(|set| set.has_twin(&shape))
    }

    fn add(&mut self, record: Record) {
        let problem = &record.problem;
        if let Some(set) = self.sets.get_mut(&problem.theme) {
            set.add(record.id.clone(), problem.level(), problem.surroundings(), record.sgf());
        }
    }

    fn write(&self, directory: &Path, theme: Theme) -> Result<()> {
        let games: String = self.sets[&theme].texts().map(|game| format!("{game}\n")).collect();
        Ok(fs::write(directory.join(theme.file()), games)?)
    }
}
