//! While a clock runs: sounds its alarms, and keeps the screen on.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::page;
use crate::browser::wake_lock::Awake;
use crate::state::{App, Intent};
use crate::ui::context::Dispatch;
use crate::ui::timer;

/// A timer may fire a moment early, and the alarm would then come twice.
const MARGIN_MILLIS: u64 = 20;

pub fn connect(app: ReadSignal<App>, dispatch: Dispatch) {
    // Timers stand still while a device sleeps, and a hidden page loses its lock.
    let shown = Trigger::new();
    page::capture("visibilitychange", move |_: web_sys::Event| {
        if !document().hidden() {
            shown.notify();
        }
    });

    let alarm = Memo::new(move |_| app.read().alarm());
    Effect::new(move || {
        shown.track();
        let Some(due) = alarm.get() else { return };
        let wait = Duration::from_millis(due.saturating_sub(page::now()) + MARGIN_MILLIS);
        timer::after(wait, move || dispatch.send(Intent::Alarm));
    });

    let is_running =
        Memo::new(move |_| app.read().clock().is_some_and(|it| it.running().is_some()));
    Effect::new(move || {
        shown.track();
        if is_running.get() {
            // It goes with this run of the effect, even if it is granted only later.
            let lock = StoredValue::new_local(None);
            spawn_local(async move { drop(lock.try_set_value(Awake::request().await)) });
        }
    });
}
