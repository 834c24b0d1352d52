//! The rules pages, with diagrams drawn by the real board.

use leptos::prelude::*;

use crate::engine::Kind;
use crate::state::Route;
use crate::state::view::BoardView;
use crate::text::rules::{self, Section};
use crate::text::{Label, Phrase};
use crate::ui::board::Diagram;
use crate::ui::context::use_words;
use crate::ui::widgets::{Icon, Link, Title};

#[component]
pub fn RulesScreen(kind: Kind, takes_focus: bool) -> impl IntoView {
    let words = use_words();
    let figure = move |&(sketch, caption): &(&str, Phrase)| {
        view! {
            <figure>
                {BoardView::sketch(kind, sketch).map(|board| view! { <Diagram board /> })}
                <figcaption>{words.label(caption)}</figcaption>
            </figure>
        }
    };
    let section = move |section: &Section| {
        view! {
            <h3>{words.label(section.title)}</h3>
            <p>{words.label(section.body)}</p>
            <div class="diagrams">{section.diagrams.iter().map(figure).collect_view()}</div>
            {section.lesson.map(|id| view! { <Link to=Route::learn(id) icon=Icon::PLAY label=Label::TRY_IN_LESSON /> })}
        }
    };
    view! {
        <article class="page rules">
            <Title label=rules::title(kind) takes_focus />
            {rules::sections(kind).map(section).collect_view()}
            <Link to=Route::Play(kind) icon=Icon::BACK label=Label::RETURN_TO_GAME />
        </article>
    }
}
