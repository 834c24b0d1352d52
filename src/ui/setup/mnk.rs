//! The tic-tac-toe form.

use leptos::prelude::*;

use super::Draft;
use super::players::{ClockField, NameFields, OpponentFields};
use super::sheet::{BoardFields, More, Sheet, Submit};
use crate::engine::{Kind, Side};
use crate::state::setup::{Setup, SetupIntent};
use crate::state::shared::draft::{MnkDraft, MnkPreset};
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::views::Views;
use crate::ui::widgets::{Checkbox, Chip, Field};

#[component]
pub fn MnkForm(views: Views) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let form = views.of(Setup::view)?;
    let draft = Draft {
        value: views.of(Setup::mnk_draft)?.into(),
        send: Callback::new(move |draft| dispatch.send(SetupIntent::EditMnk(draft))),
    };
    let players = draft.part(|draft| &mut draft.players);
    let preset = move |preset: MnkPreset| {
        view! {
            <Chip is_current=draft.derive(move |it| it.has(preset)) on_press=move || draft.edit(|it| it.apply(preset))>
                {format!("{0}×{0} ", preset.side)}
                <small>{words.say(t!(in_a_row, win_length = preset.win_length))}</small>
            </Chip>
        }
    };
    let mark = move |side, label, usual: &str| {
        view! {
            <Field
                label
                placeholder=Text::from(usual)
                value=draft.derive(move |it| it.marks[side].clone())
                error=draft.derive(move |it| it.mark(side).err())
                on_input=move |text| draft.edit(|it| it.marks[side] = text)
            />
        }
    };
    Some(view! {
        <Sheet
            view=form
            kind=Kind::Mnk
            takes_focus=views.takes_focus
            preview=Memo::new(move |_| draft.value.read().preview())
            on_submit=dispatch.sending(SetupIntent::SubmitMnk)
        >
            <OpponentFields kind=Kind::Mnk draft=players />
            <BoardFields draft=draft.part(|draft| &mut draft.size)>{MnkPreset::ALL.map(preset)}</BoardFields>
            <Field
                attr:class="field inline"
                label=t!(win_length)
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
                    {mark(Side::First, t!(mark_x), "X")}
                    {mark(Side::Second, t!(mark_o), "O")}
                </div>
                <Checkbox
                    label=t!(early_draw)
                    checked=draft.derive(|it| it.early_draw)
                    on_change=move |is_on| draft.edit(|it| it.early_draw = is_on)
                />
            </More>
        </Sheet>
    })
}
