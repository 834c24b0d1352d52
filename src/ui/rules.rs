//! The rules pages, with diagrams drawn by the real board.

use leptos::prelude::*;

use super::icon::Icon;
use super::tag::{ARTICLE, DIV, FIGCAPTION, FIGURE, H3, P, maybe, title};
use super::{Ui, picture};
use crate::engine::Kind;
use crate::state::Route;
use crate::state::view::BoardView;
use crate::text::rules::sections;
use crate::text::{Label, Phrase};

pub fn rules(ui: Ui, kind: Kind) -> AnyView {
    let figure = |&(diagram, caption): &(&str, Phrase)| {
        let board = BoardView::sketch(kind, diagram).map(|board| picture::picture(&board));
        FIGURE.around("", vec![maybe(board), FIGCAPTION.saying("", ui.label(caption))])
    };
    let mut parts = vec![title(format!(
        "{}: {}",
        ui.label(Label::game(kind)),
        ui.label(Label::RULES_IN_TITLE)
    ))];
    for section in sections(kind) {
        parts.push(H3.saying("", ui.label(section.title)));
        parts.push(P.saying("", ui.label(section.body)));
        if !section.diagrams.is_empty() {
            parts.push(DIV.around("diagrams", section.diagrams.iter().map(figure).collect()));
        }
    }
    parts.push(ui.link(Route::Play(kind), Icon::BACK, Label::RETURN_TO_GAME));
    ARTICLE.around("page rules", parts)
}
