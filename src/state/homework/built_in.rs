//! The built-in problems and lessons, written out as records that a teacher may change and send.

use crate::engine::{Annotations, Game, NodeId, PointSet};
use crate::format::course::Course;
use crate::format::problem::marks;
use crate::state::shared::course::{self, Entry, Shelf, words};
use crate::state::shared::game_name;
use crate::state::shared::puzzle::{Correctness, Problem};
use crate::text::{Language, Text, t};

pub const COUNTS: [usize; 5] = [1, 3, 6, 12, 20];

/// A built-in problem refutes every wrong move, which would fill a link. Only so many are kept.
const WRONG_FIRST_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// An index into the themes, which the lessons follow.
    pub source: usize,
    pub level: usize,
    pub count: usize,
}

impl Default for Selection {
    fn default() -> Self {
        Self { source: 0, level: 1, count: 6 }
    }
}

/// What [`Selection::source`] may be, and how many of those are themes.
pub fn sources(course: &Course) -> (Vec<Text>, usize) {
    let named = |game, name| Text::join(" · ", [game_name(course::kind(game)), name]);
    let themes = course.sets.iter().map(|set| named(set.game, words(&set.title)));
    let lessons = course.chapters.iter().map(|it| t!(lesson_named, title = words(&it.title)));
    (themes.chain(lessons).collect(), course.sets.len())
}

impl Selection {
    /// Of a theme, those nearest to the level, the easier first. Of a lesson, every step that asks
    /// for a move. None is among `known`.
    pub fn pick(
        self,
        shelf: &Shelf,
        known: &[Option<u32>],
        language: Language,
        seed: u64,
    ) -> Vec<Game> {
        let Some(course) = shelf.course() else { return Vec::new() };
        let is_new =
            |game: &Game| !known.contains(&Problem::of(game.borrowed()).and_then(|it| it.id()));
        let Some(set) = course.sets.get(self.source) else {
            let Some(chapter) = course.chapters.get(self.source - course.sets.len()) else {
                return Vec::new();
            };
            let steps = chapter.steps.iter().filter_map(|step| {
                let said = [&step.say, &step.done, &step.miss].map(|it| words(it).say(language));
                record(&course::problem(chapter.game, step)?, &said)
            });
            return steps.filter(is_new).collect();
        };
        let mut entries: Vec<_> = shelf.problems(self.source).iter().collect();
        let rating = |entry: &Entry| shelf.ratings().get(&entry.id).copied().unwrap_or_default();
        fastrand::Rng::with_seed(seed).shuffle(&mut entries);
        entries.sort_by_key(|entry| course::level(rating(entry)).abs_diff(self.level));
        let problems = entries.into_iter().filter_map(|entry| {
            let (problem, question) = entry.open(set.game)?;
            let game = record(&problem, &[question.say(language), String::new(), String::new()])?;
            is_new(&game).then_some((rating(entry), game))
        });
        let mut problems: Vec<_> = problems.take(self.count).collect();
        problems.sort_by_key(|&(rating, _)| rating);
        problems.into_iter().map(|(_, game)| game).collect()
    }
}

/// The three texts are the question, and what to say of a right line and of a wrong one.
fn record(problem: &Problem, [question, praise, blame]: &[String; 3]) -> Option<Game> {
    let (solution, solver) = (&problem.solution, problem.solver);
    let mut game = problem.start.position_at(problem.start.head())?;
    let asked = game.ask(question);
    let Annotations { markup, view, .. } =
        solution.tree.annotations(NodeId::ROOT).cloned().unwrap_or_default();
    game.rewrite(asked, |said| (said.markup, said.view) = (markup, view));

    let mut pending = vec![(NodeId::ROOT, asked)];
    while let Some((node, place)) = pending.pop() {
        let is_wrong = |node| solution.standing(node) == Correctness::Wrong;
        let right: Vec<_> = solution.moves(node).filter(|&(it, _)| !is_wrong(it)).collect();
        for &(child, play) in &right {
            let reply =
                solution.next(child).filter(|_| solution.standing(child) != Correctness::Solved);
            let line: Vec<_> = [play].into_iter().chain(reply.map(|(_, play)| play)).collect();
            let (last, end) = (reply.map_or(child, |(node, _)| node), game.add_line(place, &line)?);
            if solution.standing(last) != Correctness::Solved {
                pending.push((last, end));
                continue;
            }
            let mover = if reply.is_some() { solver.other() } else { solver };
            game.rewrite(end, |said| {
                marks::set_right(said, true, solver, mover);
                said.comment.clone_from(praise);
            });
        }
        let near = right.iter().filter_map(|&(_, play)| play).collect::<PointSet>().grown();
        let near = (near & PointSet::all(game.size())) - problem.stones();
        let tempting = near.iter().filter_map(|point| {
            let child = solution.follow(node, Some(point)).filter(|&it| is_wrong(it))?;
            let line: Vec<_> =
                [Some(point)].into_iter().chain(solution.next(child).map(|it| it.1)).collect();
            (problem.after(&problem.trace(&line)).1 == line.len()).then_some(line)
        });
        for line in tempting.take(if node == NodeId::ROOT { WRONG_FIRST_MOVES } else { 0 }) {
            let end = game.add_line(place, &line)?;
            game.rewrite(end, |said| said.comment.clone_from(blame));
        }
    }
    Some(game)
}
