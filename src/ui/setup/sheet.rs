//! What both forms are made of.

use leptos::ev::SubmitEvent;
use leptos::html::{Details, Form};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Draft;
use crate::engine::Kind;
use crate::state::setup::FormView;
use crate::state::shared::draft::SizeDraft;
use crate::state::shared::{BoardView, Route, Stage, game_name};
use crate::text::t;
use crate::ui::board::Diagram;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Field, Icon, Link, Title, When};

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
    view: Memo<FormView>,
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
    let subtitle = words.say(if kind == Kind::Go { t!(go_subtitle) } else { t!(mnk_subtitle) });
    view! {
        <div class="setup" class:go=kind == Kind::Go>
            <div class="title">
                <Title label=game_name(kind) takes_focus />
                <When is=move || !view.get().is_newcomer><p class="subtitle">{subtitle}</p></When>
                <When is=move || view.get().is_newcomer>
                    <a class="subtitle invitation" href=Route::Learn(None).fragment()>{words.say(t!(new_to_go))}</a>
                </When>
                <When is=move || view.get().has_game>
                    <Button class="resume" icon=Icon::BACK label=t!(return_to_game) on_press=dispatch.sending(Stage::Game) />
                </When>
            </div>
            <div class="preview">{move || preview.get().map(|board| view! { <Diagram board /> })}</div>
            <form node_ref=form novalidate aria-label=words.say(t!(conditions)) on:submit=submitted>
                <h3>{words.say(t!(conditions))}</h3>
                {children()}
                <details node_ref=folded>
                    <summary>{words.say(t!(more))}</summary>
                    <div class="stack">{(more.children)()}</div>
                </details>
            </form>
            <div class="links">
                <Link to=Route::Rules(kind) icon=Icon::RULES label=t!(how_to_play) />
                <Link to=Route::Games icon=Icon::GAMES label=t!(my_games) />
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
            <legend>{use_words().say(t!(board))}</legend>
            <div class="chips">{children()}</div>
            <div class="pair">
                <Field
                    label=t!(columns)
                    range
                    value=draft.derive(|size| size.columns.clone())
                    error=draft.derive(|size| size.columns().err())
                    on_input=move |text| draft.edit(|size| size.columns = text)
                />
                <Field
                    label=t!(rows)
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
            <Button class="quiet" label=t!(reset) on_press=on_reset />
            <button type="submit" class="primary">{use_words().say(t!(start))}</button>
        </div>
    }
}
