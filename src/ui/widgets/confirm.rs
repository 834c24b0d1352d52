//! A question before something that cannot be undone.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::Button;
use crate::text::{Text, t};
use crate::ui::context::use_words;

/// It is put by showing `dialog` as a modal. The focus begins on the safe answer.
#[component]
pub fn Confirm(
    dialog: NodeRef<Dialog>,
    question: Text,
    yes: Text,
    on_yes: Callback<()>,
) -> impl IntoView {
    let question = use_words().say(question);
    let close = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());
    view! {
        <dialog class="question" node_ref=dialog aria-label=question>
            <p>{question}</p>
            <div class="pair">
                <Button label=t!(cancel) on_press=close />
                <Button class="primary" label=yes on_press=move || { close(); on_yes.run(()); } />
            </div>
        </dialog>
    }
}
