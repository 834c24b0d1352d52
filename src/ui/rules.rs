//! The rules pages, with diagrams drawn by the real board.

use leptos::prelude::*;

use super::field::row;
use super::icon::Icon;
use super::{Ui, picture};
use crate::engine::Kind;
use crate::state::Route;
use crate::state::view::BoardView;
use crate::text::rules::{Section, sections};
use crate::text::{Label, Phrase};

pub fn rules(ui: Ui, kind: Kind) -> AnyView {
    view! {
        <article class="page rules">
            <h2 tabindex="-1">{format!("{}: {}", ui.label(Label::game(kind)), ui.label(Label::RULES_IN_TITLE))}</h2>
            {sections(kind).map(|it| section(ui, kind, it)).collect::<Vec<_>>()}
            {ui.link(Route::Play(kind), Icon::BACK, Label::RETURN_TO_GAME)}
        </article>
    }
    .into_any()
}

fn section(ui: Ui, kind: Kind, section: &Section) -> AnyView {
    let figure = |&(diagram, caption): &(&str, Phrase)| {
        let board = BoardView::sketch(kind, diagram).map(|board| picture::picture(&board));
        view! { <figure>{board} <figcaption>{ui.label(caption)}</figcaption></figure> }.into_any()
    };
    view! {
        <h3>{ui.label(section.title)}</h3>
        <p>{ui.label(section.body)}</p>
        {row("diagrams", section.diagrams.iter().map(figure).collect())}
    }
    .into_any()
}
