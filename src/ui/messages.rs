//! What the page says: the one live region, refusals, and standing warnings.

use leptos::prelude::*;

use super::context::{Dispatch, use_dispatch, use_words};
use super::features::later;
use super::runtime::guard_unsaved;
use super::widgets::{Button, Icon, Link, Sentence, When, sentence};
use crate::browser::page;
use crate::state::Intent;
use crate::state::shared::status::{Headline, Messages, Style, Tone};
use crate::state::shared::{Route, Unsaved};
use crate::text::{Language, Text, t};

/// A headline longer than this is set smaller, so that it too keeps to its two lines.
const SHORT_HEADLINE: usize = 34;

/// The status line during a game, and a passing note on the other screens.
#[component]
pub fn StatusLine(messages: Memo<Messages>) -> impl IntoView {
    let words = use_words();
    let current = Memo::new(move |_| messages.read().headline.clone());
    let followed_by = move |text: &Text, space| match words.now(text) {
        said if said.is_empty() => said,
        said => said + space,
    };
    // A live region says nothing when it is given the same text again.
    let remark = move || {
        messages.with(|it| followed_by(&it.remark, if it.number % 2 == 0 { " " } else { "\u{A0}" }))
    };
    let has_style = move |style| Signal::derive(move || messages.read().detail.style == style);
    view! {
        <div class="messages" class:refusing=move || messages.read().refusal.is_some() class:aiming=has_style(Style::Aiming)>
            <div class="status" role="status">
                <span class="unseen">{move || followed_by(&messages.read().preface, " ")}</span>
                {move || current.get().map(|it| headline(&it, words.language()))}
                " "
                <p class="detail" class:warning=has_style(Style::Warning)>
                    <span class="remark" class:unseen=move || !messages.read().shows_remark>{remark}</span>
                    <span class:unseen=move || messages.read().shows_remark>
                        <Sentence text=move || messages.read().detail.text.clone() />
                    </span>
                </p>
            </div>
            <Alert messages />
        </div>
    }
}

fn headline(headline: &Headline, language: Language) -> impl IntoView + use<> {
    let (words, verdict) = (headline.text.marked(language), headline.verdict());
    view! {
        <p
            class="headline"
            class:long={words.chars().count() > SHORT_HEADLINE}
            class:thinking=headline.tone == Tone::Busy
            class:over=headline.tone == Tone::Over || verdict == Some(true)
            data-verdict=verdict.map(|is_right| if is_right { "right" } else { "wrong" })
            data-result=headline.result.clone()
        >
            {sentence(&words)}
        </p>
    }
}

/// Built anew for every refusal, since only a new alert is spoken.
#[component]
fn Alert(messages: Memo<Messages>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let refusals =
        move || messages.with(|it| it.refusal.clone().map(|refusal| (it.number, refusal)));
    view! {
        <For each=refusals key=|(number, _)| *number let((_, refusal))>
            <div class="alert">
                <p role="alert">{words.say(refusal)}</p>
                <Button class="round bare" icon=Icon::CLOSE label=t!(close) on_press=dispatch.sending(Intent::DismissRefusal) />
            </div>
        </For>
    }
}

#[component]
pub fn Banners(unsaved: Memo<Option<Unsaved>>, advises_backup: Signal<bool>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let has_unsaved_work = move || unsaved.read().as_ref().is_some_and(|it| it.is_work);
    guard_unsaved(unsaved);

    let has_update = RwSignal::new(page::has_flag(page::Flag::Update));
    window_event_listener_untyped("laukums:update", move |_| _ = has_update.try_set(true));
    view! {
        <div class="banners">
            <When is=move || unsaved.read().is_some()>
                <div class="banner wide warning">
                    <p role="alert"><Sentence text=move || unsaved.get().map(|it| it.text).unwrap_or_default() /></p>
                    <When is=has_unsaved_work>
                        <ExportButton />
                        <Link to=Route::Games icon=Icon::DELETE label=t!(make_room) />
                    </When>
                </div>
            </When>
            <When is=move || advises_backup.get() && unsaved.read().is_none()>
                {later!(resume, draw_backup_advice(dispatch: Dispatch))}
            </When>
            // Updating reloads the page, which would drop what could not be saved.
            <When is=move || has_update.get() && !has_unsaved_work()>
                <div class="banner">
                    <p>{words.say(t!(update_ready))}</p>
                    <Button label=t!(update) on_press=|| page::announce("laukums:switch").unwrap_or_default() />
                </div>
            </When>
        </div>
    }
}

fn draw_backup_advice(dispatch: Dispatch) -> AnyView {
    view! {
        <div class="banner wide">
            <p>{use_words().say(t!(backup_advice))}</p>
            <ExportButton />
            <Button class="quiet" icon=Icon::TICK label=t!(understood) on_press=dispatch.sending(Intent::DismissBackupAdvice) />
        </div>
    }
    .into_any()
}

#[component]
fn ExportButton() -> impl IntoView {
    view! { <Button class="quiet" icon=Icon::SAVE label=t!(export_unsaved) on_press=use_dispatch().sending(Intent::Export) /> }
}
