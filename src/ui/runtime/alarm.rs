//! The clock's alarm.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::page;
use crate::state::Intent;
use crate::ui::context::Dispatch;
use crate::ui::effect::effect;
use crate::ui::timer;

/// A timer may fire a moment early, and the alarm would then come twice.
const MARGIN_MILLIS: u64 = 20;

/// When it is due, in milliseconds since 1970.
#[derive(Clone, Copy, Default)]
pub struct Alarm(RwSignal<Option<u64>>);

impl Alarm {
    pub fn set(self, due: Option<u64>) {
        self.0.set(due);
    }

    pub fn connect(self, dispatch: Dispatch) {
        // Timers stand still while a device sleeps.
        let shown = timer::when_shown();
        effect(move || {
            shown.track();
            let Some(due) = self.0.get() else { return };
            let wait = Duration::from_millis(due.saturating_sub(page::now()) + MARGIN_MILLIS);
            timer::after(wait, move || dispatch.send(Intent::Alarm));
        });
    }
}
