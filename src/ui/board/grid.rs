//! The board that is played on, by mouse, finger or keyboard: a grid with one tab stop.

use leptos::ev::{FocusEvent, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::frame::Frame;
use super::overlay::Overlay;
use super::rows::Rows;
use crate::browser::page;
use crate::engine::Point;
use crate::state::shared::BoardView;
use crate::state::shared::Travel;
use crate::state::shared::board::Geometry;
use crate::state::shared::input::{Caret, KeyRequest};
use crate::text::t;
use crate::ui::context::use_words;
use crate::ui::effect::effect;
use crate::ui::runtime::keys;

/// On points narrower than this, in CSS pixels, a finger previews before it plays.
const FINGER_WIDTH: i32 = 32;

/// A touchpad turns the wheel a few pixels at a time.
const WHEEL_STEP: f64 = 40.0;

pub enum BoardEvent {
    /// A finger on a point too small to be sure of.
    Aim(Point),
    Pick(Point),
    Key(KeyRequest),
}

#[component]
pub fn Board(
    board: Memo<BoardView>,
    #[prop(into)] on_event: Callback<BoardEvent>,
    /// The board takes the focus when it is drawn, and whenever this is notified.
    focus: Trigger,
    /// Without it, the wheel scrolls the page.
    on_wheel: Option<Callback<Travel>>,
) -> impl IntoView {
    // The cells are built once for a size, so that the focused one is never replaced.
    let geometry = Memo::new(move |_| Geometry::of(&board.read(), true));
    move || view! { <Grid geometry=geometry.get() board on_event focus on_wheel /> }
}

#[component]
fn Grid(
    geometry: Geometry,
    board: Memo<BoardView>,
    on_event: Callback<BoardEvent>,
    focus: Trigger,
    on_wheel: Option<Callback<Travel>>,
) -> impl IntoView {
    let words = use_words();
    let (size, window) = (geometry.size, StoredValue::new(geometry.window.clone()));
    let grid = NodeRef::<Div>::new();
    let caret = RwSignal::new(Caret::centre(size, &geometry.window));
    let tab_stop = Memo::new(move |_| caret.read().point);
    let hover = RwSignal::new(None::<Point>);
    let is_finger = StoredValue::new(false);

    let element_at = move |point: Point| -> Option<HtmlElement> {
        let window = window.read_value();
        let row =
            grid.get_untracked()?.children().item((point.row() - window.rows.start) as u32)?;
        row.children().item((point.column() - window.columns.start) as u32)?.dyn_into().ok()
    };
    let point_of =
        move |event: &Event| size.parse(&page::point_name(&event_target::<Element>(event))?);

    effect(move || {
        focus.track();
        let hint = board.read_untracked().shown().find(|(_, it)| it.hint).map(|(point, _)| point);
        if let Some(point) = hint {
            caret.set(Caret::at(point));
        }
        if let Some(cell) = grid.get().and(element_at(tab_stop.get_untracked())) {
            page::focus_quietly(&cell);
        }
    });

    let clicked = move |event: MouseEvent| {
        let Some(point) = point_of(&event) else { return };
        // A screen reader's click comes without a pointer, and plays at once.
        let by_finger = is_finger.try_update_value(std::mem::take).unwrap_or_default();
        let is_unsure =
            by_finger && element_at(point).is_some_and(|it| it.offset_width() < FINGER_WIDTH);
        caret.set(Caret::at(point));
        on_event.run(if is_unsure { BoardEvent::Aim(point) } else { BoardEvent::Pick(point) });
    };
    let pressed = move |event: KeyboardEvent| {
        let key = event.key();
        let after =
            caret.read_untracked().after(size, &window.read_value(), keys::press(&event, &key));
        let Some((next, request)) = after else { return };
        event.prevent_default();
        let cell = element_at(next.point);
        caret.set(next);
        drop(cell.map(|cell| cell.focus()));
        if let Some(request) = request {
            on_event.run(BoardEvent::Key(request));
        }
    };
    // A screen reader moves the focus by itself, too.
    let focused = move |event: FocusEvent| {
        if let Some(point) = point_of(&event).filter(|&point| tab_stop.get_untracked() != point) {
            caret.set(Caret::at(point));
        }
    };
    let turned = StoredValue::new(0.0);
    let wheeled = move |event: WheelEvent| {
        // Pinching a touchpad, and zooming, come as a wheel with Ctrl.
        let Some(on_wheel) = on_wheel.filter(|_| !event.ctrl_key()) else { return };
        event.prevent_default();
        let is_by_line = event.delta_mode() != WheelEvent::DOM_DELTA_PIXEL;
        let sum = turned.get_value() + event.delta_y();
        let is_step = (is_by_line && sum != 0.0) || sum.abs() >= WHEEL_STEP;
        turned.set_value(if is_step { 0.0 } else { sum });
        if is_step {
            on_wheel.run(if sum < 0.0 { Travel::Back } else { Travel::Forward });
        }
    };
    let hovered = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            hover.set(point_of(&event));
        }
    };

    view! {
        <Frame geometry=geometry.clone()>
            <div
                node_ref=grid
                role="grid"
                aria-label=words.say(t!(grid))
                aria-describedby="prompt grid-help"
                on:click=clicked
                on:keydown=pressed
                on:wheel=wheeled
                on:focusin=focused
                on:pointerdown=move |event| is_finger.set_value(event.pointer_type() == "touch")
                on:pointerover=hovered
                on:pointerleave=move |_| hover.set(None)
            >
                <Rows board tab_stop />
            </div>
            <Overlay geometry board=board.into() hover />
            <p id="grid-help" hidden>{words.say(t!(grid_help))}</p>
            <span class="typed">{move || caret.read().typed.clone()}</span>
        </Frame>
    }
}
