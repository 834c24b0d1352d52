//! Proves the shipped files again, and rates their problems.

use std::fs;
use std::path::Path;

use laukums::engine::Side;
use laukums::format::sgf;

use crate::course::{self, Course, Game, Mark, Set, Step};
use crate::go::record::{self, Record};
use crate::go::{Difficulty, GnuGo, Intuition, Theme};
use crate::lesson::{self, named};
use crate::ratings::{self, Ratings};
use crate::{Result, five, mnk, referee};

/// The solver's moves in a line of seven.
const LONG: usize = 4;

pub fn read_course(directory: &Path) -> Result<Course> {
    Ok(serde_json::from_str(&fs::read_to_string(directory.join(course::FILE))?)?)
}

/// Proves every lesson step and problem, asks GNU Go about every Go problem, and prints a table.
pub fn run(directory: &Path) -> Result<()> {
    let course = read_course(directory)?;
    println!("{} lesson steps proved", lesson::prove_course(&course)?);
    let (mut gnugo, mut intuition) = (GnuGo::start()?, Intuition::new());
    let (mut all, mut judged, mut disputed) = (Ratings::new(), 0, 0);
    println!("| Set | Problems | White to play | Seven moves or more | Missed | Ratings |");
    for set in &course.sets {
        let text = fs::read_to_string(directory.join(&set.file))?;
        let (mut ratings, mut white, mut long, mut missed) = (Ratings::new(), 0, 0, 0);
        if set.game != Game::Go {
            for step in serde_json::from_str::<Vec<Step>>(&text)? {
                white += usize::from(step.turn == Some(Mark::O));
                ratings.insert(step.id.clone(), line_problem(set, &step)?);
            }
        }
        for game in record::games(&text).filter(|_| set.game == Game::Go) {
            let Record { id, solver, problem } = go_problem(set, game, &mut intuition)?;
            let opinion = gnugo.opinion(&problem)?;
            if let Some(dispute) = opinion.disputed {
                println!("{id}: GNU Go disputes {dispute}");
                disputed += 1;
            }
            let difficulty = Difficulty::of(&problem, &mut intuition);
            judged += opinion.moves;
            white += usize::from(solver == Side::Second);
            long += usize::from(problem.level() >= LONG);
            missed += usize::from(difficulty.is_missed);
            ratings.insert(id, difficulty.rating);
        }
        let [least, most] =
            [ratings.values().min(), ratings.values().max()].map(|it| it.unwrap_or(&0));
        println!(
            "| {} | {} | {white} | {long} | {missed} | {least}–{most} |",
            set.id,
            ratings.len()
        );
        all.extend(ratings);
    }
    ratings::write(directory, &all)?;
    println!("GNU Go judged {judged} first moves and disputed {disputed}");
    if disputed == 0 { Ok(()) } else { Err("settle each dispute, or drop its problem".into()) }
}

/// Proves a problem of a line game, and returns its rating.
pub fn line_problem(set: &Set, step: &Step) -> Result<u32> {
    lesson::prove(step, set.game)?;
    if set.game == Game::Five { five::rating(step) } else { mnk::rating(step) }
}

/// Proves one game of a collection, which must be exactly what solving its position gives. The
/// application reads it too, and replays its lines.
pub fn go_problem(set: &Set, game: &str, intuition: &mut Intuition) -> Result<Record> {
    let mut prove = || {
        let theme = Theme::ALL.into_iter().find(|theme| theme.name() == set.id);
        let record = Record::solve(theme.ok_or("not a theme")?, game, intuition)?;
        if record.sgf() != game {
            return Err(format!("the proof gives {}", record.sgf()).into());
        }
        sgf::open(&sgf::Text::new(game.to_owned(), None), 0)?;
        let problem = &record.problem;
        referee::check_go(problem.board.diagram(), Side::First, None, &problem.solution)?;
        Ok(record)
    };
    named(record::values(game, "GN").next().unwrap_or(&set.file), prove())
}
