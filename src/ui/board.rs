//! The board that is played on, by mouse, finger or keyboard: a grid with one tab stop.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::picture::{Frame, placed};
use super::tag::{DIV, SPAN, live, maybe};
use super::{Ui, cell, effects, grid_cell};
use crate::browser::page;
use crate::engine::{Point, Size};
use crate::state::view::BoardView;
use crate::state::{Action, Cursor, Intent};
use crate::text::Label;

/// On points narrower than this, in CSS pixels, a finger previews before it plays.
const FINGER_WIDTH: f64 = 32.0;

pub fn board(ui: Ui) -> AnyView {
    let board = Memo::new(move |_| ui.app.read().board());
    // The cells are built once for a size, so that the focused one is never replaced.
    let frame = Memo::new(move |_| {
        board.read().as_ref().map(|board| Frame {
            kind: board.kind,
            size: board.size,
            coordinates: true,
        })
    });
    live(move || maybe(frame.get().map(|frame| frame.around(grid(ui, frame, board)))))
}

fn cell_of(event: &Event, size: Size) -> Option<(Element, Point)> {
    let element = event_target::<Element>(event).closest("[data-point]").ok()??;
    let point = size.parse(&element.get_attribute("data-point")?)?;
    Some((element, point))
}

fn grid(ui: Ui, frame: Frame, board: Memo<Option<BoardView>>) -> Vec<AnyView> {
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

    let mut cells = grid_cell::cells(ui, frame, board, cursor).into_iter();
    let row = |_| {
        let row: Vec<_> = cells.by_ref().take(size.columns()).collect();
        view! { <div role="row">{row}</div> }.into_any()
    };
    let rows: Vec<_> = (0..size.rows()).map(row).collect();
    let grid = view! {
        <div
            role="grid"
            aria-labelledby="grid-name"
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
    };
    let over = live(move || {
        let hidden =
            |id: &'static str, words| view! { <p id=id hidden>{ui.say(&words)}</p> }.into_any();
        let mut parts =
            vec![hidden("grid-name", Label::GRID), hidden("grid-help", Label::GRID_HELP)];
        if let Some(board) = board.read().as_ref() {
            parts.push(frame.overlay(board));
            parts.push(DIV.around("cells still", vec![maybe(ghost(board, hover.get()))]));
        }
        parts.push(SPAN.saying("typed", cursor.read().typed.as_str()));
        parts.into_any()
    });
    vec![grid.into_any(), over]
}

/// The move that a click, or a second tap, would make.
fn ghost(board: &BoardView, hover: Option<Point>) -> Option<AnyView> {
    let (side, point) = (board.turn?, board.aim.or(hover)?);
    board.cell(point).filter(|cell| cell.stone.is_none() && !cell.ko)?;
    let class = if board.aim.is_some() { "cell ghost aimed" } else { "cell ghost" };
    Some(placed(
        class.to_owned(),
        point,
        vec![cell::piece(board.kind, side, board.marks[side].as_ref())],
    ))
}
