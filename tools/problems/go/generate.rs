//! Fills the Go collections from seeded positions.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use super::board::Board;
use super::fight::{Fight, Kind};
use super::gnugo::GnuGo;
use super::problem::Problem;
use super::prover::Prover;
use super::theme::Theme;
use super::{chases, sieges, traps};
use crate::selection::Selection;
use crate::{MAX_LEVEL, Result};

/// More right lines than this cost bytes and teach nothing.
const MAX_LINES: usize = 6;
/// For a first look at a siege.
const SCREEN_NODES: usize = 1_500;

type Sets = BTreeMap<Theme, Selection>;

/// How many problems of each level a theme gets.
fn quota(theme: Theme) -> [usize; MAX_LEVEL] {
    match theme {
        Theme::Capture => [10, 8, 7, 5, 3, 2, 2],
        Theme::Escape => [9, 10, 9, 3, 1, 0, 0],
        Theme::Ladder => [0, 0, 0, 9, 8, 7, 6],
        Theme::Net => [0, 0, 15, 8, 4, 2, 1],
        Theme::Snapback => [0, 18, 6, 3, 1, 0, 0],
        Theme::Connect => [12, 13, 3, 1, 0, 0, 0],
        Theme::Cut => [0, 9, 8, 6, 3, 2, 1],
        Theme::Kill | Theme::Live => [10, 10, 9, 6, 3, 1, 1],
    }
}

/// Writes the themes of the open board.
pub fn chases(directory: &Path, seeds: u64) -> Result<()> {
    let themes = Theme::ALL.into_iter().filter(|it| !matches!(it, Theme::Kill | Theme::Live));
    // Playouts come first, since their shapes are the more natural.
    let fights = (0..seeds).flat_map(chases::sample).chain((0..seeds).flat_map(traps::sample));
    collect(directory, themes, fights)
}

/// Writes the themes of life and death.
pub fn sieges(directory: &Path, seeds: u64) -> Result<()> {
    collect(directory, [Theme::Kill, Theme::Live].into_iter(), (0..seeds).flat_map(sieges::sample))
}

fn collect(
    directory: &Path,
    themes: impl Iterator<Item = Theme>,
    fights: impl Iterator<Item = (Board, Fight)>,
) -> Result<()> {
    let mut sets: Sets = themes.map(|theme| (theme, Selection::new(quota(theme)))).collect();
    let mut gnugo = GnuGo::start()?;
    let (mut seen, mut asked, mut disputed) = (HashSet::new(), 0, 0);
    // A position serves once: not again in the other colours, or with another target.
    let mut used = HashSet::new();
    for (board, fight) in fights {
        let is_new = !used.contains(&board.empty()) && seen.insert((board.stones, fight.target));
        if !is_new || !is_promising(&sets, board, fight) {
            continue;
        }
        let solved = Problem::solve(board, fight).ok();
        let Some(problem) = solved.filter(|it| is_wanted(&sets, it)) else { continue };
        asked += 1;
        if let Some(dispute) = gnugo.opinion(&problem)?.disputed.first() {
            disputed += 1;
            println!("{} is dropped: GNU Go disputes {dispute}", problem.id());
        } else if let Some(set) = sets.get_mut(&problem.theme) {
            used.insert(board.empty());
            set.add(problem.id(), problem.level(), problem.surroundings(), problem.sgf());
        }
    }
    println!("{} positions tried; GNU Go disputed {disputed} of {asked} problems", seen.len());
    for (theme, set) in sets {
        println!("{}: short of its quota by {:?}", theme.name(), set.missing());
        fs::write(directory.join(theme.file()), set.joined("\n") + "\n")?;
    }
    Ok(())
}

/// A quick look, which spares most positions the cost of a proof.
fn is_promising(sets: &Sets, board: Board, fight: Fight) -> bool {
    if let Kind::Siege { .. } = fight.kind {
        let mut prover = Prover::new(fight, SCREEN_NODES);
        let sides = [fight.attacker(), fight.defender];
        return sides.into_iter().all(|side| prover.proof(&board, side).is_some());
    }
    Problem::sketch(board, fight).is_some_and(|sketch| is_wanted(sets, &sketch))
}

fn is_wanted(sets: &Sets, problem: &Problem) -> bool {
    sets.get(&problem.theme).is_some_and(|set| {
        set.lacks(problem.level())
            && problem.solution.right_lines().len() <= MAX_LINES
            && !set.has_twin(&problem.surroundings())
    })
}
