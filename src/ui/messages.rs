//! What the page says: the one live region, refusals, and standing warnings.

use leptos::prelude::*;

use super::Ui;
use super::icon::Icon;
use crate::browser::page;
use crate::state::view::{Detail, Headline};
use crate::state::{Intent, Remark};
use crate::text::{self, Label};

/// The status line during a game, and a passing note on the other screens.
pub fn status(ui: Ui) -> impl IntoView {
    let lines = move || {
        let app = ui.app.read();
        let status = app.status();
        let headline = status.as_ref().map(|status| {
            let class = if matches!(status.headline, Headline::Thinking(_)) { "headline thinking" } else { "headline" };
            view! { <p class=class data-result=status.headline.result()>{text::headline(&status.headline, &status.players, ui.language())}</p> }
        });
        // These the board shows by itself, and the line is needed for what to do next.
        let is_visible =
            |remark: &&Remark| !matches!(remark, Remark::Marked { .. } | Remark::Suggested { .. });
        let remark = app
            .remark()
            .map(|remark| (if is_visible(&remark) { "remark" } else { "unseen" }, ui.say(remark)));
        let (remark_class, mut remark) = remark.unwrap_or_default();
        // A live region says nothing when it is given the same text again.
        if app.remark().is_some() {
            remark.push(if app.response_number().is_multiple_of(2) { ' ' } else { '\u{A0}' });
        }
        let class = match status.as_ref().map(|status| &status.detail) {
            Some(Detail::Passed(_)) => "detail passed",
            Some(Detail::Aiming(_)) => "detail aiming",
            _ => "detail",
        };
        view! { {headline} <p class=class><span class=remark_class>{remark}</span> {status.map(|status| ui.say(&status))}</p> }
    };
    view! { <div class="status" role="status">{lines}</div> }
}

/// Built anew for every refusal, since only a new alert is spoken.
pub fn alert(ui: Ui) -> impl IntoView {
    let shown = move || {
        ui.app.with(|app| app.refusal().map(|refusal| (app.response_number(), ui.say(refusal))))
    };
    let toast = move |(_, message): (u32, String)| {
        let close = ui.button("round bare", Label::CLOSE).icon(Icon::CLOSE).sends(Intent::Dismiss);
        view! { <div class="alert"><p role="alert">{message}</p> {close}</div> }
    };
    let shown = Memo::new(move |_| shown());
    move || shown.get().map(|refusal| move || toast(refusal.clone()))
}

pub fn banners(ui: Ui) -> impl IntoView {
    let has_update = RwSignal::new(page::find("html[data-update]").is_some());
    window_event_listener_untyped("laukums:update", move |_| has_update.set(true));
    let banners = move || {
        let unsaved = (!ui.app.read().is_saving()).then(
            || view! { <p class="banner warning" role="alert">{ui.label(Label::NOT_SAVING)}</p> },
        );
        let update = has_update.get().then(|| {
            let switch = ui
                .button("plain", Label::UPDATE)
                .calls(|_| page::announce("laukums:switch").unwrap_or_default());
            view! { <p class="banner">{ui.label(Label::UPDATE_READY)} {switch}</p> }
        });
        (unsaved, update)
    };
    view! { <div class="banners">{banners}</div> }
}
