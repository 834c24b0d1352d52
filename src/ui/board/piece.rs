//! A stone, a cross, a nought, or a player's own mark.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::engine::mnk::Mark;
use crate::engine::{Kind, Side};
use crate::state::shared::Who;

/// Slightly off true, as a hand would draw them.
const CROSS: [&str; 2] = ["M25 23C40 40 58 60 77 77", "M75 22C60 38 41 60 24 78"];
const NOUGHT: [&str; 1] =
    ["M56 22C36 18 21 33 22 52 23 70 37 80 52 79 68 78 79 65 78 48 77 33 66 22 46 25"];

pub fn side_class(side: Side) -> &'static str {
    match side {
        Side::First => "first",
        Side::Second => "second",
    }
}

#[component]
pub fn Piece(kind: Kind, side: Side, mark: Option<Mark>) -> impl IntoView {
    let class = |name| format!("{name} {}", side_class(side));
    match (kind, mark) {
        (Kind::Five | Kind::Go, _) => EitherOf3::A(view! { <span class=class("stone") /> }),
        (Kind::Mnk, Some(mark)) => EitherOf3::B(view! {
            <span class=class("own-mark") aria-hidden="true">{mark.as_str().to_owned()}</span>
        }),
        (Kind::Mnk, None) => {
            let outlines: &[_] = if side == Side::First { &CROSS } else { &NOUGHT };
            // Each counts as 1 long, so that one animation can draw any of them.
            let strokes =
                outlines.iter().map(|&outline| view! { <path d=outline pathLength="1" /> });
            EitherOf3::C(view! {
                <svg class=class("ink") viewBox="0 0 100 100" aria-hidden="true">{strokes.collect_view()}</svg>
            })
        }
    }
}

/// A player's piece, beside their name.
#[component]
pub fn Token(who: Who) -> impl IntoView {
    view! {
        <span class="token" class:undecided=who.colour.is_none()>
            {who.colour.map(|side| view! { <Piece kind=who.kind side mark=who.mark /> })}
        </span>
    }
}
