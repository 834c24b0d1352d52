//! The Go form.

use leptos::html::Textarea;
use leptos::prelude::*;

use super::Draft;
use super::players::{ClockField, NameFields, OpponentFields};
use super::sheet::{BoardFields, Links, More, Sheet, Submit};
use crate::engine::Kind;
use crate::state::draft::{GoDraft, Opponent, RuleChoice};
use crate::state::{App, Incoming, Intent, Start};
use crate::text::{self, Label};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Chip, Field, FilePicker, Icon, Radios};
use crate::ui::wiring::files::{self, Content};

#[component]
pub fn GoForm(app: ReadSignal<App>, takes_focus: bool) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let draft = Draft {
        value: Memo::new(move |_| app.read().go_draft().clone()).into(),
        send: Callback::new(move |draft| dispatch.send(Intent::EditGo(draft))),
    };
    let players = draft.part(|draft| &mut draft.players);
    let progress = move || {
        let beaten = app
            .read_untracked()
            .beaten()
            .filter(|_| players.value.read().opponent() == Opponent::Computer)?;
        Some(
            view! { <p class="explanation progress">{text::form::progress(beaten, words.language())}</p> },
        )
    };
    let preset = move |side| {
        view! {
            <Chip
                is_current=draft.derive(move |it| it.size.is_square(side))
                on_press=move || draft.edit(|it| it.size.make_square(side))
            >
                {format!("{side}×{side}")}
            </Chip>
        }
    };
    view! {
        <Sheet
            app
            kind=Kind::Go
            takes_focus
            preview=Memo::new(move |_| draft.value.read().preview())
            on_submit=dispatch.sending(Intent::Start(Start::Go))
        >
            <OpponentFields kind=Kind::Go draft=players />
            {progress}
            <BoardFields draft=draft.part(|draft| &mut draft.size)>{GoDraft::PRESETS.map(preset)}</BoardFields>
            <Radios
                legend=Label::RULES
                options=RuleChoice::ALL.map(text::form::rules_name).into()
                chosen=draft.derive(|it| RuleChoice::ALL.iter().position(|&rules| rules == it.rules))
                explanation=draft.derive(move |it| text::form::rules_explained(it.rules).get(words.language()))
                on_change=move |index: usize| draft.edit(|it| it.rules = RuleChoice::ALL[index])
            />
            <Submit on_reset=move || draft.send.run(GoDraft::default()) />
            <Balance draft />
            <NameFields kind=Kind::Go draft=players />
            <ClockField kind=Kind::Go draft=players />
            <More slot>
                <PasteBox />
            </More>
            <Links slot>
                <FilePicker label=Label::OPEN_SGF on_pick=move |file| files::open(dispatch, file, Content::Sgf) />
                <Button class="quiet" icon=Icon::EDIT label=Label::NEW_POSITION on_press=dispatch.sending(Intent::Start(Start::Study)) />
            </Links>
        </Sheet>
    }
}

/// The komi, or in Capture Go its goal, and the handicap.
#[component]
fn Balance(draft: Draft<GoDraft>) -> impl IntoView {
    let words = use_words();
    let is_capture_go = Memo::new(move |_| draft.value.read().rules == RuleChoice::Capture);
    let usual_komi = draft.derive(move |it| words.say(&it.usual_komi()));
    let komi = move || {
        view! {
            <Field
                label=Label::KOMI
                explanation=Label::KOMI_EXPLAINED
                placeholder=usual_komi
                value=draft.derive(move |it| it.komi.clone().unwrap_or_else(|| usual_komi.get()))
                error=draft.derive(|it| it.komi().err())
                on_input=move |text| draft.edit(|it| it.komi = Some(text))
            />
        }
    };
    view! {
        <div class="pair">
            <Show when=move || is_capture_go.get() fallback=komi>
                <Field
                    label=Label::CAPTURE_GOAL
                    range=Signal::stored(GoDraft::CAPTURE_GOALS)
                    value=draft.derive(|it| it.capture_goal.clone())
                    error=draft.derive(|it| it.rules().err())
                    on_input=move |text| draft.edit(|it| it.capture_goal = text)
                />
            </Show>
            <Field
                label=Label::HANDICAP
                explanation=Label::HANDICAP_EXPLAINED
                range=draft.derive(GoDraft::handicaps)
                value=draft.derive(|it| it.handicap.clone())
                error=draft.derive(|it| it.handicap().err())
                on_input=move |text| draft.edit(|it| it.handicap = text)
            />
        </div>
    }
}

/// For devices on which the page itself cannot be pasted into.
#[component]
fn PasteBox() -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let area = NodeRef::<Textarea>::new();
    let open = move || {
        let text = area.get_untracked().map(|area| area.value()).unwrap_or_default();
        dispatch.send(Intent::Open(Incoming::Pasted(text)));
    };
    view! {
        <label class="field">
            {words.label(Label::PASTE_SGF)}
            <textarea node_ref=area spellcheck="false"></textarea>
        </label>
        <Button label=Label::OPEN_PASTED on_press=open />
    }
}
