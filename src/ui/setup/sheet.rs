//! What the forms are made of.

use leptos::ev::SubmitEvent;
use leptos::html::{Details, Form};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Draft;
use crate::engine::Kind;
use crate::state::setup::{FormView, Resume, SetupIntent};
use crate::state::shared::draft::SizeDraft;
use crate::state::shared::{BoardView, Route, Topic, game_name};
use crate::text::{Text, t};
use crate::ui::board::Diagram;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Field, Icon, Link, Radios, Title, When};

/// What follows the button that starts the game.
#[slot]
pub struct Rest {
    children: Children,
}

/// What lies folded under "more options".
#[slot]
pub struct More {
    children: Children,
}

/// What follows the form, after the links that every game has.
#[slot]
pub struct Links {
    children: Children,
}

#[component]
pub fn Sheet(
    view: Memo<FormView>,
    kind: Kind,
    subtitle: Text,
    takes_focus: bool,
    preview: Memo<Option<BoardView>>,
    /// Not called while any field is wrong: the first of those takes the focus instead.
    on_submit: Callback<()>,
    #[prop(into)] on_reset: Callback<()>,
    rest: Rest,
    more: More,
    #[prop(optional)] links: Option<Links>,
    children: Children,
) -> impl IntoView {
    let words = use_words();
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
    let subtitle = words.say(subtitle);
    view! {
        <div class="setup" class:returning=move || view.get().has_trained.is_some()>
            {move || view.get().has_trained.map(|has_trained| view! { <Welcome resume=view.get().resume has_trained /> })}
            <div class="title">
                <Title label=game_name(kind) takes_focus />
                <When is=move || !view.get().is_newcomer><p class="subtitle">{subtitle}</p></When>
                <When is=move || view.get().is_newcomer>
                    <a class="subtitle invitation" href=Route::Learn(None).fragment()>{words.say(t!(new_to_go))}</a>
                </When>
            </div>
            <div class="preview">{move || preview.get().map(|board| view! { <Diagram board /> })}</div>
            <form node_ref=form novalidate aria-label=words.say(t!(conditions)) on:submit=submitted>
                <div class="essentials">
                    <h3>{words.say(t!(conditions))}</h3>
                    {children()}
                    <button type="submit" class="primary">{words.say(t!(start))}</button>
                </div>
                {(rest.children)()}
                <details node_ref=folded>
                    <summary>{words.say(t!(more))}</summary>
                    <div class="stack">{(more.children)()}</div>
                </details>
                <Button class="quiet reset" label=t!(reset) on_press=on_reset />
            </form>
            <div class="links">
                <Link to=Route::Rules(kind) icon=Icon::RULES label=t!(how_to_play) />
                <Link to=Route::Games icon=Icon::GAMES label=t!(my_games) />
                {links.map(|links| (links.children)())}
            </div>
        </div>
    }
}

/// For a returning player: what to go on with, and today's training.
#[component]
fn Welcome(resume: Option<Resume>, has_trained: bool) -> impl IntoView {
    let dispatch = use_dispatch();
    let resume = resume.map(|resume| {
        let (label, on_press) = match resume {
            Resume::Game(kind) => {
                (t!(return_to_game), dispatch.sending(SetupIntent::ReturnToGame(kind)))
            }
            Resume::Lesson(topic) => {
                (t!(go_on_learning), dispatch.sending(Route::Learn(Some(topic))))
            }
        };
        view! { <Button class="quiet" label on_press /> }
    });
    let training =
        use_words().say(if has_trained { t!(training_done) } else { t!(todays_training) });
    view! {
        <div class="welcome">
            {resume}
            <a class="quiet" href=Route::learn(Topic::TODAY).fragment()>{training}</a>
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
            {children()}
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

/// The same, where the presets are squares with these `sides`.
#[component]
pub fn SquareBoardFields(draft: Draft<SizeDraft>, sides: &'static [usize]) -> impl IntoView {
    view! {
        <BoardFields draft>
            <Radios
                legend=t!(usual_boards)
                options=sides.iter().map(|side| Text::from(format!("{side}×{side}"))).collect()
                chosen=draft.derive(|size| sides.iter().position(|&side| size.is_square(side)))
                on_change=move |index: usize| draft.edit(|size| size.make_square(sides[index]))
            />
        </BoardFields>
    }
}
