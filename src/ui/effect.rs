//! Leptos's effect, compiled once and not for each closure.

use leptos::prelude::*;

/// Runs `work` after the next drawing, and again whenever what it has read changes.
pub fn effect(work: impl FnMut() + 'static) {
    Effect::new(Box::new(work) as Box<dyn FnMut()>);
}
