//! A problem as one game of an SGF collection.

use laukums::engine::go::Move;
use laukums::engine::{PerSide, Point, Side, Size};

use super::bits::{self, Bits};
use super::board::Board;
use super::intuition::Intuition;
use super::problem::{Problem, view};
use super::theme::Theme;
use crate::Result;
use crate::tree::{Right, Turn, Wrong};

pub struct Record {
    /// Learners' progress names it, so it stays when a problem's lines change.
    pub id: String,
    pub solver: Side,
    pub problem: Problem,
}

impl Record {
    pub fn new(problem: Problem, solver: Side) -> Self {
        Self {
            id: problem.board.diagram().id(&problem.theme.name(), problem.level()),
            solver,
            problem,
        }
    }

    /// Solves the position of a game afresh, whatever lines it has.
    pub fn solve(theme: Theme, game: &str, intuition: &mut Intuition) -> Result<Self> {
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
        let solver =
            if values(game, "PL").next() == Some("W") { Side::Second } else { Side::First };
        let board = Board::new(size, points("AB")?, points("AW")?);
        let board = if solver == Side::First { board } else { board.swapped() };
        let task = theme.task(&board, points("TR")?, points("SQ")?);
        let mut problem = Problem::solve(board, task, intuition)?;
        if !theme.includes(problem.theme) {
            return Err(format!("the theme is {}", problem.theme.name()).into());
        }
        problem.theme = theme;
        Ok(Self { id: values(game, "GN").next().ok_or("no id")?.to_owned(), solver, problem })
    }

    pub fn sgf(&self) -> String {
        let Problem { board, theme, solution, .. } = &self.problem;
        let size = board.size;
        let property = |name: &str, set: Bits| -> String {
            let values = set.iter().map(|at| format!("[{}]", coordinates(at.point(size))));
            if set.is_empty() {
                String::new()
            } else {
                name.to_owned() + &values.collect::<String>()
            }
        };
        let mut sgf = format!("(;GM[1]FF[4]CA[UTF-8]SZ[{}]GN[{}]", size.columns(), self.id);
        let view = view(board);
        if view != board.all {
            let corners = [view.iter().next(), view.iter().last()].into_iter().flatten();
            let corners: Vec<_> = corners.map(|at| coordinates(at.point(size))).collect();
            sgf += &format!("VW[{}]", corners.join(":"));
        }
        let shown = if self.solver == Side::First { *board } else { board.swapped() };
        let [marked, own] = self.problem.marked();
        sgf += &property("AB", shown.stones[Side::First]);
        sgf += &property("AW", shown.stones[Side::Second]);
        sgf += &(property("TR", marked) + &property("SQ", own));
        let is_own = marked.meets(board.stones[Side::First]);
        let [latvian, english] = theme.question(marked.len(), is_own, solution.length());
        let letters = [self.solver, self.solver.other()].map(|side| PerSide::new('B', 'W')[side]);
        let tree = variations(solution, letters);
        sgf + &format!("PL[{}]C[{latvian}\n\n{english}]{tree})", letters[0])
    }
}

/// The games of a collection that [`Record::sgf`] wrote.
pub fn games(collection: &str) -> impl Iterator<Item = &str> {
    collection.split_inclusive(")\n").map(str::trim_end)
}

/// The values of a root property.
pub fn values<'a>(game: &'a str, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let rest = game.find(&format!("]{name}[")).map_or("", |at| &game[at + 1 + name.len()..]);
    rest.split(']').map_while(|value| value.strip_prefix('['))
}

fn coordinates(point: Point) -> String {
    [point.column(), point.row()].map(|index| char::from(b'a' + index as u8)).iter().collect()
}

/// A pass stands for every move that is refuted as it is.
fn variations(turn: &Turn, letters @ [solver, opponent]: [char; 2]) -> String {
    let own = |play: Move| match play {
        Move::Place(point) => format!(";{solver}[{}]", coordinates(point)),
        Move::Pass => format!(";{solver}[]"),
    };
    let answer = |reply: Point| format!(";{opponent}[{}]", coordinates(reply));
    let right = turn.right.iter().map(|Right { play, then }| match then {
        Some((reply, turn)) if turn.right.is_empty() => own(*play) + &answer(*reply) + "C[RIGHT]",
        Some((reply, turn)) => own(*play) + &answer(*reply) + &variations(turn, letters),
        None => own(*play) + "C[RIGHT]",
    });
    let usual = turn.usual_reply();
    let special = turn.wrong.iter().filter(|wrong| wrong.reply != usual || wrong.is_ko).copied();
    let pass = usual.map(|reply| Wrong::new(Move::Pass, Some(reply)));
    let wrong = special.filter(|wrong| wrong.play != Move::Pass).chain(pass).map(|wrong| {
        let doubt = if wrong.is_ko { "DO[]" } else { "" };
        own(wrong.play) + doubt + &wrong.reply.map(answer).unwrap_or_default()
    });
    let branches: Vec<String> = right.chain(wrong).collect();
    match &branches[..] {
        [only] => only.clone(),
        _ => format!("({})", branches.join(")(")),
    }
}
