//! What there is to read under the buttons: the count, a comment, and notes on the file.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::engine::go::{Halves, Score};
use crate::engine::{PerSide, Side};
use crate::state::view::{Card, Facts};
use crate::state::{App, Incoming, Intent, Remark, Stage};
use crate::text::{self, Label};
use crate::ui::board::Token;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Icon, Select};

#[component]
pub fn Notes(facts: Memo<Facts>, cards: Memo<PerSide<Card>>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let score = Memo::new(move |_| facts.read().score.clone());
    let comment = Memo::new(move |_| facts.read().comment.clone());
    let rung = Memo::new(move |_| facts.read().next_rung);
    let next = move || {
        rung.get().map(|rung| {
            let note = Signal::derive(move || words.say(&rung));
            view! { <Button class="next" label=Label::TRY_NEXT note on_press=dispatch.sending(Intent::Climb) /> }
        })
    };
    view! {
        <div class="offers">
            <Show when=move || facts.read().can_review>
                <Button icon=Icon::GRAPH label=Label::REVIEW on_press=dispatch.sending(Intent::Show(Stage::Review)) />
            </Show>
            {next}
        </div>
        // Always present, so that each comment is spoken on stepping to it.
        <div aria-live="polite" dir="auto">
            <Show when=move || !comment.read().is_empty()>
                <p class="note comment">{comment}</p>
            </Show>
        </div>
        {move || score.get().map(|score| view! { <ScoreTable score cards=cards.get_untracked() /> })}
        <Show when=move || score.read().as_ref().is_some_and(|score| score.open_border)>
            <p class="note warning">{words.label(Label::OPEN_BORDER)}</p>
        </Show>
    }
}

#[component]
fn ScoreTable(score: Score, cards: PerSide<Card>) -> impl IntoView {
    let words = use_words();
    let player = |side: Side| {
        let who = cards[side].who.clone();
        view! {
            <th>
                <Token who=who.clone() />
                <span class="unseen">{move || text::plain(&words.say(&who))}</span>
            </th>
        }
    };
    let figures = move |points: PerSide<Halves>| {
        Side::BOTH.map(|side| view! { <td>{move || words.say(&points[side])}</td> })
    };
    let item =
        |&(item, points)| view! { <tr><th>{move || words.say(&item)}</th>{figures(points)}</tr> };
    view! {
        <table class="score">
            <thead>
                <tr><th>{words.label(Label::SCORE)}</th>{Side::BOTH.map(player)}</tr>
            </thead>
            <tbody>{score.items.iter().map(item).collect_view()}</tbody>
            <tfoot>
                <tr><th>{words.label(Label::TOTAL)}</th>{figures(PerSide::from_fn(|side| score.total(side)))}</tr>
            </tfoot>
        </table>
    }
}

#[component]
pub fn SourceNotes(app: ReadSignal<App>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let source = Memo::new(move |_| app.read().source());
    let link = Memo::new(move |_| match app.read().feedback().remark() {
        Some(Remark::LinkShown(link)) => Some(link.clone()),
        _ => None,
    });
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let notices = move || {
        source
            .get()
            .notices
            .into_iter()
            .map(|it| view! { <li data-notice="">{words.say(&it)}</li> })
            .collect_view()
    };
    let games = move || {
        let games = source.get().collection.map(|(games, _)| games).unwrap_or_default();
        (1..)
            .zip(games.iter())
            .map(|(number, game)| format!("{number}. {}", words.say(game)))
            .collect::<Vec<_>>()
    };
    view! {
        <Show when=move || source.read().can_restore_variation>
            <Button icon=Icon::UNDO label=Label::RESTORE_VARIATION on_press=dispatch.sending(Intent::RestoreVariation) />
        </Show>
        <Show when=move || link.read().is_some()>
            <label class="field">
                {words.label(Label::LINK)}
                <input type="text" readonly value=link on:focus=select />
            </label>
        </Show>
        <Show when=move || !source.read().notices.is_empty()>
            <div class="note warning notices">
                <ul>{notices}</ul>
                <Button class="round bare" icon=Icon::CLOSE label=Label::CLOSE on_press=dispatch.sending(Intent::DismissNotices) />
            </div>
        </Show>
        <Show when=move || source.read().collection.is_some()>
            <Select
                label=Label::GAME_IN_FILE
                options=Signal::derive(games)
                chosen=Signal::derive(move || source.read().collection.as_ref().map(|&(_, index)| index))
                on_change=move |index| dispatch.send(Intent::Open(Incoming::FromCollection(index)))
            />
        </Show>
    }
}
