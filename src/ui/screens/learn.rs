//! The list of lessons and problems.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::engine::Kind;
use crate::state::view::{Contents, Lesson, Shelf, Theme};
use crate::state::{App, Intent, Route, Topic};
use crate::text::{self, Label};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Glyph, Icon, Title};

#[component]
pub fn LearnScreen(app: ReadSignal<App>, takes_focus: bool) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let shelf = Memo::new(move |_| app.read().shelf());
    let body = move || match shelf.get() {
        Shelf::Loading => EitherOf3::A(
            view! { <p class="subtitle thinking">{words.label(Label::LESSONS_LOADING)}</p> },
        ),
        Shelf::Failed => EitherOf3::B(view! {
            <p class="note warning" role="alert">{words.label(Label::LESSONS_FAILED)}</p>
            <Button class="primary" label=Label::TRY_AGAIN on_press=dispatch.sending(Intent::FetchAgain) />
        }),
        Shelf::Ready(contents) => EitherOf3::C(view! { <Topics contents /> }),
    };
    view! {
        <div class="page learn">
            <Title label=Label::LEARN takes_focus />
            <p class="subtitle">{words.label(Label::LEARN_SUBTITLE)}</p>
            {body}
        </div>
    }
}

#[component]
fn Topics(contents: Contents) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let has_begun = contents.lessons.iter().any(|lesson| lesson.steps_done() > 0);
    let label = if has_begun { Label::GO_ON_LEARNING } else { Label::START_LEARNING };
    let next = contents.next_lesson().cloned().map(|Lesson { topic, title, .. }| {
        let on_press = move || dispatch.visit(Route::Learn(Some(topic)));
        view! { <Button class="primary" label note=Signal::stored(title) on_press /> }
    });
    let shelf = |(kind, mixture): (Kind, &str)| {
        let lessons = contents.lessons.iter().filter(|it| it.kind == kind).cloned();
        let themes = contents.themes.iter().filter(|it| it.kind == kind).cloned();
        view! {
            <h3>{words.label(text::learn::lessons_title(kind))}</h3>
            <ol class="lessons">{lessons.map(|lesson| view! { <LessonLink lesson /> }).collect_view()}</ol>
            <h3>{words.label(text::learn::problems_title(kind))}</h3>
            <div class="themes">
                <a class="tile" href=Route::learn(mixture).fragment()>{words.label(Label::MIXED_PROBLEMS)}</a>
                {themes.map(|theme| view! { <ThemeLink theme /> }).collect_view()}
            </div>
        }
    };
    view! {
        <div class="ways-in">
            {next}
            <Button label=Label::DAILY_PROBLEM on_press=move || dispatch.visit(Route::learn(Topic::DAILY)) />
        </div>
        {[(Kind::Go, Topic::GO), (Kind::Mnk, Topic::MNK)].map(shelf)}
    }
}

#[component]
fn LessonLink(lesson: Lesson) -> impl IntoView {
    let (words, is_finished) = (use_words(), lesson.is_finished());
    let (href, title) = (Route::Learn(Some(lesson.topic)).fragment(), lesson.title.clone());
    let progress = move || text::learn::progress(&lesson, words.language());
    view! {
        <li>
            <a class="tile" class:finished=is_finished href=href>
                <span>{title}</span>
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
            <span>{title}</span>
            " "
            {(solved > 0).then(|| view! { <small><Glyph icon=Icon::TICK /> {solved}</small> })}
        </a>
    }
}
