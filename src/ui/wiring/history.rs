//! Keeps the address and the browser's history in step with the screen, so that Back goes back.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::address::{self, Entry};
use crate::state::{App, Intent, Page, Stage};
use crate::ui::context::Dispatch;

pub fn connect(app: ReadSignal<App>, dispatch: Dispatch) {
    let page = Memo::new(move |_| app.read().page());
    // The page that the current entry of the history stands for.
    let entered = StoredValue::new(page.get_untracked());
    let enter = move |entry| {
        let page = page.get_untracked();
        address::enter(entry, &page.route.fragment(), page.stage.map(Stage::name));
        entered.set_value(page);
    };

    // Replacing also takes an opened link out of the address, where a reload would open it again.
    enter(Entry::Replace);
    window_event_listener(ev::popstate, move |event| {
        let stage = event.state().as_string().as_deref().and_then(Stage::parse);
        dispatch.send(Intent::Visit(address::fragment(), stage));
        enter(Entry::Replace);
    });
    Effect::new(move || match entered.get_value() {
        before if before == page.get() => {}
        // The choice of starter is a question, not a place to come back to.
        Page { stage: Some(Stage::Starter), .. } => enter(Entry::Replace),
        _ => enter(Entry::Push),
    });
}
