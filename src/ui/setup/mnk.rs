//! The tic-tac-toe form.

use leptos::prelude::*;

use super::Draft;
use super::players::{ClockField, NameFields, OpponentFields};
use super::sheet::{BoardFields, More, Rest, Sheet};
use crate::engine::{Kind, Side};
use crate::state::setup::{Setup, SetupIntent};
use crate::state::shared::draft::{MnkDraft, MnkPreset, Opponent};
use crate::text::{Text, t};
use crate::ui::context::use_dispatch;
use crate::ui::views::Views;
use crate::ui::widgets::{Checkbox, Field, Radios, When};

#[component]
pub fn MnkForm(views: Views) -> impl IntoView {
    let dispatch = use_dispatch();
    let form = views.of(Setup::view)?;
    let draft = Draft {
        value: views.of(Setup::mnk_draft)?.into(),
        send: Callback::new(move |draft| dispatch.send(SetupIntent::EditMnk(draft))),
    };
    let players = draft.part(|draft| &mut draft.players);
    // Names matter most to two at one device, and make room for the questions about any other opponent.
    let is_for_two = Memo::new(move |_| players.value.read().opponent() == Opponent::Person);
    let names = move || view! { <NameFields kind=Kind::Mnk draft=players /> };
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
            subtitle=t!(mnk_subtitle)
            takes_focus=views.takes_focus
            preview=Memo::new(move |_| draft.value.read().preview())
            on_submit=dispatch.sending(SetupIntent::SubmitMnk)
            on_reset=move || draft.send.run(MnkDraft::default())
        >
            <OpponentFields kind=Kind::Mnk draft=players />
            <BoardFields draft=draft.part(|draft| &mut draft.size)>
                <Radios
                    legend=t!(usual_boards)
                    options=MnkPreset::ALL.map(|it| Text::from(format!("{0}×{0}", it.side))).into()
                    notes=MnkPreset::ALL.map(|it| t!(in_a_row, win_length = it.win_length)).into()
                    chosen=draft.derive(|it| MnkPreset::ALL.iter().position(|&preset| it.has(preset)))
                    on_change=move |index: usize| draft.edit(|it| it.apply(MnkPreset::ALL[index]))
                />
            </BoardFields>
            <Field
                attr:class="field inline"
                label=t!(win_length)
                range=draft.derive(MnkDraft::win_lengths)
                value=draft.derive(|it| it.win_length.clone())
                error=draft.derive(|it| it.win_length().err())
                on_input=move |text| draft.edit(|it| it.win_length = text)
            />
            <When is=is_for_two>{names()}</When>
            <Rest slot>
                <When is=move || !is_for_two.get()>{names()}</When>
                <ClockField kind=Kind::Mnk draft=players />
            </Rest>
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
