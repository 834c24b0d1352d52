//! What stands on one point.
//!
//! A plain stone is only its cell's background. Most cells then have no children and no layer of
//! their own, which is what keeps a move on a full board quick.

use leptos::either::Either;
use leptos::prelude::*;

use super::piece::{Piece, side_class};
use crate::engine::mnk::Mark;
use crate::engine::{Kind, Shape, Side};
use crate::state::shared::board::{Claim, Figure, PointView, Trace, candidate_label, outline};

pub fn class(kind: Kind, point: &PointView) -> String {
    let flags = [
        (point.stone == Some(Side::First), " on-first"),
        (point.stone == Some(Side::Second), " on-second"),
        (kind.has_stones() && point.stone.is_some() && !point.dead, " stone"),
        (has_contents(kind, point), " filled"),
        (kind == Kind::Mnk && point.last, " last"),
        (point.dead, " dead"),
        (matches!(point.captured, Some(Trace::Decisive(_))), " taken"),
        (point.atari, " atari"),
        (point.ko, " ko"),
        (point.forbidden, " forbidden"),
        (point.dimmed, " dimmed"),
        (point.selected, " selected"),
        (point.hint, " hint"),
        (point.mistake, " mistake"),
    ];
    flags.iter().filter(|(holds, _)| *holds).fold("cell".to_owned(), |all, (_, name)| all + name)
}

/// All of it is for the eye alone: the cell's label says it in words.
pub fn contents(
    kind: Kind,
    point: &PointView,
    mark: Option<&Mark>,
) -> Option<impl IntoView + use<>> {
    has_contents(kind, point).then(|| {
        let piece =
            piece_side(kind, point).map(|side| view! { <Piece kind side mark=mark.cloned() /> });
        view! {
            {piece}
            {point.claim.map(|claim| view! { <span class=claim_class(claim) /> })}
            {point.figure.as_ref().map(figure)}
            {point.liberties.map(|count| liberties(count, point.figure.is_some() || point.among_numbers))}
        }
    })
}

/// Whose piece needs an element of its own.
fn piece_side(kind: Kind, point: &PointView) -> Option<Side> {
    match point.captured {
        Some(Trace::Decisive(side)) => Some(side),
        _ => point.stone.filter(|_| kind == Kind::Mnk || point.dead),
    }
}

fn has_contents(kind: Kind, point: &PointView) -> bool {
    let has_sign = point.claim.is_some() || point.figure.is_some() || point.liberties.is_some();
    let is_marked =
        point.atari || point.ko || point.forbidden || point.hint || point.mistake || point.selected;
    piece_side(kind, point).is_some() || has_sign || is_marked
}

fn claim_class(claim: Claim) -> String {
    match claim {
        Claim::Territory(side) => format!("claim {}", side_class(side)),
        Claim::Likely(side) => format!("claim likely {}", side_class(side)),
        Claim::Neutral => "claim neutral".to_owned(),
    }
}

/// Beside another figure the count retreats to the corner, where the stylesheet writes it: as text,
/// it would run into the figure's and read as one number.
fn liberties(count: usize, is_crowded: bool) -> impl IntoView {
    let (class, text) =
        if is_crowded { ("corner", String::new()) } else { ("figure", count.to_string()) };
    view! { <span class=class data-count=count.to_string() aria-hidden="true">{text}</span> }
}

fn figure(figure: &Figure) -> impl IntoView + use<> {
    let (class, text) = match figure {
        Figure::Shape(shape) => return Either::Left(view! { <ShapeOutline shape=*shape /> }),
        Figure::Label(label) => ("figure", label.clone()),
        Figure::Candidate(loss) => ("figure", candidate_label(*loss)),
        Figure::Found => ("figure found", "✓".to_owned()),
        Figure::MoveNumber(number) => ("figure", number.to_string()),
        Figure::Branch(number) => ("figure branch", number.to_string()),
    };
    let letters = text.chars().count();
    Either::Right(view! {
        <span class=class class:long={letters > 2} class:spilling={letters > 4} style=("--letters", letters.to_string()) aria-hidden="true">{text}</span>
    })
}

/// What a suggested move on this point loses, for programs.
pub fn candidate_loss(point: &PointView) -> Option<String> {
    let Some(Figure::Candidate(tenths)) = point.figure else { return None };
    Some(format!("{}.{}", tenths / 10, tenths % 10))
}

#[component]
pub fn ShapeOutline(shape: Shape) -> impl IntoView {
    view! { <svg class="shape" viewBox="0 0 100 100" aria-hidden="true"><path d=outline(shape) /></svg> }
}
