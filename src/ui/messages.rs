//! What the page says: the one live region, refusals, and standing warnings.

use leptos::prelude::*;

use super::Ui;
use super::icon::Icon;
use super::tag::{DIV, P, SPAN, live, maybe, text};
use crate::browser::page;
use crate::state::view::{Detail, Headline, Status};
use crate::state::{Intent, Remark};
use crate::text::{self, Label};

/// The status line during a game, and a passing note on the other screens.
pub fn status(ui: Ui) -> AnyView {
    let lines = live(move || {
        let status = ui.app.read().status();
        let has_passed =
            status.as_ref().is_some_and(|status| matches!(status.detail, Detail::Passed(_)));
        let class = match status.as_ref().map(|status| &status.detail) {
            Some(Detail::Passed(_)) => "detail passed",
            Some(Detail::Aiming(_)) => "detail aiming",
            _ => "detail",
        };
        let detail = maybe(status.as_ref().map(|status| text(ui.say(status))));
        let headline = maybe(status.map(|status| headline(ui, &status)));
        vec![headline, text(" "), P.around(class, vec![maybe(remark(ui, !has_passed)), detail])]
            .into_any()
    });
    view! { <div class="status" role="status">{lines}</div> }.into_any()
}

fn headline(ui: Ui, Status { headline, players, .. }: &Status) -> AnyView {
    let class =
        if matches!(headline, Headline::Thinking(_)) { "headline thinking" } else { "headline" };
    let words = text::headline(headline, players, ui.language());
    view! { <p class=class data-result=headline.result()>{words}</p> }.into_any()
}

fn remark(ui: Ui, has_room: bool) -> Option<AnyView> {
    let app = ui.app.read();
    let remark = app.remark()?;
    // The board shows these by itself, and the line is needed for what to do next.
    let is_on_board = matches!(remark, Remark::Marked { .. } | Remark::Suggested { .. });
    // A live region says nothing when it is given the same text again.
    let space = if app.response_number().is_multiple_of(2) { " " } else { "\u{A0}" };
    Some(
        SPAN.saying(
            if has_room && !is_on_board { "remark" } else { "unseen" },
            ui.say(remark) + space,
        ),
    )
}

pub fn spoken_at_once(class: &'static str, id: Option<String>, words: String) -> AnyView {
    view! { <p class=class id=id role="alert">{words}</p> }.into_any()
}

/// Built anew for every refusal, since only a new alert is spoken.
pub fn alert(ui: Ui) -> AnyView {
    let number =
        Memo::new(move |_| ui.app.with(|app| app.refusal().map(|_| app.response_number())));
    let toast = move || {
        let words = ui.app.read().refusal().map(|refusal| ui.say(refusal));
        let close = ui.button("round bare", Label::CLOSE).icon(Icon::CLOSE).sends(Intent::Dismiss);
        maybe(words.map(|words| DIV.around("alert", vec![spoken_at_once("", None, words), close])))
    };
    live(move || maybe(number.get().map(|_| live(toast))))
}

pub fn banners(ui: Ui) -> AnyView {
    // `boot.js` sets the attribute, and then tells us to look.
    window_event_listener_untyped("laukums:update", move |_| ui.app.notify());
    live(move || {
        let unsaved = !ui.app.read().is_saving();
        let unsaved =
            unsaved.then(|| spoken_at_once("banner warning", None, ui.say(&Label::NOT_SAVING)));
        // Updating reloads the page, which would drop what could not be saved.
        let update = page::find("html[data-update]").filter(|_| unsaved.is_none()).map(|_| {
            let switch = |_| page::announce("laukums:switch").unwrap_or_default();
            let button = ui.button("plain", Label::UPDATE).calls(switch);
            P.around("banner", vec![text(ui.label(Label::UPDATE_READY)), button])
        });
        DIV.around("banners", vec![maybe(unsaved), maybe(update)])
    })
}
