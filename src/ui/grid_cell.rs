//! The cells of the board in play. One effect compares them all, and wakes only those that changed.

use leptos::prelude::*;

use super::picture::Frame;
use super::tag::{live, watch};
use super::{Ui, cell};
use crate::engine::mnk::Mark;
use crate::engine::{Kind, Point};
use crate::state::view::{BoardView, Cell};
use crate::state::{Cursor, Language};
use crate::text;

/// All that one cell's element depends on.
#[derive(Clone, Default, PartialEq)]
struct Shown {
    cell: Cell,
    mark: Option<Mark>,
    language: Language,
    is_tab_stop: bool,
    is_taken: bool,
}

/// In reading order.
pub fn cells(
    ui: Ui,
    frame: Frame,
    board: Memo<Option<BoardView>>,
    cursor: RwSignal<Cursor>,
) -> Vec<AnyView> {
    let look = move || -> Vec<Shown> {
        let (language, tab_stop, board) = (ui.language(), cursor.read().point, board.read());
        let Some(board) = board.as_ref().filter(|board| board.size == frame.size) else {
            return Vec::new();
        };
        let shown = |(point, cell): (Point, &Cell)| Shown {
            cell: cell.clone(),
            mark: board.mark_on(cell).cloned(),
            language,
            is_tab_stop: point == tab_stop,
            is_taken: cell.stone.is_some() && !board.counting,
        };
        frame.size.points().zip(&board.cells).map(shown).collect()
    };
    let mut drawn = untrack(look);
    let signals: Vec<_> = drawn.iter().cloned().map(ArcRwSignal::new).collect();
    let draw = |(point, shown): (Point, ArcRwSignal<Shown>)| {
        live(move || element(frame, point, &shown.read()))
    };
    let views = frame.size.points().zip(signals.clone()).map(draw).collect();
    watch(move || {
        for ((now, drawn), signal) in look().into_iter().zip(&mut drawn).zip(&signals) {
            if now != *drawn {
                signal.set(now.clone());
                *drawn = now;
            }
        }
    });
    views
}

fn element(frame: Frame, point: Point, shown: &Shown) -> AnyView {
    let (name, cell, mark) = (frame.size.name(point), &shown.cell, shown.mark.as_ref());
    let stones = if frame.kind == Kind::Go { ["black", "white"] } else { ["x", "o"] };
    view! {
        <div
            role="gridcell"
            class=cell::class(cell)
            tabindex=if shown.is_tab_stop { "0" } else { "-1" }
            aria-label=text::point_label(&name, frame.kind, cell, mark, shown.language)
            aria-disabled=shown.is_taken.then_some("true")
            data-point=name.clone()
            data-stone=cell.stone.map(|side| stones[side as usize])
            data-dead=cell.dead.then_some("true")
        >
            {cell::content(frame.kind, cell, mark)}
        </div>
    }
    .into_any()
}
