//! The page around the list of lessons, or around today, and the wait for their files.

use leptos::prelude::*;

use super::contents::Topics;
use super::learners::{LearnerChoice, LearnerTools};
use super::today::TodayPage;
use crate::state::learn::{Learn, LearnIntent, Overview};
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::views::Views;
use crate::ui::widgets::{Button, Title, When};

#[component]
pub fn OverviewScreen(views: Views, title: Text) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let (overview, learners) = (views.of(Learn::overview)?, views.of(Learn::learners)?);
    let contents = Memo::new(move |_| match overview.get() {
        Overview::Contents(contents) => Some(contents),
        _ => None,
    });
    let today = move || match overview.get() {
        Overview::Today(today) => Some(view! { <TodayPage today /> }),
        _ => None,
    };
    Some(view! {
        <div class="page learn">
            <div class="learn-title">
                <Title label=title takes_focus=views.takes_focus />
                <LearnerChoice learners />
            </div>
            <When is=move || overview.get() == Overview::Loading>
                <p class="subtitle thinking">{words.say(t!(lessons_loading))}</p>
            </When>
            <When is=move || overview.get() == Overview::Failed>
                <p class="note warning" role="alert">{words.say(t!(lessons_failed))}</p>
                <Button class="primary" label=t!(try_again) on_press=dispatch.sending(LearnIntent::FetchAgain) />
            </When>
            {today}
            <When is=move || contents.read().is_some()><Topics contents /></When>
            <When is=move || !matches!(overview.get(), Overview::Loading | Overview::Failed)>
                <LearnerTools learners />
            </When>
        </div>
    })
}
