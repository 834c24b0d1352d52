//! Fills the Go collections from seeded positions.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::board::Board;
use super::fight::{Fight, Kind};
use super::prover::Prover;

use super::gnugo::GnuGo;
use super::problem::Problem;
use super::theme::Theme;
use super::{chases, sieges};
use crate::selection::Selection;
use crate::{MAX_LEVEL, Result};

/// More right lines than this cost bytes and teach nothing.
const MAX_LINES: usize = 8;

/// How many problems of each level a theme gets.
fn quota(theme: Theme) -> [usize; MAX_LEVEL] {
    match theme {
        Theme::Capture => [10, 8, 7, 5, 3, 2, 1],
        Theme::Escape => [8, 8, 7, 4, 3, 1, 1],
        Theme::Ladder => [0, 0, 0, 8, 7, 5, 5],
        Theme::Net => [0, 8, 8, 5, 3, 1, 1],
        Theme::Snapback => [0, 12, 8, 4, 2, 0, 0],
        Theme::Connect => [8, 8, 6, 3, 1, 0, 0],
        Theme::Cut => [6, 7, 6, 4, 2, 1, 0],
        Theme::Kill | Theme::Live => [9, 10, 9, 6, 4, 2, 1],
    }
}

/// Writes the themes of the open board.
pub fn chases(directory: &Path, seeds: u64) -> Result<()> {
    let themes = Theme::ALL.into_iter().filter(|it| !matches!(it, Theme::Kill | Theme::Live));
    collect(directory, themes, (0..seeds).flat_map(chases::sample))
}

/// Writes the themes of life and death.
pub fn sieges(directory: &Path, seeds: u64) -> Result<()> {
    collect(directory, [Theme::Kill, Theme::Live].into_iter(), (0..seeds).flat_map(sieges::sample))
}

/// A quick look at whether the side that moves first wins.
fn is_unsettled(board: &Board, fight: Fight) -> bool {
    let nodes = if fight.kind == Kind::Chase { 150 } else { 1500 };
    let mut prover = Prover::new(fight, nodes);
    [fight.attacker(), fight.defender].into_iter().all(|side| prover.proof(board, side).is_some())
}

fn collect(
    directory: &Path,
    themes: impl Iterator<Item = Theme>,
    fights: impl Iterator<Item = (Board, Fight)>,
) -> Result<()> {
    let mut sets: Vec<_> = themes.map(|theme| (theme, Selection::new(quota(theme)))).collect();
    let mut gnugo = GnuGo::start()?;
    let (mut seen, mut asked, mut disputed) = (HashSet::new(), 0, 0);
    let mut stats = std::collections::BTreeMap::<String, (usize, f32)>::new();
    for (board, fight) in fights {
        if !seen.insert((board.stones, fight.target)) {
            continue;
        }
        let t = std::time::Instant::now();
        let ok = is_unsettled(&board, fight);
        let e = stats.entry(format!("screen {ok}")).or_default();
        e.0 += 1;
        e.1 += t.elapsed().as_secs_f32();
        if !ok {
            continue;
        }
        let t = std::time::Instant::now();
        let r = Problem::solve(board, fight);
        let k = match &r {
            Ok(p) => format!("{:?} {}", p.theme, p.level()),
            Err(f) => format!("{:?} {f:?}", fight.defender),
        };
        let e = stats.entry(k).or_default();
        e.0 += 1;
        e.1 += t.elapsed().as_secs_f32();
        let Ok(problem) = r else { continue };
        let Some((_, set)) = sets.iter_mut().find(|(theme, _)| *theme == problem.theme) else {
            continue;
        };
        let (level, shape) = (problem.level(), problem.surroundings());
        if !set.lacks(level)
            || problem.solution.right_lines().len() > MAX_LINES
            || set.has_twin(&shape)
        {
            continue;
        }
        asked += 1;
        let opinion = gnugo.opinion(&problem)?;
        if opinion.disputed.is_empty() {
            set.add(problem.id(), level, shape, problem.sgf());
        } else {
            disputed += 1;
            println!("{} is dropped: GNU Go disputes {}", problem.id(), opinion.disputed[0]);
        }
    }
    println!("{} positions tried; GNU Go disputed {disputed} of {asked} problems", seen.len());
    println!("{stats:.2?}");
    for (theme, set) in sets {
        println!("{}: short of its quota by {:?}", theme.name(), set.missing());
        fs::write(directory.join(theme.file()), set.joined("\n") + "\n")?;
    }
    Ok(())
}
