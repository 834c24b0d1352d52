//! The form of five in a row.

use leptos::prelude::*;

use super::Draft;
use super::paste::PasteBox;
use super::players::{ClockField, NameFields, OpponentFields};
use super::sheet::{Links, More, Rest, Sheet, SquareBoardFields};
use crate::engine::Kind;
use crate::engine::mnk::Rules;
use crate::state::setup::{FiveIntent, FiveSetup, Setup};
use crate::state::shared::draft::FiveDraft;
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::panels::OpenFile;
use crate::ui::views::Views;
use crate::ui::widgets::{Button, Checkbox, Icon, Radios};

#[component]
pub fn FiveForm(views: Views) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let form = views.of(Setup::view)?;
    let draft = Draft {
        value: views.of(FiveSetup::draft)?.into(),
        send: Callback::new(move |draft| dispatch.send(FiveIntent::Edit(draft))),
    };
    let players = draft.part(|draft| &mut draft.players);
    Some(view! {
        <Sheet
            view=form
            kind=Kind::Five
            subtitle=t!(five_subtitle)
            takes_focus=views.takes_focus
            preview=Memo::new(move |_| draft.value.read().preview())
            on_submit=dispatch.sending(FiveIntent::Start)
            on_reset=move || draft.send.run(FiveDraft::default())
        >
            <OpponentFields kind=Kind::Five draft=players />
            <SquareBoardFields draft=draft.part(|draft| &mut draft.size) sides=&FiveDraft::PRESETS />
            <Radios
                legend=t!(rules)
                options=Rules::ALL.map(Text::from).into()
                chosen=draft.derive(|it| Rules::ALL.iter().position(|&rules| rules == it.rules))
                explanation=draft.derive(FiveDraft::explanation)
                on_change=move |index: usize| draft.edit(|it| it.rules = Rules::ALL[index])
            />
            <Rest slot>
                <div>
                    <Checkbox
                        label=t!(swap2)
                        checked=draft.derive(|it| it.has_swap2)
                        on_change=move |is_on| draft.edit(|it| it.has_swap2 = is_on)
                    />
                    <p class="explanation">{words.say(t!(swap2_explained))}</p>
                </div>
                <NameFields kind=Kind::Five draft=players />
                <ClockField kind=Kind::Five draft=players />
            </Rest>
            <More slot>
                <PasteBox label=t!(paste_moves) />
            </More>
            <Links slot>
                <OpenFile label=t!(open_sgf) />
                <Button class="quiet" icon=Icon::EDIT label=t!(new_position) on_press=dispatch.sending(FiveIntent::NewPosition) />
            </Links>
        </Sheet>
    })
}
