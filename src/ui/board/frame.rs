//! A board's paper or wood with its lines, around whatever stands on it.

use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::Kind;
use crate::state::shared::board::Geometry;

/// Gives the stylesheet the board's measures as variables.
#[component]
pub fn Frame(geometry: Geometry, children: Children) -> impl IntoView {
    let markings = match geometry.kind {
        Kind::Mnk => Either::Left(view! { <path class="squares" d=geometry.squares() /> }),
        Kind::Five | Kind::Go => Either::Right(view! {
            <path class="edge" d=geometry.edge() />
            <path class="stars" d=geometry.stars() />
        }),
    };
    let coordinate = |(name, x, y)| view! { <text x=x y=y>{name}</text> };
    view! {
        <div
            class=if geometry.kind.has_stones() { "board wood" } else { "board paper" }
            style=("--columns", geometry.window.columns.len().to_string())
            style=("--rows", geometry.window.rows.len().to_string())
            style=("--margin", geometry.margin().to_string())
        >
            <svg class="layer" viewBox=geometry.view_box() aria-hidden="true">
                {markings}
                <path class="lines" d=geometry.lines() />
                {geometry.coordinates().into_iter().map(coordinate).collect_view()}
            </svg>
            {children()}
        </div>
    }
}
