//! What the page says: the one live region, refusals, and standing warnings.

use leptos::prelude::*;

use super::context::{use_dispatch, use_words};
use super::widgets::{Button, Icon, Link, Sentence, sentence};
use super::wiring::{files, guard_unsaved};
use crate::browser::page;
use crate::state::view::{Detail, GameView, Headline, Solving, Status};
use crate::state::{App, Feedback, Intent, Language, Remark, Route};
use crate::text::{self, Label};

/// A headline longer than this is set smaller, so that it too keeps to its two lines.
const SHORT_HEADLINE: usize = 34;

/// The status line during a game, and a passing note on the other screens.
#[component]
pub fn Messages(game: Memo<Option<GameView>>, feedback: Memo<Feedback>) -> impl IntoView {
    let words = use_words();
    let status = Memo::new(move |_| game.read().as_ref().map(|game| game.status.clone()));
    let headline = move || status.get().map(|status| headline(&status, words.language()));

    let remark = move || {
        let feedback = feedback.read();
        // A live region says nothing when it is given the same text again.
        let space = if feedback.number.is_multiple_of(2) { " " } else { "\u{A0}" };
        feedback.remark().map(|remark| words.say(remark) + space)
    };
    let shows_remark = Memo::new(move |_| {
        let detail = status.read().as_ref().map(|status| status.detail.clone());
        feedback.read().remark().is_some_and(|remark| displaces(remark, detail.as_ref()))
    });
    let only_heard = move || {
        let game = game.read();
        let GameView { status, board, .. } = game.as_ref()?;
        match feedback.read().remark() {
            Some(Remark::Position) => Some(text::reading(board, &status.players, words.language())),
            Some(&Remark::Edited(point)) => text::point_reading(board, point, words.language()),
            _ => text::answered(status, words.language()),
        }
    };
    let detail =
        move || status.read().as_ref().map(|status| text::detail(status, words.language()));
    let is = move |test: fn(&Detail) -> bool| {
        move || status.read().as_ref().is_some_and(|it| test(&it.detail))
    };

    view! {
        <div
            class="messages"
            class:refusing=move || feedback.read().refusal().is_some()
            class:aiming=is(|detail| matches!(detail, Detail::Aiming(_)))
        >
            <div class="status" role="status">
                <span class="unseen">{move || only_heard().map(|heard| text::plain(&heard) + " ")}</span>
                {headline}
                " "
                <p class="detail" class:warning=is(|it| matches!(it, Detail::Passed { .. } | Detail::Unfilled { .. } | Detail::Offered(_)))>
                    <span class="remark" class:unseen=move || !shows_remark.get()>{remark}</span>
                    <span class:unseen=shows_remark>
                        <Sentence text=Signal::derive(move || detail().unwrap_or_default()) />
                    </span>
                </p>
            </div>
            <Alert feedback />
        </div>
    }
}

fn headline(
    Status { headline, players, .. }: &Status,
    language: Language,
) -> impl IntoView + use<> {
    let words = text::headline(headline, players, language);
    view! {
        <p
            class="headline"
            class:long={words.chars().count() > SHORT_HEADLINE}
            class:thinking=headline.is_busy()
            class:over=matches!(headline, Headline::Over(_)) || headline.verdict() == Some(true)
            class:celebrating=matches!(headline, Headline::Solving(Solving::ChapterDone))
            data-verdict=headline.verdict().map(|is_right| if is_right { "right" } else { "wrong" })
            data-result=headline.result()
        >
            {sentence(&words)}
        </p>
    }
}

/// Whether the line shows `remark` in place of `detail`. Both are always read out.
fn displaces(remark: &Remark, detail: Option<&Detail>) -> bool {
    match remark {
        // The board shows these by itself, and the line may be needed for what to do next.
        Remark::Marked { .. } | Remark::Edited(_) => false,
        Remark::Undone | Remark::Redone => {
            matches!(detail, Some(Detail::Moved { .. } | Detail::Nothing))
        }
        // A friend's pass would otherwise not show at all.
        Remark::LinkOpened | Remark::LinkContinued => {
            !matches!(detail, Some(Detail::Passed { .. } | Detail::Counting { .. }))
        }
        // Opening a link again must not hide what it asks.
        Remark::LinkKnown => !matches!(detail, Some(Detail::Offered(_))),
        _ => true,
    }
}

/// Built anew for every refusal, since only a new alert is spoken.
#[component]
fn Alert(feedback: Memo<Feedback>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let refusals =
        move || feedback.with(|it| it.refusal().map(|refusal| (it.number, refusal.clone())));
    view! {
        <For each=refusals key=|(number, _)| *number let((_, refusal))>
            <div class="alert">
                <p role="alert">{move || words.say(&refusal)}</p>
                <Button class="round bare" icon=Icon::CLOSE label=Label::CLOSE on_press=dispatch.sending(Intent::Dismiss) />
            </div>
        </For>
    }
}

#[component]
pub fn Banners(app: ReadSignal<App>) -> impl IntoView {
    let words = use_words();
    let revision = Memo::new(move |_| app.read().library_revision());
    let unsaved = Memo::new(move |_| {
        revision.get();
        app.read_untracked().unsaved()
    });
    let has_unsaved = Memo::new(move |_| !unsaved.read().is_empty());
    guard_unsaved(has_unsaved);

    let has_update = RwSignal::new(page::has_flag(page::Flag::Update));
    window_event_listener_untyped("laukums:update", move |_| has_update.set(true));
    view! {
        <div class="banners">
            <Show when=move || has_unsaved.get()>
                <div class="banner warning">
                    <p role="alert">
                        <Sentence text=Signal::derive(move || text::games::unsaved(&unsaved.read(), words.language())) />
                    </p>
                    <Button class="quiet" icon=Icon::SAVE label=Label::EXPORT_UNSAVED on_press=move || files::export(app) />
                    <Link to=Route::Games icon=Icon::DELETE label=Label::MAKE_ROOM />
                </div>
            </Show>
            // Updating reloads the page, which would drop what could not be saved.
            <Show when=move || has_update.get() && !has_unsaved.get()>
                <div class="banner">
                    <p>{words.label(Label::UPDATE_READY)}</p>
                    <Button label=Label::UPDATE on_press=|| page::announce("laukums:switch").unwrap_or_default() />
                </div>
            </Show>
        </div>
    }
}
