//! The lessons and problems: their list, today's page, or the one that is on the board.

mod contents;
mod exercise;
mod learners;
mod overview;
mod today;

use leptos::prelude::*;

use self::exercise::ExerciseScreen;
use self::overview::OverviewScreen;
use super::context::Dispatch;
use super::features::{Part, style};
use super::runtime::files;
use super::views::Views;
use super::widgets::When;
use crate::state::Screen;
use crate::state::learn::{Learn, LearnIntent};
use crate::state::shared::{Command, Topic};
use crate::text::t;

pub const PART: Part = Part {
    run,
    style: style!("puzzle", "learn"),
    ..Part::new::<Learn>(|views, screen| {
        let is_today = *screen == Screen::Learn(Topic::new(Topic::TODAY));
        view! { <LearnScreen views is_today /> }.into_any()
    })
};

#[component]
fn LearnScreen(views: Views, is_today: bool) -> impl IntoView {
    let has_board = move || views.scene.read().is_some();
    view! {
        <When is=has_board><ExerciseScreen views /></When>
        <When is=move || !has_board()><OverviewScreen views title=if is_today { t!(today) } else { t!(learn) } /></When>
    }
}

fn run(dispatch: Dispatch, command: Command) {
    if let Command::Fetch(_, file) = command {
        files::fetch_lessons(file, move |file, text| {
            dispatch.send(LearnIntent::Fetched(file, text))
        });
    }
}
