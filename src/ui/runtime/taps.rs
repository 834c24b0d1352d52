//! Makes a double tap, a double click and a held key do one thing, before any control sees them.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use crate::browser::page::{self, capture};
use crate::state::shared::input::{Pointer, Tap, Target, is_echo};

/// Where a second tap or a held key is meant: on a control that says so, and in text.
const REPEATS: &str = ".repeats, textarea, input:not([type=radio], [type=checkbox], [type=file])";
/// All that a tap can set off.
const CONTROLS: &str =
    "a, button, dialog, input, label, select, summary, textarea, [role=gridcell]";

#[derive(Default)]
struct Taps {
    /// The last one that became a click, and the control that it was on.
    last: Option<(Tap, Option<Element>)>,
    /// When the finger that is down now came down; `None` for a mouse.
    touched: Option<f64>,
    is_echo: bool,
    /// The mode of the control that was last pressed. A repeat stops when it changes.
    mode: Option<String>,
}

pub fn ignore_echoes() {
    let shared = Rc::new(RefCell::new(Taps::default()));
    let taps = Rc::clone(&shared);
    capture("pointerdown", move |event: PointerEvent| {
        taps.borrow_mut().touched = (event.pointer_type() != "mouse").then(|| event.time_stamp());
    });
    // Judged as the button goes down, since that already moves the focus and opens lists.
    let taps = Rc::clone(&shared);
    capture("mousedown", move |event: MouseEvent| {
        if taps.borrow_mut().judge(&event) {
            swallow(&event);
        }
    });
    // A click that comes from a key or a program has no count.
    let taps = Rc::clone(&shared);
    capture("click", move |event: MouseEvent| {
        if event.detail() > 0 && taps.borrow().is_echo {
            swallow(&event);
        }
    });
    capture("keydown", move |event: KeyboardEvent| {
        let control: Element = event_target(&event);
        if !event.repeat() {
            shared.borrow_mut().mode = mode(&control);
            return;
        }
        let activates = matches!(event.key().as_str(), "Enter" | " ");
        let is_typing = event.key() == " " && page::is_within(&control, "input, textarea");
        let repeats = page::is_within(&control, "button.repeats, textarea")
            && shared.borrow().mode == mode(&control);
        if activates && !is_typing && !repeats {
            swallow(&event);
        }
    });
}

impl Taps {
    fn judge(&mut self, event: &MouseEvent) -> bool {
        let control =
            event.target().and_then(|it| it.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()?);
        let tap = Tap {
            pointer: if self.touched.is_some() {
                Pointer::Finger
            } else {
                Pointer::Mouse { clicks: event.detail() }
            },
            millis: self.touched.unwrap_or(event.time_stamp()),
            x: event.client_x().into(),
            y: event.client_y().into(),
        };
        let mode = control.as_ref().and_then(mode);
        self.is_echo =
            self.last.as_ref().zip(control.as_ref()).is_some_and(|((first, before), control)| {
                let before = before.as_ref().filter(|_| mode == self.mode);
                is_echo(*first, tap, target(before, control))
            });
        // An echo's control is no place that the player has chosen, so a third tap is judged alike.
        if !self.is_echo {
            self.last = Some((Tap { millis: event.time_stamp(), ..tap }, control));
            self.mode = mode;
        }
        self.is_echo
    }
}

fn target(before: Option<&Element>, control: &Element) -> Target {
    let is_point =
        |element: &Element| element.is_connected() && page::point_name(element).is_some();
    match before {
        Some(before) if before == control && page::is_within(control, REPEATS) => {
            Target::Repeatable
        }
        Some(before) if before != control && is_point(before) && is_point(control) => {
            Target::OtherPoint
        }
        _ => Target::Other,
    }
}

fn mode(control: &Element) -> Option<String> {
    control.closest("[data-mode]").ok()??.get_attribute("data-mode")
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
