//! The list of lessons and problems.

use leptos::prelude::*;

use crate::engine::Kind;
use crate::state::learn::{Contents, LearnIntent, Lesson, Theme};
use crate::state::shared::course::LEVELS;
use crate::state::shared::{Route, Topic};
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Glyph, Icon, Select};

#[component]
pub fn Topics(contents: Memo<Option<Contents>>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let lessons = move |kind| {
        let links = move || {
            let lessons = contents.get().into_iter().flat_map(|it| it.lessons);
            lessons
                .filter(|it| it.kind == kind)
                .map(|lesson| view! { <LessonLink lesson /> })
                .collect_view()
        };
        view! { <ol class="lessons">{links}</ol> }
    };
    let themes = move |kind| {
        let links = move || {
            let themes = contents.get().into_iter().flat_map(|it| it.themes);
            themes
                .filter(|it| it.kind == kind)
                .map(|theme| view! { <ThemeLink theme /> })
                .collect_view()
        };
        view! { <div class="themes">{links}</div> }
    };
    let levels = (1..=LEVELS).map(|number| t!(grade_in_sentence, number = number));
    view! {
        {move || contents.get().map(|contents| view! { <WaysIn contents /> })}
        <h3>{words.say(t!(go_lessons))}</h3>
        {lessons(Kind::Go)}
        <h3>{words.say(t!(mnk_lessons))}</h3>
        {lessons(Kind::Mnk)}
        <h3>{words.say(t!(five_lessons))}</h3>
        {lessons(Kind::Five)}
        <h3>{words.say(t!(go_problems))}</h3>
        <Select
            attr:class="field beside"
            label=t!(difficulty)
            options={[t!(by_rating)].into_iter().chain(levels).collect::<Vec<_>>()}
            chosen=move || Some(contents.read().as_ref()?.level.unwrap_or(0))
            on_change=move |index: usize| dispatch.send(LearnIntent::ChooseLevel((index > 0).then_some(index)))
        />
        {themes(Kind::Go)}
        <h3>{words.say(t!(mnk_problems))}</h3>
        {themes(Kind::Mnk)}
        <h3>{words.say(t!(five_problems))}</h3>
        {themes(Kind::Five)}
    }
}

#[component]
fn WaysIn(contents: Contents) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let has_begun = contents.lessons.iter().any(|lesson| lesson.steps_done() > 0);
    let label = if has_begun { t!(go_on_learning) } else { t!(start_learning) };
    let is_course_over = contents.next_lesson.is_none();
    let next = contents.next_lesson.map(|Lesson { topic, title, .. }| {
        view! { <Button class="primary" label note=title on_press=dispatch.sending(Route::Learn(Some(topic))) /> }
    });
    let rating = contents.rating.map(|it| {
        view! { <small data-rating=it.value>{words.say(t!(rating_is, rating = it.value.to_string()))}</small> }
    });
    let solved = contents
        .is_daily_solved
        .then(|| view! { <small><Glyph icon=Icon::TICK /> {words.say(t!(daily_solved))}</small> });
    view! {
        <div class="ways-in">
            {next}
            <a class="tile" class:primary=is_course_over href=Route::learn(Topic::TODAY).fragment()>
                {words.say(t!(today))} " " {rating}
            </a>
            <a class="tile" class:finished=contents.is_daily_solved href=Route::learn(Topic::DAILY).fragment()>
                {words.say(t!(daily_problem))} " " {solved}
            </a>
        </div>
    }
}

#[component]
fn LessonLink(lesson: Lesson) -> impl IntoView {
    let (words, is_finished) = (use_words(), lesson.is_finished());
    let stars = is_finished
        .then(|| view! { <span class="awards" aria-hidden="true">{lesson.drawn_stars()}</span> });
    let (href, progress) =
        (Route::Learn(Some(lesson.topic)).fragment(), words.say(lesson.progress()));
    view! {
        <li>
            <a class="tile" class:finished=is_finished href=href>
                <span>{words.say(lesson.title)}</span>
                " "
                <small>{stars} <span class:unseen=is_finished>{progress}</span></small>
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
