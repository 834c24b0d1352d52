//! Looking through a game: its steps, the variations at a fork, and earlier rounds.

use leptos::prelude::*;

use crate::state::shared::{Action, History, Rounds, Travel};
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Chip, Icon, Sentence, When};

#[component]
pub fn HistoryBar(history: Memo<History>) -> impl IntoView {
    let counter = use_words().follow(move || history.read().counter());
    let rounds = move || history.read().rounds;
    view! {
        <div class="history">
            <div class="steps">
                <StepButton history how=Travel::First />
                <StepButton history how=Travel::Back />
                <div class="slider">
                    <SeekInput history label=t!(move_number) value_text=counter />
                    <small aria-hidden="true">{move || history.with(|it| format!("{} / {}", it.at_move, it.moves))}</small>
                </div>
                <StepButton history how=Travel::Forward />
                <StepButton history how=Travel::Last />
            </div>
            <When is=move || rounds().is_some()>
                <RoundSteps rounds=Signal::derive(move || rounds().unwrap_or(Rounds { shown: 0, count: 1 })) />
            </When>
        </div>
    }
}

#[component]
pub fn StepButton(history: Memo<History>, how: Travel) -> impl IntoView {
    let (label, icon, is_possible): (_, _, fn(&History) -> bool) = match how {
        Travel::First => (t!(first), Icon::FIRST, |it| it.can_go_back),
        Travel::Back => (t!(step_back), Icon::BACK, |it| it.can_go_back),
        Travel::Forward => (t!(step_forward), Icon::FORWARD, |it| it.can_go_forward),
        _ => (t!(last), Icon::LAST, |it| !it.is_at_end),
    };
    let disabled = Signal::derive(move || !is_possible(&history.read()));
    view! { <Button class="round bare" icon label disabled repeats=true on_press=use_dispatch().sending(Action::Look(how)) /> }
}

/// A slider over the moves.
#[component]
pub fn SeekInput(history: Memo<History>, label: Text, value_text: Signal<String>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let seek = move |event| {
        if let Ok(moves) = event_target_value(&event).parse() {
            dispatch.send(Action::Look(Travel::Seek(moves)));
        }
    };
    view! {
        // The maximum comes first, since the browser cuts a value down to the one that it finds.
        <input
            type="range"
            min="0"
            max=move || history.read().moves.to_string()
            prop:value=move || history.read().at_move.to_string()
            aria-label=words.say(label)
            aria-valuetext=value_text
            on:input=seek
        />
    }
}

#[component]
fn RoundSteps(rounds: Signal<Rounds>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let show = move |round| dispatch.send(Action::ShowRound(round));
    let shown = move || rounds.get().shown;
    view! {
        <div class="rounds">
            <Button
                class="round bare"
                icon=Icon::BACK
                label=t!(earlier_round)
                repeats=true
                disabled=Signal::derive(move || shown() == 0)
                on_press=move || show(shown() - 1)
            />
            <span>{words.follow(move || t!(round_of, number = shown() + 1, count = rounds.get().count))}</span>
            <Button
                class="round bare"
                icon=Icon::FORWARD
                label=t!(later_round)
                repeats=true
                disabled=Signal::derive(move || shown() + 1 == rounds.get().count)
                on_press=move || show(shown() + 1)
            />
        </div>
    }
}

/// Always present, so that each comment is spoken on stepping to it.
#[component]
pub fn Comment(comment: Memo<String>) -> impl IntoView {
    view! {
        <div class="commentary" aria-live="polite" dir="auto">
            <When is=move || !comment.read().is_empty()>
                <p class="note comment">{comment}</p>
            </When>
        </div>
    }
}

/// The variations at the cursor, after the tree that is its child.
#[component]
pub fn Variations(history: Memo<History>, children: Children) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let branches = Memo::new(move |_| history.read().branches.clone());
    let chips = move || {
        let chips = branches.get().into_iter().zip(1_usize..).map(|(branch, number)| {
            let (is_current, on_press) = (branch.is_next, dispatch.sending(Action::Look(Travel::To(branch.id))));
            view! {
                <Chip is_current on_press>
                    <span><Sentence text=t!(numbered, number = number, label = branch.label) /></span>
                </Chip>
            }
        });
        chips.collect_view()
    };
    view! {
        <div class="variations">
            {children()}
            <When is=move || !branches.read().is_empty()>
                <fieldset class="branches">
                    <legend>{words.say(t!(variations))}</legend>
                    <div class="chips">{chips}</div>
                </fieldset>
            </When>
        </div>
    }
}
