//! What the editor writes about a position and about the game.

use leptos::prelude::*;

use crate::engine::Side;
use crate::state::edit::{self, EditIntent, EditorView};
use crate::state::shared::Action;
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Checkbox, Field, Radios, TextArea, When};

#[component]
pub fn NodeFields(editor: Memo<EditorView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let (value, on_input) = bind(editor, edit::Field::Comment);
    view! {
        <div class="commentary stack">
            <TextArea label=edit::Field::Comment.name() value on_input />
            <Radios
                legend=t!(who_moves)
                options=vec![t!(black_moves), t!(white_moves)]
                chosen=Signal::derive(move || Some(editor.read().to_move as usize))
                on_change=move |index: usize| dispatch.send(EditIntent::GiveTurn(Side::BOTH[index]))
            />
            <When is=move || editor.with(|it| it.is_at_start && !it.is_problem)>
                <p class="explanation">{words.say(t!(how_to_set_a_problem))}</p>
            </When>
            <When is=move || !editor.read().is_at_start>
                <Checkbox
                    label=t!(right_line)
                    checked=Signal::derive(move || editor.read().is_right)
                    on_change=move |is_right| dispatch.send(EditIntent::MarkRight(is_right))
                />
                <When is=move || editor.with(|it| it.is_right && !it.is_problem)>
                    <p class="explanation">{words.say(t!(not_yet_a_problem))}</p>
                </When>
                <div class="aside">
                    <When is=move || editor.read().is_in_variation>
                        <Button label=t!(promote) on_press=dispatch.sending(EditIntent::Promote) />
                        <Button label=t!(delete_variation) on_press=dispatch.sending(Action::DeleteVariation) />
                    </When>
                    <Button label=t!(cut) on_press=dispatch.sending(EditIntent::Cut) />
                    <Button label=t!(pass) on_press=dispatch.sending(Action::Pass) />
                </div>
            </When>
        </div>
    }
}

#[component]
pub fn GameFields(editor: Memo<EditorView>) -> impl IntoView {
    let field = move |field: edit::Field| {
        let (value, on_input) = bind(editor, field);
        view! { <Field label=field.name() value on_input /> }
    };
    let fields = edit::Field::ALL.into_iter().filter(|&it| it != edit::Field::Comment);
    view! {
        <details>
            <summary>{use_words().say(t!(game_info))}</summary>
            <div class="pair">{fields.map(field).collect_view()}</div>
        </details>
    }
}

fn bind(editor: Memo<EditorView>, field: edit::Field) -> (Signal<String>, Callback<String>) {
    let dispatch = use_dispatch();
    (
        Signal::derive(move || editor.read().text(field).to_owned()),
        Callback::new(move |text| dispatch.send(EditIntent::Write(field, text))),
    )
}
