//! What both forms are made of.

use leptos::ev::SubmitEvent;
use leptos::html::{Details, Form};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Draft;
use crate::engine::Kind;
use crate::state::draft::SizeDraft;
use crate::state::view::BoardView;
use crate::state::{App, Intent, Route, Stage};
use crate::text::Label;
use crate::ui::board::Diagram;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Field, Icon, Link, Title};

/// What lies folded under "more options".
#[slot]
pub struct More {
    children: Children,
}

/// What follows the form, after the links that both games have.
#[slot]
pub struct Links {
    children: Children,
}

#[component]
pub fn Sheet(
    app: ReadSignal<App>,
    kind: Kind,
    takes_focus: bool,
    preview: Memo<Option<BoardView>>,
    /// Not called while any field is wrong: the first of those takes the focus instead.
    on_submit: Callback<()>,
    more: More,
    #[prop(optional)] links: Option<Links>,
    children: Children,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let (form, folded) = (NodeRef::<Form>::new(), NodeRef::<Details>::new());
    let has_game = Memo::new(move |_| app.read().has_game(kind));
    let is_newcomer =
        Memo::new(move |_| kind == Kind::Go && !has_game.get() && !app.read().has_progress());
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(controls) = form.get_untracked().map(|form| form.elements()) else { return };
        let mut controls = (0..controls.length()).filter_map(|index| controls.item(index));
        let Some(wrong) = controls.find(|control| control.has_attribute("aria-invalid")) else {
            return on_submit.run(());
        };
        if let Some(folded) = folded.get_untracked().filter(|folded| folded.contains(Some(&wrong)))
        {
            folded.set_open(true);
        }
        drop(wrong.unchecked_into::<HtmlElement>().focus());
    };
    let subtitle = if kind == Kind::Go { Label::GO_SUBTITLE } else { Label::MNK_SUBTITLE };
    view! {
        <div class="setup" class:go=kind == Kind::Go>
            <div class="title">
                <Title label=Label::game(kind) takes_focus />
                <Show when=move || is_newcomer.get() fallback=move || view! { <p class="subtitle">{words.label(subtitle)}</p> }>
                    <a class="subtitle invitation" href=Route::Learn(None).fragment()>{words.label(Label::NEW_TO_GO)}</a>
                </Show>
                <Show when=move || has_game.get()>
                    <Button class="resume" icon=Icon::BACK label=Label::RETURN_TO_GAME on_press=dispatch.sending(Intent::Show(Stage::Game)) />
                </Show>
            </div>
            <div class="preview">{move || preview.get().map(|board| view! { <Diagram board /> })}</div>
            <form node_ref=form novalidate aria-label=words.label(Label::CONDITIONS) on:submit=submitted>
                <h3>{words.label(Label::CONDITIONS)}</h3>
                {children()}
                <details node_ref=folded>
                    <summary>{words.label(Label::MORE)}</summary>
                    <div class="stack">{(more.children)()}</div>
                </details>
            </form>
            <div class="links">
                <Link to=Route::Rules(kind) icon=Icon::RULES label=Label::HOW_TO_PLAY />
                <Link to=Route::Games icon=Icon::GAMES label=Label::MY_GAMES />
                {links.map(|links| (links.children)())}
            </div>
        </div>
    }
}

/// The group "Laukums": the presets, given as children, and the columns and rows.
#[component]
pub fn BoardFields(draft: Draft<SizeDraft>, children: Children) -> impl IntoView {
    let range = draft.derive(SizeDraft::sides);
    view! {
        <fieldset class="board-fields">
            <legend>{use_words().label(Label::BOARD)}</legend>
            <div class="chips">{children()}</div>
            <div class="pair">
                <Field
                    label=Label::COLUMNS
                    range
                    value=draft.derive(|size| size.columns.clone())
                    error=draft.derive(|size| size.columns().err())
                    on_input=move |text| draft.edit(|size| size.columns = text)
                />
                <Field
                    label=Label::ROWS
                    range
                    value=draft.derive(|size| size.rows.clone())
                    error=draft.derive(|size| size.rows().err())
                    on_input=move |text| draft.edit(|size| size.rows = text)
                />
            </div>
        </fieldset>
    }
}

#[component]
pub fn Submit(#[prop(into)] on_reset: Callback<()>) -> impl IntoView {
    view! {
        <div class="submit">
            <Button class="quiet" label=Label::RESET on_press=on_reset />
            <button type="submit" class="primary">{use_words().label(Label::START)}</button>
        </div>
    }
}
