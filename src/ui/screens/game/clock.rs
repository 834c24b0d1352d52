//! A player's time, on their card.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::page;
use crate::engine::{Clock, Side, WARNING_SECONDS};
use crate::text::{self, Label};
use crate::ui::context::use_words;
use crate::ui::timer;

const TICK: Duration = Duration::from_millis(100);

#[component]
pub fn ClockFace(clock: Memo<Clock>, side: Side) -> impl IntoView {
    let tick = Trigger::new();
    let is_running = Memo::new(move |_| clock.read().running() == Some(side));
    Effect::new(move || {
        if is_running.get() {
            timer::every(TICK, move || tick.notify());
        }
    });
    let shown = Memo::new(move |_| {
        tick.track();
        let face = clock.read().face(side, page::now());
        (text::clock::digits(face), face.periods, face.seconds() <= WARNING_SECONDS)
    });
    view! {
        <span class="clock" class:running=is_running class:short=move || shown.read().2 role="timer" aria-label=use_words().label(Label::CLOCK)>
            {move || shown.read().0.clone()}
            <small>{move || shown.read().1.map(|periods| format!(" ×{periods}"))}</small>
        </span>
    }
}
