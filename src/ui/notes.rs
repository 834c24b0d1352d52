//! What lies under the buttons: review, the count, and what a record has to say.

use leptos::prelude::*;

use super::icon::Icon;
use super::{Ui, panel, review};
use crate::engine::go::Score;
use crate::engine::{PerSide, Side};
use crate::format::sgf::Notice;
use crate::state::view::{Card, Collection, Panel};
use crate::state::{Action, Intent};
use crate::text::Label;

pub fn notes(ui: Ui, panel: &Panel) -> AnyView {
    let parts: Vec<Option<AnyView>> = vec![
        Some(review::review(ui, &panel.review)),
        panel.link.clone().map(|link| self::link(ui, link)),
        panel.estimate.map(|estimate| paragraph("note", ui.say(&estimate))),
        panel.score.as_ref().map(|it| score(ui, it, &panel.cards)),
        panel
            .score
            .as_ref()
            .filter(|score| score.open_border)
            .map(|_| paragraph("note warning", ui.say(&Label::OPEN_BORDER))),
        (!panel.notices.is_empty()).then(|| notices(ui, &panel.notices)),
        panel.collection.as_ref().map(|games| collection(ui, games)),
        (!panel.comment.is_empty()).then(|| comment(ui, panel.comment.clone())),
    ];
    view! { <div class="notes">{parts}</div> }.into_any()
}

pub fn paragraph(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

fn comment(ui: Ui, text: String) -> AnyView {
    view! { <section class="note comment" aria-label=ui.label(Label::COMMENT) aria-live="polite" dir="auto">{text}</section> }.into_any()
}

fn link(ui: Ui, link: String) -> AnyView {
    let select =
        |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! { <label class="field">{ui.label(Label::LINK)} <input type="text" readonly value=link on:focus=select /></label> }.into_any()
}

fn score(ui: Ui, score: &Score, cards: &PerSide<Card>) -> AnyView {
    let row = |name: String, points: PerSide<_>| {
        let [black, white] = Side::BOTH.map(|side| ui.say(&points[side]));
        view! { <tr><th scope="row">{name}</th><td>{black}</td><td>{white}</td></tr> }
    };
    let column = |side: Side| {
        let who = &cards[side].who;
        view! { <th scope="col">{panel::token(who)} <span class="unseen">{ui.say(who)}</span></th> }
    };
    let items: Vec<_> =
        score.items.iter().map(|(item, points)| row(ui.say(item), *points)).collect();
    view! {
        <table class="score">
            <thead><tr><th scope="col">{ui.label(Label::SCORE)}</th> {column(Side::First)} {column(Side::Second)}</tr></thead>
            <tbody>{items}</tbody>
            <tfoot>{row(ui.say(&Label::TOTAL), PerSide::from_fn(|side| score.total(side)))}</tfoot>
        </table>
    }
    .into_any()
}

fn notices(ui: Ui, notices: &[Notice]) -> AnyView {
    let items: Vec<_> =
        notices.iter().map(|notice| view! { <li data-notice="">{ui.say(notice)}</li> }).collect();
    view! {
        <section class="note warning notices" aria-label=ui.label(Label::NOTICES)>
            <ul>{items}</ul>
            {ui.button("round bare", Label::CLOSE).icon(Icon::CLOSE).acts(Action::DismissNotices)}
        </section>
    }
    .into_any()
}

fn collection(ui: Ui, collection: &Collection) -> AnyView {
    let games = collection
        .games
        .iter()
        .enumerate()
        .map(|(index, game)| (index.to_string(), format!("{}. {}", index + 1, ui.say(game))));
    let picked = Box::new(|index: String| Intent::PickGame(index.parse().unwrap_or_default()));
    super::field::options(
        ui,
        "game-in-file".to_owned(),
        Label::GAME_IN_FILE,
        games.collect(),
        &collection.index.to_string(),
        picked,
    )
}
