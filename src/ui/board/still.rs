//! Boards that are only looked at. Their neighbours say in words what they show.

use leptos::prelude::*;

use super::cell;
use super::frame::Frame;
use super::overlay::Overlay;
use super::piece::side_class;
use crate::engine::{Kind, Side};
use crate::state::shared::board::Geometry;
use crate::state::shared::board::{BoardView, PointView};

#[component]
pub fn Diagram(board: BoardView) -> impl IntoView {
    let geometry = Geometry::of(&board, false);
    let drawn = board.shown().filter(|(_, point)| **point != PointView::default());
    let cells = drawn.map(|(at, point)| {
        view! {
            <div class=cell::class(board.kind, point) style:grid-area=geometry.grid_area(at)>
                {cell::contents(board.kind, point, board.mark_on(point))}
            </div>
        }
    });
    let cells = cells.collect_view();
    view! {
        <div class="picture" aria-hidden="true">
            <Frame geometry=geometry.clone()>
                <div class="cells">{cells}</div>
                <Overlay geometry board=Signal::stored(board) />
            </Frame>
        </div>
    }
}

/// Too small to show more than the stones, which are one path a side.
#[component]
pub fn Thumbnail(board: BoardView) -> impl IntoView {
    let geometry = Geometry::of(&board, false);
    let pieces = Side::BOTH.map(|side| {
        let outline = match (board.kind, side) {
            (Kind::Five | Kind::Go, _) => geometry.dots(board.stones(side)),
            (Kind::Mnk, Side::First) => geometry.crosses(board.stones(side)),
            (Kind::Mnk, Side::Second) => geometry.rings(board.stones(side)),
        };
        view! { <path class=side_class(side) d=outline /> }
    });
    let view_box = geometry.view_box();
    view! {
        <span class="picture thumbnail" aria-hidden="true">
            <Frame geometry>
                <svg class="layer pieces" viewBox=view_box>{pieces}</svg>
            </Frame>
        </span>
    }
}
