//! Keys that count wherever the focus is: those of the history, and any as a sign of a keyboard.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, Event, KeyboardEvent};

use crate::browser::page::{self, Flag};
use crate::state::shared::input::Press;
use crate::state::shared::{Action, Scene};
use crate::ui::context::Dispatch;

/// Where these keys have a meaning of their own.
const ELSEWHERE: &str =
    "dialog, select, textarea, input:not([type=range], [type=file], [type=radio], [type=checkbox])";
/// Where the arrows have one.
const OWN_ARROWS: &str = "[role=grid], input";

pub fn connect(scene: Memo<Option<Scene>>, dispatch: Dispatch) {
    for (name, is_key) in [("keydown", true), ("keyup", true), ("pointerdown", false)] {
        page::capture(name, move |_: Event| page::set_flag(Flag::Keyboard, is_key));
    }
    let began_away = StoredValue::new(false);
    window_event_listener(ev::keydown, move |event| {
        let (key, target) = (event.key(), event_target::<Element>(&event));
        let step = press(&event, &key).step().filter(|_| !page::is_within(&target, OWN_ARROWS));
        let Some(action) = press(&event, &key).action().or(step) else { return };
        let Some(is_away) = scene.read_untracked().as_ref().map(|it| it.is_away) else { return };
        if page::is_within(&target, ELSEWHERE) {
            return;
        }
        event.prevent_default();
        // A held undo that leads out of a trial must not go on into the game.
        if !event.repeat() {
            began_away.set_value(is_away);
        }
        if matches!(action, Action::Look(_)) || began_away.get_value() == is_away {
            dispatch.send(action);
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
