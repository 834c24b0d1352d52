//! Proves the shipped files again.

use std::fs;
use std::path::Path;

use laukums::engine::Side;
use laukums::format::sgf;

use crate::course::{self, Course, Game, Set, Step};
use crate::go::problem::{self, Problem};
use crate::go::{GnuGo, Theme};
use crate::lesson::{self, named};
use crate::{MAX_LEVEL, Result, referee};

pub fn read_course(directory: &Path) -> Result<Course> {
    Ok(serde_json::from_str(&fs::read_to_string(directory.join(course::FILE))?)?)
}

/// Proves every lesson step and problem, and asks GNU Go about every Go problem.
pub fn run(directory: &Path) -> Result<()> {
    let course = read_course(directory)?;
    println!("{} lesson steps proved", lesson::prove_course(&course)?);
    let mut gnugo = GnuGo::start()?;
    let (mut judged, mut disputed) = (0, 0);
    for set in &course.sets {
        let text = fs::read_to_string(directory.join(&set.file))?;
        let mut ids = Vec::new();
        match set.game {
            Game::Go => {
                for game in problem::games(&text) {
                    let problem = go_problem(set, game)?;
                    let opinion = gnugo.opinion(&problem)?;
                    for dispute in &opinion.disputed {
                        println!("{}: GNU Go disputes {dispute}", problem.id());
                    }
                    judged += opinion.moves;
                    disputed += opinion.disputed.len();
                    ids.push(problem.id());
                }
            }
            Game::Mnk => {
                for step in serde_json::from_str::<Vec<Step>>(&text)? {
                    lesson::prove(&step, Game::Mnk)?;
                    ids.push(step.id);
                }
            }
        }
        let count = |level| ids.iter().filter(|id| id.contains(&format!("-{level}-"))).count();
        let levels: Vec<usize> = (1..=MAX_LEVEL).map(count).collect();
        println!("{}: {} proved, by level {levels:?}", set.id, ids.len());
    }
    println!("GNU Go judged {judged} first moves and disputed {disputed}");
    if disputed == 0 { Ok(()) } else { Err("settle each dispute, or drop its problem".into()) }
}

/// Proves one game of a collection, and has the application read it and replay its lines.
pub fn go_problem(set: &Set, game: &str) -> Result<Problem> {
    let prove = || {
        let theme = Theme::ALL.into_iter().find(|theme| theme.name() == set.id);
        let problem = Problem::prove(theme.ok_or("not a theme")?, game)?;
        sgf::open(&sgf::Text::new(game.to_owned(), None), 0)?;
        referee::check_go(problem.board.diagram(), Side::First, None, &problem.solution)?;
        Ok(problem)
    };
    named(problem::values(game, "GN").next().unwrap_or(&set.file), prove())
}
