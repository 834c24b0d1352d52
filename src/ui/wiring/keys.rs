//! The history keys, which work wherever the focus is.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use crate::state::input::Press;
use crate::state::view::Screen;
use crate::state::{App, Intent};
use crate::ui::context::Dispatch;

/// Where these keys have a meaning of their own.
const ELSEWHERE: &str = "dialog, select, input:not([type=range], [type=file])";

pub fn connect(app: ReadSignal<App>, dispatch: Dispatch) {
    window_event_listener(ev::keydown, move |event| {
        let Some(action) = press(&event, &event.key()).action() else { return };
        let is_playing = matches!(app.read_untracked().screen(), Screen::Game(_));
        if is_playing
            && !crate::browser::page::is_within(&event_target::<Element>(&event), ELSEWHERE)
        {
            event.prevent_default();
            dispatch.send(Intent::Act(action));
        }
    });
}

pub fn press<'a>(event: &KeyboardEvent, key: &'a str) -> Press<'a> {
    Press {
        key,
        command: event.ctrl_key() || event.meta_key() || event.alt_key(),
        shift: event.shift_key(),
    }
}
