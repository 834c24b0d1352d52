//! Shows its children while a condition holds.

use leptos::prelude::*;

/// Unlike Leptos's `Show` it is not generic, so the page holds its code once and not for each use.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let is = Memo::new(move |_| is.get());
    move || is.get().then(|| children())
}
