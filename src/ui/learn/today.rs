//! The page of the day.

use leptos::prelude::*;

use crate::state::learn::{LearnIntent, RatingView, Today, Training};
use crate::state::shared::{Route, Topic};
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::Button;

/// The line of a rating is no steeper than if it spanned this much.
const LEAST_SPAN: i32 = 100;

#[component]
pub fn TodayPage(today: Today) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let Today { training, words: about, problems, games, run, themes, suggestion, more } = today;
    let (heading, label, route) = match training {
        Training::Waiting => {
            (t!(todays_training), t!(start_training), Route::learn(Topic::TRAINING))
        }
        Training::UnderWay => {
            (t!(todays_training), t!(resume_training), Route::learn(Topic::TRAINING))
        }
        Training::Done => (t!(training_done), t!(more_problems), more),
    };
    let is_done = training == Training::Done;
    let [train, play] = if is_done { ["", "primary"] } else { ["primary", ""] };
    let theme = |(theme, label): (Option<(Topic, Text)>, Text)| {
        let (topic, title) = theme?;
        Some(view! {
            <a class="tile" href=Route::Learn(Some(topic)).fragment()>
                <small>{words.say(label)}</small> " " {words.say(title)}
            </a>
        })
    };
    let themes =
        themes.into_iter().zip([t!(strong_theme), t!(weak_theme)]).map(theme).collect_view();
    view! {
        <section class="training" class:finished=is_done>
            <h3>{words.say(heading)}</h3>
            <p>{words.say(about)}</p>
            <div class="ways-on">
                <Button class=train label on_press=dispatch.sending(route) />
                <Button class=play label=t!(play_a_game) note=suggestion on_press=dispatch.sending(LearnIntent::PlaySuggested) />
            </div>
        </section>
        <div class="stats">
            <RatingStat attr:data-rating=problems.value title=t!(problem_rating) rating=problems.clone() />
            {games.map(|rating| view! { <RatingStat title=t!(game_rating) rating /> })}
            {(run > 0).then(|| view! {
                <p class="stat">
                    <small>{words.say(t!(days_in_a_row))}</small> " " <strong>{run}</strong> " "
                    <small>{words.say(t!(a_day_is_forgiven))}</small>
                </p>
            })}
            {themes}
        </div>
    }
}

#[component]
fn RatingStat(title: Text, rating: RatingView) -> impl IntoView {
    let words = use_words();
    let (least, most) = (rating.line.iter().min().copied(), rating.line.iter().max().copied());
    let line = least.zip(most).filter(|_| rating.line.len() > 1).map(|(least, most)| {
        let span = (most - least).max(LEAST_SPAN);
        let points =
            rating.line.iter().enumerate().map(|(day, value)| format!("{day},{} ", -value));
        let points: String = points.collect();
        let frame = format!("0 {} {} {span}", -(least + most + span) / 2, rating.line.len() - 1);
        view! {
            <svg viewBox=frame preserveAspectRatio="none" aria-hidden="true">
                <polyline points=points />
            </svg>
        }
    });
    view! {
        <p class="stat">
            <small>{words.say(title)}</small> " " <strong>{rating.value}</strong> " " {line}
            <small>{words.say(rating.note)}</small>
        </p>
    }
}
