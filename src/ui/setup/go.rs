//! The Go form.

use leptos::prelude::*;

use super::Draft;
use super::paste::PasteBox;
use super::players::{ClockField, NameFields, OpponentFields};
use super::sheet::{Links, More, Rest, Sheet, SquareBoardFields};
use crate::engine::Kind;
use crate::state::setup::{Setup, SetupIntent};
use crate::state::shared::draft::{GoDraft, Opponent, RuleChoice};
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::panels::OpenFile;
use crate::ui::views::Views;
use crate::ui::widgets::{Button, Field, Icon, Radios, When};

#[component]
pub fn GoForm(views: Views) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let form = views.of(Setup::view)?;
    let draft = Draft {
        value: views.of(Setup::go_draft)?.into(),
        send: Callback::new(move |draft| dispatch.send(SetupIntent::EditGo(draft))),
    };
    let players = draft.part(|draft| &mut draft.players);
    let progress = move || {
        let is_computer = players.value.read().opponent() == Opponent::Computer;
        let text = t!(highest_beaten, number = form.get().beaten.filter(|_| is_computer)?.number());
        Some(view! { <p class="explanation">{words.now(&text)}</p> })
    };
    Some(view! {
        <Sheet
            view=form
            kind=Kind::Go
            subtitle=t!(go_subtitle)
            takes_focus=views.takes_focus
            preview=Memo::new(move |_| draft.value.read().preview())
            on_submit=dispatch.sending(SetupIntent::StartGo)
            on_reset=move || draft.send.run(GoDraft::default())
        >
            <OpponentFields kind=Kind::Go draft=players has_handicap=draft.derive(|it| it.handicap().is_ok_and(|stones| stones > 0)) />
            <SquareBoardFields draft=draft.part(|draft| &mut draft.size) sides=&GoDraft::PRESETS />
            <Radios
                legend=t!(rules)
                options=RuleChoice::ALL.map(RuleChoice::name).into()
                chosen=draft.derive(|it| RuleChoice::ALL.iter().position(|&rules| rules == it.rules))
                explanation=draft.derive(|it| it.rules.explanation())
                on_change=move |index: usize| draft.edit(|it| it.rules = RuleChoice::ALL[index])
            />
            <Rest slot>
                {progress}
                <Balance draft />
                <NameFields kind=Kind::Go draft=players />
                <ClockField kind=Kind::Go draft=players />
            </Rest>
            <More slot>
                <PasteBox label=t!(paste_sgf) />
            </More>
            <Links slot>
                <OpenFile label=t!(open_sgf) />
                <Button class="quiet" icon=Icon::EDIT label=t!(new_position) on_press=dispatch.sending(SetupIntent::NewPosition) />
            </Links>
        </Sheet>
    })
}

/// The komi, or in Capture Go its goal, and the handicap.
#[component]
fn Balance(draft: Draft<GoDraft>) -> impl IntoView {
    let words = use_words();
    let is_capture_go = Memo::new(move |_| draft.value.read().rules == RuleChoice::Capture);
    let usual_komi = draft.derive(|it| Text::from(it.usual_komi()));
    let komi = move || {
        view! {
            <Field
                label=t!(komi)
                explanation=t!(komi_explained)
                placeholder=usual_komi
                value=draft.derive(move |it| it.komi.clone().unwrap_or_else(|| words.now(&usual_komi.get())))
                error=draft.derive(|it| it.komi().err())
                on_input=move |text| draft.edit(|it| it.komi = Some(text))
            />
        }
    };
    view! {
        <div class="pair">
            <When is=move || !is_capture_go.get()>{komi()}</When>
            <When is=is_capture_go>
                <Field
                    label=t!(capture_goal)
                    range=Signal::stored(GoDraft::CAPTURE_GOALS)
                    value=draft.derive(|it| it.capture_goal.clone())
                    error=draft.derive(|it| it.rules().err())
                    on_input=move |text| draft.edit(|it| it.capture_goal = text)
                />
            </When>
            <Field
                label=t!(handicap)
                explanation=t!(handicap_explained)
                range=draft.derive(GoDraft::handicaps)
                value=draft.derive(|it| it.handicap.clone())
                error=draft.derive(|it| it.handicap().err())
                on_input=move |text| draft.edit(|it| it.handicap = text)
            />
        </div>
    }
}
