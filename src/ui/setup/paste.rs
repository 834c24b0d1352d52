//! A field for a record or a link.

use leptos::html::Textarea;
use leptos::prelude::*;

use crate::state::shared::{Errand, Incoming};
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::Button;

/// For devices on which the page itself cannot be pasted into.
#[component]
pub fn PasteBox(label: Text) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let area = NodeRef::<Textarea>::new();
    let open = move || {
        let text = area.get_untracked().map(|area| area.value()).unwrap_or_default();
        dispatch.send(Errand::Open(Incoming::Pasted(text)));
    };
    view! {
        <label class="field">
            {words.say(label)}
            <textarea node_ref=area spellcheck="false"></textarea>
        </label>
        <Button label=t!(open_pasted) on_press=open />
    }
}
