//! The rules pages, with diagrams drawn by the real board.

use leptos::prelude::*;

use super::board::Diagram;
use super::context::use_words;
use super::features::Part;
use super::widgets::{Icon, Link, Title};
use crate::engine::Kind;
use crate::state::Screen;
use crate::state::rules::{self, Rules, Section};
use crate::state::shared::{BoardView, Route};
use crate::text::t;

pub const PART: Part = Part::new::<Rules>(|views, screen| {
    let kind = if let Screen::Rules(kind) = *screen { kind } else { Kind::default() };
    view! { <RulesScreen kind takes_focus=views.takes_focus /> }.into_any()
});

#[component]
fn RulesScreen(kind: Kind, takes_focus: bool) -> impl IntoView {
    let words = use_words();
    let figure = move |(sketch, caption)| {
        view! {
            <figure>
                {BoardView::sketch(kind, sketch).map(|board| view! { <Diagram board /> })}
                <figcaption>{words.say(caption)}</figcaption>
            </figure>
        }
    };
    let section = move |section: Section| {
        view! {
            <h3>{words.say(section.title)}</h3>
            <p>{words.say(section.body)}</p>
            <div class="diagrams">{section.diagrams.into_iter().map(figure).collect_view()}</div>
            {section.lesson.map(|id| view! { <Link to=Route::learn(id) icon=Icon::PLAY label=t!(try_in_lesson) /> })}
        }
    };
    view! {
        <article class="page rules">
            <Title label=rules::title(kind) takes_focus />
            {rules::sections(kind).into_iter().map(section).collect_view()}
            <Link to=Route::Play(kind) icon=Icon::BACK label=t!(return_to_game) />
        </article>
    }
}
