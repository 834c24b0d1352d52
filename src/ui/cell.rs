//! What stands on one point: a stone or a mark, and the signs over it.

use leptos::prelude::*;

use super::picture::{drawing, path};
use super::tag::{SPAN, maybe};
use crate::engine::mnk::Mark;
use crate::engine::{Kind, PerSide, Side};
use crate::state::view::{Cell, Claim, Figure};

/// Slightly off true, as a hand would draw them.
const CROSS: [&str; 2] = ["M25 23C40 40 58 60 77 77", "M75 22C60 38 41 60 24 78"];
const NOUGHT: [&str; 1] =
    ["M56 22C36 18 21 33 22 52 23 70 37 80 52 79 68 78 79 65 78 48 77 33 66 22 46 25"];

pub fn piece(kind: Kind, side: Side, mark: Option<&Mark>) -> AnyView {
    let of_side = |first, second| PerSide::new(first, second)[side];
    match (kind, mark, side) {
        (Kind::Go, ..) => SPAN.around(of_side("stone first", "stone second"), Vec::new()),
        (Kind::Mnk, Some(mark), _) => {
            SPAN.saying(of_side("own-mark first", "own-mark second"), mark.as_str())
        }
        (Kind::Mnk, None, Side::First) => strokes("ink first", &CROSS),
        (Kind::Mnk, None, Side::Second) => strokes("ink second", &NOUGHT),
    }
}

fn strokes(class: &'static str, outlines: &[&str]) -> AnyView {
    let paths = outlines.iter().map(|&outline| path("stroke", outline.to_owned()));
    drawing(class, "0 0 100 100".to_owned(), paths.collect())
}

pub fn class(cell: &Cell) -> String {
    let flags = [
        (cell.stone == Some(Side::First), " on-first"),
        (cell.stone == Some(Side::Second), " on-second"),
        (cell.captured.is_some(), " captured"),
        (cell.last, " last"),
        (cell.figure.is_some() || cell.liberties.is_some(), " figured"),
        (cell.dead, " dead"),
        (cell.atari, " atari"),
        (cell.ko, " ko"),
        (cell.hint, " hint"),
    ];
    flags.iter().filter(|(holds, _)| *holds).fold("cell".to_owned(), |all, (_, name)| all + name)
}

/// `mark` is that of the cell's owner.
pub fn content(kind: Kind, cell: &Cell, mark: Option<&Mark>) -> Vec<AnyView> {
    let piece = maybe(cell.stone.or(cell.captured).map(|side| piece(kind, side, mark)));
    let claim = cell.claim.map(|claim| match claim {
        Claim::Territory(Side::First) => "claim first",
        Claim::Territory(Side::Second) => "claim second",
        Claim::Likely(Side::First) => "claim likely first",
        Claim::Likely(Side::Second) => "claim likely second",
        Claim::Neutral => "claim neutral",
    });
    let mut parts = vec![piece];
    parts.extend(claim.map(|class| SPAN.around(class, Vec::new())));
    parts.extend(cell.figure.as_ref().map(figure));
    parts.extend(cell.liberties.map(|count| liberties(count, cell.figure.is_some())));
    parts
}

/// Beside another figure the count retreats to the corner, where the stylesheet writes it: as text,
/// it would run into the figure's and read as one number.
fn liberties(count: usize, is_crowded: bool) -> AnyView {
    if is_crowded {
        view! { <span class="corner" data-count=count.to_string()></span> }.into_any()
    } else {
        SPAN.saying("figure", count.to_string())
    }
}

fn figure(figure: &Figure) -> AnyView {
    let shape = |outline| strokes("shape", &[outline]);
    let text = |text: String| {
        SPAN.saying(if text.chars().count() > 2 { "figure long" } else { "figure" }, text)
    };
    match figure {
        Figure::Triangle => shape("M50 22 75 66H25z"),
        Figure::Square => shape("M30 30h40v40H30z"),
        Figure::Circle => shape("M50 27a23 23 0 0 0 0 46 23 23 0 0 0 0-46"),
        Figure::Cross => shape("m30 30 40 40m0-40L30 70"),
        Figure::Label(label) => text(label.clone()),
        Figure::MoveNumber(number) => text(number.to_string()),
        Figure::Branch(number) => SPAN.saying("figure branch", number.to_string()),
    }
}
