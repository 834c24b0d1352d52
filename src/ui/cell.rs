//! What stands on one point: a stone or a mark, and the signs over it.

use leptos::prelude::*;

use crate::engine::mnk::Mark;
use crate::engine::{Kind, PerSide, Side};
use crate::state::view::{Cell, Claim, Figure};

const SIDES: PerSide<&str> = PerSide::new("first", "second");

/// Slightly off true, as a hand would draw them.
const CROSS: [&str; 2] = ["M25 23C40 40 58 60 77 77", "M75 22C60 38 41 60 24 78"];
const NOUGHT: [&str; 1] =
    ["M56 22C36 18 21 33 22 52 23 70 37 80 52 79 68 78 79 65 78 48 77 33 66 22 46 25"];

pub fn piece(kind: Kind, side: Side, mark: Option<&Mark>) -> AnyView {
    let class = |noun: &str| format!("{noun} {}", SIDES[side]);
    match (kind, mark) {
        (Kind::Go, _) => span(class("stone"), String::new()),
        (Kind::Mnk, Some(mark)) => span(class("own-mark"), mark.as_str().to_owned()),
        (Kind::Mnk, None) => {
            drawing(class("ink"), if side == Side::First { &CROSS } else { &NOUGHT })
        }
    }
}

fn span(class: String, text: String) -> AnyView {
    view! { <span class=class aria-hidden="true">{text}</span> }.into_any()
}

fn drawing(class: String, strokes: &[&'static str]) -> AnyView {
    let strokes: Vec<_> =
        strokes.iter().map(|&stroke| view! { <path d=stroke pathLength="1" /> }).collect();
    view! { <svg class=class viewBox="0 0 100 100" aria-hidden="true">{strokes}</svg> }.into_any()
}

pub fn class(cell: &Cell) -> String {
    let plain = cell.figure.is_none() && cell.liberties.is_none();
    let flags = [
        (true, "cell"),
        (cell.stone == Some(Side::First), "on-first"),
        (cell.stone == Some(Side::Second), "on-second"),
        (cell.captured.is_some(), "captured"),
        (cell.last, "last"),
        (!plain, "figured"),
        (cell.winning, "winning"),
        (cell.dead, "dead"),
        (cell.atari, "atari"),
        (cell.ko, "ko"),
        (cell.hint, "hint"),
    ];
    flags.iter().filter(|(holds, _)| *holds).map(|&(_, name)| name).collect::<Vec<_>>().join(" ")
}

/// `mark` is that of the cell's owner.
pub fn content(kind: Kind, cell: &Cell, mark: Option<&Mark>) -> AnyView {
    let piece = cell.stone.or(cell.captured).map(|side| piece(kind, side, mark));
    let claim = cell.claim.map(|claim| match claim {
        Claim::Territory(side) => span(format!("claim {}", SIDES[side]), String::new()),
        Claim::Likely(side) => span(format!("claim likely {}", SIDES[side]), String::new()),
        Claim::Neutral => span("claim neutral".to_owned(), String::new()),
    });
    // Beside another figure, the liberties retreat to the corner.
    let class = if cell.figure.is_some() { "corner" } else { "figure" };
    let liberties = cell.liberties.map(|count| span(class.to_owned(), count.to_string()));
    let parts: Vec<AnyView> =
        [piece, claim, cell.figure.as_ref().map(figure), liberties].into_iter().flatten().collect();
    parts.into_any()
}

fn figure(figure: &Figure) -> AnyView {
    let shape = |outline| drawing("shape".to_owned(), &[outline]);
    let text = |text: String| {
        span(if text.chars().count() > 2 { "figure long" } else { "figure" }.to_owned(), text)
    };
    match figure {
        Figure::Triangle => shape("M50 22 75 66H25z"),
        Figure::Square => shape("M30 30h40v40H30z"),
        Figure::Circle => shape("M50 27a23 23 0 0 0 0 46 23 23 0 0 0 0-46"),
        Figure::Cross => shape("m30 30 40 40m0-40L30 70"),
        Figure::Label(label) => text(label.clone()),
        Figure::MoveNumber(number) => text(number.to_string()),
        Figure::Branch(number) => span("figure branch".to_owned(), number.to_string()),
    }
}
