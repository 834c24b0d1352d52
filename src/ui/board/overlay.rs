//! What lies over the cells. It is on top, so that the browser can move or fade it without drawing
//! the board again.

use leptos::prelude::*;

use super::piece::{Piece, side_class};
use crate::engine::{Point, Side};
use crate::state::shared::board::Geometry;
use crate::state::shared::board::{BoardView, PointView, Trace};
use crate::ui::widgets::When;

/// Something that a move leaves on a point of a wooden board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Decal {
    Ring { side: Side, is_figured: bool },
    Captured(Side),
}

#[component]
pub fn Overlay(
    geometry: Geometry,
    board: Signal<BoardView>,
    /// The point under the mouse.
    #[prop(optional, into)]
    hover: Signal<Option<Point>>,
) -> impl IntoView {
    let (kind, geometry) = (geometry.kind, StoredValue::new(geometry));
    let area = move |point| geometry.read_value().grid_area(point);
    let decals = Memo::new(move |_| decals(&board.read()));
    let ghost = Memo::new(move |_| {
        let board = board.read();
        let point = board.aim.or(hover.get())?;
        let is_free = |it: &PointView| it.stone.is_none() && !it.ko && !it.forbidden;
        let side = board.ghost.filter(|_| board.at(point).is_some_and(is_free));
        let piece = side.map(|side| (side, board.marks[side].clone()));
        (piece.is_some() || board.aim.is_some()).then(|| (point, piece, board.aim.is_some()))
    });
    let draw_ghost = move || {
        ghost.get().map(|(point, piece, is_aimed)| {
            view! {
                <div class="cell filled ghost" class:aimed=is_aimed style:grid-area=area(point)>
                    {piece.map(|(side, mark)| view! { <Piece kind side mark /> })}
                </div>
            }
        })
    };
    let strikes = Memo::new(move |_| board.read().strikes.clone());
    let draw_strikes = move || {
        let (strikes, geometry) = (strikes.get(), geometry.read_value());
        let strike = |&(side, line): &(Side, _)| {
            view! { <path class=format!("strike {}", side_class(side)) d=geometry.strike(line) pathLength="1" /> }
        };
        (!strikes.is_empty()).then(|| {
            view! {
                <svg class="layer" viewBox=geometry.view_box() aria-hidden="true">
                    {strikes.iter().map(strike).collect_view()}
                </svg>
            }
        })
    };
    let segments = Memo::new(move |_| {
        board
            .read()
            .segments
            .iter()
            .map(|&it| geometry.read_value().segment(it))
            .collect::<String>()
    });
    view! {
        <When is=move || !segments.read().is_empty()>
            <svg class="layer" viewBox=geometry.read_value().view_box() aria-hidden="true">
                <path class="arrows" d=segments />
            </svg>
        </When>
        <div class="cells overlay" aria-hidden="true">
            <For each=move || decals.get() key=|decal| *decal let((point, decal))>
                <div class=class(decal) style:grid-area=area(point) />
            </For>
            {draw_ghost}
        </div>
        {draw_strikes}
    }
}

fn decals(board: &BoardView) -> Vec<(Point, Decal)> {
    let decals = board.shown().filter(|_| board.kind.has_stones()).filter_map(|(at, point)| {
        let is_figured = point.figure.is_some() || point.liberties.is_some() || point.atari;
        match (point.stone, point.captured) {
            (Some(side), _) if point.last && !point.dead => {
                Some((at, Decal::Ring { side, is_figured }))
            }
            (_, Some(Trace::Fading(side))) => Some((at, Decal::Captured(side))),
            _ => None,
        }
    });
    decals.collect()
}

fn class(decal: Decal) -> String {
    match decal {
        Decal::Ring { side, is_figured: false } => format!("ring on-{}", side_class(side)),
        Decal::Ring { side, is_figured: true } => format!("ring wide on-{}", side_class(side)),
        Decal::Captured(side) => format!("stone fading {}", side_class(side)),
    }
}
