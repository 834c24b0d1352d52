//! A proved Go problem. Its solver is always Black here, whichever colour its file shows.

use laukums::engine::Side;

use super::bits::Bits;
use super::board::Board;
use super::contest::{Contest, Prize};
use super::fight::{Fight, Kind};
use super::hunt::Hunt;
use super::intuition::Intuition;
use super::prover::Prover;
use super::siege::Siege;
use super::solution::{Flaw, Solver};
use super::theme::Theme;
use crate::MAX_LEVEL;
use crate::diagram::Surroundings;
use crate::tree::Turn;

/// The longest side of what the page shows.
const MAX_VIEW: usize = 9;
/// The budgets for one problem. A deeper fight is not for a learner anyway.
const PROVER_NODES: usize = 30_000;
const READER_NODES: usize = 250_000;
const ENDGAME_NODES: usize = 100_000;
const SKETCH_NODES: usize = 400;
const THREAT_NODES: usize = 150;

#[derive(Clone, Copy, Debug)]
pub enum Task {
    Fight(Fight),
    Siege(Siege),
    Endgame,
}

pub struct Problem {
    pub board: Board,
    pub task: Task,
    pub theme: Theme,
    pub solution: Turn,
    /// How many positions it takes to find the first move.
    pub effort: usize,
}

impl Problem {
    /// There must be exactly one winning first move.
    pub fn solve(board: Board, task: Task, intuition: &mut Intuition) -> Result<Self, Flaw> {
        let mut contest = match task {
            Task::Fight(fight) => return Self::of_fight(board, fight),
            Task::Siege(siege) => Contest::of_siege(&board, siege, Side::First, READER_NODES)?,
            Task::Endgame => {
                let area = intuition.area(&board, Side::First).len() as isize;
                let guess = 2 * area - board.all.len() as isize;
                Contest::of_endgame(&board, Side::First, guess, ENDGAME_NODES)?
            }
        };
        let (solution, effort) = contest.solve(&board, 1, intuition)?;
        let theme = match (task, contest.prize) {
            (Task::Siege(race), Prize::Outright) if !race.rival.is_empty() => Theme::Race,
            (Task::Siege(race), _) if !race.rival.is_empty() => return Err(Flaw::Undecided),
            (Task::Siege(siege), Prize::Outright) if siege.defender == Side::First => Theme::Live,
            (Task::Siege(_), Prize::Outright) => Theme::Kill,
            (_, Prize::Ko) => Theme::Ko,
            (_, Prize::Seki) => Theme::Seki,
            // The best count must not hang on who wins a ko.
            _ if solution.has_ko() => return Err(Flaw::Undecided),
            _ => Theme::Endgame,
        };
        Ok(Self { board, task, theme, solution, effort })
    }

    fn of_fight(board: Board, fight: Fight) -> Result<Self, Flaw> {
        let shown = view(&board);
        let (solution, depth) = if fight.kind == Kind::Hunt {
            let mut hunt = Hunt::new(fight, PROVER_NODES);
            let moves = hunt.distance(&board).ok_or(Flaw::Lost)?;
            let solution = hunt.solve(&board, moves, shown)?;
            if solution.right.len() > 1 {
                return Err(Flaw::TooEasy);
            }
            if hunt.refuses_a_capture(&board, &solution, true) {
                return Err(Flaw::Unfair);
            }
            (solution, moves)
        } else {
            let mut solver = Solver::new(fight, Side::First, PROVER_NODES);
            let mut solution = solver.solve(&board, 1)?;
            solver.refute(&board, &mut solution, shown)?;
            (solution, fight.max_depth(Side::First))
        };
        let effort = Prover::effort(fight, &board, Side::First, depth);
        Ok(Self { effort, ..Self::new(board, fight, solution) })
    }

    /// A cheap guess at the problem: it has one line, and is not proved.
    pub fn sketch(board: Board, fight: Fight) -> Option<Self> {
        // The other side, moving first, must have a way to win too.
        let mut prover = Prover::new(Fight::chase(&board, fight.target), THREAT_NODES);
        prover.proof(&board, Side::Second)?;
        let line = if fight.kind == Kind::Hunt {
            // A long ladder is worth a closer look.
            let by_ataris = prover.attempt(&board, Side::First, 0).is_some();
            let mut hunt = Hunt::new(fight, SKETCH_NODES * if by_ataris { 10 } else { 1 });
            let moves = hunt.distance(&board)?;
            hunt.sketch(&board, moves)?
        } else {
            Solver::new(fight, Side::First, SKETCH_NODES).sketch(&board)?
        };
        Some(Self::new(board, fight, line))
    }

    fn new(board: Board, fight: Fight, solution: Turn) -> Self {
        let theme = Theme::of(&fight, &board, &solution);
        Self { board, task: Task::Fight(fight), theme, solution, effort: 0 }
    }

    /// The solver's moves in the main line.
    pub fn level(&self) -> usize {
        self.solution.length().min(MAX_LEVEL)
    }

    /// The points that a solver would look at first, on `board`.
    pub fn arena(&self, board: &Board) -> Bits {
        match self.task {
            Task::Fight(fight) => fight.near(board, Side::First),
            Task::Siege(siege) => siege.arena,
            Task::Endgame => board.all,
        }
    }

    /// The chain that the question is about, and the solver's own in a race.
    pub fn marked(&self) -> [Bits; 2] {
        let stones = match self.task {
            Task::Fight(fight) => [fight.target, Bits::NONE],
            Task::Siege(siege) => [siege.target, siege.rival],
            Task::Endgame => [Bits::NONE; 2],
        };
        stones.map(|stone| self.board.chain(stone))
    }

    /// A group has the same whether it is to be killed or saved.
    pub fn surroundings(&self) -> Surroundings {
        let first = self.solution.right_points().next().expect("a pass solves no problem");
        let is_saved = matches!(self.task, Task::Siege(siege) if siege.defender == Side::First);
        let board = if is_saved { self.board.swapped() } else { self.board };
        board.diagram().around(first, 3)
    }
}

/// All of a small board; of a larger one, the stones with a margin where there is room for it.
pub fn view(board: &Board) -> Bits {
    if board.size.columns() <= MAX_VIEW {
        return board.all;
    }
    let stones = board.all - board.empty();
    let span = |along: fn(Bits) -> usize| {
        let ends = |set: Bits| {
            set.iter()
                .map(along)
                .fold((usize::MAX, 0), |(low, high), it| (low.min(it), high.max(it)))
        };
        let (low, high) = ends(stones.grown() & board.all);
        let (low, high) = if high - low < MAX_VIEW { (low, high) } else { ends(stones) };
        low..=high
    };
    let (columns, rows) = (span(|at| at.coordinates().0), span(|at| at.coordinates().1));
    rows.flat_map(|row| columns.clone().map(move |column| Bits::at(column, row))).collect()
}
