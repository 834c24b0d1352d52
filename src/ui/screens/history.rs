//! Looking through a game: its steps, the variations at a fork, and earlier rounds.

use leptos::prelude::*;

use super::tree::VariationTree;
use crate::state::view::{Facts, History, Rounds};
use crate::state::{Action, App, Intent, MnkAction, Travel};
use crate::text::{self, Label, Phrase};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Chip, Icon, Sentence};

#[component]
pub fn HistoryBar(history: Memo<History>, facts: Memo<Facts>) -> impl IntoView {
    let words = use_words();
    let counter =
        Signal::derive(move || text::panel::move_counter(&history.read(), words.language()));
    let rounds = Memo::new(move |_| facts.read().rounds);
    view! {
        <div class="history">
            <div class="steps">
                <StepButton history how=Travel::First />
                <StepButton history how=Travel::Back />
                <div class="slider">
                    <SeekInput history label=Label::MOVE_NUMBER value_text=counter />
                    <small aria-hidden="true">{move || history.with(|it| format!("{} / {}", it.at_move, it.moves))}</small>
                </div>
                <StepButton history how=Travel::Forward />
                <StepButton history how=Travel::Last />
            </div>
            <Show when=move || rounds.get().is_some()>
                <RoundSteps rounds=Signal::derive(move || rounds.get().unwrap_or(Rounds { shown: 0, count: 1 })) />
            </Show>
        </div>
    }
}

#[component]
pub fn StepButton(history: Memo<History>, how: Travel) -> impl IntoView {
    let (label, icon, is_possible): (_, _, fn(&History) -> bool) = match how {
        Travel::First => (Label::FIRST, Icon::FIRST, |it| it.can_go_back),
        Travel::Back => (Label::STEP_BACK, Icon::BACK, |it| it.can_go_back),
        Travel::Forward => (Label::STEP_FORWARD, Icon::FORWARD, |it| it.can_go_forward),
        _ => (Label::LAST, Icon::LAST, |it| !it.is_at_end),
    };
    let disabled = Signal::derive(move || !is_possible(&history.read()));
    view! { <Button class="round bare" icon label disabled repeats=true on_press=use_dispatch().acting(Action::Look(how)) /> }
}

/// A slider over the moves.
#[component]
pub fn SeekInput(
    history: Memo<History>,
    label: Phrase,
    value_text: Signal<String>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let seek = move |event| {
        if let Ok(moves) = event_target_value(&event).parse() {
            dispatch.send(Intent::Act(Action::Look(Travel::Seek(moves))));
        }
    };
    view! {
        // The maximum comes first, since the browser cuts a value down to the one that it finds.
        <input
            type="range"
            min="0"
            max=move || history.read().moves.to_string()
            prop:value=move || history.read().at_move.to_string()
            aria-label=words.label(label)
            aria-valuetext=value_text
            on:input=seek
        />
    }
}

#[component]
fn RoundSteps(rounds: Signal<Rounds>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let show = move |round| dispatch.send(Intent::Act(Action::Mnk(MnkAction::ShowRound(round))));
    let shown = move || rounds.get().shown;
    view! {
        <div class="rounds">
            <Button
                class="round bare"
                icon=Icon::BACK
                label=Label::EARLIER_ROUND
                repeats=true
                disabled=Signal::derive(move || shown() == 0)
                on_press=move || show(shown() - 1)
            />
            <span>{move || words.say(&rounds.get())}</span>
            <Button
                class="round bare"
                icon=Icon::FORWARD
                label=Label::LATER_ROUND
                repeats=true
                disabled=Signal::derive(move || shown() + 1 == rounds.get().count)
                on_press=move || show(shown() + 1)
            />
        </div>
    }
}

/// The tree, and the variations at the cursor.
#[component]
pub fn Variations(app: ReadSignal<App>, history: Memo<History>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let branches = Memo::new(move |_| history.read().branches.clone());
    let chips = move || {
        let chips = branches.get().into_iter().zip(1..).map(|(branch, number)| {
            let (is_current, on_press) = (branch.is_next, dispatch.acting(Action::Look(Travel::To(branch.id))));
            view! {
                <Chip is_current on_press>
                    <span><Sentence text=Signal::derive(move || format!("{number}. {}", words.say(&branch))) /></span>
                </Chip>
            }
        });
        chips.collect_view()
    };
    view! {
        <div class="variations">
            <VariationTree tree=Memo::new(move |_| app.read().tree()) />
            <Show when=move || !branches.read().is_empty()>
                <fieldset class="branches">
                    <legend>{words.label(Label::VARIATIONS)}</legend>
                    <div class="chips">{chips}</div>
                </fieldset>
            </Show>
        </div>
    }
}
