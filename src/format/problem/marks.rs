//! What a node says of its move. Every convention for right and wrong is read through here.

use super::tokens::{self, Token};
use super::verdict;
use crate::engine::{Annotations, Flag, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ruling {
    Wrong,
    Right,
}

/// The mark on a move of `mover`, in a problem that `solver` is to solve.
pub fn of(said: &Annotations, solver: Side, mover: Side) -> Option<Ruling> {
    let (token, words) = (has_token(said).then_some(Ruling::Right), of_words(said));
    // The solver would be told "Right!" above the words "Wrong".
    let blame = words.filter(|&mark| mark == Ruling::Wrong && mover == solver);
    blame.or(token).or_else(|| of_flags(said, solver, mover)).or(words)
}

/// Whether the opponent's own move is good or bad says nothing of the solver's.
pub fn of_flags(said: &Annotations, solver: Side, mover: Side) -> Option<Ruling> {
    let marks = said.flags.iter().filter_map(|&(flag, _)| match flag {
        Flag::GoodFor(side) => Some(if side == solver { Ruling::Right } else { Ruling::Wrong }),
        Flag::WrongLine => Some(Ruling::Wrong),
        Flag::Good if mover == solver => Some(Ruling::Right),
        Flag::Bad if mover == solver => Some(Ruling::Wrong),
        _ => None,
    });
    marks.min()
}

/// Whether its name calls it right. A name is that of a whole variation.
pub fn is_named_right(said: &Annotations) -> bool {
    verdict::of(&said.name) == Some(Ruling::Right)
}

/// The mark that only a problem would have. A game's commentary has good and bad moves too.
pub(super) fn of_a_problem(said: &Annotations) -> Option<Ruling> {
    let token = has_token(said).then_some(Ruling::Right);
    token.or(said.has(Flag::WrongLine).then_some(Ruling::Wrong)).or_else(|| of_words(said))
}

/// Sets or takes off the mark of a right move. A verdict in the teacher's own words stays.
pub fn set_right(said: &mut Annotations, is_right: bool, solver: Side, mover: Side) {
    (said.comment, said.name) = (readable(&said.comment), readable(&said.name));
    if is_right {
        let wrong = [Flag::Bad, Flag::WrongLine, Flag::GoodFor(solver.other())];
        wrong.into_iter().for_each(|flag| said.set(flag, false));
    }
    said.set(Flag::Good, is_right && mover == solver);
    said.set(Flag::GoodFor(solver), is_right && mover != solver);
}

/// Whether it is marked right by a token, which goes when its comment is rewritten.
pub fn has_token(said: &Annotations) -> bool {
    [&said.comment, &said.name].into_iter().any(|text| tokens::has(text, Token::Right))
}

/// A comment as people are to read it.
pub fn readable(comment: &str) -> String {
    tokens::remove(comment)
}

/// Of several replies, the one with the least is played.
pub fn reluctance(said: Option<&Annotations>) -> u8 {
    match said.map(|said| &said.comment) {
        Some(comment) if tokens::has(comment, Token::Choice) => 0,
        Some(comment) if tokens::has(comment, Token::NotThis) => 2,
        _ => 1,
    }
}

fn of_words(said: &Annotations) -> Option<Ruling> {
    [&said.comment, &said.name].into_iter().find_map(|text| verdict::of(&readable(text)))
}
