//! The lessons and problems: their list, or the one that is on the board.

mod contents;
mod exercise;

use leptos::prelude::*;

use self::contents::ContentsScreen;
use self::exercise::ExerciseScreen;
use super::context::Dispatch;
use super::features::{Part, style};
use super::runtime::files;
use super::views::Views;
use super::widgets::When;
use crate::state::learn::{Learn, LearnIntent};
use crate::state::shared::Command;

pub const PART: Part = Part {
    run,
    style: style!("puzzle", "learn"),
    ..Part::new::<Learn>(|views, _| view! { <LearnScreen views /> }.into_any())
};

#[component]
fn LearnScreen(views: Views) -> impl IntoView {
    let has_board = move || views.scene.read().is_some();
    view! {
        <When is=has_board><ExerciseScreen views /></When>
        <When is=move || !has_board()><ContentsScreen views /></When>
    }
}

fn run(dispatch: Dispatch, command: Command) {
    if let Command::Fetch(_, file) = command {
        files::fetch_lessons(file, move |file, text| {
            dispatch.send(LearnIntent::Fetched(file, text))
        });
    }
}
