//! Finds problems of five in a row in seeded games between two careless players.

use std::fs;
use std::path::Path;

use laukums::bot::Budget;
use laukums::bot::mnk::Bot;
use laukums::bot::mnk::lab::{self, Cell, Geometry, Outlook};
use laukums::engine::mnk::{Position, Rules, Setup};
use laukums::engine::{Grade, Point, Side, Size};

use super::prover::{Board, Means, Prover, WORDS, passed, replies};
use super::solution;
use crate::course::{Game, Goal, Mark, Step, Text};
use crate::diagram::Diagram;
use crate::selection::Selection;
use crate::{MAX_LEVEL, Result, lesson};

const SIDE: usize = 15;
const GRADES: [u8; 3] = [3, 4, 5];
/// The stones span at most so many lines, so that a phone can show them large.
const WIDEST: usize = 9;
const MAX_LINES: usize = 6;
/// Stones this near to the answer make two problems alike.
const REACH: isize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Theme {
    Forks,
    Fours,
    /// The first move is no four.
    Attack,
    Defence,
    /// White wins only because Black may not block.
    Fouls,
}

/// Each with its set's id, and how many problems are wanted of one move, of two, and so on.
const THEMES: [(Theme, &str, [usize; MAX_LEVEL]); 5] = [
    (Theme::Fouls, "fouls", [0, 8, 18, 4, 2, 0, 0]),
    (Theme::Defence, "defence", [0, 0, 24, 0, 0, 0, 0]),
    (Theme::Attack, "attack", [0, 0, 0, 30, 0, 0, 0]),
    (Theme::Fours, "fours", [0, 0, 0, 18, 18, 14, 10]),
    (Theme::Forks, "forks", [0, 12, 48, 0, 0, 0, 0]),
];

/// Writes all five sets. A game gives at most one problem.
pub fn run(directory: &Path, seeds: u64) -> Result<()> {
    let size = Size::new(SIDE, SIDE)?;
    let [freestyle, renju] =
        [Setup::five(size, Rules::Freestyle)?, Setup::five(size, Rules::Renju)?];
    let geometries = [Geometry::new(freestyle), Geometry::new(renju)];
    for (first, (theme, name, wanted)) in (0..).zip(THEMES) {
        let (mut set, mut bot) = (Selection::new(wanted), Bot::new(first));
        let setup = if theme == Theme::Fouls { renju } else { freestyle };
        for seed in 0..seeds {
            if set.missing() == [0; MAX_LEVEL] {
                break;
            }
            let grade = Grade::new(GRADES[seed as usize % GRADES.len()]).ok_or("no such grade")?;
            for position in game(&mut bot, setup, grade) {
                if add(&mut set, name, theme, &position, &geometries)? {
                    break;
                }
            }
        }
        println!("{name}: short of its quota by {:?}", set.missing());
        let text = format!("[\n{}\n]\n", set.texts().collect::<Vec<_>>().join(",\n"));
        fs::write(directory.join(format!("five-{name}.json")), text)?;
    }
    Ok(())
}

/// The positions of one game, until its stones have spread too far.
fn game(bot: &mut Bot, setup: Setup, grade: Grade) -> Vec<Position> {
    let (mut position, mut positions) = (Position::new(setup, Side::First), Vec::new());
    let span = |moves: &[Point], line: fn(Point) -> usize| {
        let lines = || moves.iter().copied().map(line);
        lines().max().unwrap_or(0) + 1 - lines().min().unwrap_or(0)
    };
    while let Some(decision) = bot.choose(&position, grade, &Budget::work(1))
        && span(position.moves(), Point::row).max(span(position.moves(), Point::column)) <= WIDEST
    {
        positions.push(position.clone());
        _ = position.play(decision.advice.point);
    }
    positions
}

/// False if the position makes no problem that the set lacks.
fn add(
    set: &mut Selection,
    name: &str,
    theme: Theme,
    position: &Position,
    [freestyle, renju]: &[Geometry<WORDS>; 2],
) -> Result<bool> {
    let is_renju = theme == Theme::Fouls;
    let board = Board::of(position, if is_renju { renju } else { freestyle });
    let Some((goal, moves, key)) = theme.find(&board, set) else { return Ok(false) };
    let diagram = Diagram { size: position.setup().size(), stones: position.stones_by_colour() };
    let shape = diagram.around(board.geometry.point(key), REACH);
    let wins_anyway = || Prover::new(Means::Fours).wins(&Board::of(position, freestyle), MAX_LEVEL);
    if set.has_twin(&shape) || is_renju && wins_anyway() {
        return Ok(false);
    }
    let step = Step {
        id: diagram.id(name, moves),
        say: question(&goal, moves, is_renju),
        board: diagram.rows(),
        turn: (board.mover() == Side::Second).then_some(Mark::O),
        renju: is_renju,
        goal: Some(goal),
        ..Step::default()
    };
    let step = lesson::filled(&step, Game::Five)?;
    let is_brief = step.right.len() <= MAX_LINES;
    if is_brief {
        set.add(step.id.clone(), moves, shape, serde_json::to_string(&step)?);
    }
    Ok(is_brief)
}

impl Theme {
    /// The goal, its number of moves, and the only first move that reaches it.
    fn find(self, board: &Board, set: &Selection) -> Option<(Goal, usize, Cell)> {
        let limit = (1..=MAX_LEVEL).rfind(|&level| set.lacks(level))?;
        let is_forced = matches!(lab::outlook(board), Outlook::Forced(_) | Outlook::Lost { .. });
        // Any four would put a loss off by a move, and so count as a defence.
        let can_delay = self == Self::Defence && !board.fours(board.mover()).is_empty();
        if is_forced || can_delay || self == Self::Fouls && board.mover() == Side::First {
            return None;
        }
        let by_fours = matches!(self, Self::Fours | Self::Fouls);
        let mut prover = Prover::new(if by_fours { Means::Fours } else { Means::Any });
        let attack = if self == Self::Defence { passed(board) } else { board.clone() };
        let moves = prover.distance(&attack, limit).filter(|&moves| set.lacks(moves))?;
        let keys = match self {
            Self::Defence => holding(&mut prover, board, moves),
            _ => solution::winning(&mut prover, board, moves),
        };
        let [key] = keys[..] else { return None };
        let is_quiet = !board.fours(board.mover()).contains(key);
        let has_shortcut = || Prover::new(Means::Any).wins(board, (moves - 1).min(3));
        let goal = match self {
            Self::Forks => Goal::Win(moves),
            Self::Attack if is_quiet && !Prover::new(Means::Fours).wins(board, MAX_LEVEL) => {
                Goal::Win(moves)
            }
            Self::Fours | Self::Fouls if !has_shortcut() => Goal::Fours(moves),
            // The move must not merely put the loss off.
            Self::Defence
                if !Prover::new(Means::Fours).wins(&board.after(key), MAX_LEVEL)
                    && !prover.wins(&board.after(key), 4) =>
            {
                Goal::Hold(moves)
            }
            _ => return None,
        };
        Some((goal, moves, key))
    }
}

/// Up to two of the moves that leave the opponent no win within `moves`.
fn holding(prover: &mut Prover, board: &Board, moves: usize) -> Vec<Cell> {
    replies(board).into_iter().filter(|&it| !prover.wins(&board.after(it), moves)).take(2).collect()
}

fn question(goal: &Goal, moves: usize, is_renju: bool) -> Text {
    let [latvian, english] = match goal {
        Goal::Fours(_) => [
            format!("Uzvari {moves} gājienos, uzbrūkot tikai ar četriniekiem."),
            format!("Win in {moves} moves, attacking only with fours."),
        ],
        Goal::Hold(_) => [
            format!("Atrodi vienīgo gājienu, kas neļauj pretiniekam uzvarēt {moves} gājienos."),
            format!(
                "Find the only move that stops your opponent from winning within {moves} moves."
            ),
        ],
        _ => [format!("Uzvari {moves} gājienos."), format!("Win in {moves} moves.")],
    };
    match is_renju {
        true => [format!("Rendzju. {latvian}"), format!("Renju. {english}")],
        false => [latvian, english],
    }
}
