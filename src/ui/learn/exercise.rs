//! The screen of a lesson's step, or of one of our problems.

use leptos::prelude::*;

use crate::state::learn::{ExerciseView, Extra, Learn, LearnIntent};
use crate::state::shared::{Action, Route, SolveAction};
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::panels::{Playfield, Prompt, PuzzleButtons};
use crate::ui::views::{Views, part};
use crate::ui::widgets::{Button, Icon, Link, When};

#[component]
pub fn ExerciseScreen(views: Views) -> impl IntoView {
    let (view, dispatch) = (views.of(Learn::exercise)?, use_dispatch());
    let extra = part(view, |it| &it.extra);
    let game_buttons = move |extra| {
        let (play, next) = (
            dispatch.sending(LearnIntent::PlayGame),
            dispatch.sending(Action::Solve(SolveAction::Next)),
        );
        let ((other, on_other), (label, on_press)) = match extra {
            Extra::StartGame => ((t!(next), next), (t!(start), play)),
            Extra::ResumeGame => ((t!(next), next), (t!(return_to_game), play)),
            Extra::PlayAgain => ((t!(play_again), play), (t!(next), next)),
            Extra::DropMistake => return None,
        };
        Some(view! {
            <Button class="narrow" label=other on_press=on_other />
            <Button class="primary" label on_press />
        })
    };
    Some(view! {
        <Prompt title=part(view, |it| &it.title) prompt=part(view, |it| &it.prompt) />
        <Playfield views is_still=true />
        <PuzzleButtons controls=part(view, |it| &it.controls)>
            {move || extra.get().and_then(game_buttons)}
        </PuzzleButtons>
        <LessonSteps view />
        <div class="footer">
            <div class="tools wide">
                <Link to=Route::Learn(None) icon=Icon::RULES label=t!(all_lessons) />
                <When is=move || extra.get() == Some(Extra::DropMistake)>
                    <Button class="quiet" icon=Icon::DELETE label=t!(drop_mistake) on_press=dispatch.sending(LearnIntent::DropMistake) />
                </When>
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
            <label class:done=is_done>
                <input
                    type="radio"
                    name="lesson-step"
                    prop:checked=move || view.read().step == index
                    aria-label=words.follow(label)
                    on:change=move |_| dispatch.send(LearnIntent::ShowStep(index))
                />
                <span aria-hidden="true">{number}</span>
            </label>
        }
    };
    Some(view! {
        <div class="history lesson-steps" role="radiogroup" aria-label=words.say(t!(lesson_steps))>
            {(0..count).map(dot).collect_view()}
        </div>
    })
}
