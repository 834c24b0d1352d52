//! The screen of a lesson's step, or of one of our problems.

use leptos::prelude::*;

use crate::state::learn::{ExerciseView, Learn, LearnIntent};
use crate::state::shared::puzzle::Solving;
use crate::state::shared::{Action, Route, SolveAction};
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::panels::{Playfield, Prompt, PuzzleButtons};
use crate::ui::views::{Views, part};
use crate::ui::widgets::{Button, Icon, Link, When};

#[component]
pub fn ExerciseScreen(views: Views) -> impl IntoView {
    let (view, dispatch) = (views.of(Learn::exercise)?, use_dispatch());
    Some(view! {
        <Prompt title=part(view, |it| &it.title) prompt=part(view, |it| &it.prompt) />
        <Playfield views is_still=true />
        <PuzzleButtons controls=part(view, |it| &it.controls)>
            <When is=move || view.read().controls.solving == Solving::Playing>
                <Button label=t!(next) on_press=dispatch.sending(Action::Solve(SolveAction::Next)) />
                <Button class="primary" label=t!(start) on_press=dispatch.sending(LearnIntent::StartGame) />
            </When>
        </PuzzleButtons>
        <LessonSteps view />
        <div class="footer">
            <div class="tools wide">
                <Link to=Route::Learn(None) icon=Icon::RULES label=t!(all_lessons) />
            </div>
        </div>
    })
}

#[component]
fn LessonSteps(view: Memo<ExerciseView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let count = Some(view.read_untracked().steps.len()).filter(|&count| count > 0)?;
    let dot = move |index: usize| {
        let (number, is_done) = (index + 1, move || view.read().steps.get(index) == Some(&true));
        let label = move || {
            if is_done() { t!(step_done, number = number) } else { t!(step, number = number) }
        };
        view! {
            <button
                type="button"
                class="bare"
                class:done=is_done
                aria-current=move || (view.read().step == index).then_some("step")
                aria-label=words.follow(label)
                on:click=move |_| dispatch.send(LearnIntent::ShowStep(index))
            >
                <span>{number}</span>
            </button>
        }
    };
    Some(view! {
        <div class="history lesson-steps" role="group" aria-label=words.say(t!(lesson_steps))>
            {(0..count).map(dot).collect_view()}
        </div>
    })
}
