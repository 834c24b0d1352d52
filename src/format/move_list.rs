//! Games of five in a row as bare moves: a list such as `h8i9g7`, and Piskvork's `.psq`.
//!
//! Both are read by spelling them as SGF, whose reader has the rules and the notices.

use std::fmt::Write;

use super::sgf::{self, Error};
use crate::engine::mnk::Position;
use crate::engine::{PerSide, Point, Side, Size};

const PSQ_HEADING: &str = "Piskvorky";
/// A list that does not fit the board in use is put on the first of these that it does.
const USUAL_SIDES: [usize; 3] = [15, 19, 20];
/// No board has more points. Whatever follows so many is never reached.
const MOST_MOVES: usize = 401;

/// A column and a row, counted from 1.
type Coordinates = [usize; 2];

/// `None` if `text` is in neither format. A list says nothing of its board, and is put on `usual`.
pub(crate) fn as_sgf(text: &str, usual: Size) -> Option<Result<String, Error>> {
    let text = text.trim_start_matches('\u{FEFF}').trim();
    match text.split_at_checked(PSQ_HEADING.len()) {
        Some((heading, rest)) if heading.eq_ignore_ascii_case(PSQ_HEADING) => Some(psq(rest)),
        _ => match names(text) {
            // Text before a record may begin with anything.
            (moves, false) if moves.len() < 2 || text.contains("(;") => None,
            (moves, false) => Some(Err(Error::NoPoint(moves.len() + 1))),
            (moves, true) => (!moves.is_empty()).then(|| list(&moves, usual)),
        },
    }
}

/// Such as `Piskvorky 15x15, 11:11, 0`, then `x,y,milliseconds` for each move from the top left.
/// The lines after the moves may name the tournament, and so the rules.
fn psq(text: &str) -> Result<String, Error> {
    let mut lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).peekable();
    let sides = lines.next().and_then(|line| pair(line.split([',', 'x', 'X'])));
    let size = sides.and_then(|[columns, rows]| Size::new(columns, rows).ok());
    let size = size.ok_or(Error::FiveBoardSize)?;
    let mut moves = Vec::new();
    while let Some([x, y]) = lines.peek().and_then(|line| pair(line.split(','))) {
        let point = x.checked_sub(1).zip(y.checked_sub(1)).and_then(|(x, y)| size.point(x, y));
        moves.push(point.ok_or(Error::OffBoard(moves.len() + 1))?);
        lines.next();
    }
    let rules = lines.filter(|line| line.contains(',')).find_map(sgf::named_rules);
    Ok(spell(size, rules.map_or("", sgf::rules_name), &moves))
}

fn pair<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Option<Coordinates> {
    let mut next = || numbers.next()?.trim().parse().ok();
    Some([next()?, next()?])
}

/// The points of `h8i9`, `H8, I9` or `1. h8 2. i9`, with rows counted from the bottom, and whether
/// that was all of the text. A swap changes the players and not the stones, and so is passed over.
fn names(text: &str) -> (Vec<Coordinates>, bool) {
    let is_separator = |it: char| it.is_whitespace() || ",;-–\"“”„«»".contains(it);
    let mut moves = Vec::new();
    for word in text.split(is_separator).filter(|word| !word.eq_ignore_ascii_case("swap")) {
        let unnumbered = word.trim_start_matches(|it: char| it.is_ascii_digit());
        let mut rest = unnumbered.trim_matches(['.', ')', ':']);
        while !rest.is_empty() {
            let Some((name, after)) = first_name(rest) else { return (moves, false) };
            moves.push(name);
            rest = after;
        }
    }
    (moves, true)
}

/// The point that `text` begins with, and what follows it.
fn first_name(text: &str) -> Option<(Coordinates, &str)> {
    let column =
        text.bytes().next()?.to_ascii_lowercase().checked_sub(b'a').filter(|&it| it < 26)?;
    let after = text[1..].trim_start_matches(|it: char| it.is_ascii_digit());
    Some(([usize::from(column) + 1, text[1..text.len() - after.len()].parse().ok()?], after))
}

fn list(moves: &[Coordinates], usual: Size) -> Result<String, Error> {
    let on = |size: Size| -> Result<_, Error> {
        let point = |&[x, y]: &Coordinates| size.point(x - 1, size.rows().checked_sub(y)?);
        let points =
            moves.iter().zip(1..).map(|(at, number)| point(at).ok_or(Error::OffBoard(number)));
        Ok(spell(size, "", &points.collect::<Result<Vec<_>, _>>()?))
    };
    let others = USUAL_SIDES.into_iter().filter_map(|side| Size::new(side, side).ok());
    others.fold(on(usual), |spelled, size| spelled.or_else(|_| on(size)))
}

fn spell(size: Size, rules: &str, moves: &[Point]) -> String {
    let mut text = format!("(;GM[4]SZ[{}:{}]RU[{rules}]", size.columns(), size.rows());
    for (&point, colour) in moves.iter().take(MOST_MOVES).zip(["B", "W"].iter().cycle()) {
        // Writing to a string cannot fail.
        _ = write!(text, ";{colour}[{}]", sgf::spell_point(point));
    }
    text + ")"
}

/// The moves that lead to `position` from an empty board. Set-up stones come first, in turns.
/// `None` unless Black and White could have taken turns so.
fn moves(position: &Position) -> Option<Vec<Point>> {
    let played = position.moves().iter().copied().collect();
    let [black, white] = Side::BOTH.map(|it| position.stones_by_colour()[it] - played);
    let mut white = white.iter();
    let set_up = black.iter().flat_map(|stone| [Some(stone), white.next()]).flatten();
    let moves: Vec<_> = set_up.chain(position.moves().iter().copied()).collect();
    let mut replayed =
        Position::with_stones(position.setup(), PerSide::default(), Side::First).ok()?;
    moves.iter().try_for_each(|&point| replayed.play(point)).ok()?;
    let facts = |it: &Position| (it.stones_by_colour(), it.next_colour());
    (facts(&replayed) == facts(position)).then_some(moves)
}

/// `None` for a position that no game leads to. Likewise [`write_psq`].
pub(crate) fn write_list(position: &Position) -> Option<String> {
    let size = position.setup().size();
    Some(moves(position)?.into_iter().map(|point| size.name(point).to_ascii_lowercase()).collect())
}

pub(crate) fn write_psq(position: &Position) -> Option<String> {
    let setup = position.setup();
    let (columns, rows) = (setup.size().columns(), setup.size().rows());
    let line = |point: Point| format!("{},{},0\r\n", point.column() + 1, point.row() + 1);
    let lines: String = moves(position)?.into_iter().map(line).collect();
    let rules = sgf::rules_name(setup.rules());
    Some(format!("{PSQ_HEADING} {columns}x{rows}, 0:0, 0\r\n{lines}-1\r\n0,{rules}\r\n"))
}
