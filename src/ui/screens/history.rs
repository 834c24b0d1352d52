//! Looking through a game: its steps, the variations at a fork, and earlier rounds.

use leptos::prelude::*;

use super::table::{SeekInput, StepButton};
use super::tree::VariationTree;
use crate::state::view::{Facts, History, Rounds};
use crate::state::{Action, App, Intent, MnkAction, Travel};
use crate::text::{self, Label};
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
