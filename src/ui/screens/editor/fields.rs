//! What the editor writes about a position and about the game.

use leptos::prelude::*;

use crate::engine::Side;
use crate::state::view::{self, EditorView};
use crate::state::{Action, Editing, GoAction, Intent};
use crate::text::Label;
use crate::text::editor::field_name;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Checkbox, Field, Radios, TextArea};

#[component]
pub fn NodeFields(editor: Memo<EditorView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let edit = move |editing| dispatch.send(Intent::Edit(editing));
    let (value, on_input) = bind(editor, view::Field::Comment);
    view! {
        <div class="commentary stack">
            <TextArea label=field_name(view::Field::Comment) value on_input />
            <Radios
                legend=Label::WHO_MOVES
                options=vec![Label::BLACK_MOVES, Label::WHITE_MOVES]
                chosen=Signal::derive(move || Some(editor.read().to_move as usize))
                on_change=move |index: usize| edit(Editing::GiveTurn(Side::BOTH[index]))
            />
            <Show when=move || editor.with(|it| it.is_at_start && !it.is_problem)>
                <p class="explanation">{words.label(Label::HOW_TO_SET_A_PROBLEM)}</p>
            </Show>
            <Show when=move || !editor.read().is_at_start>
                <Checkbox
                    label=Label::RIGHT_LINE
                    checked=Signal::derive(move || editor.read().is_right)
                    on_change=move |is_right| edit(Editing::MarkRight(is_right))
                />
                <Show when=move || editor.with(|it| it.is_right && !it.is_problem)>
                    <p class="explanation">{words.label(Label::NOT_YET_A_PROBLEM)}</p>
                </Show>
                <div class="aside">
                    <Show when=move || editor.read().is_in_variation>
                        <Button label=Label::PROMOTE on_press=move || edit(Editing::Promote) />
                        <Button label=Label::DELETE_VARIATION on_press=dispatch.acting(Action::DeleteVariation) />
                    </Show>
                    <Button label=Label::CUT on_press=move || edit(Editing::Cut) />
                    <Button label=Label::PASS on_press=dispatch.acting(Action::Go(GoAction::Pass)) />
                </div>
            </Show>
        </div>
    }
}

#[component]
pub fn GameFields(editor: Memo<EditorView>) -> impl IntoView {
    let field = move |field| {
        let (value, on_input) = bind(editor, field);
        view! { <Field label=field_name(field) value on_input /> }
    };
    let fields = view::Field::ALL.into_iter().filter(|&it| it != view::Field::Comment);
    view! {
        <details>
            <summary>{use_words().label(Label::GAME_INFO)}</summary>
            <div class="pair">{fields.map(field).collect_view()}</div>
        </details>
    }
}

fn bind(editor: Memo<EditorView>, field: view::Field) -> (Signal<String>, Callback<String>) {
    let dispatch = use_dispatch();
    (
        Signal::derive(move || editor.read().text(field).to_owned()),
        Callback::new(move |text| dispatch.send(Intent::Edit(Editing::Write(field, text)))),
    )
}
