//! Keeps the keyboard's focus somewhere useful as screens and buttons come and go.

use leptos::prelude::*;

use crate::browser::page;

/// The place to start on each screen.
const ENTRANCE: &str = "[role=grid] [tabindex='0'], .starter button, h2[tabindex]";

/// Shows a new screen from its top.
pub fn enter() {
    request_animation_frame(|| {
        page::scroll_to_top();
        page::focus_quietly(ENTRANCE);
    });
}

/// Call before a change. If it removes the focused element, or turns one of the game's buttons into
/// another, which a second press of Enter must not reach, the focus goes to the entrance.
pub fn guard() {
    let Some(focused) = page::find("body :focus") else { return };
    let label = focused.matches(".controls *").unwrap_or(false).then(|| focused.text_content());
    request_animation_frame(move || {
        let is_another = label.is_some_and(|label| label != focused.text_content());
        if is_another || page::find("body :focus").is_none() && !focused.is_connected() {
            page::focus_quietly(ENTRANCE);
        }
    });
}
