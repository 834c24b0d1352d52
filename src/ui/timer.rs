//! Timers that stop when their component goes, or when their effect runs again.

use std::time::Duration;

use leptos::prelude::*;

/// Browsers count a delay in 32 bits, and Leptos throws on one that does not fit.
const LONGEST_DELAY: Duration = Duration::from_millis(i32::MAX as u64);

pub fn after(delay: Duration, action: impl FnOnce() + 'static) {
    if let Ok(timer) = set_timeout_with_handle(action, delay.min(LONGEST_DELAY)) {
        on_cleanup(move || timer.clear());
    }
}

pub fn every(period: Duration, action: impl Fn() + 'static) {
    if let Ok(timer) = set_interval_with_handle(action, period) {
        on_cleanup(move || timer.clear());
    }
}

/// Notified whenever the page comes back into view.
pub fn when_shown() -> Trigger {
    let shown = Trigger::new();
    let listener = window_event_listener_untyped("visibilitychange", move |_| {
        if !document().hidden() {
            shown.notify();
        }
    });
    on_cleanup(move || listener.remove());
    shown
}
