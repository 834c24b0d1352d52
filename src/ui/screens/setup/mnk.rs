//! The tic-tac-toe form.

use leptos::prelude::*;

use super::Draft;
use super::players::{ClockField, NameFields, OpponentFields};
use super::sheet::{BoardFields, More, Sheet, Submit};
use crate::engine::{Kind, Side};
use crate::state::draft::{MnkDraft, MnkPreset};
use crate::state::{App, Intent};
use crate::text::{self, Label};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Checkbox, Chip, Field};

#[component]
pub fn MnkForm(app: ReadSignal<App>, takes_focus: bool) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let draft = Draft {
        value: Memo::new(move |_| app.read().mnk_draft().clone()).into(),
        send: Callback::new(move |draft| dispatch.send(Intent::EditMnk(draft))),
    };
    let players = draft.part(|draft| &mut draft.players);
    let preset = move |preset: MnkPreset| {
        view! {
            <Chip is_current=draft.derive(move |it| it.has(preset)) on_press=move || draft.edit(|it| it.apply(preset))>
                {format!("{0}×{0} ", preset.side)}
                <small>{move || text::form::in_a_row(preset, words.language())}</small>
            </Chip>
        }
    };
    let mark = move |side, label, usual: &str| {
        view! {
            <Field
                label
                placeholder=usual.to_owned()
                value=draft.derive(move |it| it.marks[side].clone())
                error=draft.derive(move |it| it.mark(side).err())
                on_input=move |text| draft.edit(|it| it.marks[side] = text)
            />
        }
    };
    view! {
        <Sheet
            app
            kind=Kind::Mnk
            takes_focus
            preview=Memo::new(move |_| draft.value.read().preview())
            on_submit=Callback::new(move |()| dispatch.send(draft.value.with_untracked(MnkDraft::submission)))
        >
            <OpponentFields kind=Kind::Mnk draft=players />
            <BoardFields draft=draft.part(|draft| &mut draft.size)>{MnkPreset::ALL.map(preset)}</BoardFields>
            <Field
                attr:class="field inline"
                label=Label::WIN_LENGTH
                range=draft.derive(MnkDraft::win_lengths)
                value=draft.derive(|it| it.win_length.clone())
                error=draft.derive(|it| it.win_length().err())
                on_input=move |text| draft.edit(|it| it.win_length = text)
            />
            <NameFields kind=Kind::Mnk draft=players />
            <Submit on_reset=move || draft.send.run(MnkDraft::default()) />
            <ClockField kind=Kind::Mnk draft=players />
            <More slot>
                <div class="pair">
                    {mark(Side::First, Label::MARK_X, "X")}
                    {mark(Side::Second, Label::MARK_O, "O")}
                </div>
                <Checkbox
                    label=Label::EARLY_DRAW
                    checked=draft.derive(|it| it.early_draw)
                    on_change=move |is_on| draft.edit(|it| it.early_draw = is_on)
                />
            </More>
        </Sheet>
    }
}
