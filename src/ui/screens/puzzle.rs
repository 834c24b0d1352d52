//! The screen of a problem, or of a lesson's step.

use std::time::Duration;

use leptos::prelude::*;

use super::source::{FileButtons, ShareButton, SourceNotes};
use super::table::{Table, part};
use crate::state::view::{GameView, PuzzleView, Setting, Solving};
use crate::state::{Action, App, GoAction, Intent, Route, SolveAction, Stage, Start};
use crate::text::{self, Label};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::timer;
use crate::ui::widgets::{Button, Icon, Link};

/// Long enough to see one's own move, and past the end of a double tap.
const REPLY_DELAY: Duration = Duration::from_millis(450);

#[component]
pub fn PuzzleScreen(app: ReadSignal<App>, game: Memo<Option<GameView>>) -> impl IntoView {
    let (first, opening) = (game.get_untracked()?, app.read_untracked().puzzle()?);
    let (words, dispatch) = (use_words(), use_dispatch());
    let whole = Memo::new(move |_| app.read().puzzle());
    let (puzzle, solving) =
        (part(whole, &opening, |it| it), part(whole, &opening, |it| &it.solving));
    let (prompt, setting) =
        (part(whole, &opening, |it| &it.prompt), part(whole, &opening, |it| &it.setting));
    let is_record = matches!(opening.setting, Setting::Record { .. });
    Effect::new(move || {
        if matches!(puzzle.read().solving, Solving::Replying(_)) {
            let reply = move || dispatch.send(Intent::Act(Action::Solve(SolveAction::Reply)));
            timer::after(REPLY_DELAY, reply);
        }
    });
    let for_record = move || {
        view! {
            <Button class="quiet" icon=Icon::EYE label=Label::SHOW_ALL on_press=dispatch.sending(Intent::Show(Stage::Game)) />
            <Button class="quiet" icon=Icon::EDIT label=Label::EDIT on_press=dispatch.sending(Intent::Show(Stage::Edit)) />
            <Button class="quiet" icon=Icon::NEW label=Label::NEW_GAME on_press=dispatch.sending(Intent::Show(Stage::Form)) />
            <ShareButton app />
            <FileButtons app />
        }
    };
    Some(view! {
        <div class="cards prompt">
            <h2>{move || words.say(&*setting.read())}</h2>
            <p id="prompt" aria-live="polite" dir="auto">{prompt}</p>
        </div>
        <Table app game first is_still=true phase=move || solving.track() />
        <PuzzleControls puzzle has_hint=!is_record />
        <LessonSteps setting />
        <div class="notes"><SourceNotes app /></div>
        <div class="footer">
            <div class="tools" class:wide=!is_record>
                {is_record.then(for_record)}
                {(!is_record).then(|| view! { <Link to=Route::Learn(None) icon=Icon::RULES label=Label::ALL_LESSONS /> })}
            </div>
        </div>
    })
}

#[component]
fn PuzzleControls(puzzle: Memo<PuzzleView>, has_hint: bool) -> impl IntoView {
    let dispatch = use_dispatch();
    let solve = move |action| dispatch.acting(Action::Solve(action));
    let verdict = Memo::new(move |_| puzzle.read().solving.verdict());
    let is_game = Memo::new(move |_| puzzle.read().solving == Solving::Playing);
    let is_unsolved = move || verdict.get() != Some(true) && !is_game.get();
    let onward = move || puzzle.read().setting.onward();
    let go_on = move || {
        if let Some(intent) = onward() {
            dispatch.send(intent);
        }
    };
    let can_skip = move || {
        let is_problem = !matches!(
            puzzle.read().setting,
            Setting::Lesson { .. } | Setting::Problem { tally: None, .. }
        );
        is_problem && verdict.get().is_none() && onward().is_some()
    };
    view! {
        <div class="controls">
            <Show when=is_unsolved>
                {has_hint.then(|| view! { <Button icon=Icon::HINT class="round" label=Label::HINT on_press=dispatch.acting(Action::AskHint) /> })}
                <Button label=Label::SHOW_ANSWER on_press=solve(SolveAction::ShowAnswer) />
            </Show>
            <Show when=move || puzzle.read().can_pass && verdict.get().is_none()>
                <Button label=Label::PASS on_press=dispatch.acting(Action::Go(GoAction::Pass)) />
            </Show>
            <Show when=can_skip>
                <Button label=Label::OTHER_PROBLEM on_press=go_on />
            </Show>
            <Show when=move || verdict.get() == Some(false)>
                <Button class="primary" label=Label::TRY_AGAIN on_press=solve(SolveAction::Retry) />
            </Show>
            <Show when=move || verdict.get() == Some(true)>
                <Button label=Label::TRY_AGAIN on_press=solve(SolveAction::Retry) />
                <Show when=move || onward().is_some()>
                    <Button class="primary" label=Label::NEXT on_press=go_on />
                </Show>
            </Show>
            <Show when=move || is_game.get()>
                <Button label=Label::NEXT on_press=go_on />
                <Button class="primary" label=Label::START on_press=dispatch.sending(Intent::Start(Start::Lesson)) />
            </Show>
        </div>
    }
}

#[component]
fn LessonSteps(setting: Memo<Setting>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let Setting::Lesson { lesson, .. } = setting.get_untracked() else { return None };
    let dot = move |index: usize| {
        let state = Memo::new(move |_| match &*setting.read() {
            Setting::Lesson { lesson, step, .. } => {
                (*step == index, lesson.done.get(index) == Some(&true))
            }
            _ => (false, false),
        });
        view! {
            <button
                type="button"
                class="bare"
                class:done=move || state.get().1
                aria-current=move || state.get().0.then_some("step")
                aria-label=move || text::learn::step(index, state.get().1, words.language())
                on:click=move |_| dispatch.send(Intent::Act(Action::Solve(SolveAction::ShowStep(index))))
            >
                <span>{index + 1}</span>
            </button>
        }
    };
    Some(view! {
        <div class="history lesson-steps" role="group" aria-label=words.label(Label::LESSON_STEPS)>
            {(0..lesson.done.len()).map(dot).collect_view()}
        </div>
    })
}
