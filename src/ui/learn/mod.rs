//! The lessons and problems: their list, or the one that is on the board.

mod contents;
mod exercise;

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::contents::ContentsScreen;
use self::exercise::ExerciseScreen;
use super::context::Dispatch;
use super::features::Part;
use super::views::Views;
use super::widgets::When;
use crate::browser::files;
use crate::state::learn::{Learn, LearnIntent};
use crate::state::shared::Command;

/// A download can stall without failing.
const PATIENCE: Duration = Duration::from_secs(20);

pub const PART: Part =
    Part { run, ..Part::new::<Learn>(|views, _| view! { <LearnScreen views /> }.into_any()) };

#[component]
fn LearnScreen(views: Views) -> impl IntoView {
    let has_board = move || views.scene.read().is_some();
    view! {
        <When is=has_board><ExerciseScreen views /></When>
        <When is=move || !has_board()><ContentsScreen views /></When>
    }
}

fn run(dispatch: Dispatch, command: Command) {
    let Command::Fetch(file) = command else { return };
    let failure = LearnIntent::Fetched(file.clone(), None);
    let deadline = set_timeout_with_handle(move || dispatch.send(failure), PATIENCE);
    spawn_local(async move {
        let text = files::fetch(&format!("learn/{file}")).await;
        deadline.iter().for_each(|deadline| deadline.clear());
        dispatch.send(LearnIntent::Fetched(file, text));
    });
}
