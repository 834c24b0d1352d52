//! What the editor writes about a position and about the game.

use leptos::prelude::*;

use crate::engine::{Kind, Side};
use crate::state::edit::{self, EditIntent, EditorView};
use crate::state::shared::{Action, side_name};
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Checkbox, Field, Radios, TextArea, When};

#[component]
pub fn NodeFields(editor: Memo<EditorView>, kind: Kind) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let area = move |field: edit::Field| {
        let (value, on_input) = bind(editor, field);
        view! { <TextArea label=field.name() value on_input /> }
    };
    let turns = match kind {
        Kind::Five | Kind::Go => vec![t!(black_moves), t!(white_moves)],
        Kind::Mnk => Side::BOTH.map(|side| side_name(kind, side)).to_vec(),
    };
    let is_past_start = move || editor.with(|it| !it.is_at_start && !it.is_at_question);
    let is_in_problem = move || editor.with(|it| it.is_problem && !it.is_at_question);
    view! {
        <div class="commentary stack">
            {area(edit::Field::Comment)}
            <When is=is_in_problem>{area(edit::Field::Question)}</When>
            <Radios
                legend=t!(who_moves)
                options=turns
                chosen=Signal::derive(move || Some(editor.read().to_move as usize))
                on_change=move |index: usize| dispatch.send(EditIntent::GiveTurn(Side::BOTH[index]))
            />
            <When is=move || editor.read().may_be_problem>
                <div class="problem-marks">
                    <When is=move || kind.has_stones()>
                        <Checkbox
                            label=t!(is_problem)
                            checked=Signal::derive(move || editor.read().is_problem)
                            on_change=move |is_problem| dispatch.send(EditIntent::Declare(is_problem))
                        />
                    </When>
                    <When is=is_past_start>
                        <Checkbox
                            label=t!(right_line)
                            checked=Signal::derive(move || editor.read().is_right)
                            on_change=move |is_right| dispatch.send(EditIntent::MarkRight(is_right))
                        />
                    </When>
                </div>
            </When>
            <When is=move || !editor.read().advice.is_empty()>
                <p class="explanation">{words.follow(move || editor.read().advice.clone())}</p>
            </When>
            <div class="aside">
                <When is=move || editor.read().can_promote>
                    <Button label=t!(promote) on_press=dispatch.sending(EditIntent::Promote) />
                </When>
                <When is=move || editor.read().can_cut_variation>
                    <Button label=t!(delete_variation) on_press=dispatch.sending(Action::DeleteVariation) />
                </When>
                <When is=move || !editor.read().is_at_start>
                    <Button label=t!(cut) on_press=dispatch.sending(EditIntent::Cut) />
                </When>
                <When is=move || kind == Kind::Go && !editor.read().is_at_start>
                    <Button label=t!(pass) on_press=dispatch.sending(Action::Pass) />
                </When>
                <When is=move || kind == Kind::Go && is_in_problem()>
                    <Button label=t!(ask_here) on_press=dispatch.sending(EditIntent::AskHere) />
                </When>
            </div>
        </div>
    }
}

#[component]
pub fn GameFields(editor: Memo<EditorView>, kind: Kind) -> impl IntoView {
    let field = move |field: edit::Field| {
        let (value, on_input) = bind(editor, field);
        view! { <Field label=field.name() value on_input /> }
    };
    let fields = edit::Field::ALL.into_iter().filter(|it| it.describes(kind));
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
