//! The board that is played on, by mouse, finger or keyboard: a grid with one tab stop.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::picture::{Frame, placed};
use super::{Ui, cell, effects};
use crate::browser::page;
use crate::engine::mnk::Mark;
use crate::engine::{Kind, Point, Size};
use crate::state::view::{BoardView, Cell};
use crate::state::{Action, Cursor, Intent};
use crate::text::{self, Label};

/// On points narrower than this, in CSS pixels, a finger previews before it plays.
const FINGER_WIDTH: f64 = 32.0;

/// All that one cell's element depends on.
#[derive(Clone, Default, PartialEq)]
struct Shown {
    cell: Cell,
    mark: Option<Mark>,
    is_tab_stop: bool,
    is_taken: bool,
}

pub fn board(ui: Ui) -> impl IntoView {
    let board = Memo::new(move |_| ui.app.read().board());
    // The cells are built once for a size, so that the focused one is never replaced.
    let frame = Memo::new(move |_| {
        board.read().as_ref().map(|board| Frame {
            kind: board.kind,
            size: board.size,
            coordinates: true,
        })
    });
    move || frame.get().map(|frame| frame.around(grid(ui, frame, board)))
}

fn cell_of(event: &Event, size: Size) -> Option<(Element, Point)> {
    let element = event_target::<Element>(event).closest("[data-point]").ok()??;
    let point = size.parse(&element.get_attribute("data-point")?)?;
    Some((element, point))
}

fn grid(ui: Ui, frame: Frame, board: Memo<Option<BoardView>>) -> AnyView {
    let size = frame.size;
    let cursor = RwSignal::new(Cursor::centre(size));
    let hover = RwSignal::new(None::<Point>);
    let by_finger = StoredValue::new(false);

    let clicked = move |event: MouseEvent| {
        let Some((element, point)) = cell_of(&event, size) else { return };
        // A screen reader's click comes without a pointer, and plays at once.
        let is_finger = by_finger.try_update_value(std::mem::take).unwrap_or_default();
        let is_small = element.get_bounding_client_rect().width() < FINGER_WIDTH;
        cursor.set(Cursor::at(point));
        ui.dispatch(Intent::Act(if is_finger && is_small {
            Action::Aim(point)
        } else {
            Action::Pick(point)
        }));
    };
    let pressed = move |event: KeyboardEvent| {
        let key = event.key();
        let Some((next, intent)) = cursor
            .try_get_untracked()
            .and_then(|now| now.after(size, effects::press(&event, &key)))
        else {
            return;
        };
        event.prevent_default();
        let selector = format!("[data-point={}]", size.name(next.point));
        cursor.set(next);
        page::focus(&selector);
        if let Some(intent) = intent {
            ui.dispatch(intent);
        }
    };
    // A screen reader moves the focus by itself, too.
    let focused = move |event: leptos::ev::FocusEvent| {
        if let Some((_, point)) = cell_of(&event, size)
            .filter(|&(_, point)| cursor.try_get_untracked().is_some_and(|now| now.point != point))
        {
            cursor.set(Cursor::at(point));
        }
    };
    let moved = move |event: PointerEvent| {
        hover.set(
            cell_of(&event, size)
                .filter(|_| event.pointer_type() == "mouse")
                .map(|(_, point)| point),
        )
    };

    let points: Vec<Point> = size.points().collect();
    let row = |points: &[Point]| view! { <div role="row">{points.iter().map(|&point| grid_cell(ui, frame, point, board, cursor)).collect::<Vec<_>>()}</div> };
    let rows: Vec<_> = points.chunks(size.columns()).map(row).collect();
    let over = move || {
        let board = board.read();
        let board = board.as_ref()?;
        let typed = Some(cursor.read().typed.clone()).filter(|typed| !typed.is_empty());
        Some(view! {
            {frame.overlay(board)}
            <div class="cells still" aria-hidden="true">{ghost(board, hover.get())}</div>
            {typed.map(|typed| view! { <kbd aria-hidden="true">{typed}</kbd> })}
        })
    };
    view! {
        <div
            role="grid"
            aria-label=move || ui.label(Label::GRID)
            aria-describedby="grid-help"
            on:click=clicked
            on:keydown=pressed
            on:focusin=focused
            on:pointerdown=move |event| by_finger.set_value(event.pointer_type() == "touch")
            on:pointerover=moved
            on:pointerleave=move |_| hover.set(None)
        >
            {rows}
        </div>
        <p id="grid-help" hidden>{move || ui.label(Label::GRID_HELP)}</p>
        {over}
    }
    .into_any()
}

/// The move that a click, or a second tap, would make.
fn ghost(board: &BoardView, hover: Option<Point>) -> Option<AnyView> {
    let (side, point) = (board.turn?, board.aim.or(hover)?);
    board.cell(point).filter(|cell| cell.stone.is_none() && !cell.ko)?;
    let class = if board.aim.is_some() { "cell ghost aimed" } else { "cell ghost" };
    Some(placed(class.to_owned(), point, cell::piece(board.kind, side, board.marks[side].as_ref())))
}

fn grid_cell(
    ui: Ui,
    frame: Frame,
    point: Point,
    board: Memo<Option<BoardView>>,
    cursor: RwSignal<Cursor>,
) -> impl IntoView + use<> {
    let shown = Memo::new(move |_| {
        let board = board.read();
        let Some((board, cell)) =
            board.as_ref().and_then(|board| Some((board, board.cell(point)?)))
        else {
            return Shown::default();
        };
        let mark = cell.stone.and_then(|side| board.marks[side].clone());
        Shown {
            cell: cell.clone(),
            mark,
            is_tab_stop: cursor.read().point == point,
            is_taken: cell.stone.is_some() && !board.counting,
        }
    });
    move || {
        let Shown { cell, mark, is_tab_stop, is_taken } = shown.get();
        let name = frame.size.name(point);
        let stones = if frame.kind == Kind::Go { ["black", "white"] } else { ["x", "o"] };
        view! {
            <div
                role="gridcell"
                class=cell::class(&cell)
                tabindex=if is_tab_stop { "0" } else { "-1" }
                aria-label=text::point_label(&name, frame.kind, &cell, mark.as_ref(), ui.language())
                aria-disabled=is_taken.then_some("true")
                data-point=name.clone()
                data-stone=cell.stone.map(|side| stones[side as usize])
                data-dead=cell.dead.then_some("true")
            >
                {cell::content(frame.kind, &cell, mark.as_ref())}
            </div>
        }
    }
}
