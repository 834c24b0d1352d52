//! The button that opens an SGF file or an export.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::state::shared::FeatureId;
use crate::text::Text;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::features;
use crate::ui::runtime::files;
use crate::ui::widgets::{Glyph, Icon};

#[component]
pub fn OpenFile(label: Text) -> impl IntoView {
    let dispatch = use_dispatch();
    // The reader is downloaded while the player is choosing.
    let prepare = |_| features::prefetch(FeatureId::Exchange);
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            files::open(dispatch, file);
        }
        // Or picking the same file again would be no change.
        input.set_value("");
    };
    view! {
        <label class="quiet">
            <input type="file" class="unseen" on:click=prepare on:change=picked />
            <Glyph icon=Icon::OPEN />
            <span>{use_words().say(label)}</span>
        </label>
    }
}
