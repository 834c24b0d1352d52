//! The question and the buttons of a problem, or of a lesson's step.

use std::time::Duration;

use leptos::prelude::*;

use crate::state::shared::puzzle::{PuzzleControls, Solving};
use crate::state::shared::{Action, SolveAction};
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::effect::effect;
use crate::ui::timer;
use crate::ui::widgets::{Button, When};

/// Long enough to see one's own move, and past the end of a double tap.
const REPLY_DELAY: Duration = Duration::from_millis(450);

#[component]
pub fn Prompt(title: Memo<Text>, prompt: Memo<Text>) -> impl IntoView {
    let words = use_words();
    view! {
        <div class="cards prompt">
            <h2>{words.follow(move || title.get())}</h2>
            <p id="prompt" aria-live="polite" dir="auto">{words.follow(move || prompt.get())}</p>
        </div>
    }
}

/// The children are further buttons.
#[component]
pub fn PuzzleButtons(
    controls: Memo<PuzzleControls>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let solve = move |action| dispatch.sending(Action::Solve(action));
    effect(move || {
        if matches!(controls.get().solving, Solving::Replying(_)) {
            timer::after(REPLY_DELAY, move || dispatch.send(Action::Solve(SolveAction::Reply)));
        }
    });
    let verdict = move || controls.get().solving.verdict();
    let can_help = move || verdict() != Some(true) && controls.get().solving != Solving::Playing;
    let help = move |_| match controls.get_untracked().has_hint {
        true => dispatch.send(Action::AskHint),
        false => dispatch.send(Action::Solve(SolveAction::ShowAnswer)),
    };
    view! {
        <div class="controls solving">
            // One button through all its names, so that it keeps the keyboard's focus.
            <When is=can_help>
                <button type="button" class="narrow" on:click=help>
                    {words.follow(move || if controls.get().has_hint { t!(hint) } else { t!(show_answer) })}
                </button>
            </When>
            <When is=move || controls.get().can_pass && verdict().is_none()>
                <Button label=t!(pass) on_press=dispatch.sending(Action::Pass) />
            </When>
            <When is=move || controls.get().can_skip && verdict() != Some(true)>
                <Button class="narrow" label=t!(other_problem) on_press=solve(SolveAction::Next) />
            </When>
            <When is=move || verdict() == Some(false)>
                <Button class="primary" label=t!(try_again) on_press=solve(SolveAction::Retry) />
            </When>
            <When is=move || verdict() == Some(true)>
                <Button class="narrow" label=t!(try_again) on_press=solve(SolveAction::Retry) />
                <When is=move || controls.get().has_next>
                    <Button class="primary" label=t!(next) on_press=solve(SolveAction::Next) />
                </When>
            </When>
            {children.map(|children| children())}
        </div>
    }
}
