//! A player's time, on their card.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::page;
use crate::browser::wake_lock::Awake;
use crate::engine::{Clock, Side, WARNING_SECONDS};
use crate::text::t;
use crate::ui::context::use_words;
use crate::ui::effect::effect;
use crate::ui::timer;

const TICK: Duration = Duration::from_millis(100);

#[component]
pub fn ClockFace(clock: Memo<Option<Clock>>, side: Side) -> impl IntoView {
    let tick = Trigger::new();
    let is_running = Memo::new(move |_| clock.get().and_then(|it| it.running()) == Some(side));
    effect(move || {
        if is_running.get() {
            timer::every(TICK, move || tick.notify());
        }
    });
    let face = Memo::new(move |_| {
        tick.track();
        let face = clock.get().map(|clock| clock.face(side, page::now()));
        face.map(|face| (face.seconds(), face.periods, face.digits())).unwrap_or_default()
    });
    let seconds = move || face.get().0;
    view! {
        <span class="clock" class:running=is_running class:short={move || seconds() <= WARNING_SECONDS} role="timer" aria-label=use_words().say(t!(clock))>
            {move || face.get().2}
            <small>{move || face.get().1.map(|periods| format!(" ×{periods}"))}</small>
        </span>
    }
}

/// For as long as the clock runs. It draws nothing.
pub fn keep_screen_on(clock: Memo<Option<Clock>>) -> AnyView {
    let is_running = Memo::new(move |_| clock.get().is_some_and(|it| it.running().is_some()));
    // A hidden page loses its lock, and Safari grants one only in answer to a tap.
    let shown = timer::when_shown();
    effect(move || {
        shown.track();
        if is_running.get() {
            // It goes with this run of the effect, even if it is granted only later.
            let lock = StoredValue::new_local(None);
            let request = move || {
                if lock.try_with_value(Option::is_none) == Some(true) {
                    spawn_local(async move { drop(lock.try_set_value(Awake::request().await)) });
                }
            };
            request();
            let tap = window_event_listener_untyped("click", move |_| request());
            on_cleanup(move || tap.remove());
        }
    });
    ().into_any()
}
