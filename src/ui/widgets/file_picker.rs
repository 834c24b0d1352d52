//! A file input that looks like a button.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::{Glyph, Icon};
use crate::text::Text;
use crate::ui::context::use_words;

#[component]
pub fn FilePicker(label: Text, #[prop(into)] on_pick: Callback<File>) -> impl IntoView {
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick.run(file);
        }
        // Or picking the same file again would be no change.
        input.set_value("");
    };
    view! {
        <label class="quiet">
            <Glyph icon=Icon::OPEN />
            <span>{use_words().say(label)}</span>
            <input type="file" class="unseen" on:change=picked />
        </label>
    }
}
