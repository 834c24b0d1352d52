//! Finds tic-tac-toe problems in seeded games between two careless players.

use std::fs;
use std::path::Path;

use laukums::bot::go::lab::Rng;
use laukums::engine::{PerSide, Size};

use super::search::{Cells, Search, each};
use super::solution;
use crate::course::{Game, Goal, Step, Text};
use crate::diagram::Diagram;
use crate::selection::Selection;
use crate::{MAX_LEVEL, Result, lesson};

/// The side of the board, the win length, and the longest win that is searched for there.
const BOARDS: [(usize, usize, usize); 9] = [
    (3, 3, 3),
    (4, 3, 3),
    (4, 4, 4),
    (5, 4, 7),
    (6, 4, 5),
    (6, 5, 6),
    (7, 4, 3),
    (7, 5, 5),
    (8, 5, 4),
];
const WINS: [usize; MAX_LEVEL] = [8, 14, 16, 12, 8, 5, 0];
const HOLDS: [usize; MAX_LEVEL] = [8, 12, 12, 8, 5, 2, 0];
const MAX_LINES: usize = 8;
/// A move that holds must still do so when the opponent gets this many moves more.
const HOLD_MARGIN: usize = 2;

/// Writes both sets. A game gives at most one problem, and the boards take turns at each level.
pub fn run(directory: &Path, seeds: u64) -> Result<()> {
    let (mut wins, mut holds) = (Selection::new(WINS), Selection::new(HOLDS));
    for seed in 0..seeds {
        let (side, length, depth) = BOARDS[seed as usize % BOARDS.len()];
        let mut search = Search::new(Size::new(side, side)?, length);
        let Some((crosses, noughts)) = position(&search, &mut Rng::new(seed)) else { continue };
        let lacking = |set: &Selection| (1..=depth).rfind(|&level| set.lacks(level));
        let Some(depth) = lacking(&wins).max(lacking(&holds)) else { continue };
        let found = match search.distance(crosses, noughts, depth) {
            Some(moves) if wins.lacks(moves) => {
                win(&mut search, crosses, noughts, moves).map(|at| (at, Goal::Win(moves), moves))
            }
            Some(_) => None,
            None => hold(&mut search, crosses, noughts, depth)
                .filter(|&(_, moves)| holds.lacks(moves))
                .map(|(at, moves)| (at, Goal::Hold(moves), moves)),
        };
        let Some((at, goal, level)) = found else { continue };
        let (set, name) = match goal {
            Goal::Win(_) => (&mut wins, "win"),
            _ => (&mut holds, "hold"),
        };
        let points = |cells| each(cells).map(|cell| search.point(cell)).collect();
        let stones = PerSide::new(points(crosses), points(noughts));
        let diagram = Diagram { size: search.size, stones };
        let shape = diagram.around(search.point(at), side.min(5) as isize - 1);
        if set.has_twin(&shape) {
            continue;
        }
        let step = Step {
            id: diagram.id(name, level),
            say: question(&goal, level, length),
            board: diagram.rows(),
            length: Some(length),
            goal: Some(goal),
            ..Step::default()
        };
        let step = lesson::filled(&step, Game::Mnk)?;
        if step.right.len() <= MAX_LINES {
            set.add(step.id.clone(), level, shape, serde_json::to_string(&step)?);
        }
    }
    for (name, set) in [("win", wins), ("hold", holds)] {
        println!("{name}: short of its quota by {:?}", set.missing());
        let text = format!("[\n{}\n]\n", set.texts().collect::<Vec<_>>().join(",\n"));
        fs::write(directory.join(format!("mnk-{name}.json")), text)?;
    }
    Ok(())
}

/// The crosses and noughts of an unfinished game with the crosses to move. Either may have begun.
fn position(search: &Search, rng: &mut Rng) -> Option<(Cells, Cells)> {
    let (area, length) = (search.size.columns() * search.size.rows(), search.length());
    let moves = 2 * length - 4 + rng.below(area / 3 + 1);
    let (mut own, mut other) = (0, 0);
    for number in 0..moves {
        // Only the last two moves may overlook a line that is about to be completed.
        let careless = number + 2 >= moves && rng.chance(20);
        let threats = search.threats(other, own);
        let at = if threats != 0 && !careless {
            each(threats).next()?
        } else {
            let (first, second) = if rng.chance(50) { (own, other) } else { (other, own) };
            let ranked = search.ranked(first, second, length);
            *ranked.get(rng.below(2 + area / 8))?
        };
        if at & search.threats(own, other) != 0 {
            return None;
        }
        (own, other) = (other, own | at);
    }
    Some((own, other))
}

/// The first move of a win in `moves`, if there is only one and it is not a forced block.
fn win(search: &mut Search, own: Cells, other: Cells, moves: usize) -> Option<Cells> {
    let first = solution::winning(search, own, other, moves);
    (first.count_ones() == 1 && first & search.threats(other, own) == 0).then_some(first)
}

/// The only move that holds, and how many moves the opponent needs after the best of the others.
fn hold(search: &mut Search, own: Cells, other: Cells, depth: usize) -> Option<(Cells, usize)> {
    search.distance(other, own, depth)?;
    let (mut holding, mut slowest) = (None, 0);
    for at in search.ranked(other, own, depth) {
        match search.distance(other, own | at, depth) {
            Some(distance) => slowest = slowest.max(distance),
            None if holding.is_some() => return None,
            None => holding = Some(at),
        }
    }
    let at = holding.filter(|_| slowest > 0)?;
    (!search.wins(other, own | at, slowest + HOLD_MARGIN)).then_some((at, slowest))
}

fn question(goal: &Goal, moves: usize, length: usize) -> Text {
    let (latvian, english) = match (goal, moves) {
        (Goal::Win(_), 1) => ("Uzvari ar vienu gājienu.".into(), "Win in one move.".into()),
        (Goal::Win(_), _) => {
            (format!("Uzvari {moves} gājienos."), format!("Win in {moves} moves."))
        }
        (_, 1) => (
            "Neļauj nullītēm uzvarēt ar nākamo gājienu.".into(),
            "Stop O from winning with its next move.".into(),
        ),
        _ => (
            format!("Atrodi vienīgo gājienu, kas neļauj nullītēm uzvarēt {moves} gājienos."),
            format!("Find the only move that stops O from winning within {moves} moves."),
        ),
    };
    [
        format!("{latvian} Vajag {length} zīmes pēc kārtas."),
        format!("{english} It takes {length} in a row."),
    ]
}
