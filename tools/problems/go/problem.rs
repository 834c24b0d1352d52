//! A proved Go problem, and its line in an SGF collection.

use laukums::engine::go::Move;
use laukums::engine::{Point, Side, Size};

use super::bits::{self, Bits};
use super::board::Board;
use super::fight::{Fight, Kind};
use super::hunt::Hunt;
use super::prover::Prover;
use super::solution::{Flaw, Solver};
use super::theme::Theme;
use crate::diagram::Surroundings;
use crate::tree::{Right, Turn, Wrong};
use crate::{MAX_LEVEL, Result};

/// The longest side of what the page shows.
const MAX_VIEW: usize = 9;
/// The prover's budget for one problem. A deeper fight is not for a learner anyway.
const NODES: usize = 30_000;
const SKETCH_NODES: usize = 400;
const THREAT_NODES: usize = 150;

pub struct Problem {
    pub board: Board,
    pub fight: Fight,
    pub theme: Theme,
    pub solution: Turn,
}

impl Problem {
    /// Solves `fight` for Black, who must have exactly one winning first move.
    pub fn solve(board: Board, fight: Fight) -> Result<Self, Flaw> {
        let shown = view(&board);
        let solution = if fight.kind == Kind::Hunt {
            let mut hunt = Hunt::new(fight, NODES);
            let moves = hunt.distance(&board).ok_or(Flaw::Lost)?;
            let solution = hunt.solve(&board, moves, shown)?;
            if solution.right.len() > 1 {
                return Err(Flaw::TooEasy);
            }
            if hunt.refuses_a_capture(&board, &solution, true) {
                return Err(Flaw::Unfair);
            }
            solution
        } else {
            let mut solver = Solver::new(fight, Side::First, NODES);
            let mut solution = solver.solve(&board, 1)?;
            solver.refute(&board, &mut solution, shown)?;
            solution
        };
        Ok(Self::new(board, fight, solution))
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
        Self { board, fight, theme: Theme::of(&fight, &board, &solution), solution }
    }

    /// Solves the position of a shipped game afresh. The game must be exactly what that gives.
    pub fn prove(theme: Theme, game: &str) -> Result<Self> {
        let side = values(game, "SZ").next().ok_or("no size")?.parse()?;
        if side > bits::SIDE {
            return Err("the board is too large for the prover".into());
        }
        let size = Size::new(side, side)?;
        let points = |name| -> Result<Bits> {
            let point = |value: &str| match *value.as_bytes() {
                [x @ b'a'..=b'z', y @ b'a'..=b'z'] => {
                    size.point((x - b'a').into(), (y - b'a').into())
                }
                _ => None,
            };
            Ok(values(game, name).map(point).collect::<Option<_>>().ok_or("not a point")?)
        };
        let board = Board::new(size, points("AB")?, points("AW")?);
        let problem = Self::solve(board, theme.fight(&board, points("TR")?))?;
        if problem.theme != theme {
            return Err(format!("the theme is {}", problem.theme.name()).into());
        }
        if problem.sgf() != game {
            return Err(format!("the proof gives {}", problem.sgf()).into());
        }
        Ok(problem)
    }

    pub fn level(&self) -> usize {
        self.solution.length().min(MAX_LEVEL)
    }

    pub fn id(&self) -> String {
        self.board.diagram().id(&self.theme.name(), self.level())
    }

    pub fn surroundings(&self) -> Surroundings {
        let first = self.solution.right_points().next().expect("a pass solves no problem");
        self.board.diagram().around(first, 3)
    }

    pub fn sgf(&self) -> String {
        let Board { size, stones, .. } = self.board;
        let list = |set: Bits| -> String {
            set.iter().map(|at| format!("[{}]", coordinates(at.point(size)))).collect()
        };
        let marked = self.fight.chain(&self.board);
        let mut sgf = format!("(;GM[1]FF[4]CA[UTF-8]SZ[{}]GN[{}]", size.columns(), self.id());
        let view = view(&self.board);
        if view != self.board.all {
            let corners = [view.iter().next(), view.iter().last()].into_iter().flatten();
            let corners: Vec<_> = corners.map(|at| coordinates(at.point(size))).collect();
            sgf += &format!("VW[{}]", corners.join(":"));
        }
        let [black, white] = Side::BOTH.map(|side| list(stones[side]));
        let [latvian, english] = self.theme.question(marked.len(), self.solution.length());
        let (marks, tree) = (list(marked), variations(&self.solution));
        sgf + &format!("AB{black}AW{white}TR{marks}PL[B]C[{latvian}\n\n{english}]{tree})")
    }
}

/// The games of a collection that [`Problem::sgf`] wrote.
pub fn games(collection: &str) -> impl Iterator<Item = &str> {
    collection.split_inclusive(")\n").map(str::trim_end)
}

/// The values of a root property.
pub fn values<'a>(game: &'a str, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let rest = game.find(&format!("]{name}[")).map_or("", |at| &game[at + 1 + name.len()..]);
    rest.split(']').map_while(|value| value.strip_prefix('['))
}

/// All of a small board; of a larger one, the stones with a margin where there is room for it.
fn view(board: &Board) -> Bits {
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

fn coordinates(point: Point) -> String {
    [point.column(), point.row()].map(|index| char::from(b'a' + index as u8)).iter().collect()
}

fn variations(turn: &Turn) -> String {
    let black = |play: Move| match play {
        Move::Place(point) => format!(";B[{}]", coordinates(point)),
        Move::Pass => ";B[]".to_owned(),
    };
    let white = |reply: Point| format!(";W[{}]", coordinates(reply));
    let right = turn.right.iter().map(|Right { play, then }| match then {
        Some((reply, turn)) => black(*play) + &white(*reply) + &variations(turn),
        None => black(*play) + "C[RIGHT]",
    });
    let wrong = turn.wrong.iter();
    let wrong =
        wrong.map(|Wrong { play, reply }| black(*play) + &reply.map(white).unwrap_or_default());
    let branches: Vec<String> = right.chain(wrong).collect();
    match &branches[..] {
        [only] => only.clone(),
        _ => format!("({})", branches.join(")(")),
    }
}
