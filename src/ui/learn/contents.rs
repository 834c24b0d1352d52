//! The list of lessons and problems.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::engine::Kind;
use crate::state::learn::{Contents, Learn, LearnIntent, Lesson, Overview, Theme};
use crate::state::shared::{Route, Topic};
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::views::Views;
use crate::ui::widgets::{Button, Glyph, Icon, Title};

#[component]
pub fn ContentsScreen(views: Views) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let overview = views.of(Learn::overview)?;
    let body = move || match overview.get() {
        Overview::Loading => EitherOf3::A(
            view! { <p class="subtitle thinking">{words.say(t!(lessons_loading))}</p> },
        ),
        Overview::Failed => EitherOf3::B(view! {
            <p class="note warning" role="alert">{words.say(t!(lessons_failed))}</p>
            <Button class="primary" label=t!(try_again) on_press=dispatch.sending(LearnIntent::FetchAgain) />
        }),
        Overview::Ready(contents) => EitherOf3::C(view! { <Topics contents /> }),
    };
    Some(view! {
        <div class="page learn">
            <Title label=t!(learn) takes_focus=views.takes_focus />
            <p class="subtitle">{words.say(t!(learn_subtitle))}</p>
            {body}
        </div>
    })
}

#[component]
fn Topics(contents: Contents) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let has_begun = contents.lessons.iter().any(|lesson| lesson.steps_done() > 0);
    let label = if has_begun { t!(go_on_learning) } else { t!(start_learning) };
    let next = contents.next_lesson().cloned().map(|Lesson { topic, title, .. }| {
        let on_press = move || dispatch.send(Route::Learn(Some(topic)));
        view! { <Button class="primary" label note=title on_press /> }
    });
    let shelf = |(kind, mixture, lessons_title, problems_title)| {
        let lessons = contents.lessons.iter().filter(|it| it.kind == kind).cloned();
        let themes = contents.themes.iter().filter(|it| it.kind == kind).cloned();
        view! {
            <h3>{words.say(lessons_title)}</h3>
            <ol class="lessons">{lessons.map(|lesson| view! { <LessonLink lesson /> }).collect_view()}</ol>
            <h3>{words.say(problems_title)}</h3>
            <div class="themes">
                <a class="tile" href=Route::learn(mixture).fragment()>{words.say(t!(mixed_problems))}</a>
                {themes.map(|theme| view! { <ThemeLink theme /> }).collect_view()}
            </div>
        }
    };
    let shelves = [
        (Kind::Go, Topic::GO, t!(go_lessons), t!(go_problems)),
        (Kind::Mnk, Topic::MNK, t!(mnk_lessons), t!(mnk_problems)),
    ];
    view! {
        <div class="ways-in">
            {next}
            <Button label=t!(daily_problem) on_press=move || dispatch.send(Route::learn(Topic::DAILY)) />
        </div>
        {shelves.map(shelf)}
    }
}

#[component]
fn LessonLink(lesson: Lesson) -> impl IntoView {
    let (words, is_finished) = (use_words(), lesson.is_finished());
    let (href, title) = (Route::Learn(Some(lesson.topic)).fragment(), lesson.title.clone());
    let progress = words.say(lesson.progress());
    view! {
        <li>
            <a class="tile" class:finished=is_finished href=href>
                <span>{use_words().say(title)}</span>
                " "
                <small>{is_finished.then(|| view! { <Glyph icon=Icon::TICK /> })} {progress}</small>
            </a>
        </li>
    }
}

#[component]
fn ThemeLink(theme: Theme) -> impl IntoView {
    let Theme { topic, title, solved, .. } = theme;
    view! {
        <a class="tile" href=Route::Learn(Some(topic)).fragment()>
            <span>{use_words().say(title)}</span>
            " "
            {(solved > 0).then(|| view! { <small><Glyph icon=Icon::TICK /> {solved}</small> })}
        </a>
    }
}
