//! The cells of the grid. One effect compares them all, and wakes only those that changed: a memo
//! for each would have every move wake all 361.

use leptos::prelude::*;

use super::cell;
use crate::engine::mnk::Mark;
use crate::engine::{Kind, PerSide, Point};
use crate::state::shared::board::{BoardView, PointView};
use crate::text::Language;
use crate::ui::context::use_words;
use crate::ui::effect::effect;

/// All that one cell's element depends on.
#[derive(Clone, PartialEq)]
struct Shown {
    point: PointView,
    /// That of whoever holds the point.
    mark: Option<Mark>,
    language: Language,
    is_tab_stop: bool,
    is_taken: bool,
    is_aimed: bool,
}

#[component]
pub fn Rows(board: Memo<BoardView>, tab_stop: Memo<Point>) -> impl IntoView {
    let words = use_words();
    let look = move || {
        let (board, language, tab_stop) = (board.read(), words.language(), tab_stop.get());
        let shown = board.shown().map(|(at, point)| Shown {
            point: point.clone(),
            mark: board.mark_on(point).cloned(),
            language,
            is_tab_stop: at == tab_stop,
            is_taken: point.stone.is_some() && !board.picks_stones,
            is_aimed: board.aim == Some(at),
        });
        shown.collect::<Vec<_>>()
    };
    let mut drawn = untrack(look);
    let signals: Vec<_> = drawn.iter().cloned().map(RwSignal::new).collect();

    let first = board.get_untracked();
    let mut cells = first.shown().zip(&signals).map(|((at, _), shown)| {
        view! { <Cell kind=first.kind name=first.size.name(at) shown=*shown /> }
    });
    let rows = first.window.rows.clone().map(|_| {
        let cells = cells.by_ref().take(first.window.columns.len()).collect_view();
        view! { <div role="row">{cells}</div> }
    });
    let rows = rows.collect_view();

    effect(move || {
        for ((now, drawn), signal) in look().into_iter().zip(&mut drawn).zip(&signals) {
            if now != *drawn {
                signal.set(now.clone());
                *drawn = now;
            }
        }
    });
    rows
}

#[component]
fn Cell(kind: Kind, name: String, shown: RwSignal<Shown>) -> impl IntoView {
    let stones =
        if kind == Kind::Go { PerSide::new("black", "white") } else { PerSide::new("x", "o") };
    let point_name = name.clone();
    let label = move || {
        let Shown { point, mark, language, .. } = &*shown.read();
        point.label(&name, kind, mark.as_ref()).say(*language)
    };
    let class = move || {
        let shown = shown.read();
        // A second tap on a previewed point is no slip.
        cell::class(kind, &shown.point) + if shown.is_aimed { " repeats" } else { "" }
    };
    view! {
        <div
            role="gridcell"
            class=class
            tabindex=move || if shown.read().is_tab_stop { "0" } else { "-1" }
            aria-label=label
            aria-disabled=move || shown.read().is_taken.then_some("true")
            data-point=point_name
            data-stone=move || shown.read().point.stone.map(|side| stones[side])
            data-candidate=move || cell::candidate_loss(&shown.read().point)
            data-forbidden=move || shown.read().point.forbidden.then_some("true")
            data-dead=move || shown.read().point.dead.then_some("true")
        >
            {move || shown.with(|shown| cell::contents(kind, &shown.point, shown.mark.as_ref()))}
        </div>
    }
}
