//! The editor's tools, with undo, redo and the way out.

use leptos::prelude::*;

use crate::engine::{Kind, Side};
use crate::state::edit::{EditIntent, EditorView, Tool};
use crate::state::shared::Action;
use crate::text::t;
use crate::ui::board::{Piece, ShapeOutline};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Glyph, Icon};

#[component]
pub fn Toolbox(editor: Memo<EditorView>, kind: Kind) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let radio = move |tool: Tool| {
        let (name, is_chosen) = (words.say(tool.name(kind)), move || editor.read().tool == tool);
        view! {
            <label class:chosen=is_chosen title=name>
                <input type="radio" name="tool" prop:checked=is_chosen on:change=move |_| dispatch.send(EditIntent::Choose(tool)) />
                <span class="token" aria-hidden="true">{emblem(tool, kind)}</span>
                <span class="unseen">{name}</span>
            </label>
        }
    };
    let unless =
        move |allowed: fn(&EditorView) -> bool| Signal::derive(move || !allowed(&editor.read()));
    view! {
        <div class="controls toolbox">
            <div class="segments" role="radiogroup" aria-label=words.say(t!(tool))>{Tool::ALL.map(radio)}</div>
            <Button class="round" icon=Icon::UNDO label=t!(undo_edit) repeats=true disabled=unless(|it| it.can_undo) on_press=dispatch.sending(Action::Undo) />
            <Button class="round" icon=Icon::REDO label=t!(redo_edit) repeats=true disabled=unless(|it| it.can_redo) on_press=dispatch.sending(Action::Redo) />
            <Button class="primary" label=t!(edit_done) on_press=move || dispatch.send(editor.get_untracked().exit) />
        </div>
    }
}

fn emblem(tool: Tool, kind: Kind) -> AnyView {
    let stone = |side| view! { <Piece kind side mark=None /> };
    match tool {
        Tool::Stone(side) => stone(side).into_any(),
        Tool::Move => view! { <span class="in-turn">{Side::BOTH.map(stone)}</span> }.into_any(),
        Tool::Erase => view! { <Glyph icon=Icon::ERASE /> }.into_any(),
        Tool::Shape(shape) => view! { <ShapeOutline shape /> }.into_any(),
        Tool::Letter => view! { <b>"A"</b> }.into_any(),
        Tool::Number => view! { <b>"1"</b> }.into_any(),
    }
}
